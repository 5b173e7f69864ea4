//! Whether the processor has BMI2 and ADX: a build for one server must not die on the next.

use core::arch::x86_64::__cpuid_count;
use core::sync::atomic::{AtomicU8, Ordering};

const UNKNOWN: u8 = 0;
const PRESENT: u8 = 1;
const ABSENT: u8 = 2;

static ADX: AtomicU8 = AtomicU8::new(UNKNOWN);

#[inline(always)]
pub fn has_adx() -> bool {
    cfg!(all(target_feature = "adx", target_feature = "bmi2"))
        || ADX.load(Ordering::Relaxed) == PRESENT
        || detect()
}

#[cold]
fn detect() -> bool {
    if ADX.load(Ordering::Relaxed) == ABSENT {
        return false;
    }
    const BMI2_AND_ADX: u32 = 1 << 8 | 1 << 19;
    #[allow(unused_unsafe)]
    // SAFETY: every x86-64 processor has CPUID. Newer compilers know that.
    let leaf = |leaf: u32| unsafe { __cpuid_count(leaf, 0) };
    let present = leaf(0).eax >= 7 && leaf(7).ebx & BMI2_AND_ADX == BMI2_AND_ADX;
    ADX.store(if present { PRESENT } else { ABSENT }, Ordering::Relaxed);
    present
}
