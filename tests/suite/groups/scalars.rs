//! The scalar field against big integers.

use crate::support::{Numbers, for_random, random_integers, scalar};
use num_bigint::BigUint;
use optate::{Bytes, Curve, Error, Scalar};

on_every_curve!(arithmetic_matches_big_integers, bytes_are_checked_or_reduced);
on_every_curve!(random_scalars_reduce_twice_their_length);
on_two_curves!(batches_invert_like_single_scalars);

fn integer<C: Curve>(scalar: Scalar<C>) -> BigUint {
    BigUint::from_bytes_be(scalar.to_be_bytes().as_ref())
}

fn arithmetic_matches_big_integers<C: Curve>() {
    check_arithmetic(&Numbers::of::<C>().r, &|a, b| {
        let (a, b) = (scalar::<C>(a), scalar::<C>(b));
        let results = [a + b, a - b, a * b, -a, a.double(), a.square()];
        assert_eq!(a.invert_vartime(), a.invert().into_option());
        (results.map(integer), a.invert().into_option().map(integer))
    });
}

/// a + b, a - b, ab, -a, 2a and a²; and the inverse of a.
type Results = ([BigUint; 6], Option<BigUint>);

fn check_arithmetic(r: &BigUint, compute: &dyn Fn(&BigUint, &BigUint) -> Results) {
    let check = |a: &BigUint, b: &BigUint| {
        let expected = [a + b, r + a - b, a * b, r - a, a + a, a * a].map(|value| value % r);
        assert_eq!(compute(a, b), (expected, a.modinv(r)));
    };
    let ones = (BigUint::from(1u32) << (r.bits() - 1)) - 1u32;
    let edges = [0u32.into(), 1u32.into(), r >> 1, ones, r - 1u32];
    edges.iter().for_each(|a| edges.iter().for_each(|b| check(a, b)));
    for_random(8, 2, r, &|pair| check(&pair[0], &pair[1]));
}

fn bytes_are_checked_or_reduced<C: Curve>() {
    let r = Numbers::of::<C>().r;
    assert_eq!(C::ScalarBytes::LEN, r.to_bytes_be().len());
    assert_eq!(integer(Scalar::<C>::from(u64::MAX)), u64::MAX.into());
    check_exact_bytes(&r, &|bytes| Scalar::<C>::from_be_bytes(bytes).map(integer));
    check_reduced_bytes(&r, &|bytes| integer(Scalar::<C>::from_be_bytes_mod_order(bytes)));
}

fn check_exact_bytes(r: &BigUint, read: &dyn Fn(&[u8]) -> Result<BigUint, Error>) {
    let expected = r.to_bytes_be().len();
    assert_eq!(read(&vec![0; expected]), Ok(BigUint::ZERO));
    assert_eq!(read(&(r - 1u32).to_bytes_be()), Ok(r - 1u32));
    for bytes in [r.to_bytes_be(), (r + 1u32).to_bytes_be(), vec![0xff; expected]] {
        assert_eq!(read(&bytes), Err(Error::ScalarOutOfRange));
    }
    for found in [0, expected - 1, expected + 1] {
        assert_eq!(read(&vec![0; found]), Err(Error::WrongLength { expected, found }));
    }
}

fn check_reduced_bytes(r: &BigUint, read: &dyn Fn(&[u8]) -> BigUint) {
    let random = random_integers(1, &(BigUint::from(1u32) << 2000))[0].to_bytes_be();
    assert_eq!(read(&r.to_bytes_be()), BigUint::ZERO);
    for len in 0..=241 {
        for bytes in [&random[..len], &vec![0xff; len]] {
            assert_eq!(read(bytes), BigUint::from_bytes_be(bytes) % r);
        }
    }
}

/// Scalars share an inversion 64 at a time.
fn batches_invert_like_single_scalars<C: Curve>() {
    let random = random_integers(129, &Numbers::of::<C>().r);
    for len in [0, 1, 2, 63, 64, 65, 129] {
        for zeros in [&[][..], &[0], &[1, 63, 64, 128]] {
            let pick = |i| if zeros.contains(&i) { Scalar::<C>::ZERO } else { scalar(&random[i]) };
            let mut scalars: Vec<_> = (0..len).map(pick).collect();
            Scalar::batch_invert(&mut scalars);
            for (i, inverse) in scalars.into_iter().enumerate() {
                assert_eq!(inverse, pick(i).invert().unwrap_or(Scalar::ZERO));
            }
        }
    }
}

fn random_scalars_reduce_twice_their_length<C: Curve>() {
    let drawn = BigUint::from_bytes_be(&vec![0xa7; 2 * C::ScalarBytes::LEN]);
    let random = Scalar::<C>::random(|bytes| bytes.fill(0xa7));
    assert_eq!(integer(random), drawn % Numbers::of::<C>().r);
    assert_eq!(Scalar::<C>::try_random(|_| Err("no entropy")), Err("no entropy"));
}
