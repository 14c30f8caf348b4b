//! What Dama takes from others: `check` judges it, and `notices` prints its licences.

mod crates;
mod licences;
mod npm;
mod unused;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

/// A package of which something ends up in the program or its page.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    name: String,
    version: String,
    /// An SPDX expression; empty if the package states none.
    licence: String,
    authors: Vec<String>,
    folder: PathBuf,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this through cargo")?;
    let root = Path::new(&manifest).ancestors().nth(2);
    let root = root.context("no workspace")?;
    let (metadata, lock) = (crates::metadata(root)?, npm::lock(root)?);
    let mut shipped = crates::shipped(&metadata);
    shipped.extend(npm::shipped(root, &lock));
    shipped.sort();
    match env::args().nth(1).as_deref() {
        Some("notices") => Ok(io::stdout().write_all(licences::notices(&shipped)?.as_bytes())?),
        Some("check") => {
            let mut faults = licences::refused(&shipped);
            faults.extend(unused::crates(root, &metadata)?);
            faults.extend(unused::npm_packages(root, &lock)?);
            ensure!(faults.is_empty(), "{}", faults.join("\nerror: "));
            println!(
                "{} packages are shipped, all under accepted licences.",
                shipped.len()
            );
            Ok(())
        }
        _ => bail!("usage: cargo run --package dama-dependencies check|notices"),
    }
}

/// A string of Cargo's or npm's JSON, which is empty where there is none.
fn text(value: &serde_json::Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    value.as_array().into_iter().flatten()
}

fn keys(value: &serde_json::Value) -> impl Iterator<Item = &str> {
    let entries = value.as_object().into_iter().flatten();
    entries.map(|(key, _)| key.as_str())
}
