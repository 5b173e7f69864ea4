//! A cycle model of the nine processors of Kammler et al. No hardware is built or simulated: the
//! model multiplies counts of operations by the paper's cycles, and adds a fitted overhead.

#![cfg_attr(not(feature = "bn256-dsd"), allow(unused))]

#[path = "../common/mod.rs"]
mod common;
#[path = "../variants/counts.rs"]
mod counts;
mod designs;
mod model;
#[path = "../variants/paper.rs"]
mod paper;

use std::io::Write;

use anyhow::{Result, ensure};
use optate::variants::PairingVariant;

use counts::Counts;
use designs::DESIGNS;
use model::{FITTED_ON, Model, Sample};

const USAGE: &str = "usage: cycle_model";

fn main() -> std::process::ExitCode {
    common::main(run, USAGE)
}

fn run(args: &[&str], out: &mut dyn Write) -> Result<()> {
    ensure!(args.is_empty(), USAGE);
    let count: Result<fn(PairingVariant) -> Counts> =
        common::needs!("bn256-dsd", Ok(Counts::of::<optate::curves::Bn256Dsd> as _));
    let count = count?;

    let samples = Sample::all();
    let model = Model::fit(samples.iter().filter(|sample| sample.is_fitted()));
    writeln!(out, "This is a model, not a measurement. Its overhead, fitted on {FITTED_ON},")?;
    writeln!(out, "is {:.1} cycles for each operation in Fp.\n", model.overhead)?;
    write_errors(&model, &samples, out)?;
    write_predictions(&model, count, out)
}

fn write_errors(model: &Model, samples: &[Sample], out: &mut dyn Write) -> Result<()> {
    writeln!(out, "With the paper's counts, in ms:\n")?;
    writeln!(out, "design  variant          paper  model   error")?;
    for sample in samples {
        let Sample { design, variant, counts, ms } = sample;
        let (modelled, error) = (model.ms(design, counts), 100.0 * model.error(sample));
        let role = if sample.is_fitted() { "fitted" } else { "held out" };
        write!(out, "{:<7} {:<15} ", design.name, variant.name())?;
        writeln!(out, "{ms:>6.1} {modelled:>6.1} {error:>+6.1}%  {role}")?;
    }

    let held_out = samples.iter().filter(|sample| !sample.is_fitted());
    let errors: Vec<_> = held_out.map(|sample| 100.0 * model.error(sample).abs()).collect();
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    let worst = errors.iter().copied().fold(0.0, f64::max);
    write!(out, "\nOn the {} times held out, ", errors.len())?;
    Ok(writeln!(out, "the error is {mean:.1}% on average and {worst:.1}% at worst.\n")?)
}

fn write_predictions(
    model: &Model,
    count: fn(PairingVariant) -> Counts,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "With this crate's counts on {}, in modelled ms:\n", paper::CURVE)?;
    let names = DESIGNS.map(|design| format!("{:>7}", design.name));
    writeln!(out, "{:<15}{}", "variant", names.concat())?;
    for &variant in PairingVariant::ALL {
        let counts = count(variant);
        let times = DESIGNS.map(|design| format!("{:>7.1}", model.ms(&design, &counts)));
        writeln!(out, "{:<15}{}", variant.name(), times.concat())?;
    }
    Ok(())
}
