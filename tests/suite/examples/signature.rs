//! The example `signature`.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/signature.rs"]
mod example;

use super::{assert_fails, folder::Folder, outcome};
use optate::{G1, G2, Scalar, curves::Bls12_381};
use serde_json::json;

#[test]
fn a_new_key_signs_its_message_only() {
    let run = |args: &[&str]| outcome(example::run, args);
    let folder = Folder::new();
    let (secret, message) = (folder.path("secret"), folder.save("message", "hello\n"));
    let key = folder.save("key", run(&["new", &secret]).unwrap());
    let signature = run(&["sign", &secret, &message]).unwrap();
    let saved = folder.save("signature", format!("\u{feff}0x{}\r\n", signature.to_uppercase()));
    assert_eq!(run(&["verify", &key, &message, &saved]).unwrap(), "the signature is valid\n");

    let other_key = run(&["new", &folder.path("other")]).unwrap();
    let no_key = format!("c0{}", "00".repeat(47));
    for (key, message, signature, cause) in [
        (&key, &folder.save("changed", "hello\r\n"), &signature, "does not verify"),
        (&other_key, &message, &signature, "does not verify"),
        (&no_key, &message, &signature, "infinity"),
        (&key, &message, &key, "the signature: expected 96 bytes, found 48"),
        (&key, &folder.path("absent"), &signature, "cannot read"),
    ] {
        assert_fails(run(&["verify", key, message, signature]), cause);
    }
    assert_fails(run(&["sign", &"00".repeat(32), &message]), "zero");
    assert_fails(run(&["new", &secret]), "cannot create");
    assert_fails(run(&["sign"]), "--help");
}

#[test]
fn listed_cases_sign_and_verify_as_on_ethereum() {
    let secret = Scalar::<Bls12_381>::from(42);
    let hash = G2::hash_to_curve(&[0xab], b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_").unwrap();
    let signature = hex::encode((hash * secret).to_affine().to_bytes());
    let key = hex::encode((G1::generator() * secret).to_affine().to_bytes());
    for (message, is_signed) in [("0xab", true), ("0xac", false)] {
        let input = json!({"privkey": hex::encode(secret.to_be_bytes()), "message": message});
        let to_sign = json!([{"input": input, "output": format!("0x{signature}")}]);
        let to_verify = json!({"pubkey": key, "message": message, "signature": signature});
        for cases in [to_sign, to_verify] {
            let folder = Folder::new();
            let found = outcome(example::run, &["check", &folder.save("cases", cases.to_string())]);
            assert_eq!(found.is_ok(), is_signed, "{found:?}");
        }
    }
}
