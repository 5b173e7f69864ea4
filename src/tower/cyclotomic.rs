//! Squaring in the cyclotomic subgroup (Granger and Scott, ePrint 2009/565).
//!
//! Over Fp4 = Fp2\[w³\], an element is (f0, f3) + (f1, f4)·w + (f2, f5)·w². Each part of its square
//! is three times the square of one of these pairs, plus or minus twice an old coefficient.

use super::compressed::Compressed;
use super::{Cyclotomic, Fp2, Fp6, Fp12, Tower, TwistField};
use crate::backend::Times;
use crate::field::{Accumulator, Additive, LazyField, WideElement};

/// `(a + b·w³)²` as `a² + ξ·b²` and `2ab`, from three squares.
#[inline(never)]
pub(super) fn fp4_square<T: Tower>(a: &Fp2<T>, b: &Fp2<T>) -> [WideElement<T, 2>; 2] {
    let (aa, bb) = (a.square_wide(), b.square_wide());
    [Fp2::add_xi_times(&aa, &bb), a.add(b).square_wide().sub_both(&aa, &bb)]
}

/// `3·square + K·old`.
#[inline(always)]
fn next<T: Tower, const K: i32>(square: &WideElement<T, 2>, old: &Fp2<T>) -> Fp2<T> {
    square.sum::<Times<2>>(square).reduce_plus::<K>(old)
}

impl<T: Tower> Cyclotomic for Fp12<T> {
    type Compressed = Compressed<T>;

    #[inline(never)]
    fn cyclotomic_square(&self) -> Self {
        let [Fp6([f0, f2, f4]), Fp6([f1, f3, f5])] = &self.0;
        let (h0, h3) = {
            let [even, odd] = &fp4_square(f0, f3);
            (next::<T, -2>(even, f0), next::<T, 2>(odd, f3))
        };
        let (h2, h5) = {
            let [even, odd] = &fp4_square(f1, f4);
            (next::<T, -2>(even, f2), next::<T, 2>(odd, f5))
        };
        let (h4, h1) = {
            let [even, odd] = &fp4_square(f2, f5);
            (next::<T, -2>(even, f4), next::<T, 2>(&Fp2::mul_wide_by_xi(odd), f1))
        };
        Self([Fp6([h0, h2, h4]), Fp6([h1, h3, h5])])
    }

    fn compress(&self) -> Compressed<T> {
        Compressed::new(self)
    }

    #[inline(always)]
    fn compressed_square(value: &Compressed<T>) -> Compressed<T> {
        value.square()
    }

    fn decompress<const N: usize>(
        values: &mut [Compressed<T>; N],
        count: usize,
        visit: impl FnMut(usize, &Self),
    ) {
        Compressed::decompress(values, count, visit);
    }
}
