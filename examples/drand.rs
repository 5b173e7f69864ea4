//! Checks beacons of drand, the public source of randomness. A beacon is a BLS signature on the
//! number of its round, and its randomness is the hash of that signature.

#![cfg_attr(not(all(feature = "bls12-381", feature = "bn254-eth")), allow(unused))]

mod common;

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use optate::hash::{Xmd, digest_0_11::Fixed};
use optate::{Curve, G1, G1Affine, G2, G2Affine, curves, pairing_product_is_one};
use serde_json::Value;
use sha2::{Digest, Sha256};
use sha3::Keccak256;

use common::input::{self, decode, field};
use common::needs;

const USAGE: &str = "\
usage: drand CHAIN [BEACON...]

CHAIN   the JSON of a chain's /info, from a source that you trust
BEACON  the JSON of /public/latest or /public/ROUND, or a list of such; - reads the standard input

With no BEACON, the list `beacons` in CHAIN is checked.";

const CHAINED: &str = "pedersen-bls-chained";
const G1_TAG: &[u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const G2_TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";
const BN254_TAG: &[u8] = b"BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_";

/// Under one key: whether a signature fits the data of its round.
type Verifier = Box<dyn Fn(&[u8], &[u8]) -> Result<bool>>;

fn main() -> std::process::ExitCode {
    common::main(run, USAGE)
}

pub fn run(args: &[&str], out: &mut dyn Write) -> Result<()> {
    let [chain_path, beacon_paths @ ..] = args else {
        bail!("expected CHAIN [BEACON...]; see --help")
    };
    let chain = input::read_json(chain_path)?;
    // The field's name depends on the version of the API. The first chain is older than both.
    let scheme = match ["schemeID", "scheme"].into_iter().find(|name| chain.get(name).is_some()) {
        Some(name) => field(&chain, name, input::string)?,
        None => CHAINED,
    };
    let key = field(&chain, "public_key", input::bytes).context(chain_path.to_string())?;
    let verifier = verifier(scheme, &key).context(chain_path.to_string())?;

    let mut beacons = Vec::new();
    for path in beacon_paths {
        beacons.extend(input::read_json_items(path)?);
    }
    if beacon_paths.is_empty() && chain.get("beacons").is_some() {
        beacons.extend_from_slice(field(&chain, "beacons", input::list)?);
    }
    ensure!(!beacons.is_empty(), "there is no beacon to check; see --help");

    for beacon in &beacons {
        let round = field(beacon, "round", input::count)?;
        let randomness = check(beacon, round, scheme == CHAINED, &verifier)
            .with_context(|| format!("round {round}"))?;
        writeln!(out, "round {round}: valid, randomness {}", hex::encode(randomness))?;
    }
    Ok(())
}

/// The randomness of a valid beacon.
fn check(beacon: &Value, round: u64, is_chained: bool, verifier: &Verifier) -> Result<[u8; 32]> {
    let mut data = Vec::new();
    if is_chained {
        data = field(beacon, "previous_signature", input::bytes)?;
    }
    data.extend(round.to_be_bytes());
    let is_valid = decode(beacon, "signature", |signature| verifier(signature, &data))?;
    ensure!(is_valid, "the signature is not valid for this round and chain");

    let randomness: [u8; 32] = Sha256::digest(field(beacon, "signature", input::bytes)?).into();
    if beacon.get("randomness").is_some() {
        let claimed = field(beacon, "randomness", input::bytes)?;
        ensure!(claimed == randomness, "`randomness` is not the hash of the signature");
    }
    Ok(randomness)
}

fn verifier(scheme: &str, key: &[u8]) -> Result<Verifier> {
    match scheme {
        CHAINED | "pedersen-bls-unchained" => needs!("bls12-381", on_g2::<curves::Bls12_381>(key)),
        "bls-unchained-g1-rfc9380" => needs!("bls12-381", on_g1::<curves::Bls12_381>(key, G1_TAG)),
        // This retired scheme hashes to G1 with the tag of G2.
        "bls-unchained-on-g1" => needs!("bls12-381", on_g1::<curves::Bls12_381>(key, G2_TAG)),
        "bls-bn254-unchained-on-g1" => needs!("bn254-eth", for_the_evm::<curves::Bn254Eth>(key)),
        _ => bail!("unknown scheme `{scheme}`"),
    }
}

fn on_g2<C: Curve>(key: &[u8]) -> Result<Verifier> {
    let key = G1Affine::<C>::from_compressed(key).context("`public_key`")?;
    refuse_infinity(key.is_identity().into())?;
    Ok(Box::new(move |signature, data| {
        let signature = G2Affine::from_compressed(signature)?;
        let hash = G2::hash_to_curve(&Sha256::digest(data), G2_TAG)?.to_affine();
        Ok(pairing_product_is_one(&[(key, hash), (-G1Affine::generator(), signature)]))
    }))
}

fn on_g1<C: Curve>(key: &[u8], tag: &'static [u8]) -> Result<Verifier> {
    let key = G2Affine::<C>::from_compressed(key).context("`public_key`")?;
    refuse_infinity(key.is_identity().into())?;
    Ok(Box::new(move |signature, data| {
        let hash = G1::hash_to_curve(&Sha256::digest(data), tag)?;
        Ok(signs(&G1Affine::from_compressed(signature)?, &hash, &key))
    }))
}

/// Points are laid out as for Ethereum's precompiles, and the hash is Keccak-256.
fn for_the_evm<C: Curve>(key: &[u8]) -> Result<Verifier> {
    let key = words(key)
        .and_then(|[x1, x0, y1, y0]| Ok(G2Affine::<C>::from_coordinates([x0, x1], [y0, y1])?))
        .context("`public_key`")?;
    refuse_infinity(key.is_identity().into())?;
    Ok(Box::new(move |signature, data| {
        let [x, y] = words(signature)?;
        let expander = Xmd(Fixed::<Keccak256>::new());
        let hash = G1::hash_to_curve_with(&expander, &Keccak256::digest(data), BN254_TAG)?;
        Ok(signs(&G1Affine::from_coordinates(x, y)?, &hash, &key))
    }))
}

fn signs<C: Curve>(signature: &G1Affine<C>, hash: &G1<C>, key: &G2Affine<C>) -> bool {
    pairing_product_is_one(&[(hash.to_affine(), *key), (-signature, G2Affine::generator())])
}

/// Under that key, the signature at infinity would fit every round.
fn refuse_infinity(key_is_infinity: bool) -> Result<()> {
    ensure!(!key_is_infinity, "`public_key` is the point at infinity");
    Ok(())
}

fn words<const N: usize>(bytes: &[u8]) -> Result<[&[u8]; N]> {
    ensure!(bytes.len() == 32 * N, "expected {} bytes, found {}", 32 * N, bytes.len());
    Ok(std::array::from_fn(|i| &bytes[32 * i..][..32]))
}
