//! The files of saved progress and of the journal. Each is only ever replaced whole, and by more.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blockade_gen::player::{Journal, Player, Save, SaveError};

use crate::guard::Guard;
use crate::output;

/// Both files. No trouble with either stops the game.
pub struct Stored {
    pub save: File<Save>,
    pub journal: File<Journal>,
}

impl Stored {
    /// Opens the progress at `path`, or in the usual place, and the journal beside it.
    pub fn open(path: Option<PathBuf>) -> Self {
        let path = path.or_else(|| Some(dirs::data_dir()?.join("blockade").join("progress.json")));
        let beside = path.as_ref().map(|path| path.with_extension("journal.json"));
        let journal = Journal::new(RandomState::new().hash_one(()));
        Self { save: File::open(path, Save::default()), journal: File::open(beside, journal) }
    }

    /// Stores what `player` has done, and tells it of what other games have stored meanwhile.
    pub fn keep(&mut self, player: &mut Player) {
        self.save.keep(player.save());
        self.journal.keep(player.journal());
        player.merge(&self.save.known, &self.journal.known);
    }

    /// What has gone wrong, if anything.
    pub fn notice(&self) -> Option<&str> {
        let failure = self.save.failure.as_ref().or(self.journal.failure.as_ref());
        failure.or(self.save.rescue.as_ref()).or(self.journal.rescue.as_ref()).map(String::as_str)
    }
}

/// What a [`File`] holds.
pub trait Document: Clone + PartialEq {
    const NAME: &str;
    const PARSE: fn(&str) -> Result<Self, SaveError>;
    const TO_JSON: fn(&Self) -> String;
    const MERGE: fn(&mut Self, &Self);
}

impl Document for Save {
    const NAME: &str = "progress";
    const PARSE: fn(&str) -> Result<Self, SaveError> = Self::parse;
    const TO_JSON: fn(&Self) -> String = Self::to_json;
    const MERGE: fn(&mut Self, &Self) = Self::merge;
}

impl Document for Journal {
    const NAME: &str = "the play log";
    const PARSE: fn(&str) -> Result<Self, SaveError> = Self::parse;
    const TO_JSON: fn(&Self) -> String = Self::to_json;
    const MERGE: fn(&mut Self, &Self) = Self::merge;
}

pub struct File<D> {
    path: Option<PathBuf>,
    /// All that has been read or offered, so that only a change is written.
    pub known: D,
    /// Why the last reading or writing failed.
    pub failure: Option<String>,
    /// Where a file that could not be understood was copied.
    pub rescue: Option<String>,
}

impl<D: Document> File<D> {
    fn open(path: Option<PathBuf>, known: D) -> Self {
        let mut file = Self { path, known, failure: None, rescue: None };
        file.attempt(Self::read);
        file
    }

    /// Adds `document` to the file, along with whatever another game has put there meanwhile.
    pub fn keep(&mut self, document: &D) {
        if *document != self.known || self.failure.is_some() {
            self.known = document.clone();
            self.attempt(|file, path| {
                file.read(path)?;
                path.parent().map(fs::create_dir_all).transpose()?;
                output::write(Some(path), D::TO_JSON(&file.known), &Guard::default())
            });
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self, &Path) -> Result<()>) {
        let path =
            self.path.clone().context("there is no data folder; name a file with --progress");
        let done = path.and_then(|path| work(self, &path).context(path.display().to_string()));
        self.failure = done.err().map(|error| format!("{} is not saved: {error:#}", D::NAME));
    }

    /// Adds what the file holds to what is known. A file that cannot be understood is left alone if
    /// a later release wrote it, and otherwise copied aside before anything replaces it.
    fn read(&mut self, path: &Path) -> Result<()> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            bytes => bytes?,
        };
        match D::PARSE(&String::from_utf8_lossy(&bytes)) {
            Err(SaveError::Unreadable(_)) if bytes.is_empty() => {}
            Err(SaveError::Unreadable(cause)) => {
                let copies = (1..).map(|number| format!("{}.unreadable-{number}", path.display()));
                let is_usable = |copy: &String| {
                    !Path::new(copy).exists() || fs::read(copy).is_ok_and(|held| held == bytes)
                };
                let copy = copies.into_iter().find(is_usable).unwrap_or_default();
                output::write(Some(copy.as_ref()), &bytes, &Guard::default())?;
                self.rescue =
                    Some(format!("{} was unreadable, and is kept as {copy}: {cause}", D::NAME));
            }
            stored => D::MERGE(&mut self.known, &stored?),
        }
        Ok(())
    }
}
