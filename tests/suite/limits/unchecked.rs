//! The `unchecked` functions let values out that break every assumption: points of small order,
//! elements of Fp12 outside GT, tables of any bytes. What comes of them is meaningless, but no
//! function may panic on them, and the tests of the subgroups must tell.

use crate::support::{Numbers, on_threads};
use optate::stored::{Storable, StoredFixedBase, StoredG2, pairing_product_stored};
use optate::variants::miller_loop_right_to_left;
use optate::{Affine, AffinePoint, Bytes, Curve, Equation, Error, FixedBase, G1, G2, Group, Gt};
use optate::{G1Affine, G2Affine, G2Prepared, OnCurve, OnTwist, Scalar};
use optate::{pairing, pairing_each, pairing_exact, pairing_product_mixed, pairing_with};

on_every_curve!(points_and_values_outside_their_groups);
on_two_curves!(pairings_outside_the_groups, tables_of_any_entries);

/// Enough for the bucket method, and for affine steps in a list of pairings.
const LONG: usize = 33;

/// Points of the curve with x = 0, 1, 2, 3, … and -1, which include those of order 2, 3 and 6.
fn small_points<E: Equation>() -> Vec<AffinePoint<E>> {
    let minus_one = (Numbers::of::<E::Curve>().p - 1u8).to_bytes_be();
    let mut bytes = AffinePoint::<E>::generator().to_compressed().as_ref().to_vec();
    let flags = if bytes.len() % minus_one.len() == 0 { 0x80 } else { 2 };
    let candidates = [minus_one].into_iter().chain((0..=u8::MAX).map(|x| vec![x]));
    let points = candidates.filter_map(|x| {
        bytes.fill(0);
        bytes[E::Compressed::LEN - x.len()..].copy_from_slice(&x);
        bytes[0] |= flags;
        AffinePoint::from_compressed_unchecked(&bytes).ok()
    });
    points.take(3).collect()
}

/// 0, 2, -1, and the element with every coefficient -1.
fn values_outside_gt<C: Curve>() -> Vec<Gt<C>> {
    let minus_one = (Numbers::of::<C>().p - 1u8).to_bytes_be();
    let with_first = |first: &[u8]| {
        let mut bytes = vec![0; 12 * minus_one.len()];
        bytes[minus_one.len() - first.len()..minus_one.len()].copy_from_slice(first);
        bytes
    };
    let encodings =
        [with_first(&[0]), with_first(&[2]), with_first(&minus_one), minus_one.repeat(12)];
    encodings.iter().map(|bytes| Gt::from_uncompressed_unchecked(bytes).unwrap()).collect()
}

fn large_scalar<C: Curve>() -> Scalar<C> {
    Scalar::from_be_bytes_mod_order(&[0x9d; 80])
}

/// Runs the group's operations on `value`, and returns their results.
fn derived_from<G: Group>(value: G) -> Vec<G> {
    let (k, bases) = (large_scalar(), [value, -value, value.double()].map(G::Affine::from));
    let many: Vec<_> = bases.into_iter().cycle().take(LONG).collect();
    let small: Vec<_> = (0..LONG as u64).map(|i| Scalar::from(i % 2 + 5)).collect();
    vec![
        value + value - G::identity(),
        value * k,
        value.mul_vartime(&k),
        G::multi_mul(&bases[..2], &[k, -k]).unwrap(),
        G::multi_mul_vartime(&many, &small).unwrap(),
    ]
}

fn points_and_values_outside_their_groups<C: Curve>() {
    check_points::<OnCurve<C>>(Numbers::of::<C>().cofactor(1) == 1u8.into());
    check_points::<OnTwist<C>>(false);
    for value in values_outside_gt::<C>() {
        assert!(!bool::from(value.is_in_subgroup()), "{value:?}");
        for result in derived_from(value) {
            let decoded = Gt::<C>::from_bytes(result.to_uncompressed().as_ref());
            assert_eq!(decoded.is_ok(), bool::from(result.is_in_subgroup()), "{result:?}");
            _ = Gt::<C>::from_bytes_unchecked(result.to_compressed().as_ref());
        }
    }
}

fn check_points<E: Equation>(are_members: bool) {
    for point in small_points::<E>() {
        assert_eq!(bool::from(point.is_in_subgroup()), are_members, "{point:?}");
        assert!(bool::from(point.to_projective().clear_cofactor().is_in_subgroup()), "{point:?}");
        for result in derived_from(point.to_projective()).iter().map(|point| point.to_affine()) {
            let decoded = AffinePoint::<E>::from_bytes(result.to_uncompressed().as_ref());
            assert_eq!(decoded.is_ok(), bool::from(result.is_in_subgroup()), "{result:?}");
        }
    }
}

fn pairings_outside_the_groups<C: Curve>() {
    let (p, q) = (G1Affine::<C>::generator(), G2Affine::<C>::generator());
    let outside: Vec<_> = small_points().into_iter().zip(small_points()).collect();
    for (p, q) in &outside {
        let values = [
            pairing(p, q),
            pairing_with::<Affine, C>(p, q),
            pairing_exact(p, q),
            pairing_product_mixed(&[], &[(*p, &G2Prepared::new(q))]),
            miller_loop_right_to_left(p, q).final_exponentiation(),
        ];
        // The final exponentiation takes all but zero into GT.
        assert!(values.iter().all(|value| value.is_in_subgroup().into()), "{p:?} {q:?}");
    }

    // A shared inversion must not carry the damage to other pairs.
    let pairs: Vec<_> = outside.iter().copied().chain([(p, q); LONG]).collect();
    on_threads(1, &|| {
        let mut values = vec![Gt::identity(); pairs.len()];
        pairing_each(&pairs, &mut values).unwrap();
        assert_eq!(values[outside.len()..], [pairing(&p, &q); LONG]);
    });
}

/// The table with its entries overwritten by numbers in range, and by numbers beyond it.
fn with_any_entries(table: &[u8]) -> impl Iterator<Item = (Vec<u8>, Error)> {
    const HEADER: usize = 32;
    let out_of_range = Error::FieldElementOutOfRange;
    let fillings = [(1, Error::NotInSubgroup), (0x7f, out_of_range), (0xff, out_of_range)];
    let filled = |byte| [&table[..HEADER], &vec![byte; table.len() - HEADER]].concat();
    fillings.into_iter().map(move |(byte, error)| (filled(byte), error))
}

fn tables_of_any_entries<C: Curve>() {
    let mut table = vec![0; StoredG2::<C>::LEN];
    StoredG2::<C>::write(&small_points()[0], &mut table).unwrap();
    assert_eq!(StoredG2::<C>::from_bytes(&table).err(), Some(Error::NotInSubgroup));
    for (bytes, error) in with_any_entries(&table) {
        let stored = StoredG2::<C>::from_bytes_unchecked(&bytes).unwrap();
        _ = pairing_product_stored(&[], &[(G1Affine::generator(), stored)]);
        assert_eq!(stored.validate(), Err(error));
    }
    check_fixed_base::<G2<C>>(small_points()[0].into());
    check_fixed_base::<Gt<C>>(values_outside_gt()[0]);
    _ = &FixedBase::<G1<C>, 4>::new(&small_points()[0].into()) * large_scalar();
}

fn check_fixed_base<G: Storable>(outsider: G) {
    let mut table = vec![0; StoredFixedBase::<G>::len_for(8)];
    StoredFixedBase::write(&outsider, 8, &mut table).unwrap();
    assert_eq!(StoredFixedBase::<G>::from_bytes(&table).err(), Some(Error::NotInSubgroup));
    for (bytes, error) in with_any_entries(&table) {
        let stored = StoredFixedBase::<G>::from_bytes_unchecked(&bytes).unwrap();
        _ = (&stored * large_scalar(), stored.mul_vartime(&large_scalar()));
        assert_eq!(stored.validate(), Err(error));
    }
}
