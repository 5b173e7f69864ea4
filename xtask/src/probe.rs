//! Building the `probe` crate, and measuring one round of its operations.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::counter::Counter;
use crate::process::Run;
use crate::workspace::{self, Workspace};

#[derive(Clone, Copy, PartialEq)]
pub enum Kernels {
    Assembly,
    Portable,
}

/// A build with one curve, so that no count depends on which others were asked for.
pub struct Probe<'a> {
    counter: &'a Counter,
    curve: &'a str,
    /// Holds a copy of the program, since the next build replaces cargo's.
    directory: TempDir,
    pub backend: String,
    pub operations: Vec<String>,
}

/// The work at one place in the code, summed over `ROUNDS`.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub runs: i64,
    pub instructions: i64,
}

/// What is left of a run of three rounds after a run of one is taken off, and the setup with it.
pub const ROUNDS: i64 = 2;

impl<'a> Probe<'a> {
    pub fn build(
        workspace: &Workspace,
        counter: &'a Counter,
        curve: &'a str,
        kernels: Kernels,
    ) -> Result<Self> {
        let target = counter.target;
        let mut cargo = workspace::cargo();
        cargo.args(["build", "--quiet", "--release", "--package=probe", "--no-default-features"]);
        cargo.args(["--features", &curve.replace('_', "-")]);
        if kernels == Kernels::Assembly {
            cargo.args(["--features", "asm"]);
        }
        // Only this mangling keeps generic arguments, which tell G1's functions from G2's.
        cargo.args(["--config", "build.rustflags=['-Csymbol-mangling-version=v0']"]);
        // Apart from other builds, which that flag would make stale.
        let build_directory = workspace.target_directory.join("probe");
        cargo.arg("--target-dir").arg(&build_directory);
        target.configure(&mut cargo);
        cargo.capture()?;

        let built = build_directory.join(target.triple).join("release/probe");
        let directory = tempfile::tempdir()?;
        let program = directory.path().join("probe");
        fs::copy(&built, &program).with_context(|| format!("cannot copy {}", built.display()))?;

        let description = target.emulator().arg(&program).arg(curve).read()?;
        let (backend, operations) =
            description.split_once('\n').context("the probe listed no operations")?;
        ensure!(
            kernels == Kernels::Assembly || backend == "portable",
            "the build without `asm` has the backend {backend}"
        );
        Ok(Self {
            counter,
            curve,
            directory,
            backend: backend.to_owned(),
            operations: operations.split(' ').map(str::to_owned).collect(),
        })
    }

    pub fn program(&self) -> PathBuf {
        self.directory.path().join("probe")
    }

    fn ensure_has(&self, operation: &str) -> Result<()> {
        ensure!(
            self.operations.iter().any(|name| name == operation),
            "unknown operation `{operation}`; on {}, choose from {}",
            self.curve,
            self.operations.join(", ")
        );
        Ok(())
    }

    /// The work of `ROUNDS` rounds, by offset in the program's code.
    pub fn work(&self, operation: &str) -> Result<BTreeMap<u64, Work>> {
        self.ensure_has(operation)?;
        let mut work = BTreeMap::<u64, Work>::new();
        for (rounds, sign) in [(1 + ROUNDS, 1), (1, -1)] {
            let args = [self.curve, operation, &rounds.to_string()];
            for block in self.counter.blocks(&self.program(), &args)? {
                let runs = sign * block.runs as i64;
                let place = work.entry(block.offset).or_default();
                place.runs += runs;
                place.instructions += runs * block.length as i64;
            }
        }
        ensure!(total(&work) > 0, "more rounds of `{operation}` took no more instructions");
        Ok(work)
    }

    /// The instructions of one round.
    pub fn count(&self, operation: &str) -> Result<u64> {
        Ok(total(&self.work(operation)?) as u64)
    }
}

/// The instructions of one round.
pub fn total(work: &BTreeMap<u64, Work>) -> i64 {
    work.values().map(|place| place.instructions).sum::<i64>() / ROUNDS
}
