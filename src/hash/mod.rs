//! Hashing to the groups, to their fields and to scalars, as RFC 9380 defines it.
//!
//! ```
//! # #[cfg(all(feature = "bls12-381", feature = "sha256"))] {
//! use optate::{G2, curves::Bls12_381};
//!
//! let tag = b"MY-APP-V1-with-BLS12381G2_XMD:SHA-256_SSWU_RO_";
//! let point = G2::<Bls12_381>::hash_to_curve(b"message", tag)?;
//! assert!(bool::from(point.is_in_subgroup()));
//! # }
//! # Ok::<(), optate::hash::Error>(())
//! ```
//!
//! That takes SHA-256, from the feature `sha256`. For another hash, give
//! [`Point::hash_to_curve_with`](crate::Point::hash_to_curve_with) an [`ExpandMessage`].
//!
//! BLS12-381 uses the simplified SWU map of the RFC's own suites. No standard has suites for the
//! other curves. They use the RFC's map of Shallue and van de Woestijne, with Z by its rule and
//! k = 128; `docs/hashing.md` lists the parameters.

#[cfg(feature = "digest-0_11")]
pub mod digest_0_11;
mod error;
mod expand;
pub(crate) mod map;
#[cfg(feature = "sha256")]
mod sha256;
mod suite;
mod to_curve;
mod to_field;

pub use error::Error;
pub use expand::{ExpandMessage, FixedHash, Sha256, Xmd};
pub use to_field::{hash_to_fp, hash_to_fp2, hash_to_scalars};

#[cfg(feature = "bls12-381")]
pub(crate) use map::map_to_curve;
pub(crate) use suite::Name;
