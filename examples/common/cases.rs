//! Lists of cases, as in Ethereum's test vectors.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::input::bytes;

/// `compute` gives a verdict or a string of hex. Each case is a bare input, which must not be false,
/// or `{"name", "input", "output"}` with the result to expect: `null` if the input must be refused.
pub fn check(
    cases: &[Value],
    compute: &dyn Fn(&Value) -> Result<Value>,
    out: &mut dyn Write,
) -> Result<()> {
    ensure!(!cases.is_empty(), "there is nothing to check");
    for (case, number) in cases.iter().zip(1..) {
        let name = case["name"].as_str().map_or_else(|| format!("case {number}"), str::to_owned);
        let result = compute(case.get("input").unwrap_or(case));
        let found = match &result {
            Ok(Value::Bool(true)) => "valid".to_owned(),
            Ok(Value::Bool(false)) => "not valid".to_owned(),
            Ok(other) => other.to_string(),
            Err(error) => format!("refused: {error:#}"),
        };
        match case.get("output") {
            None if result.as_ref().is_ok_and(|result| *result != false) => {
                writeln!(out, "{name}: {found}")?;
            }
            None => bail!("{name}: {found}"),
            Some(output) if agrees(&result, output) => writeln!(out, "{name}: {found}, as listed")?,
            Some(output) => bail!("{name}: {found}, but its `output` is {output}"),
        }
    }
    Ok(())
}

fn agrees(result: &Result<Value>, output: &Value) -> bool {
    match (result, output) {
        (Ok(found), Value::String(_)) => {
            matches!((bytes(found), bytes(output)), (Ok(a), Ok(b)) if a == b)
        }
        (Ok(found), _) => found == output,
        // Some suites do not tell a malformed input from a false one.
        (Err(_), _) => matches!(output, Value::Null | Value::Bool(false)),
    }
}
