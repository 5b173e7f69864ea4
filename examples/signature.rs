//! BLS signatures on BLS12-381, in the scheme of Ethereum's consensus layer.

#![cfg_attr(not(feature = "bls12-381"), allow(unused))]

mod common;

use std::io::Write;

use anyhow::{Context, Result, bail};
use optate::bls::{self, KeysInG1, ProofOfPossession, PublicKey, Scheme, SecretKey, Signature};
use optate::{Curve, curves};
use serde_json::Value;

use common::input::{self, decode, field, hex_argument};

const USAGE: &str = "\
usage: signature new FILE                         saves a new secret key, and prints its public key
       signature sign SECRET MESSAGE              prints a signature
       signature verify PUBLIC MESSAGE SIGNATURE  checks one
       signature check CASES                      checks a JSON list, as in Ethereum's test vectors

MESSAGE is a file, whose exact bytes are signed; - reads the standard input. Keys and signatures are
hex, or files of hex. A case has `message`, and `pubkey` and `signature` to verify or `privkey` to sign.";

fn main() -> std::process::ExitCode {
    common::main(run, USAGE)
}

pub fn run(args: &[&str], out: &mut dyn Write) -> Result<()> {
    common::needs!("bls12-381", run_on::<curves::Bls12_381>(args, out))
}

fn scheme<C: Curve>() -> Scheme<'static, KeysInG1<C>, ProofOfPossession> {
    Scheme::standard()
}

fn run_on<C: Curve>(args: &[&str], out: &mut dyn Write) -> Result<()> {
    let scheme = scheme::<C>();
    match *args {
        ["new", path] => {
            let mut key_material = [0; 32];
            getrandom::fill(&mut key_material).context("no randomness")?;
            let secret = SecretKey::<C>::key_gen(&key_material, b"")?;
            common::save_secret(path, secret.to_be_bytes().as_ref())?;
            writeln!(out, "{}", hex::encode(scheme.public_key(&secret).to_compressed()))?;
        }
        ["sign", secret, message] => {
            let secret = argument(secret, SecretKey::from_be_bytes).context("the secret key")?;
            let signature = scheme.sign(&secret, &input::read_bytes(message)?)?;
            writeln!(out, "{}", hex::encode(signature.to_compressed()))?;
        }
        ["verify", key, message, signature] => {
            let key = argument(key, PublicKey::from_compressed).context("the public key")?;
            let signature =
                argument(signature, Signature::from_compressed).context("the signature")?;
            scheme.verify(&key, &input::read_bytes(message)?, &signature)?;
            writeln!(out, "the signature is valid")?;
        }
        ["check", path] => common::cases::check(&input::read_json_items(path)?, &case::<C>, out)?,
        _ => bail!("expected `new`, `sign`, `verify` or `check`, and its arguments; see --help"),
    }
    Ok(())
}

fn argument<T>(text: &str, decode: fn(&[u8]) -> Result<T, bls::Error>) -> Result<T> {
    Ok(decode(&hex_argument(text)?)?)
}

/// A signature in hex, or a verdict.
fn case<C: Curve>(input: &Value) -> Result<Value> {
    let message = field(input, "message", input::bytes)?;
    if input.get("privkey").is_some() {
        let secret = decode(input, "privkey", SecretKey::from_be_bytes)?;
        return Ok(hex::encode(scheme::<C>().sign(&secret, &message)?.to_compressed()).into());
    }
    let key = decode(input, "pubkey", PublicKey::from_compressed)?;
    let signature = decode(input, "signature", Signature::from_compressed)?;
    Ok(scheme::<C>().verify(&key, &message, &signature).is_ok().into())
}
