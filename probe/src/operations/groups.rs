//! Scalars, and the three groups.

use optate::{AffinePoint, Curve, Equation, FixedBase, G1, G2, Group, Gt, OnCurve, OnTwist};
use optate::{Point, Scalar};

use super::{Operation, named, repeat};
use crate::inputs::{affine_elements, element, elements, scalar, scalars};

/// Fixed-base tables that leave no doubling on any curve. Smaller curves use only a part.
const FULL_G1_TABLE: usize = 1056;
const FULL_TABLE: usize = 544;

pub fn operations<C: Curve>() -> Vec<Operation> {
    [
        products::<G1<C>, FULL_G1_TABLE>("g1-"),
        points::<OnCurve<C>>("g1-"),
        products::<G2<C>, FULL_TABLE>("g2-"),
        points::<OnTwist<C>>("g2-"),
        products::<Gt<C>, FULL_TABLE>("gt-"),
        others::<C>(),
    ]
    .concat()
}

fn products<G: Group, const FULL: usize>(prefix: &str) -> Vec<Operation> {
    fn term<G: Group>() -> (G, Scalar<G::Curve>) {
        (element(1), scalar(3))
    }
    fn table<G: Group, const N: usize>() -> (FixedBase<G, N>, Scalar<G::Curve>) {
        (FixedBase::new(&element(1)), scalar(3))
    }
    fn terms<G: Group>(count: usize) -> (Vec<G::Affine>, Vec<Scalar<G::Curve>>) {
        (affine_elements::<G>(1, count), scalars(count))
    }
    named(
        prefix,
        [
            ("mul", |rounds| repeat(rounds, term::<G>(), |(base, k)| *base * *k)),
            ("mul-vartime", |rounds| repeat(rounds, term::<G>(), |(base, k)| base.mul_vartime(k))),
            ("fixed", |rounds| repeat(rounds, table::<G, FULL>(), |(table, k)| &*table * *k)),
            ("fixed-64", |rounds| repeat(rounds, table::<G, 64>(), |(table, k)| &*table * *k)),
            ("msm-8", |rounds| repeat(rounds, terms::<G>(8), |(bases, k)| G::multi_mul(bases, k))),
            ("msm-8-vartime", |rounds| {
                repeat(rounds, terms::<G>(8), |(bases, k)| G::multi_mul_vartime(bases, k))
            }),
            ("msm-64-vartime", |rounds| {
                repeat(rounds, terms::<G>(64), |(bases, k)| G::multi_mul_vartime(bases, k))
            }),
        ],
    )
}

fn points<E: Equation>(prefix: &str) -> Vec<Operation> {
    named(
        prefix,
        [
            ("subgroup", |rounds| repeat(rounds, element::<Point<E>>(1), |p| p.is_in_subgroup())),
            ("cofactor", |rounds| repeat(rounds, element::<Point<E>>(1), |p| p.clear_cofactor())),
            ("to-affine-32", |rounds| {
                let input = (elements::<Point<E>>(1, 32), vec![AffinePoint::identity(); 32]);
                repeat(rounds, input, |(points, affine)| Point::batch_to_affine(points, affine))
            }),
        ],
    )
}

fn others<C: Curve>() -> Vec<Operation> {
    named(
        "",
        [
            ("gt-subgroup", |rounds| repeat(rounds, element::<Gt<C>>(1), |e| e.is_in_subgroup())),
            ("scalar-invert", |rounds| repeat(rounds, scalar::<C>(3), |k| k.invert())),
            ("scalar-invert-64", |rounds| {
                repeat(rounds, scalars::<C>(64), |scalars| Scalar::batch_invert(scalars))
            }),
        ],
    )
}
