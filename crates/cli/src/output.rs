//! Standard output.

use std::io::{self, ErrorKind};

/// Where a command writes its results. Messages and progress go to standard error.
pub(crate) type Out = io::Stdout;

/// Whether the reader stopped listening, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref());
    causes.any(|cause: &io::Error| cause.kind() == ErrorKind::BrokenPipe)
}
