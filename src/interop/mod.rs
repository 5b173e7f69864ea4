//! Other crates' traits, each behind a feature.
//!
//! | Feature | What it gives, on every curve |
//! | --- | --- |
//! | `rand_core-0_10` | Sampling of scalars and of the three groups |
//! | `ff-0_14` | `PrimeField` and `PrimeFieldBits` for [`Scalar`](crate::Scalar) |
//! | `group-0_14` | `PrimeGroup` for G1, G2 and GT, and `PrimeCurve` for the first two |
//! | `pairing-0_24` | `Engine` and `MultiMillerLoop` for each type in [`curves`](crate::curves) |
//! | `serde` | `Serialize`, and a `Deserialize` that validates |
//!
//! Each of the first four turns on those above it. Code that is generic over a
//! [`Curve`](crate::Curve) `C` gets the traits of `ff` and `group` from the bound
//! `Scalar<C>: PrimeField`.

#[cfg(feature = "ff-0_14")]
mod ff_0_14;
#[cfg(feature = "group-0_14")]
mod group_0_14;
#[cfg(feature = "pairing-0_24")]
mod pairing_0_24;
#[cfg(feature = "rand_core-0_10")]
pub mod rand_core_0_10;
#[cfg(feature = "ff-0_14")]
mod repr;
#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "ff-0_14")]
pub use repr::Repr;
