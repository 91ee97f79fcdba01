//! A family made of nothing but a puzzle's rules.

mod rules;

use blockade_engine::grid::Board;
use blockade_engine::search::{self, Budget, GaveUp, Outcome, Table};
use blockade_engine::session;

pub use rules::{NoOptions, Rules, Setup};

use crate::difficulty::{self, Plain};
use crate::model::family::{
    Analysis, Evaluation, Explanation, Family, Goal, Identity, Lesson, Trial,
};
use crate::model::{Field, Mechanics, Random, RecipeError, Section};

/// The fitness that each move short of the goal costs.
const MOVE_SHORT: i32 = 100;
/// What each idle element costs: more than a move, so that a climb would rather lose one.
const IDLE: i32 = 150;

/// The family of the puzzle `R`, for [`Generator::for_family`](crate::Generator).
///
/// Its levels are tight by [`Rules::knock_outs`], and have no dead end unless the section allows them.
pub struct Custom<R: Rules> {
    setup: Setup<R::Options>,
    allow_dead_ends: bool,
}

impl<R: Rules> Family for Custom<R> {
    const NAME: &'static str = R::NAME;
    const LESSONS: &'static [Lesson] = R::LESSONS;
    const FIELDS: &'static [Field] = &[Field::AllowDeadEnds, Field::Options];

    type Puzzle = R;
    type Move = R::Move;
    type Candidate = R;
    type Scratch = Table<R::Position>;

    fn new(section: &Section) -> Result<Self, RecipeError> {
        let size = section.settled_size(R::NAME, Board::MAX_SIDE.into())?;
        let setup = Setup { options: section.options_as()?, size, board: section.board };
        Ok(Self { setup, allow_dead_ends: section.allow_dead_ends })
    }

    fn allows_dead_ends(&self) -> bool {
        self.allow_dead_ends
    }

    fn propose(&self, goal: &Goal, random: &mut Random) -> Option<R> {
        R::propose(&self.setup, goal, random)
    }

    fn mutate(&self, level: &R, goal: &Goal, random: &mut Random) -> Option<R> {
        level.mutate(&self.setup, goal, random)
    }

    /// Moves the start to the farthest position that is safe and not too far.
    fn evaluate(&self, level: &mut R, trial: Trial<'_, Self::Scratch>) -> Option<Evaluation<R>> {
        let Trial { goal, budget, scratch: table, .. } = trial;
        let mechanics = level.mechanics();
        (mechanics.has_all(goal.with) && (goal.with | goal.extras).has_all(mechanics))
            .then_some(())?;
        table.refill(level, [level.start()], budget).ok()?;
        let risks = (!self.allow_dead_ends).then(|| table.risks());
        let is_safe = |node| risks.as_ref().is_none_or(|risks| !risks[node as usize]);
        let mut starts = table.winnable().iter().copied().filter(|&node| is_safe(node));
        let start = starts.rfind(|&node| table.distance(node) <= Some(goal.moves.max))?;
        let solution = table.solution(level, start)?;
        let moves = solution.len() as u32;
        let started = level.starting_at(&table.positions()[start as usize]);

        let mut fitness = -MOVE_SHORT * goal.moves.gap(moves).min(10_000) as i32;
        if fitness == 0 {
            fitness -= IDLE * Self::idle_elements(&started, &solution, budget).count() as i32;
        }
        // A start that is won already would leave the next search nowhere to go.
        if moves > 0 {
            level.clone_from(&started);
        }
        Some(Evaluation { fitness, moves, puzzle: (fitness == 0).then_some(started) })
    }

    fn solve(level: &R, budget: &mut Budget) -> Outcome<Vec<R::Move>> {
        search::solve(level, budget)
    }

    fn analyze(level: &R, budget: &mut Budget) -> Outcome<Analysis<R::Move>> {
        difficulty::analyze(level, &Plain, budget)
    }

    fn replay(level: &R, solution: &[R::Move]) -> Result<(), String> {
        Ok(session::replay(level, solution.iter().copied())?)
    }

    fn idle_elements(
        level: &R,
        solution: &[R::Move],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<String, GaveUp>> {
        let optimum = solution.len();
        level.knock_outs().into_iter().filter_map(move |(element, rest)| {
            let shortest =
                search::solve_from(&rest, rest.start(), optimum as u32, budget).settled();
            let is_idle = shortest.map(|way| way.is_some_and(|way| way.len() == optimum));
            let words = || format!("without {element} the optimum is still {optimum}");
            is_idle.map(|is_idle| is_idle.then(words)).transpose()
        })
    }

    fn explain(level: &R, budget: &mut Budget) -> Explanation<R::Move> {
        difficulty::explain(level, &Plain, budget)
    }

    fn identity(level: &R) -> Identity {
        level.identity()
    }

    fn mechanics(level: &R) -> Mechanics {
        level.mechanics()
    }

    fn board(level: &R) -> Option<&Board> {
        Some(level.board())
    }
}
