//! Kernels, fields and the tower against big integers.

// With no curve compiled in, nothing calls the generic tests.
#![allow(dead_code)]

#[cfg(debug_assertions)]
mod bounds;
mod const_tower;
mod cyclotomic;
mod declarations;
mod divsteps;
mod fields;
mod int;
mod kernels;
mod model;
mod numbers;
mod operands;
mod operation_counts;
mod source;
mod tower;
