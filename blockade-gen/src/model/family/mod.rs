//! The trait through which a kind of puzzle gets targets, curation and packs.

mod analysis;
mod goal;

use std::borrow::Cow;
use std::fmt::{Debug, Display};

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use analysis::{Analysis, Explanation, Figures, Identity, KeyMove};
pub use goal::{Evaluation, Goal, Lesson, Schedule, Trial};

use crate::model::Scale;
use crate::model::{Field, Fingerprint, Mechanic, Mechanics, Random, RecipeError, Section};

/// Plain data that a pack can hold and threads can share.
pub trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Stored for T {}

/// A kind of puzzle, as the generator sees it. For a puzzle of positions and moves, implement
/// [`Rules`](crate::family::Rules) instead, which is far less to write.
///
/// A value holds one section's options and makes candidates, which the shared optimiser climbs
/// on. The functions without `self` judge any finished puzzle. All of it must depend on nothing but
/// its arguments, so that a seed gives the same pack everywhere.
pub trait Family: Sized + Send + Sync + 'static {
    /// The family's name in packs and messages.
    const NAME: &'static str;
    /// The typical optimum at each score.
    const MOVES: Scale = Scale::SLIDING_MOVES;
    /// The chapters of a campaign, in order: the plain game, then each of the family's mechanics.
    const LESSONS: &'static [Lesson] = &[];
    /// Mechanics that stay out of a pack unless an option names them.
    const ON_REQUEST: &'static [Mechanic] = &[];
    /// Mechanics that stay out of a pack unless an option names them or it is a campaign.
    const TAUGHT_ONLY: &'static [Mechanic] = &[];
    /// The fields that it takes, of those that only some families do. A section that sets another
    /// is refused.
    const FIELDS: &'static [Field] = &[Field::Pieces, Field::AllowDeadEnds, Field::Options];
    /// The work that making a candidate counts for, beside the searches that it is charged.
    const STEP_WORK: u64 = 150;

    /// A valid level.
    type Puzzle: Stored;
    /// One step of a solution.
    type Move: Stored + Display;
    /// A level in the making.
    type Candidate: Clone + Send;
    /// Memory that the evaluations of one climb share, such as a search's table.
    type Scratch: Default + Send;

    /// The section with what its fields imply for the others filled in, as a `game` does. This is
    /// what is planned, and what [`Family::new`] and [`Family::fits`] are given.
    fn with_defaults(section: &Section) -> Cow<'_, Section> {
        Cow::Borrowed(section)
    }

    /// Takes up a section's options, or says why they cannot be met.
    fn new(section: &Section) -> Result<Self, RecipeError>;

    /// Adds to `with` the mechanics that they need, taken from `available`, or says why no level
    /// with these options can have them.
    fn complete(&self, with: Mechanics, _available: Mechanics) -> Result<Mechanics, RecipeError> {
        Ok(with)
    }

    /// Whether these options allow the first level of `lesson`, if they allow its mechanics.
    fn can_teach(&self, _lesson: &Lesson) -> bool {
        true
    }

    /// Whether its levels may have dead ends. If not, the pipeline hands out none that has one.
    fn allows_dead_ends(&self) -> bool {
        true
    }

    /// The longest optimum that anyone has found with these options and at most these `mechanics`, if
    /// that has been searched for in earnest. A longer target is then given up at once, and one
    /// that is no longer is given far more patience.
    fn longest_known(&self, _mechanics: Mechanics) -> Option<u32> {
        None
    }

    /// About the longest optimum that is readily found with these options, if they limit it. A curve
    /// rises no further, unless its target makes it.
    fn reach(&self) -> Option<u32> {
        None
    }

    /// Every tight level with these options and at most these `mechanics`, if there are at most a few
    /// hundred. Slots then choose among them, and a refusal says how many there are.
    fn list(&self, _mechanics: Mechanics) -> Option<Vec<Self::Puzzle>> {
        None
    }

    /// How the optimiser should climb toward `goal`.
    fn schedule(&self, _goal: &Goal) -> Schedule {
        Schedule::default()
    }

    /// A fresh candidate, or `None` if this try came to nothing.
    fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Self::Candidate>;

    /// A candidate a small change away, or `None` if this try came to nothing.
    fn mutate(
        &self,
        candidate: &Self::Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Self::Candidate>;

    /// Searches a candidate, and gives its level if that meets the goal and is tight. It may update
    /// the candidate, such as by moving its start. `None` discards it.
    fn evaluate(
        &self,
        candidate: &mut Self::Candidate,
        trial: Trial<'_, Self::Scratch>,
    ) -> Option<Evaluation<Self::Puzzle>>;

    /// A valid puzzle one change that a designer might make away, with that change in words.
    fn edit(&self, _puzzle: &Self::Puzzle, _random: &mut Random) -> Option<(Self::Puzzle, String)> {
        None
    }

    /// A shortest solution.
    fn solve(puzzle: &Self::Puzzle, budget: &mut Budget) -> Outcome<Vec<Self::Move>>;

    /// A shortest solution with the score and the figures behind it.
    fn analyze(puzzle: &Self::Puzzle, budget: &mut Budget) -> Outcome<Analysis<Self::Move>>;

    /// Plays `solution` by the rules. The error says which move is illegal, or that it does not win.
    fn replay(puzzle: &Self::Puzzle, solution: &[Self::Move]) -> Result<(), String>;

    /// Each way in which the puzzle is not tight, in words, searched for only as it is asked for.
    /// `solution` is a shortest one, of one move or more.
    fn idle_elements(
        _puzzle: &Self::Puzzle,
        _solution: &[Self::Move],
        _budget: &mut Budget,
    ) -> impl Iterator<Item = Result<String, GaveUp>> {
        std::iter::empty()
    }

    /// What a designer would want to know about a solvable puzzle, beyond its slack.
    fn explain(_puzzle: &Self::Puzzle, _budget: &mut Budget) -> Explanation<Self::Move> {
        Explanation::default()
    }

    /// The text whose hash is the puzzle's id: by default, its compact JSON. Saved progress rests
    /// on it, so it must never change. With `None` the id is the puzzle's identity.
    fn id_text(puzzle: &Self::Puzzle) -> Option<String> {
        serde_json::to_string(puzzle).ok()
    }

    /// A hash of the puzzle as it is stored, for a family whose files have too many levels to work out
    /// each one's id. It must be the same on every platform, and is never stored.
    #[doc(hidden)]
    fn digest(_puzzle: &Self::Puzzle) -> Option<u64> {
        None
    }

    /// What tells the puzzle from others, however it is turned, mirrored, coloured or numbered.
    fn identity(puzzle: &Self::Puzzle) -> Identity;

    /// A design that levels may share, such as the shape of a circuit. Curation favours new ones.
    fn motif(_puzzle: &Self::Puzzle) -> Option<Fingerprint> {
        None
    }

    /// The mechanics that the puzzle has.
    fn mechanics(_puzzle: &Self::Puzzle) -> Mechanics {
        Mechanics::NONE
    }

    /// Whether the puzzle keeps to the section's [`Family::FIELDS`], dead ends aside.
    fn fits(_puzzle: &Self::Puzzle, _section: &Section) -> bool {
        true
    }

    /// The puzzle's walls, if it is played on a grid.
    fn board(_puzzle: &Self::Puzzle) -> Option<&Board> {
        None
    }
}
