//! The bytes of GT.

use super::model::{big_endian, modulus};
use crate::support::{integer, pairing_vectors};
use num_bigint::BigUint;
use optate::{Curve, Error, Gt};
use serde_json::Value;

on_every_curve!(gt_bytes);

/// A decoded value, encoded again: compressed, then uncompressed.
type Decoder = fn(&[u8]) -> Result<[Vec<u8>; 2], Error>;

/// For the compressed form, the uncompressed one, and either.
struct Decoders {
    checked: [Decoder; 3],
    unchecked: [Decoder; 3],
}

fn both_forms<C: Curve>(value: Gt<C>) -> [Vec<u8>; 2] {
    assert_eq!(value.to_bytes(), value.to_uncompressed());
    [value.to_compressed().as_ref().to_vec(), value.to_uncompressed().as_ref().to_vec()]
}

fn gt_bytes<C: Curve>() {
    let decoders = Decoders {
        checked: [
            |bytes| Gt::<C>::from_compressed(bytes).map(both_forms),
            |bytes| Gt::<C>::from_uncompressed(bytes).map(both_forms),
            |bytes| Gt::<C>::from_bytes(bytes).map(both_forms),
        ],
        unchecked: [
            |bytes| Gt::<C>::from_compressed_unchecked(bytes).map(both_forms),
            |bytes| Gt::<C>::from_uncompressed_unchecked(bytes).map(both_forms),
            |bytes| Gt::<C>::from_bytes_unchecked(bytes).map(both_forms),
        ],
    };
    check(&decoders, &modulus::<C::Base>(), &pairing_vectors::<C>());
}

fn check(Decoders { checked, unchecked }: &Decoders, p: &BigUint, vectors: &Value) {
    let width = p.bits().div_ceil(8) as usize;
    let listed = |list: &Value| -> Vec<u8> {
        list.as_array().unwrap().iter().flat_map(|c| big_endian(&integer(c), width)).collect()
    };
    let with_one = |count: usize, index: usize, value: &BigUint| {
        let mut bytes = vec![0; count * width];
        bytes[index * width..][..width].copy_from_slice(&big_endian(value, width));
        bytes
    };
    let one = with_one(12, 0, &1u8.into());
    assert_eq!(checked[1](&one).unwrap()[0], vec![0; 4 * width]);

    // The second is cyclotomic, so it compresses, but its order is not r.
    let (member, edge) = (&vectors["cases"][1]["e"], &vectors["decompression_edge"]["f"]);
    for (bytes, error) in
        [(one, None), (listed(member), None), (listed(edge), Some(Error::NotInSubgroup))]
    {
        let forms = unchecked[1](&bytes).unwrap();
        assert_eq!((forms[0].len(), &forms[1]), (4 * width, &bytes));
        for (decoder, form) in [(0, 0), (1, 1), (2, 0), (2, 1)] {
            assert_eq!(unchecked[decoder](&forms[form]).as_ref(), Ok(&forms));
            assert_eq!(checked[decoder](&forms[form]), error.map_or(Ok(forms.clone()), Err));
        }
    }

    for value in [0u8.into(), 2u8.into(), p - 1u8] {
        assert_eq!(checked[1](&with_one(12, 0, &value)), Err(Error::NotInSubgroup));
    }
    // With b1 = 0, any b2 would be a second encoding of 1.
    assert_eq!(unchecked[0](&with_one(4, 2, &1u8.into())), Err(Error::NotInSubgroup));
    let without_b2 = with_one(4, 0, &1u8.into());
    assert_eq!(unchecked[0](&without_b2).unwrap()[0], without_b2);
    assert_eq!(checked[0](&without_b2), Err(Error::NotInSubgroup));

    let (compressed, uncompressed) = (4 * width, 12 * width);
    for (form, expected) in [compressed, uncompressed].into_iter().enumerate() {
        for index in 0..expected / width {
            let bytes = with_one(expected / width, index, p);
            assert_eq!(unchecked[form](&bytes), Err(Error::FieldElementOutOfRange));
        }
        for found in [0, expected - 1, expected + 1] {
            let bytes = vec![0; found];
            assert_eq!(checked[form](&bytes), Err(Error::WrongLength { expected, found }));
            let error = Error::NeitherLength { compressed, uncompressed, found };
            assert_eq!(checked[2](&bytes), Err(error));
        }
        let found = compressed + uncompressed - expected;
        assert_eq!(checked[form](&vec![0; found]), Err(Error::WrongLength { expected, found }));
    }
}
