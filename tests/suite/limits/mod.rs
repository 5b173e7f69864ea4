//! What no input may do: panic, deepen the stack, or cost more than its length warrants.

#[cfg(feature = "bls12-381")]
mod growth;
#[cfg(any(feature = "bn254-eth", feature = "bls12-381"))]
mod stack;
mod unchecked;
