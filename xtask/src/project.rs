//! Where the sources are, and where a build may write.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

pub(crate) struct Project {
    /// The workspace's root.
    pub(crate) root: PathBuf,
    /// Intermediate files, inside cargo's target folder.
    pub(crate) work: PathBuf,
    /// Whether to spend time on making the page small.
    pub(crate) release: bool,
}

impl Project {
    pub(crate) fn locate(release: bool) -> Result<Self> {
        // Read at run time, so that a copied target folder still serves its own checkout.
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let mut root = PathBuf::from(manifest);
        root.pop();
        let program = env::current_exe()?;
        let target = program.ancestors().nth(2).context("no target folder")?;
        Ok(Self {
            root,
            work: target.join("page"),
            release,
        })
    }

    pub(crate) fn profile(&self) -> &'static str {
        if self.release { "release" } else { "debug" }
    }
}
