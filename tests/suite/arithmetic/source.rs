//! Seeded operands that stress carries, which uniform ones almost never do.

use super::numbers::{Prime, modulo, power_of_two};
use num_bigint::{BigInt, Sign};
use proptest::prelude::{Just, Rng, Strategy};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs `property` on `cases` seeded sources. `PROPTEST_CASES=2560`, ten times proptest's default,
/// runs ten times as many.
pub fn for_cases(cases: u32, property: &dyn Fn(&mut Source)) {
    let default = Config::default();
    let cases = (cases * default.cases).div_ceil(256);
    let config = Config { cases, failure_persistence: None, ..default };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&Just(()).prop_perturb(|(), rng| rng), |rng| {
        property(&mut Source(rng));
        Ok(())
    });
    assert!(outcome.is_ok(), "the property failed, as printed above");
}

pub struct Source(TestRng);

impl Source {
    pub fn index(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.index(odds) == 0
    }

    pub fn signed(&mut self, size: BigInt) -> BigInt {
        if self.one_in(2) { -size } else { size }
    }

    /// An integer below 2^bits. Most have runs of limbs that are all ones, zero or next to those.
    pub fn bits(&mut self, bits: usize) -> BigInt {
        const PATTERNS: [u32; 8] = [0, 0, !0, !0, 1, !1, 1 << 31, !0 >> 1];
        let (uniform, run) = (self.one_in(4), 1 + self.index(8));
        let mut words = vec![0; bits.div_ceil(32)];
        for chunk in words.chunks_mut(run) {
            match PATTERNS.get(self.index(PATTERNS.len() + 2)) {
                Some(&pattern) if !uniform => chunk.fill(pattern),
                _ => chunk.fill_with(|| self.0.next_u32()),
            }
        }
        if let Some(top) = words.last_mut() {
            *top &= !0 >> (bits.wrapping_neg() % 32);
        }
        BigInt::new(Sign::Plus, words)
    }

    /// An integer in `[0, end)`, often close to either end.
    pub fn below(&mut self, end: &BigInt) -> BigInt {
        let full = end.bits() as usize;
        let bits = match self.index(4) {
            0 => self.index(3),
            1 => self.index(full),
            _ => full,
        };
        let value = modulo(&self.bits(bits), end);
        if self.one_in(2) { value } else { end - 1 - value }
    }

    /// A reduced value, which with slack is often close to p on either side.
    pub fn reduced(&mut self, prime: &Prime) -> BigInt {
        match self.index(4) {
            0 => self.below(&prime.p),
            1 if prime.reduced_end > prime.p => {
                self.below(&(&prime.reduced_end - &prime.p)) + &prime.p
            }
            _ => self.below(&prime.reduced_end),
        }
    }

    /// A distance of any scale up to `end`, and of either sign.
    pub fn distance(&mut self, end: &BigInt) -> BigInt {
        // The leading bits decide an estimated quotient, so half of the scales are among those.
        let bits = end.bits() as usize;
        let dropped = if self.one_in(2) { self.index(36) } else { self.index(bits + 1) };
        let size = self.below(&power_of_two(bits - dropped));
        self.signed(size)
    }
}
