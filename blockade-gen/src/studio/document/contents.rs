//! What undo covers: each level, as how it differs from a stored one.

use serde::{Deserialize, Serialize};

use super::library::{Library, Stored};
use crate::builtin::Level;
use crate::model::{Info, Measured, PackLevel, Replacement};
use crate::studio::drafting::{Draft, Locks, Note};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub sheets: Vec<Sheet>,
    /// The records to add to the recipe's own.
    pub replaced: Vec<Replacement>,
}

/// One level of the pack. A field that is `None` is as it was stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub key: u32,
    /// Its index in the library. A sheet with none has a draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored: Option<usize>,
    /// Whether it only began as that level, which another sheet is.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_copy: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Box<Draft>>,
    #[serde(skip_serializing_if = "Locks::is_empty")]
    pub locks: Locks,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chapter: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pinned: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measurement: Option<Measurement>,
}

/// What a playtest showed of one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Measurement {
    /// The puzzle's id.
    pub id: String,
    /// Its figures.
    pub measured: Measured,
}

impl Sheet {
    pub fn original<'a>(&self, library: &'a Library) -> Option<&'a Stored> {
        library.levels.get(self.stored?)
    }

    /// Whether its puzzle is new to the pack, and so needs a proof.
    pub const fn is_changed(&self) -> bool {
        self.is_copy || self.draft.is_some()
    }

    pub fn draft(&self, library: &Library) -> Draft {
        let stored = || self.original(library).map(|it| Draft::from(&it.level));
        self.draft
            .as_deref()
            .cloned()
            .or_else(stored)
            .expect("a sheet has a draft or a stored level")
    }

    pub fn set_draft(&mut self, draft: Draft, library: &Library) {
        let is_stored = self.original(library).is_some_and(|it| Draft::from(&it.level) == draft);
        self.draft = (!is_stored).then(|| draft.into());
    }

    pub fn id(&self, library: &Library) -> String {
        let stored = self.original(library).filter(|_| self.draft.is_none());
        stored.map_or_else(|| self.draft(library).id(), |it| it.id.clone())
    }

    /// What is recorded about it. Of a changed puzzle's proof, only a designer's own stars are left.
    pub fn info(&self, library: &Library) -> Info {
        let mut info = self.original(library).map(|it| it.level.info().clone()).unwrap_or_default();
        if self.is_changed() {
            (info.id, info.mechanics, info.measured) = Default::default();
            info.rating = info.rating.filter(|it| it.own_stars().is_some());
            info.slot = info.slot.filter(|_| !self.is_copy);
            info.edited = true;
        }
        let Self { name, chapter, text, pinned, .. } = self.clone();
        Info {
            name: name.unwrap_or(info.name),
            chapter: chapter.unwrap_or(info.chapter),
            text: text.unwrap_or(info.text),
            pinned: pinned.unwrap_or(info.pinned),
            ..info
        }
    }

    /// Its level, with no search and so with no new proof or measurement, or why it is not valid.
    pub fn level(&self, library: &Library) -> Result<Level, Note> {
        let mut level = match self.original(library).filter(|_| !self.is_changed()) {
            Some(stored) => stored.level.clone(),
            None => self.draft(library).level()?,
        };
        *level.info_mut() = self.info(library);
        Ok(level)
    }

    /// What a playtest that was loaded here showed of its puzzle as it is now.
    pub fn measured(&self, library: &Library) -> Option<Measured> {
        self.measurement.as_ref().filter(|it| it.id == self.id(library)).map(|it| it.measured)
    }

    /// Whether a revision must leave it in the pack.
    pub fn is_designers(&self, library: &Library) -> bool {
        let is_labelled = self.name.is_some() || self.chapter.is_some() || self.text.is_some();
        self.is_changed()
            || is_labelled
            || self
                .original(library)
                .is_none_or(|it| it.is_designers || self.pinned.unwrap_or(it.level.info().pinned))
    }
}
