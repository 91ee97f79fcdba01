//! The file of saved progress. It is only ever replaced whole, and by more progress.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blockade_gen::player::{Save, SaveError};

use crate::guard::Guard;
use crate::output;

pub struct ProgressFile {
    path: Option<PathBuf>,
    /// The progress that was last read or offered, so that only a change is written.
    known: Save,
    /// What has gone wrong, if anything. No trouble with the file stops the game.
    pub notice: Option<String>,
}

impl ProgressFile {
    /// Opens `path`, or the usual file, and gives the progress in it.
    pub fn open(path: Option<PathBuf>) -> (Self, Save) {
        let path = path.or_else(|| Some(dirs::data_dir()?.join("blockade").join("progress.json")));
        let mut file = Self { path, known: Save::default(), notice: None };
        file.known = file.attempt(Self::read).unwrap_or_default();
        let save = file.known.clone();
        (file, save)
    }

    /// Adds `save` to the file, along with whatever another game has put there meanwhile.
    pub fn keep(&mut self, save: &Save) {
        if *save != self.known {
            self.known = save.clone();
            self.attempt(|file, path| {
                let mut all = file.read(path)?;
                all.merge(save);
                path.parent().map(fs::create_dir_all).transpose()?;
                output::write(Some(path), all.to_json(), &Guard::default())
            });
        }
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self, &Path) -> Result<T>) -> Option<T> {
        let path =
            self.path.clone().context("there is no data folder; name a file with --progress");
        let done = path.and_then(|path| work(self, &path).context(path.display().to_string()));
        done.map_err(|error| self.notice = Some(format!("progress is not saved: {error:#}"))).ok()
    }

    /// A file that cannot be understood is left alone if a later release wrote it, and otherwise
    /// copied aside before anything replaces it.
    fn read(&mut self, path: &Path) -> Result<Save> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Save::default()),
            bytes => bytes?,
        };
        match Save::parse(&String::from_utf8_lossy(&bytes)) {
            Err(SaveError::Unreadable(_)) if bytes.is_empty() => Ok(Save::default()),
            Err(SaveError::Unreadable(cause)) => {
                let copies = (1..).map(|number| format!("{}.unreadable-{number}", path.display()));
                let is_usable = |copy: &String| {
                    !Path::new(copy).exists() || fs::read(copy).is_ok_and(|held| held == bytes)
                };
                let copy = copies.into_iter().find(is_usable).unwrap_or_default();
                output::write(Some(copy.as_ref()), &bytes, &Guard::default())?;
                self.notice = Some(format!("unreadable progress is kept as {copy}: {cause}"));
                Ok(Save::default())
            }
            save => Ok(save?),
        }
    }
}
