//! Every operation that may see a secret. A new row here is all that `cargo xtask` needs.

mod controls;
mod groups;
mod pairings;
mod scalars;

use optate::{Curve, G1, G2, Gt, OnCurve, OnTwist};

use crate::secret::Secret;

pub struct Operation<C: Curve> {
    pub name: &'static str,
    /// Prepares an input from the secret, and makes exactly one trace.
    pub run: fn(&Secret<C>),
    /// Whether it branches on something that is public, such as the validity of its input. Then
    /// `run` must bring every secret to the same verdict.
    pub has_verdict: bool,
}

pub fn all<C: Curve>() -> impl IntoIterator<Item = Operation<C>> {
    let silent = |name, run| Operation { name, run, has_verdict: false };
    let with_verdict = |name, run| Operation { name, run, has_verdict: true };
    [
        silent("control-branch", controls::branch as fn(&Secret<C>)),
        silent("control-address", controls::address),
        silent("scalar-arithmetic", scalars::arithmetic),
        silent("scalar-compare", scalars::compare),
        silent("scalar-invert", scalars::invert),
        silent("scalar-reduce", scalars::reduce),
        silent("scalar-encode", scalars::encode),
        with_verdict("scalar-decode", scalars::decode as fn(&Secret<C>)),
        with_verdict("scalar-refuse", scalars::refuse),
        silent("g1-law", groups::law::<G1<C>>),
        silent("g1-affine", groups::affine::<OnCurve<C>>),
        silent("g1-subgroup", groups::subgroup::<OnCurve<C>>),
        silent("g1-mul", groups::mul::<G1<C>>),
        silent("g1-multi-mul", groups::multi_mul::<G1<C>>),
        silent("g1-fixed-base", groups::fixed_base::<G1<C>>),
        silent("g2-law", groups::law::<G2<C>>),
        silent("g2-affine", groups::affine::<OnTwist<C>>),
        silent("g2-subgroup", groups::subgroup::<OnTwist<C>>),
        silent("g2-mul", groups::mul::<G2<C>>),
        silent("g2-multi-mul", groups::multi_mul::<G2<C>>),
        silent("g2-fixed-base", groups::fixed_base::<G2<C>>),
        silent("gt-law", groups::law::<Gt<C>>),
        silent("gt-subgroup", groups::target_subgroup),
        silent("gt-mul", groups::mul::<Gt<C>>),
        silent("gt-multi-mul", groups::multi_mul::<Gt<C>>),
        silent("gt-fixed-base", groups::fixed_base::<Gt<C>>),
        silent("pairing", pairings::single),
        silent("pairing-exact", pairings::exact),
        silent("pairing-prepared-product", pairings::prepared_product),
        silent("pairing-affine-product", pairings::affine_product),
        silent("pairing-affine-each", pairings::affine_each),
    ]
}
