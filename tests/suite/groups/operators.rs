//! The forms of each operator agree, and so do the traits of `subtle`.

use optate::{Curve, G1, G1Affine, G2, Group, Gt, Scalar};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

on_two_curves!(group_operators_agree, affine_operators_agree, scalar_operators_agree);

/// For two values that differ.
fn check_selection<T: ConditionallySelectable + ConstantTimeEq + PartialEq>(a: T, b: T) {
    assert!(T::conditional_select(&a, &b, Choice::from(0)) == a);
    assert!(T::conditional_select(&a, &b, Choice::from(1)) == b);
    assert!(bool::from(a.ct_eq(&a) & !a.ct_eq(&b)) && a != b);
}

fn group_operators_agree<C: Curve>() {
    check_group::<G1<C>>();
    check_group::<G2<C>>();
    check_group::<Gt<C>>();
}

fn check_group<G: Group>() {
    let one = G::generator();
    let mut value = one;
    value += one.double();
    assert_eq!(value, [one; 3].into_iter().sum());
    value *= Scalar::from(2);
    value -= one;
    assert_eq!(value, one.double().double() + one);
    assert_eq!(G::from(G::Affine::from(value)), value);

    for zero in [G::default(), std::iter::empty().sum(), one + -one] {
        assert!(bool::from(zero.is_identity() & !one.is_identity()));
    }
    check_selection(one, -one);
    check_selection(G::identity(), one);
}

#[allow(clippy::op_ref, reason = "the borrowed forms are under test")]
fn affine_operators_agree<C: Curve>() {
    let (p, q) = (G1::<C>::generator(), G1::<C>::generator().double().double());
    let (a, b) = (p.to_affine(), q.to_affine());
    assert_eq!([a + b, a + q, p + b, &a + &b, &p + &q, [p, q].iter().sum()], [p + q; 6]);
    assert_eq!([a - b, a - q, p - b, &a - q, p - &b, a + -&b], [p - q; 6]);
    assert_eq!(a * Scalar::from(4), q);
    assert_eq!([G1Affine::<C>::default(), -G1Affine::identity()], [(a - p).to_affine(); 2]);
    check_selection(a, -a);
    check_selection(a, G1Affine::identity());
}

fn scalar_operators_agree<C: Curve>() {
    let scalars = [2, 3, 7].map(Scalar::<C>::from);
    let [mut value, three, seven] = scalars;
    value += three;
    value *= &seven;
    value -= Scalar::ONE;
    assert_eq!(
        [value, scalars.iter().sum(), scalars.iter().product()],
        [34, 12, 42].map(From::from)
    );
    assert_eq!(scalars[..0].iter().product::<Scalar<C>>(), Scalar::ONE);
    assert!(bool::from(Scalar::<C>::default().is_zero() & !three.is_zero()));
    check_selection(three, seven);
}
