//! Pins the backend that each target triple gets, and the override `--cfg optate_backend="…"`.

#[path = "../build/backend.rs"]
mod backend;

use backend::Backend;

/// A triple, the width of its pointers, and its backend.
const DEFAULTS: &[(&str, u32, &str)] = &[
    ("aarch64-unknown-linux-gnu", 64, "aarch64"),
    ("aarch64-unknown-linux-musl", 64, "aarch64"),
    ("aarch64-unknown-none", 64, "aarch64"),
    ("aarch64-unknown-none-softfloat", 64, "aarch64"),
    ("aarch64-apple-darwin", 64, "aarch64"),
    ("aarch64-apple-ios", 64, "aarch64"),
    ("aarch64-linux-android", 64, "aarch64"),
    ("aarch64-pc-windows-msvc", 64, "aarch64"),
    ("arm64e-apple-darwin", 64, "aarch64"),
    // ARMv6, as in the Raspberry Pi Zero.
    ("arm-unknown-linux-gnueabi", 32, "umaal"),
    ("arm-unknown-linux-gnueabihf", 32, "umaal"),
    ("arm-unknown-linux-musleabihf", 32, "umaal"),
    ("armv7-unknown-linux-gnueabi", 32, "umaal"),
    ("armv7-unknown-linux-gnueabihf", 32, "umaal"),
    ("armv7-unknown-linux-musleabihf", 32, "umaal"),
    ("armv7-linux-androideabi", 32, "umaal"),
    ("thumbv7neon-unknown-linux-gnueabihf", 32, "umaal"),
    ("thumbv7neon-linux-androideabi", 32, "umaal"),
    ("armv7a-none-eabi", 32, "umaal"),
    ("armv7a-none-eabihf", 32, "umaal"),
    ("armv7r-none-eabihf", 32, "umaal"),
    ("armv8r-none-eabihf", 32, "umaal"),
    // Cortex-M4 and M7.
    ("thumbv7em-none-eabi", 32, "umaal"),
    ("thumbv7em-none-eabihf", 32, "umaal"),
    // Cortex-M0, M3 and M23 have no UMAAL, and on the M33 it is an option.
    ("thumbv6m-none-eabi", 32, "portable"),
    ("thumbv7m-none-eabi", 32, "umlal"),
    ("thumbv8m.base-none-eabi", 32, "portable"),
    ("thumbv8m.main-none-eabihf", 32, "umlal"),
    // Older than UMAAL.
    ("armv4t-unknown-linux-gnueabi", 32, "portable"),
    ("armv5te-unknown-linux-gnueabi", 32, "umlal"),
    ("arm-linux-androideabi", 32, "umlal"),
    // Other conventions for registers or pointers.
    ("armv7s-apple-ios", 32, "portable"),
    ("armv7k-apple-watchos", 32, "portable"),
    ("arm64_32-apple-watchos", 32, "portable"),
    ("aarch64-unknown-linux-gnu_ilp32", 32, "portable"),
    ("arm64ec-pc-windows-msvc", 64, "portable"),
    // Big-endian.
    ("aarch64_be-unknown-linux-gnu", 64, "portable"),
    ("armeb-unknown-linux-gnueabi", 32, "portable"),
    ("armebv7r-none-eabi", 32, "portable"),
    ("s390x-unknown-linux-gnu", 64, "portable"),
    // Not ARM.
    ("x86_64-unknown-linux-gnu", 64, "adx"),
    ("x86_64-apple-darwin", 64, "adx"),
    ("x86_64-fortanix-unknown-sgx", 64, "portable"),
    ("i686-unknown-linux-gnu", 32, "portable"),
    ("riscv32imac-unknown-none-elf", 32, "portable"),
    ("wasm32-unknown-unknown", 32, "portable"),
    // The names of custom target files.
    ("my-board", 32, "portable"),
    ("armchair", 32, "portable"),
    ("", 64, "portable"),
];

fn choose(triple: &str, limb_bits: u32, request: Option<&str>) -> Result<&'static str, String> {
    Backend::choose(triple, limb_bits == 32, request).map(Backend::name)
}

#[test]
fn each_triple_gets_its_backend() {
    for &(triple, bits, expected) in DEFAULTS {
        assert_eq!(choose(triple, bits, None), Ok(expected), "{triple}");
    }
}

#[test]
fn each_backend_is_some_default() {
    for name in Backend::ALL.map(Backend::name) {
        assert!(DEFAULTS.iter().any(|row| row.2 == name), "{name} has no row");
    }
}

#[test]
fn narrow_limbs_on_a_64_bit_target_are_portable() {
    for &(triple, ..) in DEFAULTS.iter().filter(|row| row.1 == 64) {
        assert_eq!(choose(triple, 32, None), Ok("portable"), "{triple}");
    }
}

#[test]
fn a_request_overrides_the_default() {
    for &(triple, bits, default) in DEFAULTS {
        for request in ["portable", default] {
            assert_eq!(choose(triple, bits, Some(request)), Ok(request), "{triple}");
        }
    }
    // The user knows that the core has UMAAL.
    for triple in ["thumbv8m.main-none-eabihf", "arm-linux-androideabi"] {
        assert_eq!(choose(triple, 32, Some("umaal")), Ok("umaal"));
    }
}

#[test]
fn a_request_for_another_architecture_is_refused() {
    for (triple, bits, request) in [
        ("x86_64-unknown-linux-gnu", 64, "aarch64"),
        ("i686-unknown-linux-gnu", 32, "umaal"),
        ("armv7-unknown-linux-gnueabihf", 32, "aarch64"),
        ("aarch64-unknown-linux-gnu", 64, "umaal"),
        ("aarch64-unknown-linux-gnu", 32, "aarch64"),
        ("arm64_32-apple-watchos", 32, "umaal"),
    ] {
        let expected =
            format!("optate_backend=\"{request}\" cannot run on {triple} with {bits}-bit limbs");
        assert_eq!(choose(triple, bits, Some(request)), Err(expected));
    }
}

#[test]
fn an_unknown_request_lists_the_backends() {
    for request in ["neon", "Portable", ""] {
        let error = choose("aarch64-unknown-linux-gnu", 64, Some(request)).unwrap_err();
        assert!(error.contains(&format!("\"{request}\" is unknown")), "{error}");
        assert!(Backend::ALL.iter().all(|backend| error.contains(backend.name())), "{error}");
    }
}
