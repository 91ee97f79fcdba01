//! Writing bytes: to standard output, or to a file that is replaced whole or not at all.

use std::fmt;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Whoever was reading standard output has gone, as `head` does. That is no fault.
#[derive(Debug)]
pub struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for Closed {}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Closed.into()),
        written => written.context("cannot write to standard output"),
    }
}

/// The file that `-o` names. `-` is standard output, as is no `-o`.
pub fn file_of(option: Option<&Path>) -> Option<&Path> {
    option.filter(|&path| path != "-")
}

/// Writes to the file that `-o` names, or else to standard output.
pub fn write(option: Option<&Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
    let Some(path) = file_of(option) else { return print(bytes) };
    replace(path, bytes.as_ref()).with_context(|| cannot_write(path))
}

/// Finds out before the work whether [`write`] could write there.
pub fn check(option: Option<&Path>) -> Result<()> {
    let Some(path) = file_of(option).filter(|path| !is_stream(path)) else { return Ok(()) };
    draft_for(&resolved(path)).map(drop).with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_stream(path) {
        return Ok(fs::write(path, bytes)?);
    }
    let path = resolved(path);
    let draft = draft_for(&path)?;
    draft.as_file().write_all(bytes)?;
    // A power cut must not trade an old file for an empty one. New files, which may come in
    // thousands, are not worth a wait for the disk each.
    if path.exists() {
        draft.as_file().sync_all()?;
    }
    draft.persist(path).map_err(|failed| failed.error)?;
    Ok(())
}

/// Whether it is a pipe or a device, which must be written to and never replaced.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// The file behind any links, so that they survive.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// An empty file beside `path` with its permissions. It goes when dropped.
fn draft_for(path: &Path) -> Result<NamedTempFile> {
    let folder = path.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref());
    ensure!(!path.is_dir(), "it is a folder");
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // A plain temporary file would be readable by its owner alone.
    let create = |name: &Path| fs::File::create_new(name);
    let draft = tempfile::Builder::new().prefix(".blockade-").make_in(folder, create)?;
    if let Ok(old) = path.metadata() {
        ensure!(!old.permissions().readonly(), "it is read-only");
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
