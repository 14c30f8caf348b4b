//! Copying folders, and skipping work whose inputs have not changed.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The files under `folder`, relative to it and in a fixed order, but for entries named in `skip`.
pub(crate) fn list(folder: &Path, skip: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.exists() {
        return Ok(files);
    }
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !skip.iter().any(|name| entry.file_name() == *name))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.to_owned());
        }
    }
    Ok(files)
}

/// Makes `to` hold exactly the files of `from`, leaving alone those that are equal or in `skip`.
pub(crate) fn mirror(from: &Path, to: &Path, skip: &[&str]) -> Result<()> {
    let wanted = list(from, skip)?;
    for stale in list(to, skip)?.iter().filter(|file| !wanted.contains(file)) {
        fs::remove_file(to.join(stale))?;
    }
    for file in wanted {
        write_if_changed(&to.join(&file), &read(&from.join(&file))?)?;
    }
    Ok(())
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Keeps the modification time of an equal file, so that cargo and Vite see no change.
pub(crate) fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A digest of the names and contents of a folder's files.
pub(crate) fn digest_folder(folder: &Path, skip: &[&str]) -> Result<u64> {
    list(folder, skip)?.iter().try_fold(0, |so_far, file| {
        Ok(digest((so_far, file, read(&folder.join(file))?)))
    })
}

/// Does `work` unless the file `stamp` says that it last succeeded on the same `inputs`.
pub(crate) fn unless_fresh(
    stamp: &Path,
    inputs: impl Hash,
    work: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let inputs = format!("{:016x}", digest(inputs));
    if fs::read_to_string(stamp).is_ok_and(|old| old == inputs) {
        return Ok(());
    }
    if stamp.exists() {
        fs::remove_file(stamp)?;
    }
    work()?;
    write_if_changed(stamp, inputs.as_bytes())
}

/// Waits until no other build uses `folder`, and holds it until the result is dropped.
pub(crate) fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let file = File::create(folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}
