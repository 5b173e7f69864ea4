//! Fp12 = Fp6\[w\]/(w² - v).

use super::fp6::WideFp6;
use super::{Fp2, Fp6, Tower, TwistField};
use crate::backend::Mask;
use crate::field::{Accumulator, Additive, Field, WideElement};

/// `c0 + c1·w`, where c0 = (f0, f2, f4) and c1 = (f1, f3, f5).
#[derive(Clone, Copy)]
pub struct Fp12<T: Tower>(pub [Fp6<T>; 2]);

impl<T: Tower> Additive for Fp12<T> {
    const ZERO: Self = Self([Fp6::ZERO; 2]);

    fn add(&self, other: &Self) -> Self {
        Self([self.0[0].add(&other.0[0]), self.0[1].add(&other.0[1])])
    }

    fn sub(&self, other: &Self) -> Self {
        Self([self.0[0].sub(&other.0[0]), self.0[1].sub(&other.0[1])])
    }

    fn is_zero(&self) -> Mask {
        self.0[0].is_zero() & self.0[1].is_zero()
    }

    #[inline(never)]
    fn assign_if(&mut self, other: &Self, condition: Mask) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| a.assign_if(b, condition));
    }
}

impl<T: Tower> Fp12<T> {
    /// Karatsuba's last step, from `low = a0·b0`, `high = a1·b1` and `both = (a0 + a1)(b0 + b1)`.
    #[inline(never)]
    pub(super) fn from_karatsuba(
        low: &WideFp6<T>,
        high: [&WideElement<T, 2>; 3],
        both: &WideFp6<T>,
    ) -> Self {
        let f0 = Fp2::add_xi_times(&low[0], high[2]).reduce();
        let f2 = low[1].add(high[0]).reduce();
        let f4 = low[2].add(high[1]).reduce();
        let f1 = both[0].sub_both(&low[0], high[0]).reduce();
        let f3 = both[1].sub_both(&low[1], high[1]).reduce();
        let f5 = both[2].sub_both(&low[2], high[2]).reduce();
        Self([Fp6([f0, f2, f4]), Fp6([f1, f3, f5])])
    }
}

impl<T: Tower> Field for Fp12<T> {
    const ONE: Self = Self([Fp6::ONE, Fp6::ZERO]);

    #[inline(never)]
    fn mul(&self, other: &Self) -> Self {
        let ([a0, a1], [b0, b1]) = (&self.0, &other.0);
        // These sums are reduced: a third level of unreduced ones would need 8p < R.
        let both = a0.add(a1).mul_wide(&b0.add(b1));
        Self::from_karatsuba(&a0.mul_wide(b0), a1.mul_wide(b1).each_ref(), &both)
    }

    /// Two products: with t = a0·a1, the square is `(a0 + a1)(a0 + v·a1) - t - v·t + 2t·w`.
    #[inline(never)]
    fn square(&self) -> Self {
        let [a0, a1] = &self.0;
        let mixed = {
            let ([x0, x1, x2], [y0, y1, y2]) = (&a0.0, &a1.0);
            Fp6([x0.add(&y2.mul_by_xi()), x1.add(y0), x2.add(y1)])
        };
        let [s0, s1, s2] = &a0.add(a1).mul_wide(&mixed);
        let t = a0.mul_wide(a1);
        let [t0, t1, t2] = &t;
        let f0 = Fp2::sub_xi_times(&s0.sub(t0), t2).reduce();
        let f2 = s1.sub_both(t1, t0).reduce();
        let f4 = s2.sub_both(t2, t1).reduce();
        Self([Fp6([f0, f2, f4]), Fp6::reduce(&t).double()])
    }

    /// The conjugate over the norm to Fp6, `a0² - v·a1²`.
    #[inline(never)]
    fn invert(&self) -> Self {
        let [a0, a1] = &self.0;
        let norm = {
            let ([x0, x1, x2], [y0, y1, y2]) = (&a0.square_wide(), &a1.square_wide());
            Fp6::reduce(&[Fp2::sub_xi_times(x0, y2), x1.sub(y0), x2.sub(y1)])
        };
        let scale = norm.invert();
        Self([a0.mul(&scale), a1.mul(&scale).neg()])
    }
}
