//! Groth16's keys, proofs and inputs, in every format. Each starts as a valid one that gnark made.

use arbitrary::Arbitrary;
use num_bigint::BigUint;
use optate::curves::{Bls12_381, Bn254Eth};
use optate::formats::{ArkworksCompressed, ArkworksUncompressed};
use optate::formats::{GnarkCompressed, GnarkUncompressed};
use optate::{Bytes, Curve, G1, G1Affine, G2Affine, Scalar, pairing_product_is_one};
use optate_protocols::groth16::{Format, PreparedKey, Proof, VerifyingKey, read_inputs, snarkjs};
use serde_json::{Value, json};

use crate::edits::{Edits, Numbers};

#[derive(Arbitrary, Debug)]
enum Part {
    Key,
    Proof,
    Inputs,
    Prepared { has_tables: bool, header: Vec<(u8, u8)> },
    JsonKey,
    JsonProof,
    JsonInput(String),
}

#[derive(Arbitrary, Debug)]
pub struct Input {
    is_bn254: bool,
    is_gnark: bool,
    is_compressed: bool,
    part: Part,
    edits: Edits,
}

pub fn check(input: &Input) -> bool {
    macro_rules! on {
        ($curve:ident, $name:literal) => {{
            let files = [on!(@ $name ".key"), on!(@ $name ".proof"), on!(@ $name ".inputs")];
            let valid = Valid::<$curve>::from_gnark(files);
            match (input.is_gnark, input.is_compressed) {
                (true, true) => valid.check(input, GnarkCompressed),
                (true, false) => valid.check(input, GnarkUncompressed),
                (false, true) => valid.check(input, ArkworksCompressed),
                (false, false) => valid.check(input, ArkworksUncompressed),
            }
        }};
        (@ $name:literal $end:literal) => {
            &include_bytes!(concat!("../../../../crates/protocols/tests/data/gnark/", $name, $end))[..]
        };
    }
    if input.is_bn254 { on!(Bn254Eth, "bn254_eth") } else { on!(Bls12_381, "bls12_381") }
}

struct Valid<C: Curve> {
    key: VerifyingKey<'static, C>,
    points: [G1Affine<C>; 3],
    proof: Proof<C>,
    inputs: [Scalar<C>; 2],
}

impl<C: Curve> Valid<C>
where
    GnarkCompressed: Format<C>,
{
    fn from_gnark([key, proof, witness]: [&'static [u8]; 3]) -> Self {
        let mut points = key[..key.len() - 8].rchunks(C::FieldBytes::LEN);
        let mut points = [(); 3].map(|()| {
            G1Affine::from_format_unchecked(GnarkCompressed, points.next().unwrap()).unwrap()
        });
        points.reverse();
        let mut inputs = [Scalar::ZERO; 2];
        read_inputs(GnarkCompressed, witness, &mut inputs).unwrap();
        let key = VerifyingKey::from_format(GnarkCompressed, key).unwrap();
        Self { key, points, proof: Proof::from_format(GnarkCompressed, proof).unwrap(), inputs }
    }

    /// Whether the edited part was read, and the proof is still valid.
    fn check(&self, input: &Input, format: impl Format<C>) -> bool {
        let (Self { key, points, proof, inputs }, is_gnark) = (self, input.is_gnark);
        let edited = |bytes: &[u8], modulus: &[u8]| {
            let is_little_endian = !is_gnark && input.is_bn254;
            let numbers = Numbers::below(BigUint::from_bytes_be(modulus));
            input.edits.apply(bytes, &Numbers { is_little_endian, ..numbers })
        };
        let edit = |bytes: &[u8]| edited(bytes, C::FIELD_MODULUS.as_ref());
        let edit_json = |json: Value| String::from_utf8(edit(json.to_string().as_bytes()));
        let g1 = |point: &G1Affine<C>| point.to_format(format).as_ref().to_vec();
        let g2 = |point: &G2Affine<C>| point.to_format(format).as_ref().to_vec();
        let count = |n: u8| if is_gnark { vec![0, 0, 0, n] } else { vec![n, 0, 0, 0, 0, 0, 0, 0] };
        let in_gnark = |bytes: Vec<u8>| if is_gnark { bytes } else { Vec::new() };
        let (a, b, c) = proof.to_points().unwrap();

        let is_accepted = match &input.part {
            Part::Key => {
                let unused = || in_gnark(g1(&key.alpha));
                let head = [g1(&key.alpha), unused(), g2(&key.beta), g2(&key.gamma), unused()];
                let tail = [g2(&key.delta), count(3), points.each_ref().map(g1).concat()];
                let bytes = edit(&[head.concat(), tail.concat(), in_gnark(vec![0; 8])].concat());
                VerifyingKey::from_format(format, &bytes).is_ok_and(|key| self.under(&key))
            }
            Part::Proof => {
                let tail = in_gnark([count(0), g1(&G1Affine::identity())].concat());
                let bytes = edit(&[g1(&a), g2(&b), g1(&c), tail].concat());
                Proof::from_format(format, &bytes).is_ok_and(|proof| self.accepts(&proof))
            }
            Part::Inputs => {
                let encode = if is_gnark { Scalar::to_be_bytes } else { Scalar::to_le_bytes };
                let values = inputs.map(|value| encode(&value).as_ref().to_vec()).concat();
                let original = [in_gnark([count(2), count(0)].concat()), count(2), values].concat();
                let (bytes, mut read) = (edited(&original, C::GROUP_ORDER.as_ref()), *inputs);
                let is_same = read_inputs(format, &bytes, &mut read).is_ok() && read == *inputs;
                assert_eq!(is_same, bytes == original, "a second encoding");
                is_same
            }
            Part::Prepared { has_tables, header } => {
                let mut bytes = prepared(key, 2 * usize::from(*has_tables));
                header.iter().for_each(|&(place, byte)| bytes[usize::from(place) % 48] = byte);
                let bytes = edit(&bytes);
                let opened = PreparedKey::from_bytes_unchecked(&bytes);
                let verdict = opened.and_then(|key| key.verify(proof, inputs));
                let batch = |key: PreparedKey<C>| {
                    key.verify_batch(&[*proof; 2], &[inputs; 2], |w| w.fill(9))
                };
                let in_batch = opened.and_then(batch);
                let is_whole = opened.and_then(|key| key.validate()).is_ok();
                assert!(!is_whole || verdict == in_batch);
                return is_whole && verdict.is_ok();
            }
            Part::JsonKey => edit_json(json!({
                "curve": if input.is_bn254 { "bn128" } else { "bls12381" }, "nPublic": 2,
                "vk_alpha_1": json_g1(&key.alpha), "vk_beta_2": json_g2(&key.beta),
                "vk_gamma_2": json_g2(&key.gamma), "vk_delta_2": json_g2(&key.delta),
                "IC": points.each_ref().map(json_g1),
            }))
            .is_ok_and(|text| VerifyingKey::from_snarkjs(&text).is_ok_and(|key| self.under(&key))),
            Part::JsonProof => {
                edit_json(json!({"pi_a": json_g1(&a), "pi_b": json_g2(&b), "pi_c": json_g1(&c)}))
                    .is_ok_and(|text| {
                        Proof::from_snarkjs(&text).is_ok_and(|read| self.accepts(&read))
                    })
            }
            Part::JsonInput(text) => return number::<C>(text),
        };
        assert!(is_accepted || !input.edits.are_none(), "a valid proof is refused");
        is_accepted
    }

    /// The verdict of another key, which its prepared form must share.
    fn under(&self, key: &VerifyingKey<C>) -> bool {
        let (bytes, verdict) = (prepared(key, 0), key.verify(&self.proof, &self.inputs));
        let prepared = PreparedKey::from_bytes(&bytes).unwrap();
        assert_eq!(prepared.verify(&self.proof, &self.inputs), verdict);
        verdict.is_ok()
    }

    /// The verdict on another proof, which must be that of the paper's equation.
    fn accepts(&self, proof: &Proof<C>) -> bool {
        let Self { key, points, inputs, .. } = self;
        let statement = (G1::multi_mul(&points[1..], inputs).unwrap() + points[0]).to_affine();
        let holds = proof.to_points().is_ok_and(|(a, b, c)| {
            let pairs = [(-a, b), (key.alpha, key.beta), (statement, key.gamma), (c, key.delta)];
            pairing_product_is_one(&pairs)
        });
        assert_eq!(key.verify(proof, inputs).is_ok(), holds);
        holds
    }
}

fn prepared<C: Curve>(key: &VerifyingKey<C>, entries: usize) -> Vec<u8> {
    let mut bytes = vec![0; PreparedKey::<C>::len_for(key.inputs(), entries)];
    key.prepare(entries, &mut bytes).unwrap();
    bytes
}

/// A public signal is read as big integers read it.
fn number<C: Curve>(text: &str) -> bool {
    let lower = text.trim().to_ascii_lowercase();
    let (digits, radix) = lower.strip_prefix("0x").map_or((&*lower, 10), |digits| (digits, 16));
    let expected = BigUint::parse_bytes(digits.as_bytes(), radix)
        .filter(|number| *number < BigUint::from_bytes_be(C::GROUP_ORDER.as_ref()));
    let read = snarkjs::read_inputs::<C>(&json!([text]).to_string()).ok();
    assert_eq!(read.map(|list| BigUint::from_bytes_be(list[0].to_be_bytes().as_ref())), expected);
    expected.is_some()
}

fn decimal(bytes: impl AsRef<[u8]>) -> String {
    BigUint::from_bytes_be(bytes.as_ref()).to_string()
}

fn json_g1<C: Curve>(point: &G1Affine<C>) -> Value {
    let (x, y) = point.to_coordinates();
    json!([decimal(x), decimal(y), "1"])
}

fn json_g2<C: Curve>(point: &G2Affine<C>) -> Value {
    let (x, y) = point.to_coordinates();
    json!([x.map(decimal), y.map(decimal), ["1", "0"]])
}
