//! The example `drand`, on chains whose secret key is known.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/drand.rs"]
mod example;

use super::{assert_fails, folder::Folder, outcome};
use optate::curves::{Bls12_381, Bn254Eth};
use optate::hash::{Xmd, digest_0_11::Fixed};
use optate::{Curve, G1, G1Affine, G2, G2Affine, Scalar};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sha3::Keccak256;

const ROUND: u64 = 1234;
const PREVIOUS: &[u8] = &[0xab; 96];

fn secret<C: Curve>() -> Scalar<C> {
    Scalar::from_be_bytes_mod_order(b"the secret key of a chain for tests")
}

/// The public key, and the signature of `ROUND`.
fn sign(scheme: &str) -> (Vec<u8>, Vec<u8>) {
    let previous = if scheme == "pedersen-bls-chained" { PREVIOUS } else { &[] };
    let data = [previous, &ROUND.to_be_bytes()].concat();
    let tag = |group| format!("BLS_SIG_BLS12381{group}_XMD:SHA-256_SSWU_RO_NUL_").into_bytes();
    match scheme {
        "bls-bn254-unchained-on-g1" => {
            let keccak = Xmd(Fixed::<Keccak256>::new());
            let tag = b"BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_";
            let hash = G1::<Bn254Eth>::hash_to_curve_with(&keccak, &Keccak256::digest(data), tag);
            let key = (G2::<Bn254Eth>::generator() * secret()).to_affine().to_uncompressed();
            let signature = (hash.unwrap() * secret()).to_affine().to_uncompressed();
            (key[1..].into(), signature[1..].into())
        }
        "bls-unchained-g1-rfc9380" | "bls-unchained-on-g1" => {
            let tag = tag(if scheme.ends_with("rfc9380") { "G1" } else { "G2" });
            let hash = G1::<Bls12_381>::hash_to_curve(&Sha256::digest(data), &tag).unwrap();
            let key = (G2::<Bls12_381>::generator() * secret()).to_affine();
            (key.to_bytes().into(), (hash * secret()).to_affine().to_bytes().into())
        }
        _ => {
            let hash = G2::<Bls12_381>::hash_to_curve(&Sha256::digest(data), &tag("G2")).unwrap();
            let key = (G1::<Bls12_381>::generator() * secret()).to_affine();
            (key.to_bytes().into(), (hash * secret()).to_affine().to_bytes().into())
        }
    }
}

/// What a server gives for `/info` and `/public`.
fn chain_and_beacon(scheme: &str) -> (Value, Value) {
    let (key, signature) = sign(scheme);
    let beacon = json!({
        "round": ROUND,
        "randomness": hex::encode(Sha256::digest(&signature)),
        "signature": hex::encode(signature),
        "previous_signature": hex::encode(PREVIOUS),
    });
    (json!({"public_key": hex::encode(key), "period": 3, "schemeID": scheme}), beacon)
}

fn check(chain: &Value, beacon: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = Folder::new();
    outcome(
        example::run,
        &[&folder.save("info", chain.to_string()), &folder.save("public", beacon)],
    )
}

fn with(object: &Value, name: &str, value: impl Into<Value>) -> Value {
    let mut changed = object.clone();
    changed[name] = value.into();
    changed
}

fn report(beacon: &Value) -> Result<String, String> {
    Ok(format!("round {ROUND}: valid, randomness {}\n", beacon["randomness"].as_str().unwrap()))
}

#[test]
fn a_beacon_of_each_scheme_is_valid_for_its_round_only() {
    for scheme in [
        "pedersen-bls-chained",
        "pedersen-bls-unchained",
        "bls-unchained-on-g1",
        "bls-unchained-g1-rfc9380",
        "bls-bn254-unchained-on-g1",
    ] {
        let (chain, beacon) = chain_and_beacon(scheme);
        assert_eq!(check(&chain, beacon.to_string()), report(&beacon));
        assert_fails(check(&chain, with(&beacon, "round", ROUND + 1).to_string()), "not valid");
    }
}

#[test]
fn spoiled_beacons_and_chains_are_refused() {
    let (chain, beacon) = chain_and_beacon("pedersen-bls-chained");
    let no_signature = hex::encode(G2Affine::<Bls12_381>::identity().to_bytes());
    for (name, value, cause) in [
        ("previous_signature", "ab", "not valid"),
        ("signature", &no_signature, "not valid"),
        ("signature", "abcd", "`signature`: expected 96 bytes, found 2"),
        ("signature", "abc", "odd number"),
        ("signature", "0xzz", "'z' is not a hex digit"),
        ("randomness", "00", "not the hash"),
        ("round", "-1", "`round`: expected a whole number"),
    ] {
        assert_fails(check(&chain, with(&beacon, name, value).to_string()), cause);
    }
    for (text, cause) in [("[]", "no beacon"), ("", "empty"), ("{", "not JSON"), ("{}", "missing")]
    {
        assert_fails(check(&chain, text), cause);
    }

    let no_key = hex::encode(G1Affine::<Bls12_381>::identity().to_bytes());
    let forged = json!({"round": 1, "signature": no_signature, "previous_signature": ""});
    assert_fails(check(&with(&chain, "public_key", no_key), forged.to_string()), "infinity");
    assert_fails(check(&with(&chain, "schemeID", "other"), beacon.to_string()), "unknown scheme");
}

#[test]
fn beacons_are_read_as_people_save_them() {
    let (chain, beacon) = chain_and_beacon("bls-unchained-g1-rfc9380");
    let loud = format!(" 0X{}\n", beacon["signature"].as_str().unwrap().to_uppercase());
    let text = format!("\u{feff}{:#}\n", with(&beacon, "signature", loud)).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(check(&chain, bytes), report(&beacon));
    }

    let twice = report(&beacon).map(|line| line.repeat(2));
    assert_eq!(check(&chain, format!("{beacon}\n{beacon}\n")), twice);
    let both = json!({
        "public_key": chain["public_key"],
        "scheme": chain["schemeID"],
        "beacons": [beacon, beacon],
    });
    assert_eq!(outcome(example::run, &[&Folder::new().save("both", both.to_string())]), twice);
}
