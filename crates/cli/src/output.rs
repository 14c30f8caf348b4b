//! Standard output.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

/// Where a command writes its results. Messages and progress go to standard error.
pub(crate) type Out = io::Stdout;

/// Whether the reader stopped listening, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref());
    causes.any(|cause: &io::Error| cause.kind() == ErrorKind::BrokenPipe)
}

/// Writes the one object that `--json` promises, on one line.
pub(crate) fn json(out: &mut Out, value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when nobody listens.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Shows that a line is awaited from the keyboard.
pub(crate) fn prompt() {
    let _ = write!(io::stderr(), "> ");
}
