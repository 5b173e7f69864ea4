//! What the examples share: the command line, and input as people save it.

#![allow(dead_code, unused_imports, unused_macros, reason = "each example uses a part")]

pub mod cases;
pub mod input;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

/// An example: it takes its arguments, and writes what it finds.
pub type Run = fn(&[&str], &mut dyn Write) -> Result<()>;

/// Any failure becomes one line and the exit status 1.
pub fn main(run: Run, usage: &str) -> ExitCode {
    match run_with_arguments(run, usage) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", format!("{error:#}").replace(char::is_control, " "));
            ExitCode::FAILURE
        }
    }
}

fn run_with_arguments(run: Run, usage: &str) -> Result<()> {
    let args = std::env::args_os().skip(1).map(|arg| arg.into_string());
    let args: Vec<_> =
        args.collect::<Result<_, _>>().map_err(|arg| anyhow!("{arg:?} is not UTF-8"))?;
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    match args[..] {
        ["-h" | "--help"] => Ok(writeln!(io::stdout(), "{usage}")?),
        _ => run(&args, &mut io::stdout()),
    }
}

/// Writes a secret in hex to a new file that only its owner may read.
pub fn save_secret(path: &str, secret: &[u8]) -> Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(path);
    file.and_then(|mut file| writeln!(file, "{}", hex::encode(secret)))
        .with_context(|| format!("cannot create {path}"))
}

/// The `Result` of an expression that names a curve, or an error if that curve's feature is off.
macro_rules! needs {
    ($feature:literal, $expression:expr) => {{
        #[cfg(feature = $feature)]
        let result = $expression;
        #[cfg(not(feature = $feature))]
        let result = Err(anyhow::anyhow!(
            "this curve is not compiled in; run cargo with `--features {}`",
            $feature
        ));
        result
    }};
}

pub(crate) use needs;
