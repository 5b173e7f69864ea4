//! Seeded random integers. Nothing here is generic over a curve, so proptest is compiled once.

use num_bigint::BigUint;
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// A property test on `cases` lists of `count` integers below `bound`.
pub fn for_random(cases: u32, count: usize, bound: &BigUint, test: &dyn Fn(&[BigUint])) {
    let verdict = runner(cases).run(&integers(count, bound), |integers| {
        test(&integers);
        Ok(())
    });
    verdict.unwrap();
}

/// The same `count` integers below `bound` in every run.
pub fn random_integers(count: usize, bound: &BigUint) -> Vec<BigUint> {
    integers(count, bound).new_tree(&mut runner(1)).unwrap().current()
}

fn integers(count: usize, bound: &BigUint) -> impl Strategy<Value = Vec<BigUint>> {
    let words = vec(any::<u32>(), bound.bits() as usize / 32 + 2);
    vec(words.prop_map(move |words| BigUint::new(words) % bound), count)
}

fn runner(cases: u32) -> TestRunner {
    let config =
        Config { cases, max_shrink_iters: 32, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
