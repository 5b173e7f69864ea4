//! The example `key_agreement`.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/key_agreement.rs"]
mod example;

use super::{assert_fails, folder::Folder, outcome};
use optate::{G1, G2, Scalar, curves::Bls12_381};

fn share(in_g1: u64, in_g2: u64) -> String {
    let p = (G1::<Bls12_381>::generator() * Scalar::from(in_g1)).to_affine();
    let q = (G2::<Bls12_381>::generator() * Scalar::from(in_g2)).to_affine();
    hex::encode(p.to_bytes()) + &hex::encode(q.to_bytes())
}

fn key(secret: u64, first: &str, second: &str) -> Result<String, String> {
    outcome(example::run, &["key", &format!("{secret:064x}"), first, second])
}

#[test]
fn three_parties_get_one_key() {
    let folder = Folder::new();
    let path = folder.path("secret");
    let new_share = outcome(example::run, &["new", &path]).unwrap();
    assert_fails(outcome(example::run, &["new", &path]), "cannot create");

    let (second, third) = (share(2, 2), folder.save("share", share(3, 3) + "\r\n"));
    let first_key = outcome(example::run, &["key", &path, &second, &third]).unwrap();
    assert_eq!(key(2, &third, &new_share).unwrap(), first_key);
    assert_eq!(key(3, &second, &new_share).unwrap(), first_key);
    assert_ne!(key(5, &second, &new_share).unwrap(), first_key);

    let played = outcome(example::run, &[]).unwrap();
    let keys: Vec<_> = played.lines().map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(keys, [keys[0]; 3]);
}

#[test]
fn unsound_shares_and_secrets_are_refused() {
    for (second, cause) in [
        (share(0, 0), "infinity"),
        (share(3, 4), "different secrets"),
        (share(7, 7), "your own"),
        (share(2, 2), "the same"),
        ("00".into(), "expected 144 bytes, found 1"),
    ] {
        assert_fails(key(7, &share(2, 2), &second), cause);
    }
    assert_fails(key(0, &share(2, 2), &share(3, 3)), "zero");
}
