//! A precompile's stack does not grow with its input.

use crate::support::on_threads;
use optate::Error;
use std::hint::black_box;

/// Under an emulator, a list that fills every batch twice must do.
const LONG: usize = if cfg!(target_arch = "x86_64") { 10_000 } else { 260 };

const PAINT: usize = usize::MAX / 0xff * 0xa5;
const PAINTED_WORDS: usize = (1 << 20) / size_of::<usize>();

/// Paints the stack below the caller's frame, and returns the lowest address.
#[inline(never)]
fn paint() -> usize {
    black_box(&mut [PAINT; PAINTED_WORDS]).as_ptr().expose_provenance()
}

/// The bytes of stack that `work` overwrites, to within a constant.
#[inline(never)]
fn depth_of(work: &dyn Fn()) -> usize {
    let lowest = std::ptr::with_exposed_provenance::<usize>(paint());
    work();
    // SAFETY: the array is gone, but its words are still part of this thread's stack. A volatile
    // read takes whatever is there.
    let is_painted = |&i: &usize| unsafe { lowest.add(i).read_volatile() == PAINT };
    (PAINTED_WORDS - (0..PAINTED_WORDS).take_while(is_painted).count()) * size_of::<usize>()
}

fn check<const N: usize>(precompile: fn(&[u8]) -> Result<[u8; N], Error>, item: &[u8]) {
    on_threads(1, &|| {
        // The first call may also resolve symbols and ask for the processor's features.
        let [_, short, long] = [10, 10, LONG].map(|count| {
            let input = item.repeat(count);
            depth_of(&|| assert!(precompile(&input).is_ok()))
        });
        assert!(short > depth_of(&|| ()) + 1024, "the measurement sees no call");
        assert!(long <= short, "{short} bytes for 10 items, but {long} for {LONG}");
    });
}

#[cfg(feature = "bn254-eth")]
#[test]
fn eip197() {
    use optate::{G1Affine, G2Affine, curves::Bn254Eth};

    let (p, q) = (G1Affine::<Bn254Eth>::generator(), G2Affine::<Bn254Eth>::generator());
    let pair = [&p.to_uncompressed()[1..], &q.to_uncompressed()[1..]].concat();
    check(optate::ethereum::eip197::pairing_check, &pair);
}

#[cfg(feature = "bls12-381")]
#[test]
fn eip2537() {
    use optate::ethereum::eip2537::*;

    let (p, q) = (map_fp_to_g1(&[0; 64]).unwrap(), map_fp2_to_g2(&[0; 128]).unwrap());
    check(pairing_check, &[&p[..], &q].concat());
    check(g1_msm_vartime, &[&p[..], &[0x6d; 32]].concat());
    check(g2_msm_vartime, &[&q[..], &[0x6d; 32]].concat());
}
