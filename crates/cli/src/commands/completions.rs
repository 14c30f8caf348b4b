//! `dama completions`

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::output::Out;

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(args: Args, out: &mut Out) -> Result<()> {
    // The generator panics if it cannot write, as when a pipe is closed.
    let mut script = Vec::new();
    let mut program = crate::Arguments::command();
    clap_complete::generate(args.shell, &mut program, "dama", &mut script);
    Ok(out.write_all(&script)?)
}
