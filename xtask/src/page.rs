//! Builds the whole page without writing to the checkout, which `cargo install` only lends us.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::project::Project;
use crate::{files, npm, shell, tables, wasm};

/// What in `web/` is no input of the bundle.
const NOT_SOURCE: [&str; 6] = [
    "node_modules",
    "generated",
    "dist",
    "tests",
    "test-results",
    "playwright-report",
];

/// Writes all that the page imports from `<web>/src/generated`.
pub(crate) fn generate(project: &Project, web: &Path) -> Result<()> {
    let _lock = files::lock(&project.work)?;
    tables::build(project, &web.join("src/generated/tables"))?;
    wasm::build(project, web)
}

/// Copies the sources to the target folder, bundles them there, and mirrors the result in `out`.
pub(crate) fn build(project: &Project, out: &Path) -> Result<()> {
    ensure!(
        out.join("index.html").exists() || files::list(out, &[])?.is_empty(),
        "{} holds other files, which would be deleted; name an empty folder",
        out.display()
    );
    let stage = project.work.join("stage");
    let _lock = files::lock(&stage)?;
    let (web, weights) = (stage.join("web"), stage.join("weights"));
    files::mirror(&project.root.join("web"), &web, &NOT_SOURCE)?;
    files::mirror(&project.root.join("weights"), &weights, &[])?;
    generate(project, &web)?;

    let inputs = [
        files::digest_folder(&web, &NOT_SOURCE)?,
        files::digest_folder(&web.join("src/generated"), &[])?,
        files::digest_folder(&weights, &[])?,
    ];
    let built = project.work.join(project.profile());
    let bundle = built.join("dist");
    files::unless_fresh(&built.join("dist.stamp"), inputs, || {
        npm::install(&web)?;
        shell::run(npm::command(&web).args(["run", "--silent", "build"]))?;
        files::mirror(&web.join("dist"), &bundle, &[])?;
        let effort = if project.release { "best" } else { "fast" };
        let compress = web.join("tools/compress.mjs");
        shell::run(Command::new("node").arg(compress).arg(&bundle).arg(effort))
    })?;
    files::mirror(&bundle, out, &[])
}
