//! What can be measured. A new row here is all that `cargo xtask` needs.

use std::hint::black_box;

use optate::{Affine, Curve, G1, G1Affine, G2, G2Affine, Projective, Scalar};
use optate::{pairing, pairing_exact, pairing_with};

/// A name, and a function that runs the operation for a number of rounds.
pub type Operation = (&'static str, fn(u32));

pub fn operations<C: Curve>() -> Vec<Operation> {
    vec![
        ("pairing", |rounds| repeat(rounds, pair::<C>(), |(p, q)| pairing(p, q))),
        ("pairing-affine", |rounds| {
            repeat(rounds, pair(), |(p, q)| pairing_with::<Affine, C>(p, q))
        }),
        ("pairing-projective", |rounds| {
            repeat(rounds, pair(), |(p, q)| pairing_with::<Projective, C>(p, q))
        }),
        ("pairing-exact", |rounds| repeat(rounds, pair::<C>(), |(p, q)| pairing_exact(p, q))),
        ("g1-mul", |rounds| repeat(rounds, (g1::<C>(), scalar::<C>(3)), |&(p, k)| p * k)),
        ("g2-mul", |rounds| repeat(rounds, (g2::<C>(), scalar::<C>(3)), |&(q, k)| q * k)),
    ]
}

/// The input is made once, so its cost drops out of the difference between two runs.
fn repeat<I, O>(rounds: u32, input: I, operation: impl Fn(&I) -> O) {
    for _ in 0..rounds {
        black_box(&operation(black_box(&input)));
    }
}

/// A full-size scalar that is the same in every run.
fn scalar<C: Curve>(seed: u64) -> Scalar<C> {
    let mut state = seed;
    // Longer than any group order, and filled by Knuth's linear congruential generator.
    let bytes: [u8; 96] = std::array::from_fn(|_| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state.to_be_bytes()[0]
    });
    Scalar::<C>::from_be_bytes_mod_order(&bytes)
}

fn g1<C: Curve>() -> G1<C> {
    G1::<C>::generator() * scalar::<C>(1)
}

fn g2<C: Curve>() -> G2<C> {
    G2::<C>::generator() * scalar::<C>(2)
}

fn pair<C: Curve>() -> (G1Affine<C>, G2Affine<C>) {
    (g1::<C>().to_affine(), g2::<C>().to_affine())
}
