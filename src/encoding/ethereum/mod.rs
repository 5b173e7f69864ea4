//! Ethereum's precompiled contracts, from input bytes to output bytes.
//!
//! An error means that the call fails. Gas is left to the caller. No function needs a heap, and the
//! stack is bounded whatever the input's length.

#[cfg(feature = "bn254-eth")]
pub mod eip196;
#[cfg(feature = "bn254-eth")]
pub mod eip197;
#[cfg(feature = "bls12-381")]
pub mod eip2537;
mod layout;
#[cfg(feature = "bls12-381")]
mod multi_mul;
