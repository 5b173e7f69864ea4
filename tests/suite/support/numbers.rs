//! A curve's parameters as big integers, by the textbook's formulas in the seed.

use num_bigint::{BigInt, BigUint};
use optate::__internals::{Family, Int, Tower, Twist, Weight};
use optate::Curve;

pub struct Numbers {
    pub family: Family,
    pub u: BigInt,
    pub p: BigUint,
    pub r: BigUint,
    pub b: u32,
    /// i².
    pub beta: i32,
    /// ξ - i.
    pub xi: i32,
    pub twist: Twist,
}

impl Numbers {
    pub fn of<C: Curve>() -> Self {
        let tower = (<C::Base as Tower>::Beta::VALUE, <C::Base as Tower>::Xi::VALUE);
        Self::new(C::FAMILY, big(&C::SEED), C::B, tower, <C::Base as Tower>::TWIST)
    }

    fn new(family: Family, u: BigInt, b: u32, (beta, xi): (i32, i32), twist: Twist) -> Self {
        let (p, r) = match family {
            Family::Bn => {
                (polynomial(&u, &[36, 36, 24, 6, 1]), polynomial(&u, &[36, 36, 18, 6, 1]))
            }
            Family::Bls12 => {
                (polynomial(&u, &[1, -2, 0, 2, 0, 1, 1]) / 3, polynomial(&u, &[1, 0, -1, 0, 1]))
            }
        };
        Self { family, u, p: p.into_parts().1, r: r.into_parts().1, b, beta, xi, twist }
    }

    /// The cofactor of G1 for `degree` 1, and of G2 for 2.
    pub fn cofactor(&self, degree: usize) -> BigUint {
        let cofactor = match (self.family, degree) {
            (Family::Bn, 1) => 1.into(),
            (Family::Bn, _) => polynomial(&self.u, &[36, 36, 30, 6, 1]),
            (Family::Bls12, 1) => polynomial(&self.u, &[1, -2, 1]) / 3,
            (Family::Bls12, _) => polynomial(&self.u, &[1, -4, 5, 0, -4, 6, -4, -4, 13]) / 9,
        };
        cofactor.into_parts().1
    }

    pub fn modulo_r(&self, value: &BigInt) -> BigUint {
        let r = BigInt::from(self.r.clone());
        ((value % &r + &r) % r).into_parts().1
    }
}

/// The highest coefficient comes first.
pub fn polynomial(x: &BigInt, coefficients: &[i64]) -> BigInt {
    coefficients.iter().fold(BigInt::ZERO, |value, coefficient| value * x + coefficient)
}

pub fn big(int: &Int) -> BigInt {
    BigInt::from_signed_bytes_le(int.0.map(u64::to_le_bytes).as_flattened())
}
