//! Inputs for both benchmarks, from `ddart gen`. Set `SEED` for other ones.

use std::{env, process::Command};

pub const DDART: &str = env!("CARGO_BIN_EXE_ddart");

/// What `ddart gen` prints for these arguments.
pub fn generated(arguments: &str) -> String {
    let seed = env::var("SEED").unwrap_or_else(|_| "1".to_owned());
    // Only a game that survives keeps the evaluator busy to its last turn.
    let kind = if arguments.starts_with("ddong") {
        "survives"
    } else {
        "any"
    };
    let mut command = Command::new(DDART);
    let output = command
        .args(["gen", "--seed", &seed, "--kind", kind])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
