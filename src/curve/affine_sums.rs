//! Many affine additions with one shared inversion: six products each, against eleven for a mixed
//! addition.

use super::{AffinePoint, Equation, Selectable};
use crate::field::{Additive, Field};
use alloc::vec::Vec;

/// A pair whose sum needs the slope `numerator / denominator`.
struct Chord<F> {
    left: usize,
    /// The numerator, times the denominators of all earlier chords.
    scaled_numerator: F,
    denominator: F,
}

/// See [`Subgroup::add_pairs_vartime`](super::Subgroup::add_pairs_vartime).
pub fn add_pairs_vartime<E: Equation>(points: &mut [AffinePoint<E>], lefts: &[usize]) {
    let is_infinity =
        |point: &AffinePoint<E>| point.y.is_zero().reveal() && point.x.is_zero().reveal();
    let mut chords = Vec::with_capacity(lefts.len());
    let mut product = E::Field::ONE;
    for &left in lefts {
        let (a, b) = (&points[left], &points[left + 1]);
        if is_infinity(b) {
            continue;
        } else if is_infinity(a) {
            points[left] = *b;
            continue;
        }
        let (mut numerator, mut denominator) = (b.y.sub(&a.y), b.x.sub(&a.x));
        if denominator.is_zero().reveal() {
            (numerator, denominator) = (a.x.square().times(3), a.y.add(&b.y));
            if denominator.is_zero().reveal() {
                points[left] = AffinePoint::IDENTITY;
                continue;
            }
        }
        chords.push(Chord { left, scaled_numerator: numerator.mul(&product), denominator });
        product = product.mul(&denominator);
    }

    let mut inverse = product.invert_vartime();
    for Chord { left, scaled_numerator, denominator } in chords.iter().rev() {
        let slope = scaled_numerator.mul(&inverse);
        inverse = inverse.mul(denominator);
        let (a, b) = (&points[*left], &points[left + 1]);
        let x = slope.square().sub(&a.x).sub(&b.x);
        points[*left] = AffinePoint { x, y: slope.mul(&a.x.sub(&x)).sub(&a.y) };
    }
}
