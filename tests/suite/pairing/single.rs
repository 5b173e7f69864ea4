//! One pairing: bilinearity, infinity, and the two halves apart.

use crate::support::{Multiples, Numbers, for_random, scalar};
use optate::{Affine, Curve, G1Affine, G2Affine, G2Prepared, Gt, MillerValue, Scalar};
use optate::{miller_loop, miller_loop_with, multi_miller_loop, pairing, pairing_product_mixed};

on_every_curve!(pairings_are_bilinear, infinity_pairs_to_one, opposite_pairs_cancel);
on_two_curves!(miller_values_add_like_pairings);

fn pairings_are_bilinear<C: Curve>() {
    let r = Numbers::of::<C>().r;
    let plain = Multiples::new(Gt::<C>::generator(), &r);
    for_random(2, 2, &r, &|logs| {
        let p = (G1Affine::<C>::generator() * scalar(&logs[0])).to_affine();
        let q = (G2Affine::<C>::generator() * scalar(&logs[1])).to_affine();
        let prepared = pairing_product_mixed(&[], &[(p, &G2Prepared::new(&q))]);
        assert_eq!([pairing(&p, &q), prepared], [plain.times(&(&logs[0] * &logs[1] % &r)); 2]);
    });
}

fn infinity_pairs_to_one<C: Curve>() {
    let (p, q) = (G1Affine::<C>::generator(), G2Affine::<C>::generator());
    let (no_p, no_q) = (G1Affine::identity(), G2Affine::identity());
    for (p, q) in [(no_p, q), (p, no_q), (no_p, no_q)] {
        let prepared = multi_miller_loop(&[], &[(p, &G2Prepared::new(&q))]);
        for value in [miller_loop(&p, &q), miller_loop_with::<Affine, C>(&p, &q), prepared] {
            assert_eq!(value.final_exponentiation(), Gt::identity());
        }
    }
}

/// The hard part then starts from 1, whose compressed squares have a zero denominator.
fn opposite_pairs_cancel<C: Curve>() {
    let (p, q) = (G1Affine::<C>::generator(), G2Affine::generator());
    for opposite in [(-p, q), (p, -q)] {
        let value = multi_miller_loop(&[(p, q), opposite], &[]);
        assert_eq!(value.final_exponentiation(), Gt::identity());
        assert_eq!(value.final_exponentiation_exact(), Gt::identity());
    }
}

fn miller_values_add_like_pairings<C: Curve>() {
    let (p, q) = (G1Affine::<C>::generator(), G2Affine::generator());
    let values = [miller_loop(&p, &q), miller_loop_with::<Affine, C>(&(p + p).to_affine(), &q)];
    let mut sum: MillerValue<C> = values.iter().sum();
    sum += values[1] + MillerValue::default();
    assert_eq!(sum.final_exponentiation(), pairing(&p, &q) * Scalar::from(5));
}
