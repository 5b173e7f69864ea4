//! The example `tables`.

#[allow(dead_code, reason = "`main`")]
#[path = "../../../examples/tables.rs"]
mod example;

use optate::stored::{StoredFixedBase, StoredG2};
use optate::{G1, G2Affine, curves::Bls12_381};

use super::folder::Folder;
use super::{assert_fails, outcome};

#[test]
fn written_tables_load_and_bad_requests_are_named() {
    let folder = Folder::new();
    let path = folder.path("table");
    let run = |request: &[&str]| outcome(example::run, &[&["BLS12-381", &path], request].concat());

    let q = -G2Affine::<Bls12_381>::generator();
    run(&["prepared", &hex::encode(q.to_compressed())]).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    assert_eq!(StoredG2::from_bytes_unchecked(&bytes).unwrap().validate(), Ok(q));

    run(&["g1", "generator", "8"]).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    let table = StoredFixedBase::<G1<Bls12_381>>::from_bytes_unchecked(&bytes).unwrap();
    assert_eq!(table.validate(), Ok(G1::generator()));

    assert_fails(run(&["g1", "generator", "0"]), "number of entries");
    assert_fails(run(&["prepared", "abcd"]), "found 2");
    assert_fails(run(&["gt"]), "expected `prepared`");
}
