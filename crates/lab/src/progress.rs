//! The progress bar that every long job shows on a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub(crate) fn bar(label: &str, done: u64, total: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {bar:30} {human_pos}/{human_len} {eta} {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_prefix(label.to_owned())
        .with_position(done)
}
