//! Ways to run `dama`, each of which checks the exit code.

use assert_cmd::Command;
use serde_json::Value;

pub(crate) const DAMA: &str = env!("CARGO_BIN_EXE_dama");

pub(crate) fn dama(arguments: &[&str]) -> Command {
    let mut command = Command::new(DAMA);
    // Not the tables that whoever runs the tests may have built.
    command.env("DAMA_TABLES", env!("CARGO_TARGET_TMPDIR"));
    command.args(arguments);
    command
}

/// The standard output of a run that succeeds.
pub(crate) fn output(arguments: &[&str]) -> String {
    text(&dama(arguments).assert().success().get_output().stdout)
}

pub(crate) fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&output(&[arguments, &["--json"]].concat())).unwrap()
}

/// The message of a run that ends with this exit code and prints no result.
pub(crate) fn failure(code: i32, arguments: &[&str]) -> String {
    let run = dama(arguments).assert().code(code).stdout("");
    text(&run.get_output().stderr)
}

pub(crate) fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

#[track_caller]
pub(crate) fn assert_says(message: &str, part: &str) {
    assert!(message.contains(part), "{message:?} does not say {part:?}");
}
