//! The nine processors of Kammler et al., from their Tables 3 and 4.

/// "WmD" has a Montgomery multiplier of W × 8 bits, and D data memories.
pub struct Design {
    pub name: &'static str,
    /// Memory access included. Where the paper gives a range, this is its middle.
    pub product_cycles: f64,
    pub addition_cycles: f64,
    pub clock_ns: f64,
    pub optimal_ate_ms: f64,
}

pub const DESIGNS: [Design; 9] = [
    design("128m4", [79.0, 8.5, 3.69, 17.5]),
    design("64m4", [150.5, 8.5, 3.65, 21.8]),
    design("32m4", [294.5, 8.5, 3.52, 29.9]),
    design("128m2", [83.0, 14.5, 2.96, 15.8]),
    design("64m2", [153.0, 14.5, 2.97, 19.4]),
    design("32m2", [296.5, 14.5, 3.02, 27.3]),
    design("128m1", [91.0, 26.0, 2.95, 19.2]),
    design("64m1", [161.0, 26.0, 3.03, 23.4]),
    design("32m1", [301.0, 26.0, 3.09, 32.0]),
];

const fn design(name: &'static str, figures: [f64; 4]) -> Design {
    let [product_cycles, addition_cycles, clock_ns, optimal_ate_ms] = figures;
    Design { name, product_cycles, addition_cycles, clock_ns, optimal_ate_ms }
}
