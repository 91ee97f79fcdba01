//! A stored level as a revision sees it: whose it is, and which section it stands in.

use blockade_engine::search::{Budget, Outcome};

use super::kept::Reason;
use super::labels::section_name;
use super::origin::Origins;
use crate::model::{Fault, PackLevel, Section};
use crate::pipeline::plan::DifficultyCurve;

pub struct Stored<'a, L> {
    pub level: &'a L,
    /// Its index in the stored pack.
    pub position: usize,
    /// The section that it stands in.
    pub section: usize,
    /// Whether that section made it, though it may have been edited since.
    pub is_own: bool,
    /// Whether it is one of that section's `count`, rather than an extra.
    pub is_counted: bool,
    pub is_designers: bool,
    pub leaves: Option<Reason>,
}

impl<'a, L: PackLevel> Stored<'a, L> {
    /// Sorts `levels` into `sections`. One that none of them made goes by its chapter, or its
    /// neighbours.
    pub fn all(levels: &'a [L], origins: &Origins<'_>, sections: &[Section]) -> Vec<Self> {
        let named = |name: &str| sections.iter().position(|section| section.name == name);
        let makers: Vec<_> = origins.made_by.iter().map(|name| named((*name)?)).collect();
        let mut has_own = vec![false; sections.len()];
        makers.iter().flatten().for_each(|&section| has_own[section] = true);
        let mut nexts = makers.clone();
        (1..nexts.len())
            .rev()
            .for_each(|index| nexts[index - 1] = nexts[index - 1].or(nexts[index]));

        let mut previous = None;
        let stored = |(position, level): (usize, &'a L)| {
            let (maker, next) = (makers[position], nexts[position]);
            let by_chapter = || {
                let claimed = named(&level.info().chapter).or_else(|| named(section_name(level)));
                // A level with no chapter claims nothing, unless the section with no name is near.
                let has_chapter = !level.info().chapter.is_empty();
                claimed.filter(|&it| has_chapter || Some(it) == next || !has_own[it])
            };
            previous = maker.or_else(by_chapter).or(previous).or(next);
            let mut stored = Self {
                level,
                position,
                section: previous.unwrap_or(0),
                is_own: maker.is_some(),
                is_counted: maker.is_some(),
                is_designers: origins.is_designers(position, level),
                leaves: None,
            };
            if maker.is_none() {
                stored.dismiss(Reason::SectionRemoved);
            }
            stored
        };
        levels.iter().enumerate().map(stored).collect()
    }

    /// Has it leave, unless it is the designer's, and says whether it does.
    ///
    /// Some edits show only in a search: a changed score or solution, or a changed puzzle that
    /// version 0.1.0 has proven afresh, which is then hardly ever tight.
    pub fn dismiss(&mut self, reason: Reason) -> bool {
        if self.leaves.is_none() && !self.is_designers {
            let faults = self.level.verify(&mut Budget::default());
            self.is_designers = faults.iter().any(|fault| *fault != Fault::GaveUp)
                || self.level.is_tight_as_proven(&mut Budget::default()) == Ok(false);
            self.leaves = (!self.is_designers).then_some(reason);
        }
        self.leaves.is_some()
    }

    /// Whether it stays as one of its section's `count`.
    pub const fn holds_a_place(&self) -> bool {
        self.is_counted && self.leaves.is_none()
    }

    /// Whether it keeps a place on its section's curve, for itself or for its replacement.
    pub fn is_placed(&self) -> bool {
        self.holds_a_place() || self.leaves == Some(Reason::Replaced)
    }

    /// Its rank on its section's curve, if that section made it and its rating holds.
    pub fn rank(&self, curve: &DifficultyCurve) -> Option<(u32, u32)> {
        self.level.trusted_rating().filter(|_| self.is_own).map(|rating| curve.measure.rank(rating))
    }

    /// Whether a search within `budget` shows it to have a dead end.
    pub fn has_dead_end(&self, budget: &mut Budget) -> bool {
        matches!(self.level.analyze(budget), Outcome::Solved(it) if it.figures.dead_ends() == Some(true))
    }
}
