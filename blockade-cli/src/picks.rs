//! `--chapter` and `--levels`, applied as files are read so that only what is picked is kept.

use anyhow::{Result, ensure};
use blockade_gen::formats::Letters;
use blockade_gen::{Level, Pack, PackLevel, PickError, Span};

use crate::batch::Levels;
use crate::input::{self, Input};

/// The most levels for work that needs them all in memory.
const MOST_HELD: usize = 100_000;

/// Which levels are wanted. An empty list allows any.
#[derive(Clone, Copy, Default)]
pub struct Picks<'a> {
    pub chapters: &'a [String],
    pub numbers: &'a [Span],
}

/// What was picked from some files.
pub struct Picked {
    /// The pack without its levels. A part has no recipe, as that would make the whole.
    pub rest: Pack,
    pub count: usize,
    /// Whether they are wanted in the order that the files have them.
    pub is_in_order: bool,
    held: Vec<Held>,
}

struct Held {
    rank: usize,
    number: u32,
    level: Level,
    letters: Option<Letters>,
}

impl Picks<'_> {
    /// If the level with this number is wanted, the first of the ranges that has it.
    pub fn rank(self, number: u32, level: &Level) -> Option<usize> {
        let is_own = |chapter: &String| chapter.eq_ignore_ascii_case(&level.info().chapter);
        let rank = self.numbers.iter().position(|span| span.contains(number));
        rank.or(self.numbers.is_empty().then_some(0))
            .filter(|_| self.chapters.is_empty() || self.chapters.iter().any(is_own))
    }

    /// Reads all of `inputs`, and shows `notice` each level that is wanted.
    pub fn read(self, inputs: &[Input], mut notice: impl FnMut(&Level)) -> Result<Picked> {
        let (mut number, mut known) = (0, Vec::new());
        let (mut held, mut count, mut is_in_order, mut last) = (Vec::new(), 0, true, 0);
        let rest = input::read_each(inputs, |level, letters| {
            number += 1;
            let chapter = &level.info().chapter;
            if !chapter.is_empty() && known.last() != Some(chapter) {
                known.push(chapter.clone());
            }
            let Some(rank) = self.rank(number, &level) else { return };
            notice(&level);
            is_in_order &= last <= rank;
            (count, last) = (count + 1, rank);
            if count <= MOST_HELD {
                held.push(Held { rank, number, level, letters });
            } else {
                held = Vec::new();
            }
        })?;
        self.check(number, known)?;
        ensure!(count > 0 || number == 0, PickError::Nothing);
        let rest = match count == number as usize {
            true => rest.pack,
            false => Pack { meta: rest.pack.meta, ..Pack::new(Vec::new()) },
        };
        Ok(Picked { rest, count, is_in_order, held })
    }

    /// Whether all that is asked for is among `count` levels with the `known` chapters.
    fn check(self, count: u32, known: Vec<String>) -> Result<(), PickError> {
        let last = |span: &Span| if span.max == u32::MAX { count } else { span.max };
        let mut ends = self.numbers.iter().flat_map(|span| [span.min, last(span)]);
        if let Some(level) = ends.find(|end| !(1..=count).contains(end)) {
            return Err(PickError::NoSuchLevel { level, count: count as usize });
        }
        let is_known = |it: &String| known.iter().any(|own| own.eq_ignore_ascii_case(it));
        match self.chapters.iter().find(|it| !is_known(it)) {
            Some(chapter) => Err(PickError::NoSuchChapter { chapter: chapter.clone(), known }),
            None => Ok(()),
        }
    }
}

impl Picked {
    pub fn without_levels(self) -> Self {
        Self { held: Vec::new(), ..self }
    }

    /// The levels in the order asked for, and the numbers that they have in the files.
    pub fn into_levels(mut self) -> Result<(Levels, Vec<u32>)> {
        ensure!(
            self.count <= MOST_HELD,
            "{} levels are past the limit of {MOST_HELD} at once; pick fewer with --levels, which \
             `show` and `convert` take",
            self.count
        );
        self.held.sort_unstable_by_key(|it| (it.rank, it.number));
        let numbers = self.held.iter().map(|it| it.number).collect();
        let mut levels = Levels { pack: self.rest, letters: Vec::new() };
        self.held.into_iter().for_each(|it| levels.push(it.level, it.letters));
        Ok((levels, numbers))
    }
}
