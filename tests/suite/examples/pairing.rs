//! The example `pairing`.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/pairing.rs"]
mod example;

use super::{assert_fails, outcome};

#[test]
fn a_curve_is_shown_or_its_feature_named() {
    let outcome = outcome(example::run, &["BN254-Nogami"]);
    if !cfg!(feature = "bn254-nogami") {
        return assert_fails(outcome, "--features bn254-nogami");
    }
    let text = outcome.unwrap();
    for part in ["bn254_nogami", optate::backend(), "bilinear", "\naffine ", "\nprojective "] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn an_unknown_curve_gets_the_list_of_names() {
    assert_fails(outcome(example::run, &["bn254"]), "choose from bn254_nogami, bn254_eth, bn446");
    assert_fails(outcome(example::run, &["sm9", "sm9"]), "usage");
}
