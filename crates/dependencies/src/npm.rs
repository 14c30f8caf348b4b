//! The npm packages inside the page, the typeface among them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use crate::{Package, keys, text};

/// Whether a development tool leaves some code of its own in the page.
fn leaves_code(name: &str) -> bool {
    matches!(name, "vite" | "rolldown") || name.starts_with("workbox-")
}

pub(crate) fn lock(root: &Path) -> Result<Value> {
    let bytes = fs::read(root.join("web/package-lock.json"))?;
    Ok(serde_json::from_slice(&bytes)?)
}

pub(crate) fn shipped(root: &Path, lock: &Value) -> Vec<Package> {
    let package = |path: &str| {
        let (entry, (_, name)) = (&lock["packages"][path], path.rsplit_once("node_modules/")?);
        let is_tool = entry["dev"] == true || entry["devOptional"] == true;
        (!is_tool || leaves_code(name)).then(|| Package {
            name: name.into(),
            version: text(&entry["version"]).into(),
            licence: text(&entry["license"]).into(),
            authors: Vec::new(),
            folder: root.join("web").join(path),
        })
    };
    keys(&lock["packages"]).filter_map(package).collect()
}
