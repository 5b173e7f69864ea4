//! The names of the SHA-256 suites, which the compiler joins into tags.

use super::map::isogenous_curve;
use crate::curve::{Curve, Equation};

/// Room for the longest tag that is made from a suite's name.
const CAPACITY: usize = 56;

/// A string that the compiler builds.
pub struct Name {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Name {
    /// The name of the group's uniform suite, such as `BLS12381G2_XMD:SHA-256_SSWU_RO_`, between
    /// two strings.
    pub const fn around_suite<E: Equation>(prefix: &str, suffix: &str) -> Self {
        let map = if isogenous_curve::<E>().is_some() { "SSWU" } else { "SVDW" };
        let name = Self { bytes: [0; CAPACITY], len: 0 }.and(prefix).and_curve(E::Curve::NAME);
        name.and(E::GROUP_NAME).and("_XMD:SHA-256_").and(map).and("_RO_").and(suffix)
    }

    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }

    /// In capitals and without underscores. Ethereum's curve is plain BN254 to gnark and drand.
    const fn and_curve(mut self, curve: &str) -> Self {
        let mut rest = match curve.as_bytes() {
            b"bn254_eth" => b"bn254",
            name => name,
        };
        while let [letter, tail @ ..] = rest {
            if *letter != b'_' {
                self = self.and_byte(letter.to_ascii_uppercase());
            }
            rest = tail;
        }
        self
    }

    const fn and(mut self, text: &str) -> Self {
        let mut rest = text.as_bytes();
        while let [byte, tail @ ..] = rest {
            (self, rest) = (self.and_byte(*byte), tail);
        }
        self
    }

    const fn and_byte(mut self, byte: u8) -> Self {
        self.bytes[self.len] = byte;
        self.len += 1;
        self
    }
}
