//! Counting the instructions that a program executes, with a QEMU plugin.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::process::Run;
use crate::target::Target;

const PLUGIN_SOURCE: &str = include_str!("blocks.c");
const PLUGIN: &str = "blocks.so";

/// A straight run of instructions.
pub struct Block {
    /// From the start of the program's code. Blocks of shared libraries lie beyond its end.
    pub offset: u64,
    pub length: u64,
    pub runs: u64,
}

pub struct Counter {
    pub target: &'static Target,
    directory: TempDir,
}

impl Counter {
    /// Builds the plugin for the target's emulator.
    pub fn new(target: &'static Target) -> Result<Self> {
        target.ensure_installed()?;
        let directory = tempfile::tempdir()?;
        fs::write(directory.path().join("blocks.c"), PLUGIN_SOURCE)?;
        Command::new("cc")
            .current_dir(&directory)
            .args(["-O2", "-shared", "-fPIC", "blocks.c", "-o", PLUGIN])
            .arg(format!("-DAPI_VERSION={}", plugin_api_version(target.qemu())?))
            .run()?;
        Ok(Self { target, directory })
    }

    /// Runs a program to its end.
    pub fn blocks(&self, program: &Path, args: &[&str]) -> Result<Vec<Block>> {
        let mut qemu = self.target.emulator();
        qemu.arg("-plugin").arg(self.directory.path().join(PLUGIN));
        // Only 32-bit guests get a reserved address space by default. Without one, newer QEMUs
        // randomise addresses, and start-up, which reads the memory map, varies in cost.
        if self.target.qemu() == "qemu-aarch64" {
            qemu.args(["-R", "0x80000000"]);
        }
        // A panic's message should fit in one line of ours.
        qemu.env_remove("RUST_BACKTRACE");
        let output = qemu.arg(program).args(args).stdin(Stdio::null()).output()?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let (messages, report) = stderr.rsplit_once("\ncode ").unwrap_or((&stderr, ""));
        if !output.status.success() {
            let messages: Vec<&str> = messages.trim().lines().collect();
            bail!(
                "`{}` failed under {} ({}): {}",
                args.join(" "),
                self.target.qemu(),
                output.status,
                messages.join(" ")
            );
        }
        parse_report(report).context("the QEMU plugin left no readable report")
    }
}

fn parse_report(report: &str) -> Option<Vec<Block>> {
    let mut lines = report.lines();
    let code: u64 = lines.next()?.parse().ok()?;
    lines
        .map(|line| {
            let mut numbers = line.strip_prefix("block ")?.split(' ');
            let mut next = || numbers.next()?.parse::<u64>().ok();
            Some(Block { offset: next()?.wrapping_sub(code), length: next()?, runs: next()? })
        })
        .collect()
}

/// QEMU loads only plugins that declare a version within its own range.
fn plugin_api_version(qemu: &str) -> Result<u32> {
    ensure!(
        Command::new(qemu).arg("-help").read()?.contains("-plugin"),
        "{qemu} was built without plugins, as static builds are; counting needs one with them, such as Debian 12's"
    );
    let banner = Command::new(qemu).arg("-version").read()?;
    let major: u32 = banner
        .split_once("version ")
        .and_then(|(_, version)| version.split('.').next()?.parse().ok())
        .with_context(|| format!("`{qemu} -version` printed no version"))?;
    Ok(if major < 9 { 1 } else { 2 })
}
