//! Reading from a table by a secret index.

use super::{Integers, Limb, Mask};

/// Sets `found` to `field` of entry `index - 1`, or to zero if `index` is 0. It reads every entry.
#[inline(always)]
pub fn look_up<T, L: Integers>(found: &mut L, table: &[T], index: Limb, field: impl Fn(&T) -> &L) {
    // As many limbs as stay in the registers of 32-bit ARM while the entries pass.
    let block = if cfg!(limb32) && L::LEN % 8 != 0 { 6 } else { 8 };
    for (start, found) in (0..).step_by(block).zip(found.limbs_mut().chunks_mut(block)) {
        let (mut limbs, mut distance) = ([0; 8], index);
        for entry in table {
            distance = distance.wrapping_sub(1);
            let mask = Mask::from_zero(distance).limb();
            let source = &field(entry).limbs()[start..start + found.len()];
            limbs.iter_mut().zip(source).for_each(|(limb, source)| *limb |= source & mask);
        }
        found.copy_from_slice(&limbs[..found.len()]);
    }
}
