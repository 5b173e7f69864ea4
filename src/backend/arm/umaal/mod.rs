//! 32-bit ARM with `UMAAL`, in ARM or Thumb-2 code: ARMv6, ARMv7 and later, Cortex-M4 and M7.
//!
//! `UMAAL lo, hi, a, b` sets `hi:lo = a·b + lo + hi`. It keeps its carry in a register and leaves
//! the flags alone, so it interleaves with a chain of `ADCS`. r0 points to the result, and the
//! arguments arrive in r1 to r3.

use super::kernel;
use crate::backend::{Constants, Integers, Kernels, Limbs, Modulus, Shape, Weight, Wide};
use core::arch::naked_asm;

/// The backend for 32-bit ARM cores with `UMAAL`.
pub struct Umaal;

/// ThinLTO forgets the target's features, and the triple of `arm-*` alone does not say ARMv6.
const ARMV6: u8 = cfg!(armv6) as u8;

/// Beyond this size the fused kernels outrun the offsets of `LDRD`, and the instruction cache.
const MAX_FUSED_LIMBS: usize = 16;

impl Kernels for Umaal {
    const NAME: &'static str = "umaal";

    #[inline(always)]
    fn has_slack<M: Modulus>() -> bool {
        M::ALLOWS_SLACK
    }

    #[inline(always)]
    fn add_mod<M: Modulus, const LANES: usize>(
        a: &[M::Limbs; LANES],
        b: &[M::Limbs; LANES],
    ) -> [M::Limbs; LANES] {
        modular::<M, LANES, false>(a, b, M::CONSTANTS)
    }

    #[inline(always)]
    fn sub_mod<M: Modulus, const LANES: usize>(
        a: &[M::Limbs; LANES],
        b: &[M::Limbs; LANES],
    ) -> [M::Limbs; LANES] {
        modular::<M, LANES, true>(a, b, M::CONSTANTS)
    }

    #[inline(always)]
    fn sum<T: Integers, B: Weight>(a: &T, b: &T) -> T {
        sum::<T, B>(a, b)
    }

    #[inline(always)]
    fn sum3<T: Integers, B: Weight, C: Weight>(a: &T, b: &T, c: &T) -> T {
        sum3::<T, B, C>(a, b, c)
    }

    #[inline(always)]
    fn mul<L: Limbs>(a: &L, b: &L) -> Wide<L> {
        mul(a, b)
    }

    #[inline(always)]
    fn mul_add<L: Limbs>(addend: &Wide<L>, a: &L, b: &L) -> Wide<L> {
        mul_add(a, b, addend)
    }

    #[inline(always)]
    fn reduce<M: Modulus, const K: i32>(x: &Wide<M::Limbs>, addend: &M::Limbs) -> M::Limbs {
        if const { K == 0 } {
            reduce::<M>(x, M::CONSTANTS)
        } else {
            reduce_plus::<M, K>(x, M::CONSTANTS, addend)
        }
    }

    #[inline(always)]
    fn reduce_onto<M: Modulus, const K: i32>(x: &Wide<M::Limbs>, target: &mut M::Limbs) {
        if const { K == 0 } {
            reduce_into::<M>(target, x, M::CONSTANTS)
        } else {
            reduce_onto::<M, K>(target, x, M::CONSTANTS)
        }
    }

    #[inline(always)]
    fn complex_mul<L: Limbs>(
        a: &[L; 2],
        b: &[L; 2],
        offset: &L,
        composed: impl FnOnce() -> [Wide<L>; 2],
    ) -> [Wide<L>; 2] {
        if const { L::LEN <= MAX_FUSED_LIMBS } { complex_mul(a, b, offset) } else { composed() }
    }

    #[inline(always)]
    fn complex_square<L: Limbs>(
        a: &[L; 2],
        offset: &L,
        composed: impl FnOnce() -> [Wide<L>; 2],
    ) -> [Wide<L>; 2] {
        if const { L::LEN <= MAX_FUSED_LIMBS } { complex_square(a, offset) } else { composed() }
    }
}

#[unsafe(naked)]
extern "C" fn modular<M: Modulus, const LANES: usize, const SUBTRACT: bool>(
    a: &[M::Limbs; LANES],
    b: &[M::Limbs; LANES],
    constants: &Constants<M::Limbs>,
) -> [M::Limbs; LANES] {
    kernel!("modular.s"; armv6 = ARMV6, n = M::Limbs::LEN, lanes = LANES, subtract = SUBTRACT as u8,
        slack = M::ALLOWS_SLACK as u8, top_index = M::TOP_INDEX, top_bits = M::TOP_BITS)
}

#[unsafe(naked)]
extern "C" fn sum<T: Integers, B: Weight>(a: &T, b: &T) -> T {
    kernel!("sum.s"; armv6 = ARMV6, n = T::LEN, lanes = T::LANES, weight_b = B::VALUE, weight_c = 0)
}

#[unsafe(naked)]
extern "C" fn sum3<T: Integers, B: Weight, C: Weight>(a: &T, b: &T, c: &T) -> T {
    kernel!("sum.s"; armv6 = ARMV6, n = T::LEN, lanes = T::LANES, weight_b = B::VALUE, weight_c = C::VALUE)
}

#[unsafe(naked)]
extern "C" fn mul<L: Limbs>(a: &L, b: &L) -> Wide<L> {
    kernel!("mul.s"; armv6 = ARMV6, n = L::LEN, accumulate = 0)
}

#[unsafe(naked)]
extern "C" fn mul_add<L: Limbs>(a: &L, b: &L, addend: &Wide<L>) -> Wide<L> {
    kernel!("mul.s"; armv6 = ARMV6, n = L::LEN, accumulate = 1)
}

#[unsafe(naked)]
extern "C" fn complex_mul<L: Limbs>(a: &[L; 2], b: &[L; 2], offset: &L) -> [Wide<L>; 2] {
    kernel!("complex.s"; armv6 = ARMV6, n = L::LEN, square = 0)
}

#[unsafe(naked)]
extern "C" fn complex_square<L: Limbs>(a: &[L; 2], offset: &L) -> [Wide<L>; 2] {
    kernel!("complex.s"; armv6 = ARMV6, n = L::LEN, square = 1)
}

#[unsafe(naked)]
extern "C" fn reduce<M: Modulus>(x: &Wide<M::Limbs>, constants: &Constants<M::Limbs>) -> M::Limbs {
    kernel!("reduce.s"; armv6 = ARMV6, n = M::Limbs::LEN, slack = M::ALLOWS_SLACK as u8,
        window = M::WINDOW_START, weight = 0)
}

#[unsafe(naked)]
extern "C" fn reduce_plus<M: Modulus, const K: i32>(
    x: &Wide<M::Limbs>,
    constants: &Constants<M::Limbs>,
    addend: &M::Limbs,
) -> M::Limbs {
    kernel!("reduce.s"; armv6 = ARMV6, n = M::Limbs::LEN, slack = M::ALLOWS_SLACK as u8,
        window = M::WINDOW_START, weight = K)
}

#[unsafe(naked)]
extern "C" fn reduce_into<M: Modulus>(
    target: &mut M::Limbs,
    x: &Wide<M::Limbs>,
    constants: &Constants<M::Limbs>,
) {
    naked_asm!("b {}", sym reduce::<M>)
}

/// The kernel has read all of the addend when it writes the result.
#[unsafe(naked)]
extern "C" fn reduce_onto<M: Modulus, const K: i32>(
    target: &mut M::Limbs,
    x: &Wide<M::Limbs>,
    constants: &Constants<M::Limbs>,
) {
    naked_asm!("mov r3, r0", "b {}", sym reduce_plus::<M, K>)
}
