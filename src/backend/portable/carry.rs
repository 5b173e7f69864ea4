//! Carry chains over slices of equal length.

use crate::backend::{Limb, Mask, multiply_add};

/// `sum += term`; returns the carry.
#[inline(always)]
pub fn add_assign(sum: &mut [Limb], term: &[Limb]) -> Limb {
    add_masked(sum, term, Mask::TRUE)
}

/// `sum += term` if `mask` holds; returns the carry.
#[inline(always)]
pub fn add_masked(sum: &mut [Limb], term: &[Limb], mask: Mask) -> Limb {
    let mut carry = false;
    for (sum, term) in sum.iter_mut().zip(term) {
        let (partial, first) = sum.overflowing_add(term & mask.limb());
        let (total, second) = partial.overflowing_add(carry.into());
        (*sum, carry) = (total, first | second);
    }
    carry.into()
}

/// `difference -= term`; returns the borrow.
#[inline(always)]
pub fn sub_assign(difference: &mut [Limb], term: &[Limb]) -> Limb {
    let mut borrow = false;
    for (difference, &term) in difference.iter_mut().zip(term) {
        let (partial, first) = difference.overflowing_sub(term);
        let (total, second) = partial.overflowing_sub(borrow.into());
        (*difference, borrow) = (total, first | second);
    }
    borrow.into()
}

/// `sum += factor·term + carry`; returns the limb that is carried out.
#[inline(always)]
pub fn add_row(sum: &mut [Limb], term: &[Limb], factor: Limb, mut carry: Limb) -> Limb {
    for (sum, &term) in sum.iter_mut().zip(term) {
        (*sum, carry) = multiply_add(term, factor, *sum, carry);
    }
    carry
}
