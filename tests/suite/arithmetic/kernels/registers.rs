//! Calls a function with known values in the registers that it must preserve.

use optate::__internals::Limb;

/// A kernel behind the C calling convention, which returns `O` through a hidden pointer.
pub type Entry<O> = unsafe extern "C" fn(*const Limb, *const Limb, *const Limb) -> O;

/// Runs `entry` with its result at `output`, and panics if a callee-saved register has changed.
///
/// # Safety
///
/// The pointers must suit `entry`, and `O` must be too large to be returned in registers.
pub unsafe fn call<O>(entry: Entry<O>, output: *mut O, [a, b, c]: [*const Limb; 3]) {
    #[cfg(any(target_arch = "aarch64", target_arch = "arm", all(target_arch = "x86_64", unix)))]
    {
        let canaries = std::array::from_fn(|i| (usize::MAX / 251).wrapping_mul(2 * i + 91));
        let mut saved = canaries;
        // SAFETY: the caller's promise.
        unsafe { call_with(&mut saved, entry as *const (), output.cast(), [a, b, c]) };
        assert_eq!(saved, canaries, "a kernel changed a callee-saved register");
    }
    #[cfg(not(any(
        target_arch = "aarch64",
        target_arch = "arm",
        all(target_arch = "x86_64", unix)
    )))]
    // SAFETY: the caller's promise.
    unsafe {
        output.write(entry(a, b, c))
    }
}

/// Loads x19 to x29 and d8 to d15 from `saved`, calls `entry`, and stores them back.
#[cfg(target_arch = "aarch64")]
unsafe fn call_with(
    saved: &mut [usize; 19],
    entry: *const (),
    output: *mut Limb,
    [a, b, c]: [*const Limb; 3],
) {
    macro_rules! transfer {
        ($name:literal) => {
            concat!(
                concat!($name, "p x19, x20, [x10]\n", $name, "p x21, x22, [x10, #16]\n"),
                concat!($name, "p x23, x24, [x10, #32]\n", $name, "p x25, x26, [x10, #48]\n"),
                concat!($name, "p x27, x28, [x10, #64]\n", $name, "r x29, [x10, #80]\n"),
                concat!($name, "p d8, d9, [x10, #88]\n", $name, "p d10, d11, [x10, #104]\n"),
                concat!($name, "p d12, d13, [x10, #120]\n", $name, "p d14, d15, [x10, #136]"),
            )
        };
    }
    // SAFETY: the block restores from its own frame all that the C convention does not clobber.
    unsafe {
        std::arch::asm!(
            "sub sp, sp, #160",
            "str x11, [sp, #152]",
            "mov x10, sp", transfer!("st"),
            "mov x10, x11", transfer!("ld"),
            "blr x9",
            "ldr x10, [sp, #152]", transfer!("st"),
            "mov x10, sp", transfer!("ld"),
            "add sp, sp, #160",
            in("x0") a, in("x1") b, in("x2") c, in("x8") output, in("x9") entry, in("x11") saved,
            clobber_abi("C"),
        );
    }
}

/// Loads r4 to r11 from `saved`, calls `entry`, and stores them back.
#[cfg(target_arch = "arm")]
unsafe fn call_with(
    saved: &mut [usize; 8],
    entry: *const (),
    output: *mut Limb,
    [a, b, c]: [*const Limb; 3],
) {
    // SAFETY: the block restores from its own frame all that the C convention does not clobber.
    unsafe {
        std::arch::asm!(
            "push {{r4-r12, lr}}",
            "ldm r12, {{r4-r11}}",
            "blx lr",
            "ldr r12, [sp, #32]",
            "stm r12, {{r4-r11}}",
            "pop {{r4-r12, lr}}",
            in("r0") output, in("r1") a, in("r2") b, in("r3") c, in("r12") saved, in("lr") entry,
            clobber_abi("C"),
        );
    }
}

/// Loads rbx, rbp and r12 to r15 from `saved`, calls `entry`, and stores them back.
#[cfg(all(target_arch = "x86_64", unix))]
unsafe fn call_with(
    saved: &mut [usize; 6],
    entry: *const (),
    output: *mut Limb,
    [a, b, c]: [*const Limb; 3],
) {
    macro_rules! exchange {
        () => {
            concat!(
                "xchg rbx, [r8]\n xchg rbp, [r8 + 8]\n xchg r12, [r8 + 16]\n",
                "xchg r13, [r8 + 24]\n xchg r14, [r8 + 32]\n xchg r15, [r8 + 40]",
            )
        };
    }
    // SAFETY: the second exchange restores all that the C convention does not clobber.
    unsafe {
        std::arch::asm!(
            // Twice, to keep the stack aligned.
            "push r8", "push r8",
            exchange!(),
            "call rax",
            "pop r8", "pop r8",
            exchange!(),
            in("rdi") output, in("rsi") a, in("rdx") b, in("rcx") c, in("r8") saved, in("rax") entry,
            clobber_abi("C"),
        );
    }
}
