//! Which licences Dama accepts, and the notices that they ask for.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use spdx::{Expression, ParseMode};

use crate::Package;

/// From a program that uses a package unchanged, none asks for more than a notice.
const ACCEPTED: [&str; 11] = [
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "Unicode-3.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "MPL-2.0",
    "OFL-1.1",
];

const FILE_NAMES: [&str; 6] = [
    "licen",
    "copying",
    "copyright",
    "notice",
    "unlicense",
    "third-party",
];

const PREFACE: &str = "\
Dama is under the MIT licence, which is in the file LICENSE. It holds parts of Rust's standard
library (MIT OR Apache-2.0, by the Rust Project's contributors) and of the packages below, whose
licences follow the list. The source of each is published, under that name and version, in the
package registry of Rust or of npm.
";

/// A line for each package that cannot be shipped.
pub(crate) fn refused(packages: &[Package]) -> Vec<String> {
    let refused = packages.iter().filter(|it| !is_accepted(&it.licence));
    let line = |it: &Package| {
        format!(
            "{}: the licence \"{}\" is not accepted",
            title(it),
            it.licence
        )
    };
    refused.map(line).collect()
}

fn is_accepted(licence: &str) -> bool {
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| {
            term.license
                .id()
                .is_some_and(|id| ACCEPTED.contains(&id.name))
        })
    })
}

/// The list of packages, then each distinct text once, under the packages that came with it.
pub(crate) fn notices(packages: &[Package]) -> Result<String> {
    let mut out = format!("{PREFACE}\n");
    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in packages {
        write!(out, "{}: {}", title(package), package.licence)?;
        let texts =
            texts(package).with_context(|| format!("cannot read {}", package.folder.display()))?;
        if texts.is_empty() {
            out += ", in its standard wording (the package has no licence file)";
            for author in &package.authors {
                write!(out, "; by {author}")?;
            }
        }
        out.push('\n');
        for text in texts {
            holders.entry(text).or_default().push(title(package));
        }
    }
    let mut sections: Vec<_> = holders.into_iter().collect();
    sections.sort_by(|a, b| a.1.cmp(&b.1));
    for (text, titles) in sections {
        writeln!(out, "\n{:=<80}\n{}\n\n{text}", "", titles.join("\n"))?;
    }
    Ok(out)
}

fn texts(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(&package.folder)? {
        let path = entry?.path();
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if path.is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            let text = String::from_utf8_lossy(&fs::read(path)?).replace('\r', "");
            texts.push(text.trim_end().to_owned());
        }
    }
    Ok(texts)
}

fn title(package: &Package) -> String {
    format!("{} {}", package.name, package.version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_accepted_choice_is_enough_but_every_condition_must_be() {
        for licence in [
            "MIT/Apache-2.0",
            "GPL-3.0-only OR MIT",
            "(MIT OR Apache-2.0) AND Unicode-3.0",
        ] {
            assert!(is_accepted(licence), "{licence}");
        }
        for licence in [
            "GPL-3.0-only",
            "MIT AND AGPL-3.0-only",
            "SEE LICENSE IN x",
            "",
        ] {
            assert!(!is_accepted(licence), "{licence}");
        }
    }

    #[test]
    fn a_shared_text_is_printed_once_under_all_who_use_it() {
        let root = tempfile::tempdir().unwrap();
        let package = |name: &str, file: &str, text: &str| {
            let folder = root.path().join(name);
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join(file), text).unwrap();
            let (version, licence, authors) = ("1".into(), "MIT".into(), vec!["The C team".into()]);
            Package {
                name: name.into(),
                version,
                licence,
                authors,
                folder,
            }
        };
        let packages = [
            package("a", "LICENSE-MIT", "Terms.\r\n"),
            package("b", "Licence.md", "Terms.\n"),
            package("c", "README.md", "No terms."),
        ];
        let notices = notices(&packages).unwrap();
        assert!(notices.ends_with("=\na 1\nb 1\n\nTerms.\n"), "{notices}");
        assert!(notices.contains("no licence file); by The C team\n"));
    }
}
