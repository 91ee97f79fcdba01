//! A stored level as a revision sees it: whose it is, and which section it stands in.

use blockade_engine::search::{Budget, Outcome};

use super::kept::Reason;
use super::origin::Origins;
use super::standing::{self, Ties};
use crate::model::{Fault, PackLevel, Section};
use crate::pipeline::plan::DifficultyCurve;

pub struct Stored<'a, L> {
    pub level: &'a L,
    /// Its index in the stored pack.
    pub position: usize,
    pub ties: Ties,
    /// The section that it stands in.
    pub section: usize,
    /// Whether that section made it, though it may have been edited since.
    pub is_own: bool,
    /// Whether it is one of that section's `count`, rather than an extra.
    pub is_counted: bool,
    /// Whether it will stand in another section after the revision, and so has to be an extra.
    pub is_stray: bool,
    pub is_designers: bool,
    pub leaves: Option<Reason>,
}

impl<'a, L: PackLevel> Stored<'a, L> {
    /// Sorts `levels` into `sections`. Those at the positions `strays` count toward none.
    pub fn all(
        levels: &'a [L],
        origins: &Origins<'_>,
        sections: &[Section],
        strays: &[usize],
    ) -> Vec<Self> {
        let ties = levels.iter().zip(&origins.made_by).map(|(it, by)| Ties::of(it, *by, sections));
        let ties: Vec<_> = ties.collect();
        let stands_in = standing::sections(&ties, sections.len());
        let stored = |(position, level): (usize, &'a L)| {
            let (ties, is_stray) = (ties[position], strays.contains(&position));
            let is_own = ties.maker.is_some() && !is_stray;
            let mut stored = Self {
                level,
                position,
                ties,
                section: stands_in[position],
                is_own,
                is_counted: is_own,
                is_stray,
                is_designers: origins.is_designers(position, level),
                leaves: None,
            };
            if ties.maker.is_none() {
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
