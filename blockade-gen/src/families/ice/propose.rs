//! Fresh candidates, in which walls, plates and pieces are composed together.

use blockade_engine::grid::Board;
use blockade_engine::ice::{Draft, KnockOut, Level};

use super::mechanics::{self, SINKS};
use super::options::placings;
use super::outline::{Limits, Outline};
use super::style::{Stage, Style};
use super::{Ice, circuit_clarity, circuit_filter, lessons, placement, plates, sizing, wiring};
use crate::model::family::Goal;
use crate::model::{Mechanics, Random, Shape, Size, Span};

/// The work that a table may take unless the options force a larger one. It steers the climb to the
/// compact levels that people like, and keeps a step short.
const TABLE_WORK: u64 = 24_000;
/// The same where mechanics need four pieces that all differ, and hardly any table would fit.
const MOTLEY_TABLE_WORK: u64 = 100_000;
/// The same for each move of a long level, where that comes to more.
const TABLE_WORK_A_MOVE: u64 = 1_000;
/// With more placings than this, a table takes a tenth of a second or more.
const DEAR_PLACINGS: u64 = 100_000;
/// Beyond this length, boards and pieces are at their limits and nothing more can be suited to it.
const LONGEST: u32 = 200;
/// A size with more cells than this forces larger tables.
const COMPACT_AREA: u32 = 49;

/// An ice level in the making.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub(super) level: Level,
    pub(super) style: Style,
    pub(super) outline: Outline,
    pub(super) mechanics: Mechanics,
    /// Where in the goal's range it would like its optimum, in hundredths.
    pub(super) target_percent: u32,
    /// The work that its table may take.
    pub(super) table_work: u64,
    /// The knock-outs that were last found idle, which are the quickest to fail again.
    pub(super) idle: Vec<KnockOut>,
}

impl Ice {
    pub(super) fn new_candidate(&self, goal: &Goal, random: &mut Random) -> Option<Candidate> {
        // A range is mostly met near its low end, where levels are commonest.
        let moves = goal.moves.closed();
        let least = moves.min.min(LONGEST);
        let length = least + (moves.max - moves.min).min(least) / 4;
        let mechanics = self.choose_mechanics(goal, length, random);
        let is_plain = goal.lesson.is_some() && self.shapes.is_empty();
        let shapes = if is_plain { lessons::SHAPES } else { &self.shapes };
        let mut style = Style::choose(
            goal,
            Stage::of(goal, self.size),
            shapes,
            mechanics.has_any(SINKS),
            random,
        )?;
        let pieces = self.piece_count(goal, mechanics, length, &style, random);
        self.narrow_if_dear(&mut style, pieces);
        // A plate in the open is a trick of its own, which would blur any other lesson.
        style.open_plates = match goal.lesson {
            Some(lesson) => *lesson == lessons::STOPPING && style.stage == Stage::Dealt,
            None => style.open_plates && pieces > 1,
        };
        let (outline, board) = self.draw_board(goal, mechanics, pieces, length, &style, random)?;

        let colors = self.palette(goal, mechanics, random);
        let mut draft = Draft::new(board);
        placement::add_pieces(&mut draft, mechanics, pieces as usize, &colors, random)?;
        if mechanics.has_any(SINKS) {
            let spread = wiring::Spread::suiting(goal, mechanics, length, self.parts, random);
            draft.circuit = wiring::grow(mechanics, spread, &board, random)?;
        }
        let count = self.plates.unwrap_or(Span::from(0..));
        placement::add_plates(&mut draft, mechanics, count, &style, &colors, random)?;
        plates::place(&mut draft, |_| true, &outline, &style, random)?;
        // With many plates, few arrangements can be won but those that play itself leads to.
        if draft.plates.len() > 2 && outline.symmetries.is_empty() && !style.open_plates {
            placement::scramble(&mut draft, random);
        }

        let level = Level::new(draft).ok()?;
        let is_as_meant = mechanics::of(&level) == mechanics && plates::suit(&level, &style);
        (is_as_meant && self.has_good_circuit(&level, goal, &style)).then_some(())?;
        Some(Candidate {
            table_work: self.table_work(&level, mechanics, length),
            level,
            style,
            outline,
            mechanics,
            target_percent: random.within(0..=100),
            idle: Vec::new(),
        })
    }

    /// Where so many pieces make every search of a room take tenths of a second, a climb that has
    /// given up its style draws a track, which has a third of the floor.
    pub(super) fn narrow_if_dear(&self, style: &mut Style, pieces: u32) {
        let is_dear = self.size.is_some() && self.placings(pieces) > DEAR_PLACINGS;
        if is_dear && self.shapes.is_empty() && style.stage >= Stage::AnyStyle {
            style.shape = Shape::Track;
        }
    }

    /// Whether the circuit, if there is one, is worth a search on any board.
    pub(super) fn has_good_circuit(&self, level: &Level, goal: &Goal, style: &Style) -> bool {
        let parts = self.parts.filter(|_| goal.lesson.is_none());
        parts.is_none_or(|parts| parts.contains(level.circuit.parts.len() as u32))
            && (level.circuit.is_empty()
                || circuit_clarity::is_clear(level)
                    && (style.stage == Stage::Free || !circuit_clarity::has_long_chain(level))
                    && circuit_filter::passes(level))
    }

    pub(super) fn draw_board(
        &self,
        goal: &Goal,
        mechanics: Mechanics,
        pieces: u32,
        length: u32,
        style: &Style,
        random: &mut Random,
    ) -> Option<(Outline, Board)> {
        if let Some(board) = self.board {
            return Some((Outline::fixed(board, style, random), board));
        }
        let most_floor = if goal.lesson.is_some() { lessons::MOST_FLOOR } else { u32::MAX };
        let (size, floor) = match self.size {
            Some(size) if size.area() <= most_floor => {
                (size, sizing::floor_of(size, mechanics, pieces, length, random))
            }
            // A lesson is drawn small, and padded to the section's size once it is finished.
            limit => {
                let floor = sizing::floor(mechanics, pieces, length, random).min(most_floor);
                let Size { width, height } = sizing::size(floor, style.shape, pieces, random);
                let limit = limit.unwrap_or(Size::new(width, height));
                (Size::new(width.min(limit.width), height.min(limit.height)), floor)
            }
        };
        let open = size.open_board().ok()?;
        let is_maze = sizing::is_maze(mechanics, pieces, length) && goal.lesson.is_none();
        if is_maze && self.shapes.is_empty() {
            return Outline::scattered(open, floor, style, random);
        }
        let keeps_shape = !self.shapes.is_empty() || style.stage < Stage::Tidy;
        let limits = Limits {
            shape: keeps_shape.then_some(style.shape),
            most_changes: if is_maze { u32::MAX } else { style.stage.most_changes(length) },
            most_floor,
        };
        Outline::draw(open, floor, style, limits, random)
    }

    fn table_work(&self, level: &Level, mechanics: Mechanics, length: u32) -> u64 {
        let is_forced = self.size.is_some_and(|it| it.area() > COMPACT_AREA)
            || self.pieces.is_some_and(|it| it.min > 2)
            || self.plates.is_some_and(|it| it.min > 2);
        // A placing costs about one more than it has pieces, and each mechanic tells more of them apart.
        let pieces = level.pieces.len() as u32;
        let placings = placings(level.board.floor_count() as u32, pieces);
        let needed = placings * u64::from(1 + pieces.max(3)) * (1 + mechanics.len() as u64);
        let is_motley = placement::natural_pieces(mechanics) > 3;
        let least = if is_motley { MOTLEY_TABLE_WORK } else { TABLE_WORK };
        least.max(if is_forced { needed } else { u64::from(length) * TABLE_WORK_A_MOVE })
    }
}
