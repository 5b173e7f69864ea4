//! What `cargo xtask` counts, traces and checks, on Linux and on bare metal.
//!
//! The programs `count`, `traces` and `board` each run their rows of the `catalogue`, and the
//! program `kernels` calls every kernel.

#![no_std]

#[cfg(feature = "catalogue")]
pub mod catalogue;
#[cfg(feature = "kernels")]
pub mod kernels;
#[cfg(feature = "protocols")]
pub mod protocols;

/// The function that offers this build's rows on the curve `$C`: optate's, or else the protocols'.
#[cfg(not(feature = "protocols"))]
#[macro_export]
macro_rules! offer {
    ($C:ty) => {
        $crate::catalogue::offer::<$C, _>
    };
}

#[cfg(feature = "protocols")]
#[macro_export]
macro_rules! offer {
    ($C:ty) => {
        <$C as $crate::protocols::Protocols>::offer
    };
}

/// Has `run` do so many rounds. The cycle model asks for two, and looks for the hints around the
/// second. Any other number takes one call, whose overhead drops out of the difference of two counts.
pub fn repeat(rounds: core::num::NonZeroU64, mut run: impl FnMut(u64)) {
    #[cfg(any(target_arch = "aarch64", all(target_os = "linux", target_abi = "eabihf")))]
    if rounds.get() == 2 {
        run(1);
        hint::<126>();
        run(1);
        return hint::<127>();
    }
    run(rounds.get());
}

#[cfg(any(target_arch = "aarch64", all(target_os = "linux", target_abi = "eabihf")))]
fn hint<const NUMBER: u8>() {
    // SAFETY: these hints have no meaning, and so do nothing.
    unsafe { core::arch::asm!("hint #{}", const NUMBER, options(nostack, preserves_flags)) };
}

/// Evaluates `$body` once for each curve of this build, with `$C` as its type.
#[macro_export]
macro_rules! for_each_curve {
    ($C:ident => $body:expr) => {{
        use $crate::for_each_curve;
        optate::enabled_curves!(for_each_curve, @rows $C, $body;);
    }};
    (@rows $C:ident, $body:expr; $(($name:ident, $curve:ident, $($rest:tt)*))*) => {$({
        type $C = optate::curves::$curve;
        $body;
    })*};
}

/// Makes the statements, which never return, the start of a bare-metal program. On RISC-V, QEMU's
/// loader has set up the stack and the data.
#[macro_export]
macro_rules! entry {
    ($($statements:tt)+) => {
        #[cfg_attr(target_arch = "arm", cortex_m_rt::entry)]
        #[cfg_attr(not(target_arch = "arm"), unsafe(export_name = "_start"))]
        fn main() -> ! {
            $($statements)+
        }
    };
}

/// Makes `$run` the program, on Linux or on a board. It takes the one argument, or else "".
#[macro_export]
macro_rules! program {
    ($run:ident) => {
        #[cfg(target_os = "none")]
        use semihosting::println;

        #[cfg(not(target_os = "none"))]
        fn main() {
            $run(std::env::args().nth(1).unwrap_or_default().as_str());
        }

        #[cfg(target_os = "none")]
        $crate::entry! {
            let args = semihosting::experimental::env::args::<2048>().expect("a long argument");
            $run((&args).nth(1).and_then(Result::ok).unwrap_or_default());
            semihosting::process::exit(0)
        }

        #[cfg(target_os = "none")]
        #[panic_handler]
        fn panic(info: &core::panic::PanicInfo) -> ! {
            semihosting::eprintln!("{info}");
            semihosting::process::exit(101)
        }
    };
}
