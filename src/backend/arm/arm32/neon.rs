//! A second set of kernels, for the Cortex-A cores on which NEON beats `UMAAL`. They work on both
//! coefficients of an element of Fp2 at once, and take the same data as the others.
//!
//! Their source is the generator in `build/neon32`, which has their equations and bounds.

mod constants;
#[allow(dead_code, reason = "the generator uses the rest")]
mod layout;
mod methods;

pub(super) use {constants::Reduction, methods::methods};

use super::source::{self, function};
use crate::backend::assembly::Returned;
use crate::backend::limits::addend_weight;
use crate::primitives::{Constants, Modulus, ModulusSizes, Weight, Wide};
use constants::Pairs;

pub type Narrow<M, const LANES: usize> = [<M as Modulus>::Limbs; LANES];
pub type Wides<M, const LANES: usize> = [Wide<<M as Modulus>::Limbs>; LANES];

// SAFETY: each naked function below keeps the rules in `backend::assembly`. The unsafe ones need
// NEON, or take two lanes and an addend unless its weight is 0.

/// The variant of a kernel that the symbols pick, after the instruction `first` if there is one.
macro_rules! variant {
    ($($first:literal then)? $kernel:ident; $($symbol:ident = $value:expr),+) => {
        function!(
            [
                include_str!("neon/frame.s"),
                $($first,)?
                include_str!(concat!(env!("OUT_DIR"), "/", stringify!($kernel), ".s")),
            ];
            $($symbol = $value,)+
            encode_arm = cfg!(encode_arm) as u8;
        )
    };
}

/// The last argument arrives on the stack.
#[unsafe(naked)]
pub unsafe extern "C" fn mul<M: Modulus, const LANES: usize>(
    a0: &M::Limbs,
    b0: &M::Limbs,
    a1: &M::Limbs,
    b1: &M::Limbs,
) -> Returned<Wides<M, LANES>> {
    variant!("ldr r12, [sp]" then neon_mul; bits = M::BITS, lanes = LANES)
}

/// A square does not read `b`.
#[unsafe(naked)]
pub unsafe extern "C" fn quadratic<M: Modulus, Beta: Weight, const IS_SQUARE: bool>(
    a: &Narrow<M, 2>,
    b: &Narrow<M, 2>,
) -> Returned<Wides<M, 2>> {
    variant!(neon_quadratic; bits = M::BITS, beta = Beta::VALUE, is_square = IS_SQUARE as u8)
}

#[unsafe(naked)]
pub unsafe extern "C" fn reduce<M: Modulus, const K: i32, const LANES: usize>(
    x: &Wides<M, LANES>,
    constants: &Pairs,
    addend: Option<&Narrow<M, LANES>>,
) -> Returned<Narrow<M, LANES>> {
    variant!(neon_reduce; bits = M::BITS, lanes = LANES, weight = addend_weight(K))
}

/// The kernel reads each word of its addend before it writes that word of its result.
#[unsafe(naked)]
pub unsafe extern "C" fn reduce_onto<M: Modulus, const K: i32, const LANES: usize>(
    target: &mut Narrow<M, LANES>,
    x: &Wides<M, LANES>,
    constants: &Pairs,
) {
    function!(["mov r3, r0", "b {kernel}"];; kernel = sym reduce::<M, K, LANES>)
}

/// Runs the reduction with `UMAAL` on each of two lanes. Compiled code would take more
/// instructions, and what this saves pays for part of the choice.
macro_rules! twice {
    ($M:ident, $K:ident, in_place = $in_place:literal) => {
        function!(
            [include_str!("neon/twice.s")];
            weight = $K, in_place = $in_place,
            size = size_of::<$M::Limbs>(), wide_size = size_of::<Wide<$M::Limbs>>();
            reduce = sym super::reduce::<$M, true>,
            reduce_plus = sym super::reduce_plus::<$M, $K>,
        )
    };
}

#[unsafe(naked)]
pub unsafe extern "C" fn reduce_twice<M: Modulus, const K: i32, const LANES: usize>(
    x: &Wides<M, LANES>,
    constants: &Constants<M::Limbs>,
    addend: Option<&Narrow<M, LANES>>,
) -> Returned<Narrow<M, LANES>> {
    twice!(M, K, in_place = 0)
}

#[unsafe(naked)]
pub unsafe extern "C" fn reduce_twice_onto<M: Modulus, const K: i32, const LANES: usize>(
    target: &mut Narrow<M, LANES>,
    x: &Wides<M, LANES>,
    constants: &Constants<M::Limbs>,
) {
    twice!(M, K, in_place = 1)
}
