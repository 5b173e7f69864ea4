//! Curves and their points in big integers, which say what the bytes should be.

use crate::support::{integer, pairing_vectors};
use num_bigint::BigUint;
use optate::__internals::{Additive, Parameters};
use optate::__internals::{Coefficients, Family, Field, Fp, Modulus, SquareRoot, Weierstrass};
use optate::{Curve, Equation};
use serde_json::Value;

/// The coefficients of an element of Fp or Fp2, from c0 up.
pub type Element = Vec<BigUint>;

#[derive(Clone)]
pub struct Coordinates {
    pub x: Element,
    pub y: Element,
}

/// G1 or G2 of one curve.
pub struct Model {
    pub p: BigUint,
    pub is_bn: bool,
    /// The points of the known answers, the generator first, and their negatives.
    pub members: Vec<Coordinates>,
    /// Points with small x. They are outside the subgroup, except in G1 of a BN curve.
    pub small: Vec<Coordinates>,
    /// A small x that no point has.
    pub unused_x: Element,
}

pub fn modulus<M: Modulus>() -> BigUint {
    to_integer(&Fp::<M>::ONE.neg()) + 1u8
}

fn to_integer<M: Modulus>(element: &Fp<M>) -> BigUint {
    let mut bytes = [0; 80];
    element.write_be_bytes(&mut bytes);
    BigUint::from_bytes_be(&bytes)
}

fn to_element<F: Coefficients>(element: &F) -> Element {
    (0..F::DEGREE).map(|power| to_integer(&element.coefficient(power))).collect()
}

pub fn big_endian(value: &BigUint, width: usize) -> Vec<u8> {
    let bytes = value.to_bytes_be();
    [vec![0; width - bytes.len()], bytes].concat()
}

impl Model {
    pub fn new<E: Equation>() -> Self {
        let (mut small, mut unused_x, mut x) = (Vec::new(), None, E::Field::ZERO);
        while small.len() < 2 || unused_x.is_none() {
            let (y, is_square) = x.square().mul(&x).add(&<E as Weierstrass>::B).sqrt();
            if is_square.reveal() {
                small.push(Coordinates { x: to_element(&x), y: to_element(&y) });
            } else {
                unused_x = Some(to_element(&x));
            }
            x = x.add(&E::Field::ONE);
        }
        let mut model = Self {
            p: modulus::<<E::Curve as Parameters>::Base>(),
            is_bn: E::Curve::FAMILY == Family::Bn,
            members: Vec::new(),
            small,
            unused_x: unused_x.unwrap(),
        };
        model.add_members(&pairing_vectors::<E::Curve>());
        model
    }

    fn add_members(&mut self, vectors: &Value) {
        let element = |value: &Value| match value.as_array() {
            Some(coefficients) => coefficients.iter().map(integer).collect(),
            None => vec![integer(value)],
        };
        for case in vectors["cases"].as_array().unwrap() {
            let point = &case[["P", "Q"][self.degree() - 1]];
            let (x, y): (Element, Element) = (element(&point["x"]), element(&point["y"]));
            let negative = Coordinates { x: x.clone(), y: self.negative(&y) };
            self.members.extend([Coordinates { x, y }, negative]);
        }
    }

    pub fn degree(&self) -> usize {
        self.unused_x.len()
    }

    pub fn width(&self) -> usize {
        self.p.bits().div_ceil(8) as usize
    }

    pub fn has_cofactor(&self) -> bool {
        !self.is_bn || self.degree() == 2
    }

    pub fn zero(&self) -> Coordinates {
        let zero = vec![BigUint::ZERO; self.degree()];
        Coordinates { x: zero.clone(), y: zero }
    }

    /// (4x, 8y) for the generator, which has order r on y² = x³ + 64b.
    pub fn on_another_curve(&self) -> Coordinates {
        let times = |element: &Element, k: u8| element.iter().map(|c| c * k % &self.p).collect();
        Coordinates { x: times(&self.members[0].x, 4), y: times(&self.members[0].y, 8) }
    }

    /// Points with one coefficient raised by p, or set to p where that would exceed `bits` bits.
    /// Those that differ in x come first.
    pub fn out_of_range(&self, bits: u64) -> Vec<Coordinates> {
        let raise = |index: usize| {
            let mut point = self.members[0].clone();
            let value = point.x.iter_mut().chain(&mut point.y).nth(index).unwrap();
            *value += &self.p;
            if value.bits() > bits {
                value.clone_from(&self.p);
            }
            point
        };
        (0..2 * self.degree()).map(raise).collect()
    }

    pub fn negative(&self, element: &Element) -> Element {
        element.iter().map(|c| (&self.p - c % &self.p) % &self.p).collect()
    }

    pub fn exceeds_negative(&self, y: &Element) -> bool {
        y.iter().rev().gt(self.negative(y).iter().rev())
    }
}

pub fn name_of<E: Equation>() -> (&'static str, &'static str) {
    (<E::Curve as Curve>::NAME, E::GROUP_NAME)
}
