//! The traits of `group` 0.14 for G1, G2 and GT.

mod encoding;

use super::rand_core_0_10::Sample;
use crate::{AffinePoint, Curve, Equation, Gt, Point, Scalar};
use ff_0_14::PrimeField;
use group_0_14::prime::{PrimeCurve, PrimeGroup};
use group_0_14::{CurveAffine, Group};
use rand_core_0_10::TryRng;
use subtle::Choice;

/// The orphan rule forbids one implementation for every [`crate::Group`].
macro_rules! prime_group {
    ([$($generics:tt)*] $group:ty, $curve:ty) => {
        impl<$($generics)*> Group for $group
        where
            Scalar<$curve>: PrimeField,
        {
            type Scalar = Scalar<$curve>;

            fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
                Self::try_sample(rng)
            }

            fn identity() -> Self {
                Self::identity()
            }

            fn generator() -> Self {
                Self::generator()
            }

            fn is_identity(&self) -> Choice {
                self.is_identity()
            }

            fn double(&self) -> Self {
                self.double()
            }
        }

        impl<$($generics)*> PrimeGroup for $group where Scalar<$curve>: PrimeField {}

        #[cfg(feature = "alloc")]
        impl<$($generics)*> group_0_14::WnafGroup for $group
        where
            Scalar<$curve>: PrimeField,
        {
            fn recommended_wnaf_for_num_scalars(scalars: usize) -> usize {
                best_window(<Scalar<$curve>>::NUM_BITS, scalars)
            }
        }
    };
}

prime_group!([E: Equation] Point<E>, E::Curve);
prime_group!([C: Curve] Gt<C>, C);

/// The width with the fewest additions: 2^(w - 1) for the table, and one in w + 1 bits after it.
#[cfg(feature = "alloc")]
fn best_window(bits: u32, scalars: usize) -> usize {
    // The trait allows 22, but that table would take gigabytes.
    const WIDEST: usize = 16;
    let total_bits = u128::from(bits) * scalars as u128;
    let additions = |&width: &usize| (1 << (width - 1)) + total_bits / (width as u128 + 1);
    (2..=WIDEST).min_by_key(additions).unwrap_or(WIDEST)
}

impl<E: Equation> group_0_14::Curve for Point<E>
where
    Scalar<E::Curve>: PrimeField,
{
    type Affine = AffinePoint<E>;

    /// Panics if the lengths differ, as the trait prescribes.
    fn batch_normalize(points: &[Self], affine: &mut [AffinePoint<E>]) {
        Self::batch_to_affine(points, affine).unwrap_or_else(|error| panic!("{error}"));
    }

    fn to_affine(&self) -> AffinePoint<E> {
        self.to_affine()
    }
}

impl<E: Equation> PrimeCurve for Point<E> where Scalar<E::Curve>: PrimeField {}

impl<E: Equation> CurveAffine for AffinePoint<E>
where
    Scalar<E::Curve>: PrimeField,
{
    type Curve = Point<E>;
    type Scalar = Scalar<E::Curve>;

    fn identity() -> Self {
        Self::identity()
    }

    fn generator() -> Self {
        Self::generator()
    }

    fn is_identity(&self) -> Choice {
        self.is_identity()
    }

    fn to_curve(&self) -> Point<E> {
        self.to_projective()
    }
}
