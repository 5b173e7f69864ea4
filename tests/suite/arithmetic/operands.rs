//! Runs field operations on chosen limbs, and holds them to the model.

use super::model::{Model, Value};
use super::numbers::{from_limbs, write_limbs};
use super::source::{Source, for_cases};
use num_bigint::BigInt;
use optate::__internals::{Element, Fp6, Fp12, Integers, Modulus, Tower};

/// A field element as its coefficients' limbs, still in Montgomery form.
pub trait Raw: Sized {
    const DEGREE: usize;

    fn from_raw(raw: &[BigInt]) -> Self;
    fn raw(&self) -> Vec<BigInt>;
}

impl<M: Modulus, const DEGREE: usize> Raw for Element<M, DEGREE> {
    const DEGREE: usize = DEGREE;

    #[inline(never)]
    fn from_raw(raw: &[BigInt]) -> Self {
        let mut element = Self(Integers::ZERO);
        (0..DEGREE).for_each(|i| write_limbs(&raw[i], element.0[i].limbs_mut()));
        element
    }

    #[inline(never)]
    fn raw(&self) -> Vec<BigInt> {
        self.0.limbs().chunks(M::Limbs::LEN).map(from_limbs).collect()
    }
}

impl<T: Tower> Raw for Fp6<T> {
    const DEGREE: usize = 6;

    #[inline(never)]
    fn from_raw(raw: &[BigInt]) -> Self {
        Self([Raw::from_raw(raw), Raw::from_raw(&raw[2..]), Raw::from_raw(&raw[4..])])
    }

    #[inline(never)]
    fn raw(&self) -> Vec<BigInt> {
        [self.0[0].raw(), self.0[1].raw(), self.0[2].raw()].concat()
    }
}

impl<T: Tower> Raw for Fp12<T> {
    const DEGREE: usize = 12;

    #[inline(never)]
    fn from_raw(raw: &[BigInt]) -> Self {
        Self([Raw::from_raw(raw), Raw::from_raw(&raw[6..])])
    }

    #[inline(never)]
    fn raw(&self) -> Vec<BigInt> {
        [self.0[0].raw(), self.0[1].raw()].concat()
    }
}

/// The limbs of an element of Fp12 after an operation in place.
pub fn after<T: Tower>(raw: &[BigInt], operation: &dyn Fn(&mut Fp12<T>)) -> Vec<BigInt> {
    let mut element = Fp12::from_raw(raw);
    operation(&mut element);
    element.raw()
}

/// A function of two operands. One of degree 0 is absent.
pub type Binary<'a> = &'a dyn Fn(&[BigInt], &[BigInt]) -> Vec<BigInt>;

impl Model {
    /// Holds `operation`, on limbs, to `expected`, on values.
    #[track_caller]
    pub fn check(&self, degrees: [usize; 2], operation: Binary, expected: Binary) {
        let caller = std::panic::Location::caller();
        self.for_operands(degrees, &|a, b| {
            let found = self.decode(&operation(a, b));
            assert!(found == expected(&self.decode(a), &self.decode(b)), "{caller}: {a:x?} {b:x?}");
        });
    }

    pub fn for_operands(&self, [m, n]: [usize; 2], property: &dyn Fn(&[BigInt], &[BigInt])) {
        for a in &self.corners(m) {
            self.corners(n).iter().for_each(|b| property(a, b));
        }
        for_cases(32, &|source| property(&self.operand(m, source), &self.operand(n, source)));
    }

    /// A sum of products is linear in each coefficient, so it is largest where each is zero or the
    /// largest reduced value. Its signs follow the real and imaginary parts, and the halves of Fp12.
    fn corners(&self, degree: usize) -> Vec<Value> {
        let corner = |choice: usize| -> Value {
            let is_set = |place: usize| choice >> (place % 2) & choice >> (2 + place / 6) & 1;
            (0..degree).map(|place| (&self.prime.reduced_end - 1) * is_set(place)).collect()
        };
        let mut corners: Vec<_> = (0..16).map(corner).collect();
        corners.sort();
        corners.dedup();
        corners
    }

    pub fn operand(&self, degree: usize, source: &mut Source) -> Vec<BigInt> {
        let (kind, extremes) = (source.index(4), self.prime.extremes());
        let mut coefficient = || match kind {
            0 => (&self.prime.reduced_end - 1) * source.index(2),
            1 => extremes[source.index(extremes.len())].clone(),
            _ => source.reduced(&self.prime),
        };
        (0..degree).map(|_| coefficient()).collect()
    }
}
