//! The traffic family: Rush Hour and Unblock Me.
//!
//! The optimiser anneals on the hardest position of each board. Once that is hard enough, a start
//! is taken at the distance wanted, and every car that does not matter from there is removed.

mod census;
pub mod code;
mod edit;
mod evaluate;
mod id;
mod identity;
mod layout;
mod listing;
mod options;
mod place;
mod player_model;
mod tighten;

use blockade_engine::grid::Board;
use blockade_engine::internal::with_rules;
use blockade_engine::search::{Budget, GaveUp, Outcome, Table};
use blockade_engine::session;
use blockade_engine::traffic::{Level, Move};

use self::census::Census;
use self::identity::Upright;
use self::options::{Options, USUAL_CELLS, USUAL_LENGTHS};
use self::player_model::TrafficPlayer;
use crate::difficulty;
use crate::model::family::{
    Analysis, Evaluation, Explanation, Family, Goal, Identity, Lesson, Schedule, Trial,
};
use crate::model::{Field, Mechanic, Mechanics, Random, RecipeError, Section, Span};

/// A typical step may lose one move, or double the positions, and still be kept.
const TEMPERATURE: u32 = 100;
/// A board has a few hundred small changes, so by then most have been tried.
const STALL: u32 = 400;
/// On 6×6 this comes to about a second.
const PATIENCE_PER_CELL_CUBED: u64 = 480;
/// Enough to try nearly every layout of a tiny board.
const LEAST_PATIENCE: u64 = 3_000_000;

/// Makes and judges traffic levels.
#[derive(Clone, Debug)]
pub struct Traffic(Options);

impl Family for Traffic {
    const NAME: &'static str = "traffic";
    const TAUGHT_ONLY: &'static [Mechanic] = &[Mechanic::Walls];
    const FIELDS: &'static [Field] = &[Field::Pieces, Field::CarLengths];
    const LESSONS: &'static [Lesson] = &[
        Lesson {
            mechanic: None,
            needs: &[],
            chapter: "Rush Hour",
            text: "Cars slide only along their lanes. Clear the way and drive yours to the exit.",
            moves: Span::new(2, 3),
        },
        Lesson {
            mechanic: Some(Mechanic::Walls),
            needs: &[],
            chapter: "Roadworks",
            text: "A wall never moves, and no car can pass it.",
            moves: Span::new(3, 4),
        },
    ];

    type Puzzle = Level;
    type Move = Move;
    type Candidate = layout::Layout;
    type Scratch = evaluate::Scratch;

    fn new(section: &Section) -> Result<Self, RecipeError> {
        Options::new(section).map(Self)
    }

    fn complete(&self, with: Mechanics, available: Mechanics) -> Result<Mechanics, RecipeError> {
        let refuse = |reason: &str| Err(RecipeError::conflict(Field::Board, reason));
        match (self.0.drawn, self.0.board.walls().next().is_some()) {
            (true, true) if available.has(Mechanic::Walls) => Ok(with | Mechanic::Walls),
            (true, true) => refuse("the drawn board has walls, which `only` does not allow"),
            (true, false) if with.has(Mechanic::Walls) => {
                refuse("`with` asks for walls, but the drawn board has none")
            }
            _ => Ok(with),
        }
    }

    /// A wall matters by closing one of a car's two ways out. On a lesson's board a long car has one.
    fn can_teach(&self, lesson: &Lesson) -> bool {
        lesson.mechanic.is_none() || self.0.drawn || self.0.lengths[0] <= 2
    }

    /// The Rush Hour database lists every board of the usual game, and its longest without walls has 51.
    fn longest_known(&self, mechanics: Mechanics) -> Option<u32> {
        let Options { board, ref lengths, cars, drawn, .. } = self.0;
        let is_usual = board.area() as u64 == USUAL_CELLS
            && board.width() == board.height()
            && *lengths == USUAL_LENGTHS
            && cars == (1..).into();
        (is_usual && !drawn && !mechanics.has(Mechanic::Walls)).then_some(51)
    }

    /// As measured on open boards: 19 moves on 25 cells, 31 on 30 and 45 on 36.
    fn reach(&self) -> Option<u32> {
        let Options { board, ref lengths, drawn, .. } = self.0;
        let floor = board.floor_count() as u32;
        (!drawn && lengths[0] > 1).then(|| (floor.saturating_sub(17) * 12 / 5).max(7))
    }

    fn list(&self, mechanics: Mechanics) -> Option<Vec<Level>> {
        (self.0.drawn || !mechanics.has(Mechanic::Walls)).then(|| self.0.list())?
    }

    fn schedule(&self, goal: &Goal) -> Schedule {
        // Small boards run out of new layouts soon.
        let floor = USUAL_CELLS.min(self.0.toward(goal).board.floor_count() as u64);
        let patience = (PATIENCE_PER_CELL_CUBED * floor.pow(3)).max(LEAST_PATIENCE);
        Schedule { temperature: TEMPERATURE, stall: STALL, patience }
    }

    fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Self::Candidate> {
        self.0.toward(goal).propose(goal, random)
    }

    fn mutate(
        &self,
        layout: &Self::Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Self::Candidate> {
        self.0.toward(goal).mutate(layout, goal, random)
    }

    fn evaluate(
        &self,
        layout: &mut Self::Candidate,
        trial: Trial<'_, Self::Scratch>,
    ) -> Option<Evaluation<Level>> {
        self.0.toward(trial.goal).evaluate(layout, trial)
    }

    fn edit(&self, level: &Level, random: &mut Random) -> Option<(Level, String)> {
        edit::edit(level, &self.0.lengths, random)
    }

    fn solve(level: &Level, budget: &mut Budget) -> Outcome<Vec<Move>> {
        level.solve(budget)
    }

    fn analyze(level: &Level, budget: &mut Budget) -> Outcome<Analysis<Move>> {
        let upright = Upright::canonical(level);
        let player = TrafficPlayer::new(&upright.level);
        let (level, half) = (&upright.level, budget.left() / 2);
        let census = Census::of(level, half);
        let work = if census.as_ref().is_some_and(|it| it.work > half) { 0 } else { half };
        let analysis = with_rules!(level, |rules| {
            match budget.portion(work, |budget| Table::explore(&rules, budget)) {
                Ok(table) => Ok(difficulty::analyze_table(&rules, &player, &table)).into(),
                Err(GaveUp) => level.solve(budget).map(|solution| {
                    let estimate = difficulty::estimate(&rules, &player, solution);
                    Analysis {
                        figures: census.map_or(estimate.figures, |it| it.figures),
                        ..estimate
                    }
                }),
            }
        });
        let restore = |steps: Vec<_>| steps.into_iter().map(|step| upright.restore(step)).collect();
        analysis.map(|analysis| analysis.map_solution(restore))
    }

    fn replay(level: &Level, solution: &[Move]) -> Result<(), String> {
        Ok(session::replay(level, solution.iter().copied())?)
    }

    fn idle_elements(
        level: &Level,
        solution: &[Move],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<String, GaveUp>> {
        level.idle_cars(solution, budget).map(|idle| idle.map(|idle| idle.to_string()))
    }

    fn explain(level: &Level, budget: &mut Budget) -> Explanation<Move> {
        // Every move can be undone, so there is no way into a dead end to turn back.
        let level = Upright::canonical(level).level;
        let half = budget.left() / 2;
        let is_too_large = Census::of(&level, half).is_some_and(|it| it.work > half);
        let budget = if is_too_large { &mut Budget::new(0) } else { budget };
        with_rules!(&level, |rules| difficulty::explain(
            &rules,
            &TrafficPlayer::new(&level),
            budget
        ))
    }

    fn id_text(level: &Level) -> Option<String> {
        Some(id::text(level))
    }

    fn digest(level: &Level) -> Option<u64> {
        Some(id::digest(level))
    }

    fn identity(level: &Level) -> Identity {
        identity::identity(level)
    }

    fn mechanics(level: &Level) -> Mechanics {
        level.board.walls().take(1).map(|_| Mechanic::Walls).collect()
    }

    fn fits(level: &Level, Section { pieces, car_lengths, .. }: &Section) -> bool {
        pieces.is_none_or(|pieces| pieces.contains(level.cars.len() as u32))
            && (car_lengths.is_empty()
                || level.cars.iter().all(|car| car_lengths.contains(&car.length)))
    }

    fn board(level: &Level) -> Option<&Board> {
        Some(&level.board)
    }
}
