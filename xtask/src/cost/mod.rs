//! `cargo xtask cost`: instruction counts, beside the goals and the best peers.

pub mod data;
mod table;

use std::io;

use anyhow::{Result, ensure};

use self::data::{Case, Goals, Records};
use self::table::Row;
use crate::counter::Counter;
use crate::probe::{Kernels, Probe};
use crate::target::Target;
use crate::workspace::Workspace;

/// The operation that is also counted without assembly.
const HEADLINE: &str = "pairing";

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        long = "target",
        value_name = "TARGET",
        default_values = ["aarch64", "armv7"],
        help = format!("One of {}, or its triple", Target::names()),
    )]
    targets: Vec<String>,
    /// A curve, with underscores or hyphens
    #[arg(
        long = "curve",
        value_name = "CURVE",
        default_values = ["bn254_nogami", "bn254_eth", "bls12_381", "bn446", "bn638"],
    )]
    curves: Vec<String>,
    /// An operation of the probe, such as pairing or g1-mul [default: all]
    #[arg(long = "op", value_name = "OPERATION")]
    operations: Vec<String>,
    /// Only the pairing, its Miller loops and the products in G1 and G2, which build quickly
    #[arg(long, conflicts_with = "operations")]
    headline: bool,
    /// Skip the pairing without assembly, which halves the builds
    #[arg(long)]
    no_portable: bool,
    /// Write these counts to xtask/data/counts.tsv, and keep the others there
    #[arg(long, conflicts_with = "check")]
    record: bool,
    /// Fail if a count is over 3% above its record, or has none
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Result<()> {
    let workspace = Workspace::load()?;
    let curves = args.curves.iter().map(|name| workspace.curve(name));
    let curves = curves.collect::<Result<Vec<_>>>()?;
    let counters = args.targets.iter().map(|name| Counter::new(Target::find(name)?));
    let counters = counters.collect::<Result<Vec<_>>>()?;
    let goals = Goals::load()?;
    let mut records = Records::load()?;

    let out = &mut io::stdout();
    let mut rows = Vec::new();
    for counter in &counters {
        for (index, curve) in curves.iter().enumerate() {
            let (backend, measured) = measure(&args, &workspace, counter, curve)?;
            if index == 0 {
                table::write_heading(out, counter.target, &backend)?;
            }
            for row in measured {
                table::write_row(out, &row, records.get(&row.case), goals.get(&row.case))?;
                rows.push(row);
            }
        }
    }
    table::write_legend(out)?;

    if args.check {
        check(&records, &rows)?;
    }
    if args.record {
        for row in rows {
            records.set(row.case, row.count);
        }
        records.save()?;
    }
    Ok(())
}

/// The name of the backend, and a row for each operation.
fn measure(
    args: &Args,
    workspace: &Workspace,
    counter: &Counter,
    curve: &str,
) -> Result<(String, Vec<Row>)> {
    let build = |kernels| Probe::build(workspace, counter, curve, kernels);
    let probe = build(Kernels::Assembly)?;
    let operations = match args.operations.as_slice() {
        [] if args.headline => &probe.headline.operations,
        [] => &probe.full()?.operations,
        chosen => chosen,
    };
    let mut rows = Vec::new();
    for operation in operations {
        let count = probe.count(operation)?;
        let portable = (operation == HEADLINE && !args.no_portable)
            .then(|| build(Kernels::Portable)?.count(operation))
            .transpose()?;
        let case = Case::new(counter.target.name, curve, operation);
        rows.push(Row { case, count, portable });
    }
    Ok((probe.headline.backend, rows))
}

fn check(records: &Records, rows: &[Row]) -> Result<()> {
    let mut failures = 0;
    for row in rows {
        if let Err(error) = records.check(&row.case, row.count) {
            eprintln!("{error}");
            failures += 1;
        }
    }
    ensure!(
        failures == 0,
        "{failures} of {} counts failed the check; if that is intended, run again with --record",
        rows.len()
    );
    Ok(())
}
