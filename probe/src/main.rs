//! Repeats one operation of `optate` on one curve, for `cargo xtask` to measure.
//!
//! `probe CURVE` prints the backend on one line and the curve's operations on the next.
//! `probe CURVE OPERATION ROUNDS` runs one and prints nothing.

mod inputs;
mod operations;

use std::process::ExitCode;

use operations::{Operation, operations};

fn main() -> ExitCode {
    let args: Vec<String> =
        std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    let result = match args.as_slice() {
        [curve] => describe(curve),
        [curve, operation, rounds] => run(curve, operation, rounds),
        _ => Err("usage: probe CURVE [OPERATION ROUNDS]".into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn describe(curve: &str) -> Result<(), String> {
    let operations = operations_of(curve)?;
    let names: Vec<&str> = operations.iter().map(|(name, _)| name.as_str()).collect();
    println!("{}\n{}", optate::backend(), names.join(" "));
    Ok(())
}

fn run(curve: &str, operation: &str, rounds: &str) -> Result<(), String> {
    let (_, repeat) = operations_of(curve)?
        .into_iter()
        .find(|(name, _)| name == operation)
        .ok_or_else(|| format!("no operation `{operation}`; `probe {curve}` lists them"))?;
    let rounds =
        rounds.parse().map_err(|error| format!("`{rounds}` is not a number of rounds: {error}"))?;
    repeat(rounds);
    Ok(())
}

fn operations_of(curve: &str) -> Result<Vec<Operation>, String> {
    match curve.replace('_', "-").as_str() {
        #[cfg(feature = "bn254-nogami")]
        "bn254-nogami" => Ok(operations::<optate::curves::Bn254Nogami>()),
        #[cfg(feature = "bn254-eth")]
        "bn254-eth" => Ok(operations::<optate::curves::Bn254Eth>()),
        #[cfg(feature = "bn446")]
        "bn446" => Ok(operations::<optate::curves::Bn446>()),
        #[cfg(feature = "bn638")]
        "bn638" => Ok(operations::<optate::curves::Bn638>()),
        #[cfg(feature = "bn462")]
        "bn462" => Ok(operations::<optate::curves::Bn462>()),
        #[cfg(feature = "bn-p256")]
        "bn-p256" => Ok(operations::<optate::curves::BnP256>()),
        #[cfg(feature = "bn256-dsd")]
        "bn256-dsd" => Ok(operations::<optate::curves::Bn256Dsd>()),
        #[cfg(feature = "sm9")]
        "sm9" => Ok(operations::<optate::curves::Sm9>()),
        #[cfg(feature = "bls12-381")]
        "bls12-381" => Ok(operations::<optate::curves::Bls12_381>()),
        #[cfg(feature = "bls12-377")]
        "bls12-377" => Ok(operations::<optate::curves::Bls12_377>()),
        _ => Err(format!("no curve `{curve}` in this build; each curve is a feature")),
    }
}
