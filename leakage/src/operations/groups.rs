//! Operations in G1, G2 and GT. Elements are as secret as scalars.

use optate::{AffinePoint, Curve, Equation, FixedBase, Gt, Point};
use subtle::ConstantTimeEq;

use crate::secret::{Secret, SecretGroup};
use crate::trace::trace;

pub fn law<G: SecretGroup>(secret: &Secret<G::Curve>) {
    trace(G::of(secret), |&[a, b]| {
        let selected = G::conditional_select(&a, &b, a.is_identity());
        ([a + b, a - b, -a, a.double(), selected], a.ct_eq(&b))
    });
}

pub fn affine<E: Equation>(secret: &Secret<E::Curve>)
where
    Point<E>: SecretGroup<Curve = E::Curve>,
{
    trace(Point::<E>::of(secret), |points| {
        let mut batch = [AffinePoint::identity(); 2];
        let converted = Point::batch_to_affine(points, &mut batch);
        let [a, b] = batch;
        (converted, points[0].to_affine(), [a + b, b - points[0]], a.ct_eq(&b), a.is_identity())
    });
}

pub fn subgroup<E: Equation>(secret: &Secret<E::Curve>)
where
    Point<E>: SecretGroup<Curve = E::Curve>,
{
    trace(&Point::<E>::of(secret)[0], |point| (point.is_in_subgroup(), point.clear_cofactor()));
}

pub fn target_subgroup<C: Curve>(secret: &Secret<C>) {
    trace(&Gt::of(secret)[0], |value| (value.is_in_subgroup(), value.to_bytes()));
}

pub fn mul<G: SecretGroup>(secret: &Secret<G::Curve>) {
    trace(&(G::of(secret)[1], secret.scalars[0]), |&(base, scalar)| base * scalar);
}

pub fn multi_mul<G: SecretGroup>(secret: &Secret<G::Curve>) {
    let ([a, b], scalars) = (G::of(secret).map(G::Affine::from), secret.scalars);
    let sum = trace(&([b, a], scalars), |(bases, scalars)| G::multi_mul(bases, scalars));
    assert!(sum.is_ok());
}

pub fn fixed_base<G: SecretGroup>(secret: &Secret<G::Curve>) {
    trace(&(G::of(secret)[1], secret.scalars[0]), |(base, scalar)| {
        &FixedBase::<G, 16>::new(base) * scalar
    });
}
