//! Pairings against a textbook implementation.

use crate::support::{integer, pairing_vectors, scalar};
use num_bigint::BigUint;
use optate::{Affine, Curve, G1, G2, Gt, Projective, pairing, pairing_exact, pairing_with};
use serde_json::Value;

on_every_curve!(pairings_match);

fn assert_is<C: Curve>(value: Gt<C>, expected: &Value) {
    let bytes = value.to_bytes();
    let found: Vec<_> =
        bytes.as_ref().chunks(bytes.as_ref().len() / 12).map(BigUint::from_bytes_be).collect();
    assert_eq!(found, expected.as_array().unwrap().iter().map(integer).collect::<Vec<_>>());
}

fn pairings_match<C: Curve>() {
    for case in pairing_vectors::<C>()["cases"].as_array().unwrap() {
        let p = (G1::<C>::generator() * scalar(&integer(&case["a"]))).to_affine();
        let q = (G2::<C>::generator() * scalar(&integer(&case["b"]))).to_affine();
        assert_is(pairing(&p, &q), &case["e_fast"]);
        assert_is(pairing_with::<Affine, C>(&p, &q), &case["e_fast"]);
        assert_is(pairing_with::<Projective, C>(&p, &q), &case["e_fast"]);
        assert_is(pairing_exact(&p, &q), &case["e"]);
    }
}
