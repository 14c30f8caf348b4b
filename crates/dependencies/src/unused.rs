//! Dependencies that no source file names.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use walkdir::WalkDir;

use crate::{items, keys, text};

const NOT_SOURCE: [&str; 6] = [
    "target",
    "node_modules",
    "generated",
    "dist",
    "package.json",
    "package-lock.json",
];

pub(crate) fn crates(root: &Path, metadata: &Value) -> Result<Vec<String>> {
    let (mut unused, mut declared) = (Vec::new(), Vec::new());
    for package in items(&metadata["packages"]).filter(|it| it["source"].is_null()) {
        let folder = Path::new(text(&package["manifest_path"])).with_file_name("");
        let source = source(&folder, &["rs"])?;
        for dependency in items(&package["dependencies"]) {
            let name = dependency["rename"]
                .as_str()
                .unwrap_or(text(&dependency["name"]));
            declared.push(name);
            if !names_crate(&source, name) {
                unused.push(format!("{} does not use {name}", text(&package["name"])));
            }
        }
    }
    let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
    let shared = manifest
        .lines()
        .skip_while(|&line| line != "[workspace.dependencies]")
        .skip(1);
    let shared = shared.take_while(|line| !line.starts_with('['));
    let idle = shared
        .filter_map(|line| Some(line.split_once(" = ")?.0))
        .filter(|name| !declared.contains(name));
    unused.extend(idle.map(|name| format!("no crate uses the workspace's {name}")));
    Ok(unused)
}

/// A package is in use if it is imported, or if a script runs one of its programs.
pub(crate) fn npm_packages(root: &Path, lock: &Value) -> Result<Vec<String>> {
    let web = root.join("web");
    let manifest: Value = serde_json::from_slice(&fs::read(web.join("package.json"))?)?;
    let source = source(&web, &["js", "mjs", "ts", "tsx", "css", "json"])?
        + &source(&root.join("xtask"), &["rs"])?;
    let scripts = manifest["scripts"].to_string();
    let is_used = |name: &str| {
        let mut programs = keys(&lock["packages"][format!("node_modules/{name}")]["bin"]);
        names_package(&source, name.trim_start_matches("@types/"))
            || programs.any(|program| names_word(&scripts, program))
    };
    let declared = keys(&manifest["dependencies"]).chain(keys(&manifest["devDependencies"]));
    let unused = declared.filter(|name| !is_used(name));
    Ok(unused
        .map(|name| format!("the page does not use {name}"))
        .collect())
}

fn source(folder: &Path, extensions: &[&str]) -> Result<String> {
    let mut source = String::new();
    let entries = WalkDir::new(folder).into_iter();
    for entry in entries.filter_entry(|it| !NOT_SOURCE.iter().any(|name| it.file_name() == *name)) {
        let path = entry?.into_path();
        if path.is_file()
            && extensions
                .iter()
                .any(|wanted| path.extension() == Some(wanted.as_ref()))
        {
            source += &fs::read_to_string(path)?;
        }
    }
    Ok(source)
}

fn names_crate(source: &str, name: &str) -> bool {
    let name = name.replace('-', "_");
    names_word(source, &format!("{name}::")) || source.contains(&format!("use {name} as "))
}

fn names_package(source: &str, name: &str) -> bool {
    let paths = [
        format!("\"{name}\""),
        format!("\"{name}/"),
        format!("node_modules/{name}/"),
    ];
    paths.iter().any(|path| source.contains(path))
}

/// Whether the text is there, other than as the end of a longer name.
fn names_word(source: &str, text: &str) -> bool {
    let is_part_of_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut places = source.match_indices(text);
    places.any(|(at, _)| !source[..at].ends_with(is_part_of_name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_name_or_a_mention_is_no_use() {
        let rust = "use serde_json::Value; // rayon\nlet x = my_tokio::spawn();";
        assert!(names_crate(rust, "serde-json"));
        for name in ["serde", "json", "rayon", "tokio"] {
            assert!(!names_crate(rust, name), "{name}");
        }
        let script = r#"import "preact/hooks"; import "idb-keyval";"#;
        assert!(names_package(script, "preact") && !names_package(script, "idb"));
    }
}
