//! What the levels of all families have in common.

use std::fmt::Display;

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use serde::Serialize;

use super::entry::Info;
use super::fault::Fault;
use super::measured::Measured;
use super::rating::Rating;
use crate::model::family::{Analysis, Explanation, Figures, Identity, Lesson};
use crate::model::{Fingerprint, Mechanics, Section};

/// What can be done with a level of any family: a [`Level`](crate::Level) or an [`Entry`](crate::Entry).
pub trait PackLevel: Clone + Send + Sync + 'static {
    /// One step of a solution.
    type Move: Serialize + Display + Send;

    /// The name of its family.
    fn family(&self) -> &'static str;

    /// The chapters of its family's campaign.
    fn lessons(&self) -> &'static [Lesson];

    /// What the pack records about it.
    fn info(&self) -> &Info;

    /// The same, for changing.
    fn info_mut(&mut self) -> &mut Info;

    /// The stable hash of its puzzle: that of the family's name, a colon and the puzzle as compact
    /// JSON. Saved games depend on it, so it is frozen for format 1.
    fn id(&self) -> Fingerprint;

    /// A number that tells puzzles apart as their ids do. It may be quicker, and is never stored.
    #[doc(hidden)]
    fn digest(&self) -> u64 {
        self.id().to_u64()
    }

    /// Whether what is stored about its puzzle belongs to that puzzle: its id is stored, and holds.
    fn is_current(&self) -> bool {
        self.info().id.as_ref().is_some_and(|stored| stored.parse() == Ok(self.id()))
    }

    /// Its stored rating, unless that may be another puzzle's.
    fn trusted_rating(&self) -> Option<Rating> {
        self.info().rating.filter(|_| self.is_current())
    }

    /// What a playtest showed of it, unless that may be of another puzzle.
    fn trusted_measurement(&self) -> Option<Measured> {
        self.info().measured.filter(|_| self.is_current())
    }

    /// What tells it from other levels, however it is turned, mirrored, coloured or numbered.
    fn identity(&self) -> Identity;

    /// A design that it may share with other levels, such as the shape of its circuit.
    fn motif(&self) -> Option<Fingerprint>;

    /// The mechanics that its puzzle has.
    fn mechanics(&self) -> Mechanics;

    /// Its walls, if it is played on a grid.
    fn board(&self) -> Option<&Board>;

    /// Whether its puzzle keeps to a section's size, mechanics and family's own fields. That takes
    /// no search, and so leaves out the target and dead ends.
    fn fits(&self, section: &Section) -> bool;

    /// Finds a shortest solution, ignoring any stored one.
    fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Self::Move>>;

    /// Rates it and tests its tightness, ignoring anything stored. Each has `budget` to itself.
    fn rate(&self, budget: Budget) -> Outcome<Report>;

    /// Each way in which it is not tight, in words. `GaveUp` is one that the budget did not settle.
    fn idle_elements(&self, budget: Budget) -> Outcome<Vec<Result<String, GaveUp>>>;

    /// How many shortest solutions it has, its nearest dead end and what drives its score.
    fn explain(&self, budget: &mut Budget) -> Explanation<Self::Move>;

    /// Solves and rates it, and stores nothing.
    fn analyze(&self, budget: &mut Budget) -> Outcome<Analysis<Self::Move>>;

    /// Solves and rates it, and stores its solution, rating, id and mechanics. A designer's own
    /// stars stay, and a puzzle that a person has changed is marked as [`Info::edited`].
    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<Self::Move>>;

    /// Whether it is tight, given that its stored solution is a shortest one.
    #[doc(hidden)]
    fn is_tight_as_proven(&self, budget: &mut Budget) -> Result<bool, GaveUp>;

    /// Everything that is wrong with it: nothing if it is solvable and all that is stored holds.
    fn verify(&self, budget: &mut Budget) -> Vec<Fault>;
}

/// A level's difficulty and the figures behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Its optimum, score and stars.
    pub rating: Rating,
    /// Whether every element matters, if the budget reached an answer.
    pub tight: Option<bool>,
    /// Its family's own figures.
    pub figures: Figures,
}
