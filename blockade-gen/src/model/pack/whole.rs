//! Work on all the levels of a pack, and picking some out.

use std::collections::{HashMap, HashSet};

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

    /// For each level that repeats an earlier one, the number of that one, counted from 1.
    pub fn repeats(&self, threads: usize) -> Vec<Option<usize>> {
        let identities =
            crate::model::parallel::map(&self.levels, threads, |it| it.identity().puzzle);
        let mut firsts = HashMap::new();
        let earlier = |(number, it)| {
            Some(*firsts.entry(it).or_insert(number)).filter(|&first| first < number)
        };
        (1..).zip(identities).map(earlier).collect()
    }

    /// The levels that have these `numbers`, counted from 1, in that order and once each, if they
    /// are in one of `chapters`. An empty list allows any. A part has no recipe, as that would make
    /// the whole.
    pub fn pick(self, chapters: &[String], numbers: &[Span]) -> Result<Self, PickError> {
        if chapters.is_empty() && numbers.is_empty() {
            return Ok(self);
        }
        let count = self.levels.len();
        let indices =
            if numbers.is_empty() { (0..count).collect() } else { self.indices(numbers)? };
        let mut known: Vec<_> = self.levels.iter().map(|it| it.info().chapter.clone()).collect();
        known.retain(|chapter| !chapter.is_empty());
        known.dedup();
        let same = |one: &str, other: &str| one.eq_ignore_ascii_case(other);
        if let Some(chapter) = chapters.iter().find(|it| !known.iter().any(|own| same(own, it))) {
            return Err(PickError::NoSuchChapter { chapter: chapter.clone(), known });
        }

        let mut rest: Vec<_> = self.levels.into_iter().map(Some).collect();
        let mut levels: Vec<_> =
            indices.into_iter().filter_map(|index| rest[index].take()).collect();
        levels.retain(|level| {
            chapters.is_empty() || chapters.iter().any(|it| same(it, &level.info().chapter))
        });
        match levels.len() {
            0 => Err(PickError::Nothing),
            all if all == count => Ok(Self { levels, ..self }),
            _ => Ok(Self { meta: self.meta, ..Self::new(levels) }),
        }
    }

    /// The indices of the levels that have these `numbers`, in that order and once each.
    pub(crate) fn indices(&self, numbers: &[Span]) -> Result<Vec<usize>, PickError> {
        let count = self.levels.len();
        let last = |span: &Span| if span.max == u32::MAX { count as u32 } else { span.max };
        let mut ends = numbers.iter().flat_map(|span| [span.min, last(span)]);
        if let Some(level) = ends.find(|&end| !(1..=count).contains(&(end as usize))) {
            return Err(PickError::NoSuchLevel { level, count });
        }
        let mut met = HashSet::new();
        let numbers = numbers.iter().flat_map(|span| span.min..=last(span));
        Ok(numbers.filter(|&it| met.insert(it)).map(|number| number as usize - 1).collect())
    }
}

impl Recipe {
    /// Repeats none of `levels`, by the same test that keeps duplicates out of a pack.
    pub fn exclude<'a, L: PackLevel>(mut self, levels: impl IntoIterator<Item = &'a L>) -> Self {
        let mut levels = levels.into_iter().peekable();
        if levels.peek().is_some() {
            self.excluded.extend(levels.map(|level| level.identity().puzzle));
            self.excluded.sort_unstable();
            self.excluded.dedup();
        }
        self
    }
}
