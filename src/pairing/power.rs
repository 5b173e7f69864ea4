//! Powers of a cyclotomic value by a constant, such as the seed.
//!
//! Compressed squarings are the cheapest, but each nonzero digit needs a decompression. So they
//! serve the exponent's low digits, as far as those are sparse, and plain cyclotomic squarings with
//! a window serve the rest. The compiler picks the boundary.

use crate::backend::Mask;
use crate::curve::{Curve, Digits, Law, Selectable, add_odd_multiple};
use crate::int::Int;
use crate::tower::Cyclotomic;

/// Relative costs, from instruction counts on ARM.
const SQUARING: usize = 13;
const COMPRESSED_SQUARING: usize = 8;
const PRODUCT: usize = 27;
const DECOMPRESSION: usize = 26;
const INVERSION: usize = 56;

/// The most values that are kept for decompression. More would cost stack, and rarely pay.
const MAX_SAVED: usize = 4;

/// An exponent as `Σ digit·2^position` over the low digits, plus `high·2^position` at the last
/// saved position.
pub struct Plan {
    /// The digit at position 0, which needs no squaring. It is 0 if nothing is saved.
    lowest: i8,
    /// The position and the digit of each saved value.
    saved: [(usize, i8); MAX_SAVED],
    count: usize,
    high: Digits,
}

impl Plan {
    pub const fn new(exponent: &Int) -> Self {
        let whole = Digits::cheapest(exponent, SQUARING, PRODUCT);
        let mut best = Self { lowest: 0, saved: [(0, 0); MAX_SAVED], count: 0, high: whole };
        let mut best_cost = whole.cost(SQUARING, PRODUCT);

        let sparse = Digits::new(exponent, 2);
        let digits = sparse.as_slice();
        let mut rest = exponent.sub(&Int::new(digits[0] as i64));
        let (mut saved, mut count, mut position) = (best.saved, 0, 1);
        while position < digits.len() && count < MAX_SAVED {
            if digits[position] != 0 {
                saved[count] = (position, digits[position]);
                count += 1;
                let unit = Int::power_of_two(position);
                let high = Digits::cheapest(&rest.div(&unit), SQUARING, PRODUCT);
                let products = count - 1 + (digits[0] != 0) as usize;
                let low_cost =
                    position * COMPRESSED_SQUARING + count * DECOMPRESSION + products * PRODUCT;
                let cost = INVERSION + low_cost + high.cost(SQUARING, PRODUCT);
                if cost < best_cost {
                    (best, best_cost) = (Self { lowest: digits[0], saved, count, high }, cost);
                }
                rest = rest.sub(&unit.times(digits[position] as i64));
            }
            position += 1;
        }
        best
    }

    #[inline(always)]
    pub fn power<F: Cyclotomic>(&self, base: &F) -> F {
        if self.count == 0 { self.high.times(base) } else { self.power_by_compression(base) }
    }

    #[inline(never)]
    fn power_by_compression<F: Cyclotomic>(&self, base: &F) -> F {
        let mut values = [base.compress(); MAX_SAVED];
        let (mut running, mut reached) = (values[0], 0);
        for (value, &(position, _)) in values.iter_mut().zip(&self.saved).take(self.count) {
            (reached..position).for_each(|_| running = F::compressed_square(&running));
            (*value, reached) = (running, position);
        }

        let mut power = None;
        add_odd_multiple(&mut power, core::slice::from_ref(base), self.lowest);
        F::decompress(&mut values, self.count, |index, value| {
            if index + 1 == self.count {
                self.high.times(value).add_to(&mut power);
            } else {
                add_odd_multiple(&mut power, core::slice::from_ref(value), self.saved[index].1);
            }
        });
        power.unwrap_or(F::ONE)
    }
}

#[inline(always)]
pub fn power_of_seed<C: Curve, F: Cyclotomic>(base: &F) -> F {
    const { &Plan::new(&C::SEED) }.power(base)
}

/// The cyclotomic subgroup, written additively.
impl<F: Cyclotomic> Selectable for F {
    const IDENTITY: Self = F::ONE;

    #[inline(always)]
    fn negated(&self) -> Self {
        self.conjugate()
    }

    fn equals(&self, other: &Self) -> Mask {
        crate::field::Additive::equals(self, other)
    }

    #[inline(always)]
    fn assign_if(&mut self, other: &Self, condition: Mask) {
        crate::field::Additive::assign_if(self, other, condition);
    }
}

impl<F: Cyclotomic> Law for F {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        self.mul(other)
    }

    #[inline(always)]
    fn twice(&self) -> Self {
        self.cyclotomic_square()
    }
}
