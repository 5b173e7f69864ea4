//! Valid beacons of drand's chains.

use anyhow::{Result, bail, ensure};
use optate::curves::{Bls12_381, Bn254Eth};
use optate::hash::Xmd;
use optate::hash::digest_0_11::Fixed;
use optate::{G1, G1Affine, G2, G2Affine, pairing_product_is_one};
use sha2::{Digest, Sha256};
use sha3::Keccak256;

use crate::json::Node;
use crate::tally::Tally;

/// Takes the key, the signature, what the chain hashes into its message, and the tag.
type Verifier = fn(&[u8], &[u8], &[u8], &[u8]) -> Result<bool>;

pub fn check(file: &Node, tally: &mut Tally) -> Result<()> {
    let (key, tag) = (file.get("public_key")?.bytes()?, file.get("dst")?.text()?.as_bytes());
    let verify: Verifier = match key.len() {
        48 => verify_in_g2,
        96 => verify_in_g1,
        128 => verify_on_bn254,
        length => bail!("no scheme has a public key of {length} bytes"),
    };
    let is_unchained = file.value["scheme"].as_str().is_some_and(|name| name.contains("unchained"));
    tally.cases(&file.get("beacons")?, |beacon| {
        let previous = beacon.optional("previous_signature").filter(|_| !is_unchained);
        let previous = previous.map_or(Ok(Vec::new()), |previous| previous.bytes())?;
        let (round, signature) =
            (beacon.get("round")?.small::<u64>()?, beacon.get("signature")?.bytes()?);
        let verifies = |round: u64| {
            verify(&key, &signature, &[&previous[..], &round.to_be_bytes()].concat(), tag)
        };
        ensure!(verifies(round)?, "the beacon does not verify");
        ensure!(!verifies(round ^ 1)?, "the beacon verifies for another round too");
        Ok(())
    })
}

fn verify_in_g2(key: &[u8], signature: &[u8], text: &[u8], tag: &[u8]) -> Result<bool> {
    let hash = G2::<Bls12_381>::hash_to_curve(&Sha256::digest(text), tag)?.to_affine();
    let (key, signature) = (G1Affine::from_compressed(key)?, G2Affine::from_compressed(signature)?);
    Ok(pairing_product_is_one(&[(key, hash), (-G1Affine::generator(), signature)]))
}

fn verify_in_g1(key: &[u8], signature: &[u8], text: &[u8], tag: &[u8]) -> Result<bool> {
    let hash = G1::<Bls12_381>::hash_to_curve(&Sha256::digest(text), tag)?.to_affine();
    let (key, signature) = (G2Affine::from_compressed(key)?, G1Affine::from_compressed(signature)?);
    Ok(pairing_product_is_one(&[(hash, key), (-signature, G2Affine::generator())]))
}

/// The points are written as in EIP-197.
fn verify_on_bn254(key: &[u8], signature: &[u8], text: &[u8], tag: &[u8]) -> Result<bool> {
    let expander = Xmd(Fixed::<Keccak256>::new());
    let hash = G1::<Bn254Eth>::hash_to_curve_with(&expander, &Keccak256::digest(text), tag)?;
    let key = G2Affine::from_coordinates([&key[32..64], &key[..32]], [&key[96..], &key[64..96]])?;
    let (x, y) = signature.split_at(signature.len() / 2);
    let signature = G1Affine::from_coordinates(x, y)?;
    Ok(pairing_product_is_one(&[(hash.to_affine(), key), (-signature, G2Affine::generator())]))
}
