//! Running the built command.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_cubenote");

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub out: String,
    pub err: String,
    pub status: i32,
}

/// `program`, without the variables that change what cubenote does.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in ["CUBENOTE_NOTATION", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(variable);
    }
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

/// `cubenote` with arguments that hold no spaces, and all three streams piped.
pub fn cubenote(arguments: &str) -> Command {
    let mut cubenote = command(BINARY);
    cubenote.args(arguments.split_whitespace());
    cubenote.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    cubenote
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = cubenote(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // After a usage error, nothing reads the input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Outcome {
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().expect("no signal ends a run"),
    }
}

/// The output of a run that must succeed without a word on standard error.
pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Outcome { out, err, status } = run(arguments, input);
    assert_eq!((err.as_str(), status), ("", 0), "cubenote {arguments}");
    out
}

/// One line of output for each of `inputs`.
pub fn lines(arguments: &str, inputs: &[impl AsRef<str>]) -> Vec<String> {
    let input: String = inputs.iter().flat_map(|line| [line.as_ref(), "\n"]).collect();
    let lines: Vec<String> = output(arguments, input).lines().map(str::to_owned).collect();
    assert_eq!(lines.len(), inputs.len(), "cubenote {arguments}");
    lines
}

pub fn objects(json_lines: &str) -> Vec<Value> {
    json_lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The rows of a tab-separated table, below its header.
pub fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}
