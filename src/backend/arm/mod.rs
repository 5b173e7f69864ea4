//! The assembly backends for ARM.
//!
//! Each kernel is a naked function, written once and unrolled by the assembler for the limb count
//! of its type parameter. Assembler variables start with `.L`, which keeps them out of the symbol
//! table, and braces are doubled because the files are format strings.
//!
//! # Safety
//!
//! The kernels are safe functions because every one of them
//! - follows the C calling convention, and restores the callee-saved registers that it uses;
//! - reads only inside its arguments and writes only inside its result and its own stack frame,
//!   at offsets that the assembler computes from the `Integers::LEN` and `LANES` of their types;
//! - writes all of its result, for which every bit pattern is valid;
//! - has no conditional branch, and no address that depends on a value.

// Arrays are returned in memory, like the structs that C would wrap them in.
#![allow(improper_ctypes_definitions)]

#[cfg(backend = "aarch64")]
mod aarch64;
#[cfg(backend = "umaal")]
mod umaal;

#[cfg(backend = "aarch64")]
pub use aarch64::Aarch64;
#[cfg(backend = "umaal")]
pub use umaal::Umaal;

/// The body of a kernel: sets each `name = value` as `.Lname`, then assembles the files between
/// the backend's `begin.s` and `end.s`.
macro_rules! kernel {
    ($($file:literal),+; $($name:ident = $value:expr),+ $(,)?) => {
        naked_asm!(
            $(concat!(".set .L", stringify!($name), ", {", stringify!($name), "}"),)+
            include_str!("begin.s"),
            $(include_str!($file),)+
            include_str!("end.s"),
            $($name = const $value,)+
        )
    };
}

use kernel;
