//! The ice family: boards, pieces and circuits that evolve together.

mod canonical;
mod change;
mod circuit_clarity;
mod circuit_filter;
pub mod code;
mod demonstration;
mod drawing;
mod edit;
mod evaluate;
mod games;
mod id;
mod idle;
mod ingredients;
mod lessons;
mod mechanics;
mod mutate;
mod options;
mod outline;
mod placement;
mod plates;
mod propose;
pub(crate) mod rating;
mod rewire;
mod runners_up;
mod score;
mod sizing;
mod starts;
mod style;
mod terrain;
mod terrain_appeal;
mod trim;
mod wiring;

use std::borrow::Cow;

use blockade_engine::grid::Board;
use blockade_engine::ice::{Color, Level, Move};
use blockade_engine::search::{Budget, GaveUp, Outcome};
use blockade_engine::session;

use crate::model::family::{
    Analysis, Evaluation, Explanation, Family, Goal, Identity, Lesson, Schedule, Trial,
};
use crate::model::{
    Field, Fingerprint, Mechanic, Mechanics, Random, RecipeError, Section, Shape, Size, Sketch,
    Span,
};

/// Sliding blocks, plates, doors and circuits.
#[derive(Clone, Debug)]
pub struct Ice {
    game: Option<&'static games::Game>,
    size: Option<Size>,
    /// A designer's walls, which nothing may change.
    board: Option<Board>,
    /// Those walls or a designer's sketch, as the generator of terrain takes them.
    sketch: Option<Sketch>,
    pieces: Option<Span>,
    /// At least one. The plain game uses the first.
    colors: Vec<Color>,
    /// Whether a level of one colour may have any of them, as it may unless they were chosen.
    varies_color: bool,
    /// Empty for any.
    shapes: Vec<Shape>,
    plates: Option<Span>,
    parts: Option<Span>,
    allow_dead_ends: bool,
}

/// An ice level in the making, by one of two generators.
#[derive(Clone, Debug)]
pub enum Candidate {
    /// Walls, plates and pieces composed together on plain ice.
    Plain(propose::Candidate),
    /// Terrain, a game's look, or a board too large for the other.
    Terrain(terrain::Candidate),
}

impl Family for Ice {
    const NAME: &'static str = "ice";
    const LESSONS: &'static [Lesson] = lessons::LESSONS;
    const ON_REQUEST: &'static [Mechanic] = mechanics::ON_REQUEST;
    const FIELDS: &'static [Field] = &[
        Field::Game,
        Field::Sketch,
        Field::Pieces,
        Field::Plates,
        Field::Parts,
        Field::Shape,
        Field::Colors,
        Field::AllowDeadEnds,
    ];

    type Puzzle = Level;
    type Move = Move;
    type Candidate = Candidate;
    type Scratch = score::Scratch;

    fn with_defaults(section: &Section) -> Cow<'_, Section> {
        games::with_defaults(section)
    }

    fn new(section: &Section) -> Result<Self, RecipeError> {
        Self::from_section(section)
    }

    fn complete(&self, with: Mechanics, available: Mechanics) -> Result<Mechanics, RecipeError> {
        self.with_needs(with, available)
    }

    fn can_teach(&self, lesson: &Lesson) -> bool {
        self.allows_lesson(lesson)
    }

    fn allows_dead_ends(&self) -> bool {
        self.allow_dead_ends
    }

    /// As measured: 9 moves on 9 cells, and 16 on 12. A board of 15 has room for any ramp's top.
    fn reach(&self) -> Option<u32> {
        self.size.map(Size::area).filter(|&area| area < 15).map(|area| area * area / 9)
    }

    fn schedule(&self, goal: &Goal) -> Schedule {
        if self.needs_terrain_generator(goal) {
            Self::terrain_schedule(goal)
        } else {
            self.annealing(goal)
        }
    }

    fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Self::Candidate> {
        if self.needs_terrain_generator(goal) {
            return self.new_terrain_candidate(goal, random).map(Candidate::Terrain);
        }
        let goal = Goal { extras: goal.extras - mechanics::TERRAIN, ..*goal };
        self.new_candidate(&goal, random).map(Candidate::Plain)
    }

    fn mutate(
        &self,
        from: &Self::Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Self::Candidate> {
        match from {
            Candidate::Plain(from) => {
                self.mutate_candidate(from, goal, random).map(Candidate::Plain)
            }
            Candidate::Terrain(from) => {
                self.mutate_terrain(from, goal, random).map(Candidate::Terrain)
            }
        }
    }

    fn evaluate(
        &self,
        candidate: &mut Self::Candidate,
        trial: Trial<'_, Self::Scratch>,
    ) -> Option<Evaluation<Level>> {
        match candidate {
            Candidate::Plain(candidate) => self.evaluate_candidate(candidate, trial),
            Candidate::Terrain(candidate) => self.evaluate_terrain(candidate, trial),
        }
    }

    fn edit(&self, level: &Level, random: &mut Random) -> Option<(Level, String)> {
        edit::edit(level, random)
    }

    fn solve(level: &Level, budget: &mut Budget) -> Outcome<Vec<Move>> {
        level.solve(budget)
    }

    fn analyze(level: &Level, budget: &mut Budget) -> Outcome<Analysis<Move>> {
        rating::analyze(level, budget)
    }

    fn replay(level: &Level, solution: &[Move]) -> Result<(), String> {
        Ok(session::replay(level, solution.iter().copied())?)
    }

    fn idle_elements(
        level: &Level,
        solution: &[Move],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<String, GaveUp>> {
        let optimum = solution.len() as u32;
        level.knock_outs().into_iter().filter_map(move |knock_out| {
            let words = || level.describe_idle(knock_out, optimum);
            level.is_idle(knock_out, optimum, budget).map(|idle| idle.then(words)).transpose()
        })
    }

    fn explain(level: &Level, budget: &mut Budget) -> Explanation<Move> {
        rating::explain(level, budget)
    }

    fn id_text(level: &Level) -> Option<String> {
        Some(id::text(level))
    }

    fn identity(level: &Level) -> Identity {
        canonical::identity(level)
    }

    fn motif(level: &Level) -> Option<Fingerprint> {
        canonical::circuit_shape(level)
    }

    fn mechanics(level: &Level) -> Mechanics {
        mechanics::of(level)
    }

    fn fits(level: &Level, section: &Section) -> bool {
        let Section { pieces, plates, parts, shape, colors, .. } = section;
        let counts = [
            (pieces, level.pieces.len()),
            (plates, level.plates.len()),
            (parts, level.circuit.parts.len()),
        ];
        counts.into_iter().all(|(span, count)| span.is_none_or(|span| span.contains(count as u32)))
            && (shape.is_empty() || shape.contains(&Shape::of(&level.board)))
            && (colors.is_empty() || level.colors().all(|color| colors.contains(&color)))
            && section.sketch.as_ref().is_none_or(|sketch| {
                let has_block =
                    |&at| level.pieces.iter().any(|piece| piece.cells().any(|it| it == at));
                sketch.is_kept_by(level) && sketch.starts.iter().all(has_block)
            })
            && games::Game::of(section).is_none_or(|game| game.fits(level, section))
    }

    fn board(level: &Level) -> Option<&Board> {
        Some(&level.board)
    }
}
