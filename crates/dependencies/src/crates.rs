//! The Rust crates inside the program and the page's WebAssembly.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::{Package, items, text};

pub(crate) fn metadata(root: &Path) -> Result<Value> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root).stderr(Stdio::inherit());
    cargo.args(["metadata", "--locked", "--format-version=1"]);
    for platform in ["host-tuple", "wasm32-unknown-unknown"] {
        cargo.args(["--filter-platform", platform]);
    }
    let output = cargo.output()?;
    ensure!(output.status.success(), "cargo metadata failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Everything that `dama` and the WebAssembly doors reach, but for what only builds or tests them.
pub(crate) fn shipped(metadata: &Value) -> Vec<Package> {
    let by_id = |list, id| items(list).find(|entry| entry["id"] == id);
    let is_root = |package: &&Value| {
        let name = text(&package["name"]);
        name == "dama" || name.starts_with("dama-wasm-")
    };
    let roots = items(&metadata["packages"]).filter(is_root);
    let mut waiting: Vec<&str> = roots.map(|package| text(&package["id"])).collect();
    let (mut seen, mut shipped) = (BTreeSet::new(), Vec::new());
    while let Some(id) = waiting.pop() {
        let (Some(package), Some(node)) = (
            by_id(&metadata["packages"], id),
            by_id(&metadata["resolve"]["nodes"], id),
        ) else {
            continue;
        };
        let is_macro = items(&package["targets"]).any(|target| target["kind"][0] == "proc-macro");
        if is_macro || !seen.insert(id) {
            continue;
        }
        let is_linked = |edge: &&Value| items(&edge["dep_kinds"]).any(|it| it["kind"].is_null());
        let linked = items(&node["deps"]).filter(is_linked);
        waiting.extend(linked.map(|edge| text(&edge["pkg"])));
        if !package["source"].is_null() {
            shipped.push(Package {
                name: text(&package["name"]).into(),
                version: text(&package["version"]).into(),
                licence: text(&package["license"]).into(),
                authors: items(&package["authors"])
                    .map(|it| text(it).into())
                    .collect(),
                folder: Path::new(text(&package["manifest_path"])).with_file_name(""),
            });
        }
    }
    shipped
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_is_linked_is_shipped() {
        let theirs = |id, kind| json!({"id": id, "name": id, "source": "registry", "targets": [{"kind": [kind]}]});
        let edge = |id, kind: Option<&str>| json!({"pkg": id, "dep_kinds": [{"kind": kind}]});
        let metadata = json!({
            "packages": [
                {"id": "dama", "name": "dama"},
                theirs("direct", "lib"), theirs("indirect", "lib"),
                theirs("tester", "lib"), theirs("derive", "proc-macro"),
            ],
            "resolve": {"nodes": [
                {"id": "dama", "deps": [edge("direct", None), edge("tester", Some("dev"))]},
                {"id": "direct", "deps": [edge("indirect", None), edge("derive", None)]},
                {"id": "indirect"}, {"id": "tester"}, {"id": "derive"},
            ]},
        });
        let names = Vec::from_iter(shipped(&metadata).into_iter().map(|it| it.name));
        assert_eq!(names, ["direct", "indirect"]);
    }
}
