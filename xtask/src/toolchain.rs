//! Finds or installs a Rust that can compile to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::{files, shell};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// The cargo that started this program.
pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// A `rustc` that has the WebAssembly library: the usual one, else conda-forge's, else rustup's.
pub(crate) fn wasm_rustc() -> Result<PathBuf> {
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    if has_target(&usual) {
        return Ok(usual);
    }
    if shell::is_installed("micromamba") {
        return from_conda();
    }
    if shell::is_installed("rustup") {
        shell::run(Command::new("rustup").args(["target", "add", TARGET]))?;
        return Ok(usual);
    }
    bail!("Rust's {TARGET} target is missing; install rustup (https://rustup.rs) and try again")
}

fn has_target(rustc: &Path) -> bool {
    let question = ["--print", "target-libdir", "--target", TARGET];
    shell::read(Command::new(rustc).args(question)).is_ok_and(|dir| Path::new(&dir).is_dir())
}

fn from_conda() -> Result<PathBuf> {
    let cache = cache_folder()?;
    let _lock = files::lock(&cache)?;
    let prefix = cache.join(format!("rust-{CONDA_RUST}"));
    files::unless_fresh(&prefix.join(".installed"), TARGET, || {
        eprintln!("Installing Rust for WebAssembly in {}", prefix.display());
        shell::run(
            Command::new("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
                .arg("--prefix")
                .arg(&prefix)
                .arg(format!("rust={CONDA_RUST}"))
                .arg(format!("rust-std-{TARGET}={CONDA_RUST}")),
        )
    })?;
    Ok(prefix.join("bin/rustc"))
}

fn cache_folder() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("no home folder to keep the WebAssembly toolchain in; set XDG_CACHE_HOME")?;
    Ok(cache.join("dama"))
}
