//! What the optimiser asks of a family, and what it gets back.

use blockade_engine::search::Budget;

use crate::model::{Mechanic, Mechanics, Random, Span};

/// The level that one climb is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// The optimum, 1 or more; the range may be open. While the optimiser steers toward a score, it
    /// shifts this between the steps of a climb.
    pub moves: Span,
    /// Mechanics that the level must have, those that they need included.
    pub with: Mechanics,
    /// Mechanics that it may have as well. Mix some in, and more for longer levels.
    pub extras: Mechanics,
    /// The lesson that the level gives: keep it tiny, and have its solution do what the text says.
    pub lesson: Option<&'static Lesson>,
    /// Counts a section's levels, from a number that the seed picks. It is the same for every
    /// attempt at one level, so that looks can be dealt out in turn and not left to chance.
    pub turn: u32,
    /// How often the climb has had to start afresh, with something added for earlier attempts at
    /// this level that were of no use. The higher it is, the less a family should insist on looks.
    pub setbacks: u32,
    /// How many candidates the level is the best of. At 1, speed matters more than polish.
    pub effort: u32,
}

impl Goal {
    /// The mechanic that the level brings in, if it is the lesson of one.
    pub fn taught(&self) -> Option<Mechanic> {
        self.lesson?.mechanic
    }
}

/// One chapter of a family's campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What it brings in; `None` for the plain game, and for a trick with what is known already.
    pub mechanic: Option<Mechanic>,
    /// For a trick, the mechanics that it is done with.
    pub needs: &'static [Mechanic],
    /// The chapter's title.
    pub chapter: &'static str,
    /// What to tell the player on its first level.
    pub text: &'static str,
    /// The optimum of a tiny level that uses it. Mixed packs keep it out of shorter levels.
    pub moves: Span,
}

impl Lesson {
    /// The chapter that brings in `mechanic`, on a level of `moves` moves or up to two more.
    pub const fn new(
        mechanic: Mechanic,
        moves: u32,
        chapter: &'static str,
        text: &'static str,
    ) -> Self {
        Self { mechanic: Some(mechanic), ..Self::trick(&[], moves, chapter, text) }
    }

    /// A chapter that brings in no mechanic: the plain game, or a trick that is done with `needs`.
    pub const fn trick(
        needs: &'static [Mechanic],
        moves: u32,
        chapter: &'static str,
        text: &'static str,
    ) -> Self {
        Self { mechanic: None, needs, chapter, text, moves: Span::new(moves, moves + 2) }
    }
}

/// How the optimiser anneals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The mean loss of fitness that a mutation is allowed.
    pub temperature: u32,
    /// The steps without a new best after which a fresh candidate is proposed. With 0 there is no
    /// mutation at all.
    pub stall: u32,
    /// The work that takes about a second. A goal that is still far off counts as out of reach after
    /// somewhat less, and the optimiser allows more the nearer it has come.
    pub patience: u64,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { temperature: 50, stall: 200, patience: 50_000_000 }
    }
}

/// What one evaluation works with.
#[non_exhaustive]
pub struct Trial<'a, S> {
    /// The level wanted.
    pub goal: &'a Goal,
    /// The fitness below which the candidate is dropped, so that evaluation can stop early.
    pub min_fitness: i32,
    /// The climb's random stream.
    pub random: &'a mut Random,
    /// Charge every search to this: it is how the optimiser counts work.
    pub budget: &'a mut Budget,
    /// Memory to reuse.
    pub scratch: &'a mut S,
}

/// How good a candidate is.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<P> {
    /// Higher is better. By custom, each move short of the goal costs 100.
    pub fitness: i32,
    /// The optimum nearest to the goal that the candidate offers, tight or not; 0 if it has none.
    pub moves: u32,
    /// The finished level, if the goal is met.
    pub puzzle: Option<P>,
}
