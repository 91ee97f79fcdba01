//! The generator for levels with terrain, for each game, and for boards too large for a table.
//!
//! It shares pieces, circuits and drawn rooms with the generator for plain ice, and differs in what
//! it climbs on: any tile, fence, portal or gem may come and go, and what is idle goes first.

mod elements;
mod fitness;
mod mutate;
mod propose;
mod scenery;
mod showing;

use blockade_engine::grid::Cell;
use blockade_engine::ice::{Draft, KnockOut, Level, Tile};

use super::Ice;
use super::games::Look;
use super::mechanics::TERRAIN;
use super::outline::Outline;
use super::style::Style;
use crate::model::family::{Goal, Schedule};
use crate::model::{Mechanic, Mechanics};

/// The mean loss that a step may take, where a move is worth 100.
const TEMPERATURE: u32 = 40;
/// About a second's work: a position on terrain takes twice as long as one on plain ice.
const PATIENCE: u64 = 10_000_000;
/// A level longer than this is given no more tries between fresh starts.
const LONGEST: u32 = 150;

/// A level with terrain in the making.
#[derive(Clone, Debug)]
pub struct Candidate {
    level: Level,
    plan: Plan,
    /// The knock-outs that were last found idle.
    idle: Vec<KnockOut>,
}

/// What is settled when a candidate is proposed, and kept by its mutations.
#[derive(Clone, Debug)]
struct Plan {
    mechanics: Mechanics,
    look: Look,
    style: Style,
    /// The drawing that a room stays near.
    outline: Option<Outline>,
    /// The fewest of each tile, fence, pair of portals or gem that it is to have.
    quotas: Vec<(Mechanic, usize)>,
    /// Where in the goal's range it would like its optimum, in hundredths.
    target_percent: u32,
    /// The work that its table may take. With none, it is searched forward from its own start.
    table_work: Option<u64>,
}

impl Ice {
    /// Whether this generator is the one for `goal`.
    pub(super) fn needs_terrain_generator(&self, goal: &Goal) -> bool {
        let is_sketched = self.sketch.is_some() && self.board.is_none();
        // A lesson is small whatever the section's size.
        is_sketched || goal.with.has_any(TERRAIN) || goal.lesson.is_none() && self.is_oversize()
    }

    pub(super) fn terrain_schedule(goal: &Goal) -> Schedule {
        let stall = 40 + 6 * goal.moves.min.min(LONGEST);
        Schedule { temperature: TEMPERATURE, stall, patience: PATIENCE }
    }

    /// The cells on which a sketch has blocks start.
    fn drawn_starts(&self) -> &[Cell] {
        self.sketch.as_ref().map_or(&[], |sketch| &sketch.starts)
    }

    /// Whether `cell` may have `tile`, as far as a sketch goes.
    fn may_have(&self, cell: Cell, tile: Tile) -> bool {
        self.sketch.as_ref().is_none_or(|sketch| sketch.allows(cell, tile))
    }

    /// The level that `draft` makes, if its floor is in one piece and it keeps any sketch.
    fn sound_level(&self, draft: Draft) -> Option<Level> {
        let is_sound = match &self.sketch {
            None => draft.board.is_connected(),
            Some(sketch) => {
                (draft.board.is_connected() || !sketch.base.board.is_connected())
                    && sketch.is_kept_by(&draft)
            }
        };
        is_sound.then(|| Level::new(draft).ok())?
    }
}

/// Whether `cell` is plain ice with nothing on it.
fn is_bare(draft: &Draft, cell: Cell) -> bool {
    let blocks = draft.pieces.iter().flat_map(|piece| piece.cells());
    draft.tile(cell) == Tile::Ice && !blocks.chain(draft.fixtures()).any(|it| it == cell)
}
