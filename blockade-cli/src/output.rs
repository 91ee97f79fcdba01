//! Writing bytes: to standard output, or to a file that is replaced whole or not at all.

use std::borrow::Cow;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempPath};

use crate::guard::Guard;
use crate::input::Input;
use crate::text;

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
pub fn write(option: Option<&Path>, bytes: impl AsRef<[u8]>, guard: &Guard) -> Result<()> {
    match file_of(option) {
        None => print(bytes),
        Some(path) if is_stream(path) => fs::write(path, bytes).with_context(|| cannot_write(path)),
        Some(path) => write_all(&[(path, Content::Bytes(bytes.as_ref()))], &[], guard),
    }
}

/// The same for a text of any length, which `make` hands over in pieces.
pub fn write_pieces<T>(
    option: Option<&Path>,
    guard: &Guard,
    make: impl FnOnce(&mut dyn FnMut(String) -> Result<()>) -> Result<T>,
) -> Result<T> {
    let Some(path) = file_of(option) else { return make(&mut print) };
    let (is_stream, failed) = (is_stream(path), || cannot_write(path));
    // The pieces gather in a file with no name, which an interrupted run cannot leave behind.
    let file = if is_stream {
        File::create(path)
    } else {
        tempfile::tempfile_in(folder_of(&resolved(path)))
    };
    let file = file.with_context(failed)?;
    let mut pieces = BufWriter::new(&file);
    let made = make(&mut |piece| pieces.write_all(piece.as_bytes()).with_context(failed))?;
    pieces.flush().with_context(failed)?;
    if !is_stream {
        write_all(&[(path, Content::File(&file))], &[], guard)?;
    }
    Ok(made)
}

/// What a file is to hold.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Bytes(&'a [u8]),
    /// All of another file.
    File(&'a File),
}

impl<'a> Content<'a> {
    fn reader(self) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match self {
            Self::Bytes(bytes) => Box::new(bytes),
            Self::File(mut file) => Box::new(file.rewind().map(|()| file)?),
        })
    }

    /// `None` if it could not be read back as text.
    fn text(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Bytes(bytes) => str::from_utf8(bytes).ok().map(Cow::from),
            Self::File(_) => text::read(self.reader().ok()?).ok().map(Cow::from),
        }
    }

    /// Whether the file at `path` holds it already.
    fn is_in(self, path: &Path) -> io::Result<bool> {
        let (mut old, mut new) = (File::open(path)?, self.reader()?);
        let next = |from: &mut dyn Read| {
            let mut bytes = Vec::new();
            from.take(1 << 16).read_to_end(&mut bytes).map(|_| bytes)
        };
        loop {
            let (old, new) = (next(&mut old)?, next(&mut new)?);
            if old != new || old.is_empty() {
                return Ok(old == new);
            }
        }
    }
}

/// Writes some files and removes others, unless that loses a person's work. All are drafted before
/// any is replaced, so that a full disk cannot lose a level on its way from one file to another.
pub fn write_all(files: &[(&Path, Content)], removed: &[&Path], guard: &Guard) -> Result<()> {
    let paths: Vec<_> = files.iter().map(|&(path, _)| path).chain(removed.to_vec()).collect();
    guard.check(&paths, &|show| {
        for &(path, content) in files {
            content.text().inspect(|text| show(Input::of_file(path, String::new()).source(text)));
        }
        Ok(())
    })?;
    let mut drafts = Vec::new();
    for &(path, content) in files {
        if !content.is_in(path).unwrap_or(false) {
            let draft = draft(&resolved(path), content).with_context(|| cannot_write(path))?;
            drafts.push((path, draft));
        }
    }
    for (path, draft) in drafts {
        let replaced = draft.persist(resolved(path)).map_err(|failed| failed.error);
        replaced.with_context(|| cannot_write(path))?;
    }
    removed.iter().try_for_each(|path| fs::remove_file(path).with_context(|| cannot_write(path)))
}

/// Finds out before the work whether there is a place to write.
pub fn check(option: Option<&Path>) -> Result<()> {
    let Some(path) = file_of(option).filter(|path| !is_stream(path)) else { return Ok(()) };
    draft_for(&resolved(path)).map(drop).with_context(|| cannot_write(path))
}

/// Finds out before the work whether [`write`] would take something that holds no levels.
pub fn check_report(option: Option<&Path>, guard: &Guard) -> Result<()> {
    check(option)?;
    guard.check_report(file_of(option).as_slice())
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn draft(path: &Path, content: Content) -> Result<TempPath> {
    let draft = draft_for(path)?;
    io::copy(&mut content.reader()?, &mut draft.as_file())?;
    // A power cut must not trade an old file for an empty one. New files, which may come in
    // thousands, are not worth a wait for the disk each.
    if path.exists() {
        draft.as_file().sync_all()?;
    }
    Ok(draft.into_temp_path())
}

/// Whether it is a pipe or a device, which must be written to and never replaced.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// The file behind any links, so that they survive.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref())
}

/// An empty file beside `path` with its permissions. It goes when dropped.
fn draft_for(path: &Path) -> Result<NamedTempFile> {
    let folder = folder_of(path);
    ensure!(!path.is_dir(), "it is a folder");
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // A plain temporary file would be readable by its owner alone.
    let create = |name: &Path| File::create_new(name);
    let draft = tempfile::Builder::new().prefix(".blockade-").make_in(folder, create)?;
    if let Ok(old) = path.metadata() {
        ensure!(!old.permissions().readonly(), "it is read-only");
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
