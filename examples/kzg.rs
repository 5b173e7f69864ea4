//! Checks a KZG opening on BLS12-381, as in Ethereum's EIP-4844: a proof that the polynomial behind
//! a commitment has the value y at the point z.

#![cfg_attr(not(feature = "bls12-381"), allow(unused))]

mod common;

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use optate::{Curve, G1, G1Affine, G2Affine, G2Prepared, Scalar, curves, pairing_product_mixed};
use serde_json::{Value, json};

use common::input::{self, decode, field};

const USAGE: &str = "\
usage: kzg SETUP COMMITMENT Z Y PROOF
       kzg SETUP [OPENINGS]

SETUP     Ethereum's trusted_setup.json or trusted_setup.txt, or JSON with the point `tau_g2`
OPENINGS  JSON with `commitment`, `z`, `y` and `proof`, or a list of such; by default, the list
          `cases` in SETUP

The other arguments are hex, or files of hex. Points are compressed, and scalars big-endian.";

fn main() -> std::process::ExitCode {
    common::main(run, USAGE)
}

pub fn run(args: &[&str], out: &mut dyn Write) -> Result<()> {
    let [path, rest @ ..] = args else { bail!("expected SETUP and an opening; see --help") };
    let setup = read_setup(path)?;
    let openings = match *rest {
        [] if setup.get("cases").is_some() => field(&setup, "cases", input::list)?.to_vec(),
        [path] => input::read_json_items(path)?,
        [_, _, _, _] => {
            let mut opening = json!({"name": "opening"});
            for (name, argument) in ["commitment", "z", "y", "proof"].into_iter().zip(rest) {
                opening[name] = hex::encode(input::hex_argument(argument).context(name)?).into();
            }
            vec![opening]
        }
        _ => bail!("expected OPENINGS, or COMMITMENT Z Y PROOF, after SETUP; see --help"),
    };
    common::needs!("bls12-381", check::<curves::Bls12_381>(&setup, &openings, out))
}

/// The text form has the number of points of each group, those of G1, and then those of G2.
fn read_setup(path: &str) -> Result<Value> {
    let text = input::read_text(path)?;
    let mut words = text.split_whitespace();
    let Some(Ok(g1_points)) = words.next().map(str::parse::<usize>) else {
        return input::parse_json(&text, path);
    };
    let g2_points: Vec<_> = words.skip(1).skip(g1_points).take(2).collect();
    Ok(json!({"g2_monomial": g2_points}))
}

fn check<C: Curve>(setup: &Value, openings: &[Value], out: &mut dyn Write) -> Result<()> {
    let key = Key::<C>::new(setup).context("the setup")?;
    common::cases::check(openings, &|opening| key.verify(opening).map(Value::Bool), out)
}

/// All that a verifier needs of the setup: H and τ·H in G2, where nobody knows τ.
struct Key<C: Curve> {
    generator: G2Prepared<C>,
    tau: G2Prepared<C>,
}

impl<C: Curve> Key<C> {
    fn new(setup: &Value) -> Result<Self> {
        let point = |value: &Value| Ok(G2Affine::<C>::from_compressed(&input::bytes(value)?)?);
        let (generator, tau) = if setup.get("g2_monomial").is_some() {
            field(setup, "g2_monomial", |powers| match input::list(powers)? {
                [generator, tau, ..] => Ok((point(generator)?, point(tau)?)),
                _ => bail!("expected at least two points of G2"),
            })?
        } else if setup.get("g2_generator").is_some() {
            (field(setup, "g2_generator", point)?, field(setup, "tau_g2", point)?)
        } else {
            (G2Affine::generator(), field(setup, "tau_g2", point)?)
        };
        ensure!(generator == G2Affine::generator(), "its generator of G2 is not the standard one");
        ensure!(tau != G2Affine::identity(), "its secret is zero, so anyone can forge an opening");
        Ok(Self { generator: generator.into(), tau: tau.into() })
    }

    /// e(commitment - y·G, H) = e(proof, (τ - z)·H), with z moved into G1 so that both points of G2
    /// stay prepared.
    fn verify(&self, opening: &Value) -> Result<bool> {
        let commitment = decode(opening, "commitment", G1Affine::<C>::from_compressed)?;
        let z = decode(opening, "z", Scalar::from_be_bytes)?;
        let y = decode(opening, "y", Scalar::<C>::from_be_bytes)?;
        let proof = decode(opening, "proof", G1Affine::from_compressed)?;

        let left = G1::multi_mul_vartime(&[G1Affine::generator(), proof], &[-y, z])? + commitment;
        let pairs = [(left.to_affine(), &self.generator), (-proof, &self.tau)];
        Ok(pairing_product_mixed(&[], &pairs).is_identity().into())
    }
}
