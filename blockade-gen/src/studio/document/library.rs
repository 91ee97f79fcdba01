//! The levels that a document began with or has taken in. It only grows, so undo need not copy it.

use serde::{Deserialize, Serialize};

use crate::api::Error;
use crate::builtin::{Level, Pack};
use crate::formats::{Folder, Format, Letters, Source};
use crate::model::PackLevel;
use crate::studio::drafting::refusal;

/// A file, with any byte order mark that it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TextFile {
    /// Its name, with its extension.
    pub name: String,
    /// What is in it.
    pub text: String,
}

/// Levels that came together. Files are kept as text, which alone has all that was in them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    Files(Vec<TextFile>),
    Generated(Vec<Level>),
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub arrivals: Vec<Arrival>,
    pub files: Vec<File>,
    pub tilesets: Tilesets,
    pub levels: Vec<Stored>,
    pub warnings: Vec<String>,
}

/// A file of levels.
#[derive(Clone, Debug)]
pub struct File {
    pub file: TextFile,
    pub format: Format,
    /// All that it holds but its levels.
    pub rest: Pack,
    /// Whether the reader passed over some of it.
    pub has_warnings: bool,
}

#[derive(Clone, Debug)]
pub struct Stored {
    pub level: Level,
    pub id: String,
    /// Whether it is the designer's, even with no pin.
    pub is_designers: bool,
    pub letters: Option<Letters>,
    /// The index of its file.
    pub file: Option<usize>,
}

/// The tilesets that came with some maps, wherever those have them.
#[derive(Clone, Debug, Default)]
pub struct Tilesets(pub Vec<TextFile>);

impl Folder for Tilesets {
    fn read(&self, path: &str) -> Option<String> {
        let name = path.rsplit(['/', '\\']).next();
        self.0.iter().find(|it| Some(&*it.name) == name).map(|it| it.text.clone())
    }
}

impl Library {
    /// Adds levels at the end, or if any cannot be read, none.
    pub fn add(&mut self, arrival: Arrival) -> Result<(), Error> {
        match &arrival {
            Arrival::Generated(levels) => self.levels.extend(levels.iter().map(|level| Stored {
                id: level.id().to_string(),
                level: level.clone(),
                is_designers: false,
                letters: None,
                file: None,
            })),
            Arrival::Files(files) => self.read(files)?,
        }
        self.arrivals.push(arrival);
        Ok(())
    }

    /// Several files are taken in the order of their names, as the command takes a folder of maps.
    fn read(&mut self, files: &[TextFile]) -> Result<(), Error> {
        let is_tileset = |it: &TextFile| {
            [".tsx", ".tsj"].iter().any(|end| it.name.to_lowercase().ends_with(end))
        };
        let (new_tilesets, mut files): (Vec<_>, Vec<_>) =
            files.iter().cloned().partition(is_tileset);
        files.sort_by(|one, other| one.name.cmp(&other.name));
        let tilesets = Tilesets([new_tilesets, self.tilesets.0.clone()].concat());
        let read = |file: &TextFile| {
            let loaded = tilesets.source(&file.text).read();
            loaded.map_err(|error| refusal(format_args!("{}: {error}", file.name)))
        };
        let loaded = files.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if loaded.iter().all(|it| it.pack.levels.is_empty()) {
            return Err(refusal("there are no levels in that"));
        }
        for (file, mut loaded) in files.into_iter().zip(loaded) {
            let mut unpinned = loaded.pack.clone();
            unpinned.levels.iter_mut().for_each(|level| level.info_mut().pinned = false);
            let (designers, mut letters) =
                (unpinned.designers_levels(), loaded.letters.into_iter());
            let stored = |(level, is_designers): (Level, _)| {
                let (id, letters) = (level.id().to_string(), letters.next());
                Stored { level, id, is_designers, letters, file: Some(self.files.len()) }
            };
            self.levels.extend(loaded.pack.levels.drain(..).zip(designers).map(stored));
            self.warnings.extend(loaded.warnings.iter().map(|it| format!("{}: {it}", file.name)));
            let format = match Format::of(&file.text).unwrap_or(Format::Ron) {
                Format::Lines if file.name.to_lowercase().ends_with(".boards") => Format::Boards,
                format => format,
            };
            let has_warnings = !loaded.warnings.is_empty();
            self.files.push(File { file, format, rest: loaded.pack, has_warnings });
        }
        self.tilesets = tilesets;
        Ok(())
    }
}

impl Tilesets {
    /// With none, maps are taken to have the tilesets that Blockade writes.
    pub fn folder(&self) -> Option<&dyn Folder> {
        (!self.0.is_empty()).then_some(self)
    }

    pub fn source<'a>(&'a self, text: &'a str) -> Source<'a> {
        Source { folder: self.folder(), ..Source::new(text) }
    }
}

impl Serialize for Library {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.arrivals.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Library {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut library = Self::default();
        let added = Vec::deserialize(deserializer)?.into_iter().try_for_each(|it| library.add(it));
        added.map(|()| library).map_err(serde::de::Error::custom)
    }
}
