//! The document itself: opening it, keeping it as text, and its pack.

use std::collections::BTreeMap;

use blockade_engine::search::Budget;
use serde::{Deserialize, Serialize};

use super::contents::{Contents, Sheet};
use super::history::History;
use super::library::{Arrival, File, Library, TextFile};
use crate::api::{Error, json};
use crate::builtin::{Level, Pack};
use crate::model::{Fingerprint, PackLevel};
use crate::studio::drafting::{Draft, Locks, refusal};
use crate::studio::judging::{Answer, Standing};

/// The version of [`Studio::state`].
const FORMAT: u32 = 1;
/// How many answers are kept for drafts that the pack no longer has, in case undo brings one back.
const SPARE_ANSWERS: usize = 100;

/// A pack whose levels may be invalid drafts, with its history and the files that it came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Studio {
    format: u32,
    pub(in crate::studio) library: Library,
    /// How many of the library's files were opened, rather than imported.
    pub(in crate::studio) opened: usize,
    pub(in crate::studio) contents: Contents,
    pub(super) history: History,
    /// The key of the level on the board, and that for the next new one.
    pub(super) selected: u32,
    pub(super) next_key: u32,
    /// By the ids of their drafts.
    pub(super) answers: BTreeMap<String, Answer>,
    /// The [`Studio::print`] of the pack as it is in its file.
    pub(super) saved: Option<Fingerprint>,
}

impl Studio {
    /// A new pack of one level.
    pub fn new(draft: Draft) -> Result<Self, Error> {
        draft.check()?;
        let sheet =
            Sheet { draft: Some(draft.into()), name: Some("New level".into()), ..Sheet::default() };
        Ok(Self::of(Library::default(), vec![sheet]))
    }

    /// The levels of some files, in any format. Tiled maps may come with their tilesets.
    pub fn open(files: Vec<TextFile>) -> Result<Self, Error> {
        let mut library = Library::default();
        library.add(Arrival::Files(files))?;
        let sheet = |(key, index)| Sheet { key, stored: Some(index), ..Sheet::default() };
        let sheets = (0..).zip(0..library.levels.len()).map(sheet).collect();
        Ok(Self::of(library, sheets))
    }

    fn of(library: Library, sheets: Vec<Sheet>) -> Self {
        let (opened, next_key) = (library.files.len(), sheets.len() as u32);
        let (history, selected, answers, saved) = Default::default();
        let contents = Contents { sheets, replaced: Vec::new() };
        let mut studio = Self {
            format: FORMAT,
            library,
            opened,
            contents,
            history,
            selected,
            next_key,
            answers,
            saved,
        };
        studio.mark_saved();
        studio
    }

    /// The whole document as text, with its history, its locks and its files.
    pub fn state(&self) -> String {
        json::write(self)
    }

    /// The document of a [`Studio::state`].
    pub fn restore(state: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let damaged = |why: &dyn ToString| {
            refusal(format_args!("the studio's state is damaged: {}", why.to_string()))
        };
        let Version { format } = serde_json::from_str(state).map_err(|why| damaged(&why))?;
        if format != FORMAT {
            return Err(refusal(format_args!(
                "the studio's state has format {format}, but this version reads only {FORMAT}"
            )));
        }
        let studio: Self = serde_json::from_str(state).map_err(|why| damaged(&why))?;
        let steps = studio.history.undo.iter().chain(&studio.history.redo);
        for sheet in studio.contents.sheets.iter().chain(steps.flat_map(|it| &it.sheets)) {
            sheet.draft.iter().try_for_each(|draft| draft.check()).map_err(|why| damaged(&why))?;
            let needs_original = sheet.draft.is_none() || sheet.stored.is_some();
            if needs_original && sheet.original(&studio.library).is_none() {
                return Err(damaged(&"a level is missing"));
            }
        }
        let is_whole =
            !studio.contents.sheets.is_empty() && studio.opened <= studio.library.files.len();
        is_whole.then_some(studio).ok_or_else(|| damaged(&"its levels are missing"))
    }

    /// What the readers passed over in the files that were opened or imported.
    pub fn warnings(&self) -> &[String] {
        &self.library.warnings
    }

    /// The draft of the level that has this key.
    pub fn draft(&self, key: u32) -> Result<Draft, Error> {
        Ok(self.contents.sheets[self.index(key)?].draft(&self.library))
    }

    /// Puts a level on the board. That is no step to undo.
    pub fn select(&mut self, key: u32) -> Result<(), Error> {
        self.index(key).map(|_| self.selected = key)
    }

    /// Takes the last step back and selects the level that it changed, if there is one.
    pub fn undo(&mut self) -> bool {
        self.history.travel(true, &mut self.contents).map(|key| self.selected = key).is_some()
    }

    /// The same for the last step that was taken back.
    pub fn redo(&mut self) -> bool {
        self.history.travel(false, &mut self.contents).map(|key| self.selected = key).is_some()
    }

    /// Takes note of an answer, for the summaries and the level to play. That is no step to undo.
    pub fn learn(&mut self, answer: Answer) {
        let is_settled =
            answer.status == Standing::Unsolvable || answer.score.is_some() || answer.done;
        if self.answers.len() > self.contents.sheets.len() + SPARE_ANSWERS {
            let ids: Vec<_> = self.contents.sheets.iter().map(|it| it.id(&self.library)).collect();
            self.answers.retain(|id, _| ids.contains(id));
        }
        if is_settled {
            let (reason, dead_end, idle) = Default::default();
            self.answers.insert(answer.id.clone(), Answer { reason, dead_end, idle, ..answer });
        }
    }

    /// Takes note that the pack as it is now has been saved.
    pub fn mark_saved(&mut self) {
        self.saved = Some(self.print());
    }

    /// A hash of all that a file would hold.
    pub(super) fn print(&self) -> Fingerprint {
        let unlocked = |it: &Sheet| Sheet { locks: Locks::default(), ..it.clone() };
        Fingerprint::of(json::write(&Vec::from_iter(self.contents.sheets.iter().map(unlocked))))
    }

    pub(in crate::studio) fn index(&self, key: u32) -> Result<usize, Error> {
        let index = self.contents.sheets.iter().position(|sheet| sheet.key == key);
        index.ok_or_else(|| refusal("that level is no longer in the pack"))
    }

    pub(super) fn selected_index(&self) -> usize {
        self.index(self.selected).unwrap_or(0)
    }

    /// The file that was opened, if there was just one.
    pub(in crate::studio) fn file(&self) -> Option<&File> {
        self.library.files.first().filter(|_| self.opened == 1)
    }

    /// Whether `pack` has just the levels that were opened, as they were.
    pub(in crate::studio) fn is_as_opened(&self, pack: &Pack) -> bool {
        let opened =
            self.library.levels.iter().filter(|it| it.file.is_some_and(|it| it < self.opened));
        self.opened > 0
            && self.contents.replaced.is_empty()
            && opened.map(|it| &it.level).eq(&pack.levels)
    }

    /// A pack of `levels` with the recipe of the one file that was opened, and the first `meta` of any.
    pub(in crate::studio) fn pack_of(&self, levels: Vec<Level>) -> Pack {
        let mut pack = self.file().map_or(Pack::new(Vec::new()), |it| it.rest.clone());
        pack.meta = self.library.files[..self.opened].iter().find_map(|it| it.rest.meta.clone());
        if let Some(recipe) = &mut pack.recipe {
            recipe.replaced.extend(self.contents.replaced.iter().cloned());
        }
        Pack { levels, ..pack }
    }

    /// The pack of the valid levels with their measurements, and the index of each one's sheet. A level
    /// is searched only if it was measured here and has no proof, which a measurement needs.
    pub(in crate::studio) fn valid_pack(&self) -> (Pack, Vec<usize>) {
        let valid = self.contents.sheets.iter().enumerate().filter_map(|(index, sheet)| {
            let mut level = sheet.level(&self.library).ok()?;
            if let Some(measured) = sheet.measured(&self.library) {
                if level.trusted_rating().is_none() {
                    _ = level.prove(&mut Budget::default());
                }
                level.info_mut().measured = Some(measured);
            }
            Some((level, index))
        });
        let (levels, indices) = valid.unzip();
        (self.pack_of(levels), indices)
    }
}
