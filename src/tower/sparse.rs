//! Products with the values of lines, which have three coefficients of six.

use super::{Fp2, Fp6, Fp12, TargetField, Tower, Twist, TwistField};
use crate::field::{Accumulator, Additive, Fp, LazyField};

/// A line through points of the twist, evaluated at a point of G1, up to a factor from a subfield:
/// `y + x·w + constant·w³` on a D twist, and `constant + x·w² + y·w³` on an M twist.
#[derive(Clone, Copy)]
pub struct Line<Y, F> {
    pub y: Y,
    pub x: F,
    pub constant: F,
}

/// The type of a line's `y`: the twist's field for a projective step, and the cheaper base field
/// for an affine one.
pub trait LineScale<F: LazyField>: Copy {
    fn scale(&self, value: &F) -> F::Wide;
    fn plus(&self, value: &F) -> F;
}

impl<T: Tower> LineScale<Fp2<T>> for Fp2<T> {
    #[inline(always)]
    fn scale(&self, value: &Self) -> <Self as LazyField>::Wide {
        self.mul_wide(value)
    }

    #[inline(always)]
    fn plus(&self, value: &Self) -> Self {
        self.add(value)
    }
}

impl<T: Tower> LineScale<Fp2<T>> for Fp<T> {
    #[inline(always)]
    fn scale(&self, value: &Fp2<T>) -> <Fp2<T> as LazyField>::Wide {
        value.mul_by_base_wide(self)
    }

    #[inline(always)]
    fn plus(&self, value: &Fp2<T>) -> Fp2<T> {
        value.add_base(self)
    }
}

impl<T: Tower> TargetField for Fp12<T> {
    type Twist = Fp2<T>;

    fn from_line(line: &Line<Fp2<T>, Fp2<T>>) -> Self {
        let (Line { y, x, constant }, zero) = (*line, Fp2::ZERO);
        match T::TWIST {
            Twist::D => Self([Fp6([y, zero, zero]), Fp6([x, constant, zero])]),
            Twist::M => Self([Fp6([constant, x, zero]), Fp6([zero, y, zero])]),
        }
    }

    /// Six products.
    #[inline(never)]
    fn from_lines(a: &Line<Fp2<T>, Fp2<T>>, b: &Line<Fp2<T>, Fp2<T>>) -> Self {
        let (yy, xx, cc) =
            (a.y.mul_wide(&b.y), a.x.mul_wide(&b.x), a.constant.mul_wide(&b.constant));
        let yx = Fp2::cross_terms([&a.y, &a.x], [&b.y, &b.x], [&yy, &xx]).reduce();
        let yc = Fp2::cross_terms([&a.y, &a.constant], [&b.y, &b.constant], [&yy, &cc]).reduce();
        let xc = Fp2::cross_terms([&a.x, &a.constant], [&b.x, &b.constant], [&xx, &cc]).reduce();
        match T::TWIST {
            Twist::D => Self([
                Fp6([Fp2::add_xi_times(&yy, &cc).reduce(), xx.reduce(), xc]),
                Fp6([yx, yc, Fp2::ZERO]),
            ]),
            Twist::M => Self([
                Fp6([Fp2::add_xi_times(&cc, &yy).reduce(), xc, xx.reduce()]),
                Fp6([Fp2::ZERO, yc, yx]),
            ]),
        }
    }

    /// Ten products, and three by `y`.
    #[inline(never)]
    fn mul_by_line<Y: LineScale<Fp2<T>>>(&self, line: &Line<Y, Fp2<T>>) -> Self {
        let ([a0, a1], Line { y, x, constant }) = (&self.0, line);
        match T::TWIST {
            Twist::D => {
                let both = a0.add(a1).mul_by_linear(&y.plus(x), constant);
                let low = [y.scale(&a0.0[0]), y.scale(&a0.0[1]), y.scale(&a0.0[2])];
                Self::from_karatsuba(&low, a1.mul_by_linear(x, constant).each_ref(), &both)
            }
            Twist::M => {
                let both = a0.add(a1).mul_by_linear(constant, &y.plus(x));
                let high = [&y.scale(&a1.0[2].mul_by_xi()), &y.scale(&a1.0[0]), &y.scale(&a1.0[1])];
                Self::from_karatsuba(&a0.mul_by_linear(constant, x), high, &both)
            }
        }
    }

    /// Seventeen products.
    #[inline(never)]
    fn mul_by_lines(&self, lines: &Self) -> Self {
        let ([a0, a1], [b0, b1]) = (&self.0, &lines.0);
        let both = a0.add(a1).mul_wide(&b0.add(b1));
        let high = match T::TWIST {
            Twist::D => a1.mul_by_linear(&b1.0[0], &b1.0[1]),
            Twist::M => a1.mul_by_v().mul_by_linear(&b1.0[1], &b1.0[2]),
        };
        Self::from_karatsuba(&a0.mul_wide(b0), high.each_ref(), &both)
    }

    fn conjugate(&self) -> Self {
        Self([self.0[0], self.0[1].neg()])
    }

    fn frobenius(&self, power: usize) -> Self {
        T::frobenius().apply(self, power)
    }
}
