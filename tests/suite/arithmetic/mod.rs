//! Kernels, fields and the tower against big integers.

// With no curve compiled in, nothing calls the generic tests.
#![allow(dead_code)]

mod kernels;
mod numbers;
mod source;
