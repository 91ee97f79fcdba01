//! Picking levels by their numbers and chapters.

use std::collections::HashSet;

use super::{Pack, PackLevel};
use crate::model::Span;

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

/// Does what [`Pack::pick`] does, to levels that come one at a time.
#[derive(Clone, Debug, Default)]
pub struct Picker<'a> {
    chapters: &'a [String],
    numbers: &'a [Span],
    offered: u32,
    picked: u32,
    /// The chapters so far, if any are asked for.
    known: Vec<String>,
}

/// Where a picked level goes. Picks sort into the order that was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    /// The first of the ranges that has it.
    range: usize,
    /// Its number in the whole pack, from 1.
    pub number: u32,
}

impl<'a> Picker<'a> {
    /// Picks the levels that have these `numbers`, counted from 1, if they are in one of `chapters`.
    /// An empty list allows any.
    pub fn new(chapters: &'a [String], numbers: &'a [Span]) -> Self {
        Self { chapters, numbers, ..Self::default() }
    }

    /// Where the next level of the pack goes, if it is wanted.
    pub fn offer(&mut self, level: &impl PackLevel) -> Option<Pick> {
        self.offered += 1;
        let (number, chapter) = (self.offered, &level.info().chapter);
        if !self.chapters.is_empty() {
            if !chapter.is_empty() && self.known.last() != Some(chapter) {
                self.known.push(chapter.clone());
            }
            has(self.chapters, chapter).then_some(())?;
        }
        let range = self.numbers.iter().position(|span| span.contains(number));
        let range = range.or(self.numbers.is_empty().then_some(0))?;
        self.picked += 1;
        Some(Pick { range, number })
    }

    /// Checks that all that was asked for was there, and gives what the part keeps of `pack`.
    pub fn finish<L>(self, pack: Pack<L>) -> Result<Pack<L>, PickError> {
        check(self.numbers, self.offered)?;
        if let Some(chapter) = self.chapters.iter().find(|it| !has(&self.known, it)) {
            return Err(PickError::NoSuchChapter { chapter: chapter.clone(), known: self.known });
        }
        match self.picked {
            all if all == self.offered => Ok(pack),
            0 => Err(PickError::Nothing),
            _ => Ok(Pack { meta: pack.meta, ..Pack::new(pack.levels) }),
        }
    }
}

fn has(chapters: &[String], chapter: &str) -> bool {
    chapters.iter().any(|it| it.eq_ignore_ascii_case(chapter))
}

/// Whether all of `numbers` are among `count` levels.
fn check(numbers: &[Span], count: u32) -> Result<(), PickError> {
    let last = |span: &Span| if span.max == u32::MAX { count } else { span.max };
    let mut ends = numbers.iter().flat_map(|span| [span.min, last(span)]);
    let missing = ends.find(|end| !(1..=count).contains(end));
    missing.map_or(Ok(()), |level| Err(PickError::NoSuchLevel { level, count: count as usize }))
}

impl<L: PackLevel> Pack<L> {
    /// The levels that have these `numbers`, counted from 1, in that order and once each, if they
    /// are in one of `chapters`. An empty list allows any. A part has no recipe, as that would make
    /// the whole.
    pub fn pick(self, chapters: &[String], numbers: &[Span]) -> Result<Self, PickError> {
        let mut picker = Picker::new(chapters, numbers);
        let picked = self.levels.into_iter().filter_map(|it| Some((picker.offer(&it)?, it)));
        let mut picked: Vec<_> = picked.collect();
        picked.sort_by_cached_key(|&(pick, _)| pick);
        picker.finish(Self { levels: picked.into_iter().map(|(_, level)| level).collect(), ..self })
    }

    /// The indices of the levels that have these `numbers`, in that order and once each.
    pub(crate) fn indices(&self, numbers: &[Span]) -> Result<Vec<usize>, PickError> {
        let (count, mut met) = (self.levels.len() as u32, HashSet::new());
        check(numbers, count)?;
        let numbers = numbers.iter().flat_map(|span| span.min..=span.max.min(count));
        Ok(numbers.filter(|&it| met.insert(it)).map(|number| number as usize - 1).collect())
    }
}
