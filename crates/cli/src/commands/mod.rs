//! One module for each command.

mod serve;

use anyhow::Result;
use clap::Parser;

use crate::output::Out;

#[derive(Parser)]
pub(crate) enum Command {
    /// Serve the game to browsers
    Serve(serve::Args),
}

impl Command {
    pub(crate) fn run(self, out: &mut Out) -> Result<()> {
        match self {
            Self::Serve(args) => serve::run(args, out),
        }
    }
}
