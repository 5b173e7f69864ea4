//! One pairing, its parts, and many at once.

use optate::__internals::{Field, Stepper, element_of_miller_value, product_with};
use optate::{Affine, Curve, G2Prepared, Gt, MillerValue, Projective};
use optate::{miller_loop, pairing, pairing_each, pairing_exact, pairing_with};
use optate::{pairing_product, pairing_product_mixed};

use super::{Operation, named, repeat};
use crate::inputs::{pair, pairs};

pub fn operations<C: Curve>() -> Vec<Operation> {
    [single::<C>(), many::<C>(), loops::<Affine, C>("affine"), loops::<Projective, C>("projective")]
        .concat()
}

fn single<C: Curve>() -> Vec<Operation> {
    named(
        "",
        [
            ("pairing", |rounds| repeat(rounds, pair::<C>(), |(p, q)| pairing(p, q))),
            ("pairing-affine", |rounds| {
                repeat(rounds, pair(), |(p, q)| pairing_with::<Affine, C>(p, q))
            }),
            ("pairing-projective", |rounds| {
                repeat(rounds, pair(), |(p, q)| pairing_with::<Projective, C>(p, q))
            }),
            ("pairing-exact", |rounds| repeat(rounds, pair::<C>(), |(p, q)| pairing_exact(p, q))),
            ("miller-loop", |rounds| repeat(rounds, pair::<C>(), |(p, q)| miller_loop(p, q))),
            ("final-exp", |rounds| {
                repeat(rounds, miller_value::<C>(), |value| value.final_exponentiation())
            }),
            ("fp12-mul", |rounds| {
                let value = element_of_miller_value(&miller_value::<C>());
                repeat(rounds, (value, value.square()), |(a, b)| a.mul(b))
            }),
        ],
    )
}

fn many<C: Curve>() -> Vec<Operation> {
    named(
        "",
        [
            ("g2-prepare", |rounds| repeat(rounds, pair::<C>(), |(_, q)| G2Prepared::new(q))),
            ("product-2", |rounds| repeat(rounds, pairs::<C>(2), |pairs| pairing_product(pairs))),
            ("product-20", |rounds| repeat(rounds, pairs::<C>(20), |pairs| pairing_product(pairs))),
            ("product-20-prepared", |rounds| {
                let (ps, qs): (Vec<_>, Vec<_>) =
                    pairs::<C>(20).iter().map(|(p, q)| (*p, G2Prepared::new(q))).unzip();
                let prepared: Vec<_> = ps.into_iter().zip(&qs).collect();
                repeat(rounds, prepared, |prepared| pairing_product_mixed(&[], prepared))
            }),
            ("each-32", |rounds| {
                let input = (pairs::<C>(32), vec![Gt::identity(); 32]);
                repeat(rounds, input, |(pairs, values)| pairing_each(pairs, values))
            }),
        ],
    )
}

/// Miller loops in lockstep, with no final exponentiation. They show from how many pairs a shared
/// inversion lets affine steps win.
fn loops<S: Stepper, C: Curve>(coordinates: &str) -> Vec<Operation> {
    fn run<S: Stepper, C: Curve>(rounds: u32, count: usize) {
        repeat(rounds, pairs(count), |pairs| product_with::<S, C, 64>(pairs, &[]));
    }
    named(
        &format!("{coordinates}-"),
        [
            ("8", |rounds| run::<S, C>(rounds, 8)),
            ("16", |rounds| run::<S, C>(rounds, 16)),
            ("24", |rounds| run::<S, C>(rounds, 24)),
            ("32", |rounds| run::<S, C>(rounds, 32)),
            ("64", |rounds| run::<S, C>(rounds, 64)),
        ],
    )
}

fn miller_value<C: Curve>() -> MillerValue<C> {
    let (p, q) = pair();
    miller_loop(&p, &q)
}
