//! Constant-time products by signed fixed windows, interleaved over terms and parts (Straus).

use super::signed_digit::SignedDigit;
use super::{Parts, split};
use crate::backend::Integers;
use crate::curve::{Law, Scalar, Subgroup};

/// Five bits would save a fifth of the additions, and lose that again to the larger table.
const WIDTH: usize = 4;

/// The sum of up to `N` products.
#[inline(never)]
pub fn sum<'a, G: Subgroup, const N: usize>(
    terms: impl Iterator<Item = (G, &'a Scalar<G::Parameters>)>,
) -> G {
    let mut tables = [[G::IDENTITY; 1 << (WIDTH - 1)]; N];
    let mut parts: [Parts<G>; N] = Integers::ZERO;
    let mut count = 0;
    for ((table, parts), (base, scalar)) in tables.iter_mut().zip(&mut parts).zip(terms) {
        table[0] = base;
        fill_multiples(table);
        *parts = split::<G>(scalar);
        count += 1;
    }
    double_and_add(G::LATTICE.max_bits().div_ceil(WIDTH), WIDTH, |sum, part, index| {
        if index * WIDTH < G::LATTICE.bits[part] {
            for (table, parts) in tables.iter().zip(&parts).take(count) {
                SignedDigit::new(&parts[part], index, WIDTH).select(table).add_to(sum);
            }
        }
    })
}

/// From P in the first place, fills `table` with P, 2P, 3P, ….
pub fn fill_multiples<G: Law>(table: &mut [G]) {
    for i in 1..table.len() {
        table[i] = if i % 2 == 1 { table[i / 2].twice() } else { table[i - 1].plus(&table[0]) };
    }
}

/// The sum of 2^(width·round)·λ^part·S over all rounds and parts, where `add(sum, part, round)`
/// adds S to `sum`. Horner's rule in λ lets all parts use one table.
#[inline(always)]
pub fn double_and_add<G: Subgroup>(
    rounds: usize,
    width: usize,
    add: impl Fn(&mut Option<G>, usize, usize),
) -> G {
    let mut total = None;
    for round in (0..rounds).rev() {
        if let Some(total) = &mut total {
            (0..width).for_each(|_| *total = G::twice(total));
        }
        let mut sum = None;
        for part in (0..G::LATTICE.dimension).rev() {
            if let Some(sum) = &mut sum {
                *sum = G::endomorphism(sum);
            }
            add(&mut sum, part, round);
        }
        if let Some(sum) = &sum {
            sum.add_to(&mut total);
        }
    }
    total.unwrap_or(G::IDENTITY)
}
