//! What to show of a document.

use serde::Serialize;

use super::contents::Sheet;
use super::studio::Studio;
use crate::builtin::Level;
use crate::formats::Format;
use crate::model::{Band, Measured, PackLevel, Rating};
use crate::studio::drafting::{Draft, Family, Locks};
use crate::studio::judging::{Answer, Standing, moves};

/// All that there is to show of a document, but for pictures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    /// The name of its file.
    pub name: String,
    /// The format to save it in, unless another is chosen.
    #[cfg_attr(feature = "schema", schemars(with = "Format"))]
    pub format: String,
    /// Whether the pack differs from what was opened or last saved. Locks do not count.
    pub modified: bool,
    /// Whether the pack has a recipe.
    pub has_recipe: bool,
    /// Its levels.
    pub levels: Vec<Summary>,
    /// The index of the one on the board.
    pub selected: usize,
    /// That level's draft.
    pub draft: Draft,
    /// Its locks.
    pub locks: Locks,
    /// The same as a level to play, if it is valid, with any proof that is stored or was learnt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// What undo would take back, such as `wall` or `delete`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<String>,
    /// What redo would do again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redo: Option<String>,
}

/// One level, for a list or a curve.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Summary {
    /// What edits know it by.
    pub key: u32,
    /// The id of its draft, which changes whenever that does.
    pub id: String,
    /// Its family.
    pub family: Family,
    /// What players call it.
    pub name: String,
    /// Its chapter.
    pub chapter: String,
    /// What to tell the player before it.
    pub text: String,
    /// Whether it is pinned.
    pub pinned: bool,
    /// Whether its puzzle is new, or differs from the file's.
    pub changed: bool,
    /// Whether it is the designer's, which no revision drops.
    pub designers: bool,
    /// Whether it can be won.
    pub status: Standing,
    /// Its optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// Its difficulty, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u8>,
    /// The band of the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub band: Option<Band>,
    /// What a playtest showed of its puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
}

impl Studio {
    /// What to show now.
    pub fn view(&self) -> View {
        let (selected, history) = (self.selected_index(), &self.history);
        let sheet = &self.contents.sheets[selected];
        let format = self.format();
        View {
            name: self.file_name(format),
            format: format.to_string(),
            modified: self.saved != Some(self.print()),
            has_recipe: self.file().is_some_and(|it| it.rest.recipe.is_some()),
            levels: self.contents.sheets.iter().map(|it| self.summary(it)).collect(),
            selected,
            draft: sheet.draft(&self.library),
            locks: sheet.locks.clone(),
            level: sheet.level(&self.library).ok().map(|level| self.with_answer(level)),
            undo: history.undo.last().map(|it| it.name.clone()),
            redo: history.redo.last().map(|it| it.name.clone()),
        }
    }

    /// That of the files that were opened. A list of cars is only read, so a changed one becomes a board.
    fn format(&self) -> Format {
        match &self.library.files[..self.opened] {
            [first, ..]
                if first.format == Format::Csv && !self.is_as_opened(&self.valid_pack().0) =>
            {
                Format::Lines
            }
            [first, rest @ ..] if rest.iter().all(|it| it.format == first.format) => first.format,
            _ => Format::Ron,
        }
    }

    /// The name of the pack's file in `format`.
    pub(in crate::studio) fn file_name(&self, format: Format) -> String {
        let name = self.file().map_or("pack", |it| &it.file.name);
        match (format, name.rsplit_once('.').map_or(name, |it| it.0)) {
            _ if self.file().is_some_and(|it| it.format == format) => name.into(),
            (Format::Traces, stem) => format!("{stem}.jsonl"),
            (_, stem) => format!("{stem}.{format}"),
        }
    }

    fn summary(&self, sheet: &Sheet) -> Summary {
        let (library, id) = (&self.library, sheet.id(&self.library));
        let (info, answer) = (sheet.info(library), self.answers.get(&id));
        let original = sheet.original(library).filter(|_| sheet.draft.is_none());
        let stored = original
            .filter(|it| it.level.info().id.as_ref() == Some(&it.id))
            .map(|it| it.level.info());
        let rating = stored.and_then(|it| it.rating).or(answer.and_then(rating_of));
        let draft = sheet.draft(library);
        let status = match answer {
            _ if rating.is_some() => Standing::Solved,
            _ if original.is_none() && draft.level().is_err() => Standing::Invalid,
            Some(answer) => answer.status,
            None => Standing::Unrated,
        };
        Summary {
            key: sheet.key,
            family: draft.family(),
            name: info.name,
            chapter: info.chapter,
            text: info.text,
            pinned: info.pinned,
            changed: sheet.is_changed(),
            designers: sheet.is_designers(library),
            status,
            moves: rating.map(|it| it.moves).or(answer.and_then(|it| it.moves)),
            score: rating.map(|it| it.score),
            band: rating.map(|it| it.band()),
            measured: sheet.measured(library).or(stored.and(info.measured)),
            id,
        }
    }

    /// A level with no proof of its own gets that of its answer, which spares a player the search.
    fn with_answer(&self, mut level: Level) -> Level {
        let id = level.id().to_string();
        let answer = self.answers.get(&id).filter(|_| level.trusted_rating().is_none());
        if let Some((rating, solution)) =
            answer.and_then(|it| rating_of(it).zip(it.solution.as_ref()))
        {
            match &mut level {
                Level::Ice(entry) => entry.solution = Some(moves::of_ice(solution)),
                Level::Traffic(entry) => entry.solution = Some(moves::of_traffic(solution)),
                Level::Wire(entry) => entry.solution = Some(moves::of_wire(solution)),
            }
            (level.info_mut().id, level.info_mut().rating) = (Some(id), Some(rating));
        }
        level
    }
}

fn rating_of(answer: &Answer) -> Option<Rating> {
    Some(Rating::new(answer.moves?, answer.score?, answer.estimated))
}
