//! The figures of Kammler et al., "Designing an ASIP for Cryptographic Pairings over
//! Barreto-Naehrig Curves", for each variant.

use optate::variants::PairingVariant;

use super::counts::Counts;

pub const CURVE: &str = "bn256_dsd";

pub struct Published {
    pub variant: PairingVariant,
    pub counts: Counts,
    /// On the fastest design.
    pub ms_on_128m2: f64,
    /// On the smallest design.
    #[allow(dead_code, reason = "only the cycle model reads it")]
    pub ms_on_32m1: f64,
}

pub const VARIANTS: [Published; 6] = [
    row(PairingVariant::OptimalAte, [17_913, 84_956, 3], [15.8, 32.0]),
    row(PairingVariant::Ate, [25_870, 121_168, 2], [22.8, 45.6]),
    row(PairingVariant::Eta, [32_155, 142_772, 2], [28.8, 56.2]),
    row(PairingVariant::Tate, [39_764, 174_974, 2], [34.4, 65.3]),
    row(PairingVariant::CompressedEta, [75_568, 155_234, 0], [34.5, 85.8]),
    row(PairingVariant::CompressedTate, [94_693, 193_496, 0], [43.2, 107.3]),
];

const fn row(variant: PairingVariant, counts: [u32; 3], times: [f64; 2]) -> Published {
    let ([products, additions, inversions], [ms_on_128m2, ms_on_32m1]) = (counts, times);
    let counts = Counts { products, additions, inversions };
    Published { variant, counts, ms_on_128m2, ms_on_32m1 }
}
