//! The Cortex-M boards that QEMU emulates, and how to link and run firmware for them.
//!
//! Firmware starts through `cortex-m-rt`. Its arguments, output and exit code go by semihosting.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::on_path;
use crate::setup;

pub const QEMU: &str = "qemu-system-arm";

/// Every board has this much flash at 0, and as much RAM at 0x20000000.
const MEMORY_BYTES: u32 = 4 << 20;

pub struct Board {
    pub name: &'static str,
    pub triple: &'static str,
    machine: &'static str,
    /// QEMU's properties for memories that are smaller on the real board.
    enlarged: &'static [&'static str],
}

static BOARDS: &[Board] = &[
    Board {
        name: "cortex-m4",
        triple: "thumbv7em-none-eabihf",
        machine: "mps2-an386",
        enlarged: &[],
    },
    Board {
        name: "cortex-m0",
        triple: "thumbv6m-none-eabi",
        machine: "microbit",
        enlarged: &["nrf51-soc.flash-size", "nrf51-soc.sram-size"],
    },
];

impl Board {
    /// Takes a short name or a triple.
    pub fn find(name: &str) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name == name || board.triple == name)
    }

    pub fn names() -> String {
        Vec::from_iter(BOARDS.iter().map(|board| board.name)).join(", ")
    }

    /// Makes a cargo command build firmware for this board. The memory map goes into `directory`.
    pub fn configure(&self, cargo: &mut Command, directory: &Path) -> Result<()> {
        let map = format!(
            "MEMORY {{
                FLASH : ORIGIN = 0, LENGTH = {MEMORY_BYTES}
                RAM : ORIGIN = 0x20000000, LENGTH = {MEMORY_BYTES}
            }}"
        );
        fs::create_dir_all(directory)?;
        fs::write(directory.join("memory.x"), map)?;
        let flags = ["-Clink-arg=-Tlink.x", &format!("-Clink-arg=-L{}", directory.display())];
        cargo.args(["--target", self.triple, "--config"]);
        cargo.arg(format!("target.{}.rustflags={flags:?}", self.triple));
        Ok(())
    }

    /// The command that runs `firmware` until it exits. More of QEMU's options may follow.
    pub fn emulator(&self, firmware: &Path, args: &[&str]) -> Command {
        let mut qemu = Command::new(QEMU);
        qemu.args(["-machine", self.machine, "-display", "none"]);
        qemu.args(["-monitor", "none", "-serial", "none", "-nic", "none"]);
        for property in self.enlarged {
            qemu.arg("-global").arg(format!("{property}={MEMORY_BYTES}"));
        }
        // QEMU reads a doubled comma as a plain one.
        let args = args.iter().map(|arg| format!(",arg={}", arg.replace(',', ",,")));
        qemu.arg("-semihosting-config");
        qemu.arg(format!("enable=on,target=native,arg=firmware{}", String::from_iter(args)));
        qemu.arg("-kernel").arg(firmware);
        qemu
    }

    pub fn missing_packages(&self) -> Vec<String> {
        if on_path(QEMU) { Vec::new() } else { vec![QEMU.to_owned()] }
    }

    pub fn ensure_installed(&self) -> Result<()> {
        setup::ensure_done(self.name, self.triple, self.missing_packages())
    }
}
