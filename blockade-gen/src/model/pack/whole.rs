//! Work on all the levels of a pack, and picking some out.

use super::{Pack, PackLevel};
use crate::model::{Recipe, Span};

/// Why part of a pack cannot be picked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum PickError {
    #[error("there is no level {level}; the levels are 1 to {count}")]
    NoSuchLevel { level: u32, count: usize },
    #[error("there is no chapter {chapter:?}; the chapters are {known:?}")]
    NoSuchChapter { chapter: String, known: Vec<String> },
    #[error("none of those levels is in those chapters")]
    Nothing,
}

impl<L: PackLevel> Pack<L> {
    /// Runs `work` on every level and its index, on `threads` threads if that feature is on. `take`
    /// gets the results on this thread, in the pack's order, and its error ends the work.
    pub fn for_each_level<R: Send, E>(
        &self,
        threads: usize,
        work: impl Fn(usize, &L) -> R + Sync,
        take: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let work = |index| work(index, &self.levels[index]);
        crate::model::parallel::in_order(self.levels.len(), threads, work, take)
    }

    /// The levels that are in one of `chapters` and have one of `numbers`, counted from 1 in the
    /// whole pack. An empty list allows any. A part has no recipe, as that would make the whole.
    pub fn pick(self, chapters: &[String], numbers: &[Span]) -> Result<Self, PickError> {
        if chapters.is_empty() && numbers.is_empty() {
            return Ok(self);
        }
        let count = self.levels.len();
        let last = |span: &Span| if span.max == u32::MAX { span.min } else { span.max };
        let mut ends = numbers.iter().flat_map(|span| [span.min, last(span)]);
        if let Some(level) = ends.find(|&end| !(1..=count).contains(&(end as usize))) {
            return Err(PickError::NoSuchLevel { level, count });
        }
        let mut known: Vec<_> = self.levels.iter().map(|it| it.info().chapter.clone()).collect();
        known.retain(|chapter| !chapter.is_empty());
        known.dedup();
        let same = |one: &str, other: &str| one.eq_ignore_ascii_case(other);
        if let Some(chapter) = chapters.iter().find(|it| !known.iter().any(|own| same(own, it))) {
            return Err(PickError::NoSuchChapter { chapter: chapter.clone(), known });
        }

        let picked = (1..).zip(self.levels).filter(|(number, level)| {
            (numbers.is_empty() || numbers.iter().any(|span| span.contains(*number)))
                && (chapters.is_empty()
                    || chapters.iter().any(|it| same(it, &level.info().chapter)))
        });
        let levels: Vec<_> = picked.map(|(_, level)| level).collect();
        if levels.is_empty() { Err(PickError::Nothing) } else { Ok(Self::new(levels)) }
    }

    /// The same levels with another recipe, for [`Generator::remaking`](crate::Generator::remaking)
    /// to make around the pinned ones. A changed recipe loses its record of replaced levels, as
    /// those were candidates of the old one.
    pub fn with_recipe(self, recipe: Recipe) -> Self {
        if self.recipe.as_ref() == Some(&recipe) {
            return self;
        }
        Self { recipe: Some(Recipe { replaced: Vec::new(), ..recipe }), ..self }
    }

    /// The pinned levels whose puzzles are not among `others`, with their numbers from 1.
    pub fn pinned_beyond<'a>(&'a self, others: &[L]) -> Vec<(usize, &'a L)> {
        let ids: std::collections::HashSet<_> = others.iter().map(L::id).collect();
        let numbered = (1..).zip(&self.levels);
        numbered.filter(|(_, level)| level.info().pinned && !ids.contains(&level.id())).collect()
    }
}
