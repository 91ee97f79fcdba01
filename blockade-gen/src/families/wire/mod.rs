//! The wire family: lay the circuit.
//!
//! A circuit graph is grown from the seed and laid on the board with taut wires. Its parts become
//! the stock. Obstacles are added until no other route wins, and then those that are not needed
//! are removed. A layout that takes many obstacles, or no thought, is laid anew.

mod candidate;
mod circuit;
pub mod code;
mod edit;
pub(crate) mod force;
mod id;
mod identity;
mod layout;
mod lessons;
mod links;
mod options;
mod outline;
mod rating;
mod router;

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use blockade_engine::session::{self, ReplayError};
use blockade_engine::wire::{Action, Level, Part, Placement, Solver};

use self::candidate::Candidate;
use crate::model::Scale;
use crate::model::family::{
    Analysis, Evaluation, Explanation, Family, Goal, Identity, Lesson, Schedule, Trial,
};
use crate::model::{Field, Fingerprint, Mechanic, Mechanics, Random, RecipeError, Section};

/// Relaying a wire mends a wrong length, but beyond that a fresh layout is as likely to work. So
/// the climb is cold, starts again at once, and is soon done.
const SCHEDULE: Schedule = Schedule { temperature: 20, stall: 1, patience: 28_000_000 };

/// Makes and judges wire levels.
#[derive(Clone, Debug)]
pub struct Wire {
    /// The board before any obstacle is added, if the options settle it.
    board: Option<Board>,
    /// Whether a designer drew it, so that its walls stay as they are.
    drawn: bool,
}

impl Family for Wire {
    const NAME: &'static str = "wire";
    const MOVES: Scale = Scale([1.0, 5.6, 10.6, 16.6, 24.6, 36.0]);
    const LESSONS: &'static [Lesson] = lessons::LESSONS;
    const FIELDS: &'static [Field] = &[];
    /// Laying a circuit is dear, and on a crowded board most tries end before any search.
    const STEP_WORK: u64 = 700;

    type Puzzle = Level;
    type Move = Placement;
    type Candidate = Candidate;
    type Scratch = ();

    fn new(section: &Section) -> Result<Self, RecipeError> {
        Self::from_section(section)
    }

    fn complete(&self, with: Mechanics, available: Mechanics) -> Result<Mechanics, RecipeError> {
        self.with_needs(with, available)
    }

    /// Terminals take some of the floor, and wire seldom covers all the rest.
    fn reach(&self) -> Option<u32> {
        Some(self.floor() * 5 / 6)
    }

    fn schedule(&self, _goal: &Goal) -> Schedule {
        SCHEDULE
    }

    fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Candidate> {
        self.fresh(goal, random)
    }

    fn mutate(&self, candidate: &Candidate, goal: &Goal, random: &mut Random) -> Option<Candidate> {
        candidate.relaid(goal, random)
    }

    fn evaluate(
        &self,
        candidate: &mut Candidate,
        trial: Trial<'_, ()>,
    ) -> Option<Evaluation<Level>> {
        candidate.judge(trial)
    }

    fn edit(&self, level: &Level, random: &mut Random) -> Option<(Level, String)> {
        edit::edit(level, random)
    }

    fn solve(level: &Level, budget: &mut Budget) -> Outcome<Vec<Placement>> {
        Solver::new(level, budget).and_then(|solver| solver.shortest(budget)).into()
    }

    fn analyze(level: &Level, budget: &mut Budget) -> Outcome<Analysis<Placement>> {
        rating::analyze(level, budget).into()
    }

    fn replay(level: &Level, solution: &[Placement]) -> Result<(), String> {
        session::replay(level, solution.iter().copied().map(Action::Place)).map_err(|why| match why
        {
            ReplayError::NoWin => format!("{why}: {}", level.run(solution).verdict),
            _ => why.into(),
        })
    }

    fn idle_elements(
        level: &Level,
        solution: &[Placement],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<String, GaveUp>> {
        let solver = Solver::new(level, budget);
        let unprepared = solver.as_ref().err().map(|&gave_up| Err(gave_up));
        let idle =
            solver.map(|solver| solver.idle_elements(solution, budget)).into_iter().flatten();
        idle.map(|idle| idle.map(|idle| idle.to_string())).chain(unprepared)
    }

    fn explain(level: &Level, budget: &mut Budget) -> Explanation<Placement> {
        rating::explain(level, budget).unwrap_or_default()
    }

    fn id_text(level: &Level) -> Option<String> {
        Some(id::text(level))
    }

    fn identity(level: &Level) -> Identity {
        identity::identity(level)
    }

    /// What the circuit is made of, leaving out its straights and curves.
    fn motif(level: &Level) -> Option<Fingerprint> {
        let special = parts(level).filter(|&part| mechanic_of(part).is_some());
        let counts = [level.sources.len(), level.receivers.len()].map(|count| count as u8);
        Some(Fingerprint::of(special.map(|part| part as u8).chain(counts).collect::<Vec<_>>()))
    }

    fn mechanics(level: &Level) -> Mechanics {
        let mut terminals = level.sources.iter().chain(&level.receivers);
        let several = terminals.any(|terminal| terminal.current != level.sources[0].current);
        let others =
            [several.then_some(Mechanic::Currents), level.fixed.first().map(|_| Mechanic::Fixed)];
        parts(level).map(mechanic_of).chain(others).flatten().collect()
    }

    fn board(level: &Level) -> Option<&Board> {
        Some(&level.board)
    }
}

/// The kinds of part in the stock or fixed, each once.
fn parts(level: &Level) -> impl Iterator<Item = Part> {
    let has =
        |&part: &Part| level.inventory[part] > 0 || level.fixed.iter().any(|it| it.part == part);
    Part::ALL.into_iter().filter(has)
}

const fn mechanic_of(part: Part) -> Option<Mechanic> {
    match part {
        Part::Straight | Part::Curve => None,
        Part::Tee => Some(Mechanic::Tee),
        Part::Diode => Some(Mechanic::Diode),
        Part::Not => Some(Mechanic::Not),
        Part::And => Some(Mechanic::And),
        Part::Or => Some(Mechanic::Or),
    }
}
