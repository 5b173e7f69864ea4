//! `serde`, in text and in binary.

#![cfg(feature = "bls12-381")]

use optate::bls::{KeysInG1, PublicKey, Signature};
use optate::{Error, G1, G1Affine, G2Affine, Gt, Scalar};
use serde_json::{Value, from_value, json, to_value};
use serde_test::{Configure, Token, assert_de_tokens_error, assert_tokens};
use serdect::serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

type C = optate::curves::Bls12_381;

#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + Debug + PartialEq>(value: T, bytes: &[u8]) {
    let text = json!(hex::encode(bytes));
    assert_eq!(to_value(&value).unwrap(), text);
    assert_eq!(from_value::<T>(text).unwrap(), value);
    assert_tokens(&value.compact(), &[Token::Bytes(bytes.to_vec().leak())]);
}

#[track_caller]
fn refusal<T: DeserializeOwned + Debug>(value: Value) -> String {
    from_value::<T>(value).unwrap_err().to_string()
}

#[track_caller]
fn refuses<T: DeserializeOwned + Debug>(bytes: &[u8], cause: impl ToString) {
    let cause = cause.to_string();
    assert_eq!(refusal::<T>(json!(hex::encode(bytes))), cause);
    assert_de_tokens_error::<serde_test::Compact<T>>(
        &[Token::Bytes(bytes.to_vec().leak())],
        &cause,
    );
}

#[test]
fn values_are_their_compressed_bytes() {
    let (k, p, q) = (-Scalar::<C>::ONE, G1Affine::<C>::generator(), G2Affine::<C>::generator());
    round_trip(k, &k.to_be_bytes());
    round_trip(p, &p.to_compressed());
    round_trip(q.to_projective(), &q.to_compressed());
    round_trip(G1::<C>::identity(), &G1Affine::<C>::identity().to_compressed());
    round_trip(Gt::<C>::generator(), &Gt::<C>::generator().to_compressed());
    round_trip(PublicKey::<KeysInG1<C>>::from_point(&p).unwrap(), &p.to_compressed());
    round_trip(Signature::<KeysInG1<C>>::from_point(&q).unwrap(), &q.to_compressed());
}

#[test]
fn reading_validates_and_names_the_cause() {
    refuses::<Scalar<C>>(&[0xff; 32], Error::ScalarOutOfRange);
    for found in [0, 31, 33] {
        refuses::<Scalar<C>>(&vec![0; found], Error::WrongLength { expected: 32, found });
    }
    let mut of_order_three = [0; 48];
    of_order_three[0] = 0x80;
    refuses::<G1<C>>(&of_order_three, Error::NotInSubgroup);
    refuses::<Gt<C>>(&[1; 192], Error::NotInSubgroup);
    let infinity = G1Affine::<C>::identity().to_compressed();
    refuses::<PublicKey<KeysInG1<C>>>(&infinity, optate::bls::Error::KeyAtInfinity);
    assert!(refusal::<Scalar<C>>(json!("zz")).contains("hex digits"));
    assert!(refusal::<Scalar<C>>(json!(7)).contains("invalid type"));
}
