//! Carry chains over slices of equal length.

use crate::backend::mask::opaque;
use crate::backend::{Limb, Mask, multiply_add};

/// `sum += term`; returns the carry.
#[inline(always)]
pub fn add_assign(sum: &mut [Limb], term: &[Limb]) -> Limb {
    add_masked(sum, term, Mask::TRUE)
}

/// `sum += term` if `mask` holds; returns the carry.
#[inline(always)]
pub fn add_masked(sum: &mut [Limb], term: &[Limb], mask: Mask) -> Limb {
    if cfg!(thumb1) {
        return add_widening(sum, term.iter().map(|term| term & mask.limb()), 0);
    }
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
    if cfg!(thumb1) {
        return add_widening(difference, term.iter().map(|term| !term), 1) ^ 1;
    }
    let mut borrow = false;
    for (difference, &term) in difference.iter_mut().zip(term) {
        let (partial, first) = difference.overflowing_sub(term);
        let (total, second) = partial.overflowing_sub(borrow.into());
        (*difference, borrow) = (total, first | second);
    }
    borrow.into()
}

/// `sum += terms + carry` with no comparison, which Thumb-1 could only make by a branch. Other
/// targets keep the flags: they are faster, and on AArch64 this form is the one that may branch.
#[inline(always)]
fn add_widening(sum: &mut [Limb], terms: impl Iterator<Item = Limb>, carry: Limb) -> Limb {
    // A known first carry would let LLVM find the comparison again.
    let mut carry = opaque(carry);
    for (sum, term) in sum.iter_mut().zip(terms) {
        (*sum, carry) = multiply_add(term, 1, *sum, carry);
    }
    carry
}

/// `sum += factor·term + carry`; returns the limb that is carried out.
#[inline(always)]
pub fn add_row(sum: &mut [Limb], term: &[Limb], factor: Limb, mut carry: Limb) -> Limb {
    for (sum, &term) in sum.iter_mut().zip(term) {
        (*sum, carry) = multiply_add(term, factor, *sum, carry);
    }
    carry
}
