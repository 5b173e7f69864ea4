//! What can be measured. A new row in one of these modules is all that `cargo xtask` needs.

mod groups;
mod pairings;

use std::hint::black_box;

use optate::Curve;

/// Runs an operation for a number of rounds.
type Run = fn(u32);

pub type Operation = (String, Run);

pub fn operations<C: Curve>() -> Vec<Operation> {
    [pairings::operations::<C>(), groups::operations::<C>()].concat()
}

/// Puts `prefix` before the name of each row.
fn named<const N: usize>(prefix: &str, rows: [(&str, Run); N]) -> Vec<Operation> {
    rows.into_iter().map(|(name, run)| (format!("{prefix}{name}"), run)).collect()
}

/// The input is made once, so its cost drops out of the difference between two runs.
fn repeat<I, O>(rounds: u32, mut input: I, operation: impl Fn(&mut I) -> O) {
    for _ in 0..rounds {
        black_box(&operation(black_box(&mut input)));
    }
}
