//! Every change to a document. Each is one step to undo.

use serde::{Deserialize, Serialize};

use super::contents::{Contents, Measurement, Sheet};
use super::library::{Arrival, TextFile};
use super::studio::Studio;
use crate::api::Error;
use crate::builtin::Level;
use crate::model::{Info, PackLevel, Replacement};
use crate::studio::drafting::{Draft, Locks, Stroke, refusal};

/// A change to a document. A level's `key` is its own for as long as the document lasts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "edit", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
#[allow(clippy::large_enum_variant, reason = "edits are few, and are not kept")]
pub enum Edit {
    /// A stroke on the selected level.
    Stroke { stroke: Stroke },
    /// A draft, such as a variant, becomes a level's puzzle.
    #[strum(serialize = "variant")]
    Take { key: u32, draft: Draft },
    /// A new level comes after the selected one, in its chapter, and is selected.
    Add { draft: Draft },
    /// The same for the levels of some files.
    Import { files: Vec<TextFile> },
    /// A copy of a level comes after it, and is selected.
    Duplicate { key: u32 },
    /// A level goes, unless it is the only one.
    Delete { key: u32 },
    /// A level moves so that its index is `to`.
    Reorder { key: u32, to: usize },
    /// A level gets those of these fields that are given.
    Label {
        key: u32,
        name: Option<String>,
        chapter: Option<String>,
        text: Option<String>,
        pinned: Option<bool>,
    },
    /// Each chapter is sorted by what playtests showed. Lessons, pins and invalid drafts stay in place.
    #[strum(serialize = "sort")]
    SortAsMeasured,
    /// From the task `playtest`: levels get what it showed.
    #[strum(serialize = "playtest")]
    Measure { measurements: Vec<Measurement> },
    /// From the task `replace`: levels give way to others.
    Replace { substitutes: Vec<Substitute> },
}

/// A generated level that is to take another's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Substitute {
    /// The key of that other.
    pub key: u32,
    /// Its id. If it has been edited since, nothing is replaced.
    pub id: String,
    /// The new level.
    pub level: Level,
    /// The recipe's record of it. With none, only the puzzle is replaced, as by a designer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Replacement>,
}

impl Studio {
    /// Makes a change, and says whether anything is different for it. One that is refused changes
    /// nothing. Changes in a row that have the same `gesture` are one step to undo.
    pub fn edit(&mut self, edit: Edit, gesture: Option<u32>) -> Result<bool, Error> {
        let name = match &edit {
            Edit::Stroke { stroke } => stroke.name(),
            Edit::Label { pinned: Some(_), .. } => "pin".into(),
            other => <&str>::from(other).into(),
        };
        let mut contents = self.contents.clone();
        let (about, selected) = self.change(edit, &mut contents)?;
        let is_changed = contents != self.contents;
        if is_changed {
            let before = std::mem::replace(&mut self.contents, contents);
            // Undo and redo show the level that changed, which need not be the one on the board.
            let shown = if self.index(about).is_ok() && selected == self.selected {
                about
            } else {
                selected
            };
            self.history.record(name, gesture, (before, about), (&self.contents, shown));
            self.selected = selected;
        }
        Ok(is_changed)
    }

    /// Gives the key of the level that the change is about, and of the one to select.
    fn change(&mut self, edit: Edit, contents: &mut Contents) -> Result<(u32, u32), Error> {
        let (here, sheets) = (self.selected_index(), &mut contents.sheets);
        let selected = sheets[here].key;
        match edit {
            Edit::Stroke { stroke } => {
                let (draft, locks) =
                    sheets[here].draft(&self.library).after(&stroke, &sheets[here].locks)?;
                sheets[here].set_draft(draft, &self.library);
                sheets[here].locks = locks;
            }
            Edit::Take { key, draft } => {
                self.redraw(&mut sheets[self.index(key)?], draft)?;
                return Ok((key, selected));
            }
            Edit::Add { draft } => {
                draft.check()?;
                let chapter = Some(sheets[here].info(&self.library).chapter);
                let name = self.free_name("New level");
                let sheet = Sheet { draft: Some(draft.into()), name, chapter, ..self.new_sheet() };
                sheets.insert(here + 1, sheet);
                return Ok((selected, sheets[here + 1].key));
            }
            Edit::Import { files } => {
                let new = self.receive(Arrival::Files(files))?;
                sheets.splice(here + 1..here + 1, new);
                return Ok((selected, sheets[here + 1].key));
            }
            Edit::Duplicate { key } => {
                let (index, copy) = (self.index(key)?, self.new_sheet().key);
                let name = self.free_name(&sheets[index].info(&self.library).name);
                let (pinned, measurement) = (Some(false), None);
                let sheet = Sheet {
                    key: copy,
                    is_copy: true,
                    name,
                    pinned,
                    measurement,
                    ..sheets[index].clone()
                };
                sheets.insert(index + 1, sheet);
                return Ok((key, copy));
            }
            Edit::Delete { key } => {
                let index = self.index(key)?;
                sheets.remove(index);
                let next = sheets
                    .get(index)
                    .or(sheets.last())
                    .ok_or_else(|| refusal("a pack needs a level"))?;
                return Ok((key, if key == selected { next.key } else { selected }));
            }
            Edit::Reorder { key, to } => {
                let sheet = sheets.remove(self.index(key)?);
                sheets.insert(to.min(sheets.len()), sheet);
                return Ok((key, selected));
            }
            Edit::Label { key, name, chapter, text, pinned } => {
                let sheet = &mut sheets[self.index(key)?];
                let stored = sheet
                    .original(&self.library)
                    .map_or_else(Info::default, |it| it.level.info().clone());
                label(&mut sheet.name, name, stored.name);
                label(&mut sheet.chapter, chapter, stored.chapter);
                label(&mut sheet.text, text, stored.text);
                label(&mut sheet.pinned, pinned, stored.pinned);
                return Ok((key, selected));
            }
            Edit::SortAsMeasured => {
                let (mut pack, places) = self.valid_pack();
                // A slot means nothing to the sort, and so can tell where each level came from.
                (0..).zip(&mut pack.levels).for_each(|(nth, it)| it.info_mut().slot = Some(nth));
                pack.reorder_as_measured();
                let sources = pack.levels.iter().filter_map(|it| it.info().slot);
                for (&place, source) in places.iter().zip(sources) {
                    sheets[place] = self.contents.sheets[places[source as usize]].clone();
                }
            }
            Edit::Measure { measurements } => {
                for sheet in sheets {
                    let id = sheet.id(&self.library);
                    let own = measurements.iter().find(|it| it.id == id).cloned();
                    sheet.measurement = own.or(sheet.measurement.take());
                }
            }
            Edit::Replace { substitutes } => {
                let first = substitutes.first().map_or(selected, |it| it.key);
                substitutes.into_iter().try_for_each(|it| self.substitute(it, contents))?;
                return Ok((first, selected));
            }
        }
        Ok((selected, selected))
    }

    fn substitute(&mut self, substitute: Substitute, contents: &mut Contents) -> Result<(), Error> {
        let Substitute { key, id, level, record } = substitute;
        let sheet = &mut contents.sheets[self.index(key)?];
        if sheet.id(&self.library) != id || sheet.info(&self.library).pinned {
            return Err(refusal("a level was changed while it was being replaced"));
        }
        sheet.locks = Locks::default();
        let Some(record) = record else { return self.redraw(sheet, (&level).into()) };
        for new in self.receive(Arrival::Generated(vec![level]))? {
            *sheet = Sheet { key, ..new };
        }
        contents.replaced.push(record);
        Ok(())
    }

    fn redraw(&self, sheet: &mut Sheet, draft: Draft) -> Result<(), Error> {
        draft.check()?;
        sheet.locks.cells.retain(|&cell| draft.board().contains(cell));
        sheet.set_draft(draft, &self.library);
        Ok(())
    }

    /// Adds levels to the library, and gives a sheet for each.
    fn receive(&mut self, arrival: Arrival) -> Result<Vec<Sheet>, Error> {
        let first = self.library.levels.len();
        self.library.add(arrival)?;
        let indices = first..self.library.levels.len();
        Ok(indices.map(|index| Sheet { stored: Some(index), ..self.new_sheet() }).collect())
    }

    fn new_sheet(&mut self) -> Sheet {
        self.next_key = self.next_key.wrapping_add(1);
        Sheet { key: self.next_key, ..Sheet::default() }
    }

    /// `name`, with a number after it if a level has it already.
    fn free_name(&self, name: &str) -> Option<String> {
        let taken: Vec<_> =
            self.contents.sheets.iter().map(|it| it.info(&self.library).name).collect();
        let numbered = (2..).map(|number| format!("{name} {number}"));
        [name.into()]
            .into_iter()
            .chain(numbered)
            .find(|it: &String| it.is_empty() || !taken.contains(it))
    }
}

/// Sets a field if a value is given. One that is as stored is no change.
fn label<T: PartialEq>(field: &mut Option<T>, given: Option<T>, stored: T) {
    if let Some(given) = given {
        *field = (given != stored).then_some(given);
    }
}
