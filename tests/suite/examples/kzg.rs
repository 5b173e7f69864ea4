//! The example `kzg`, on a setup whose secret is known.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/kzg.rs"]
mod example;

use super::{assert_fails, folder::Folder, outcome};
use optate::{G1, G2, curves::Bls12_381};
use serde_json::json;

type Scalar = optate::Scalar<Bls12_381>;

const TAU: u64 = 1000;

fn g1(log: u64) -> String {
    hex::encode((G1::generator() * Scalar::from(log)).to_affine().to_bytes())
}

fn g2(log: u64) -> String {
    hex::encode((G2::generator() * Scalar::from(log)).to_affine().to_bytes())
}

fn scalar(value: u64) -> String {
    format!("0x{value:064X}")
}

/// X² + 5 is 14 at 3, and the quotient is X + 3.
fn opening() -> [String; 4] {
    [g1(TAU * TAU + 5), scalar(3), scalar(14), g1(TAU + 3)]
}

fn check(setup: &str, [commitment, z, y, proof]: &[String; 4]) -> Result<String, String> {
    outcome(example::run, &[&Folder::new().save("setup", setup), commitment, z, y, proof])
}

#[test]
fn an_opening_is_valid_under_each_form_of_the_setup() {
    for setup in [
        json!({"tau_g2": g2(TAU)}).to_string(),
        json!({"g1_lagrange": [], "g2_monomial": [g2(1), g2(TAU), g2(TAU * TAU)]}).to_string(),
        format!("2\r\n2\r\n{}\r\n{}\r\n{}\r\n{}\r\n", g1(1), g1(2), g2(1), g2(TAU)),
    ] {
        assert_eq!(check(&setup, &opening()).unwrap(), "opening: valid\n");
    }
}

#[test]
fn spoiled_openings_and_setups_are_refused() {
    let setup = |tau| json!({"tau_g2": g2(tau)}).to_string();
    for (place, value, cause) in [
        (0, g1(1), "not valid"),
        (1, scalar(4), "not valid"),
        (2, scalar(15), "not valid"),
        (3, g1(0), "not valid"),
        (2, "ff".repeat(32), "`y`: the scalar is not below"),
        (3, format!("80{}", "00".repeat(47)), "`proof`: the value is not in the subgroup"),
        (1, "no-such-file".into(), "z: neither a file nor hex"),
    ] {
        let mut opening = opening();
        opening[place] = value;
        assert_fails(check(&setup(TAU), &opening), cause);
    }
    assert_fails(check(&setup(TAU + 1), &opening()), "not valid");
    assert_fails(check(&setup(0), &opening()), "zero");
    assert_fails(check("4096\n65\n", &opening()), "at least two points");
}

#[test]
fn listed_cases_must_have_their_expected_verdicts() {
    let [commitment, z, y, proof] = opening();
    let inputs = [(y, json!(true)), (scalar(15), json!(false)), ("0x".into(), json!(null))];
    for (y, verdict) in inputs {
        for output in [json!(true), json!(false), json!(null)] {
            let input = json!({"commitment": commitment, "z": z, "y": y, "proof": proof});
            let file = json!({"tau_g2": g2(TAU), "cases": [{"input": input, "output": output}]});
            let found = outcome(example::run, &[&Folder::new().save("cases", file.to_string())]);
            let passes = output == verdict || (verdict.is_null() && output == false);
            assert_eq!(found.is_ok(), passes, "{verdict} for {output}: {found:?}");
        }
    }
}
