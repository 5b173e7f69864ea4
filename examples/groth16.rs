//! Verifies a Groth16 proof from the JSON files of snarkjs, on `bn128` or `bls12381`.

#![cfg_attr(not(all(feature = "bls12-381", feature = "bn254-eth")), allow(unused))]

mod common;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigUint;
use optate::{Bytes, Curve, G1, G1Affine, G2Affine, Scalar, curves, pairing_product_is_one};
use serde_json::Value;

use common::input::{self, field};
use common::needs;

const USAGE: &str = "\
usage: groth16 KEY PUBLIC PROOF
       groth16 FOLDER

The files of `snarkjs groth16 verify`, in any order; or a folder that holds them as
verification_key.json, public.json and proof.json.";

const FILE_NAMES: [&str; 3] = ["verification_key.json", "public.json", "proof.json"];

fn main() -> std::process::ExitCode {
    common::main(run, USAGE)
}

pub fn run(args: &[&str], out: &mut dyn Write) -> Result<()> {
    let paths = match *args {
        [folder] if Path::new(folder).is_dir() => FILE_NAMES.map(|name| format!("{folder}/{name}")),
        [first, second, third] => [first, second, third].map(str::to_owned),
        _ => bail!("expected KEY PUBLIC PROOF, or a folder; see --help"),
    };
    let files: Vec<_> = paths.iter().map(|path| input::read_json(path)).collect::<Result<_>>()?;
    let having = |name| files.iter().find(|file| file.get(name).is_some());
    let key = having("vk_alpha_1").context("no file is a Groth16 key, with `vk_alpha_1`")?;
    let proof = having("pi_a").context("no file is a Groth16 proof, with `pi_a`")?;
    let public = files.iter().find_map(Value::as_array);
    let public = public.context("no file is a list of public signals")?;

    let curve = field(key, "curve", curve_name)?;
    if proof.get("curve").is_some() {
        let other = field(proof, "curve", curve_name)?;
        ensure!(other == curve, "the key is for {curve}, but the proof for {other}");
    }
    let verdict: Result<bool> = match curve {
        "bn128" => needs!("bn254-eth", verify::<curves::Bn254Eth>(key, public, proof)),
        _ => needs!("bls12-381", verify::<curves::Bls12_381>(key, public, proof)),
    };
    ensure!(verdict?, "the proof is not valid for this key and these public signals");
    Ok(writeln!(out, "the proof is valid, on {curve}")?)
}

/// e(A, B) = e(α, β) · e(IC₀ + Σ signalᵢ·ICᵢ, γ) · e(C, δ).
fn verify<C: Curve>(key: &Value, public: &[Value], proof: &Value) -> Result<bool> {
    let bases: Vec<_> = field(key, "IC", |list| input::list(list)?.iter().map(g1::<C>).collect())?;
    let (constant, bases) = bases.split_first().context("`IC` is empty")?;
    let (expected, found) = (bases.len(), public.len());
    if key.get("nPublic").is_some() {
        let stated = field(key, "nPublic", input::count)?;
        ensure!(stated == expected as u64, "`nPublic` is {stated}, but `IC` is for {expected}");
    }
    ensure!(found == expected, "the key takes {expected} public signals, but there are {found}");

    let signal = |(value, number)| scalar(value).with_context(|| format!("public signal {number}"));
    let signals: Vec<_> = public.iter().zip(1..).map(signal).collect::<Result<_>>()?;
    let statement = G1::multi_mul_vartime(bases, &signals)? + constant;
    Ok(pairing_product_is_one(&[
        (-field(proof, "pi_a", g1)?, field(proof, "pi_b", g2)?),
        (field(key, "vk_alpha_1", g1)?, field(key, "vk_beta_2", g2)?),
        (statement.to_affine(), field(key, "vk_gamma_2", g2)?),
        (field(proof, "pi_c", g1)?, field(key, "vk_delta_2", g2)?),
    ]))
}

fn curve_name(value: &Value) -> Result<&'static str> {
    let name = input::string(value)?;
    match name.to_lowercase().replace(['-', '_'], "").as_str() {
        "bn128" | "bn254" | "altbn128" => Ok("bn128"),
        "bls12381" => Ok("bls12381"),
        _ => bail!("unknown curve `{name}`; expected bn128 or bls12381"),
    }
}

/// A signal of r or more is refused: reducing it would let one proof stand for many statements.
fn scalar<C: Curve>(value: &Value) -> Result<Scalar<C>> {
    Ok(Scalar::from_be_bytes(&integer(value, C::ScalarBytes::LEN)?)?)
}

/// `[x, y, z]`.
fn g1<C: Curve>(value: &Value) -> Result<G1Affine<C>> {
    let [x, y, z] = items(value, |value| integer(value, C::FieldBytes::LEN))?;
    Ok(if is_finite(&z)? { G1Affine::from_coordinates(&x, &y)? } else { G1Affine::identity() })
}

/// The same, with `[c0, c1]` for each coordinate.
fn g2<C: Curve>(value: &Value) -> Result<G2Affine<C>> {
    let pair = |value: &Value| items(value, |value| integer(value, C::FieldBytes::LEN));
    let [[x0, x1], [y0, y1], [z0, z1]] = items(value, pair)?;
    if is_finite(&[z1, z0].concat())? {
        Ok(G2Affine::from_coordinates([&x0, &x1], [&y0, &y1])?)
    } else {
        Ok(G2Affine::identity())
    }
}

fn is_finite(z: &[u8]) -> Result<bool> {
    let z = BigUint::from_bytes_be(z);
    ensure!(z.bits() <= 1, "the third coordinate must be 1, or 0 for infinity");
    Ok(z.bit(0))
}

fn items<T, const N: usize>(value: &Value, read: impl Fn(&Value) -> Result<T>) -> Result<[T; N]> {
    let items: Vec<T> = input::list(value)?.iter().map(read).collect::<Result<_>>()?;
    let found = items.len();
    items.try_into().ok().with_context(|| format!("expected a list of {N} items, found {found}"))
}

/// `length` big-endian bytes of a number that is decimal, or hex after `0x`.
fn integer(value: &Value, length: usize) -> Result<Vec<u8>> {
    let text = match value.as_u64() {
        Some(small) => &small.to_string(),
        // Most JSON programs round a long number that has no quotes.
        None => input::string(value).context("write a whole number, in quotes if it is long")?,
    };
    let (digits, radix) = input::strip_hex_prefix(text).map_or((text, 10), |digits| (digits, 16));
    let integer = BigUint::parse_bytes(digits.as_bytes(), radix);
    let bytes = integer.with_context(|| format!("`{text}` is not a whole number"))?.to_bytes_be();
    let padding = length.checked_sub(bytes.len()).context("a number is too large for the curve")?;
    Ok([vec![0; padding], bytes].concat())
}
