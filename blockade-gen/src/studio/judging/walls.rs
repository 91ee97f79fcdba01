//! What a wall more or less on each cell would do to the optimum.

use blockade_engine::grid::Cell;
use blockade_engine::ice::Tile;
use blockade_engine::search::{Budget, Outcome};
use serde::Serialize;

use super::moves;
use super::standing::Standing;
use crate::api::{Error, Move};

use crate::studio::drafting::{Draft, Layer, Layout, Thing, refusal};

/// The work after which the map so far is reported.
const REPORT_WORK: u64 = 200_000;
/// What a cell costs besides its search.
const CELL_WORK: u64 = 2_000;

/// The map so far. It has each wall, and each cell with nothing on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Walls {
    /// Whether this is the whole map.
    pub done: bool,
    /// The optimum of the draft as it is, if one was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The cells, in reading order.
    pub cells: Vec<WallEffect>,
}

/// The draft with one wall more or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WallEffect {
    /// The cell.
    pub at: Cell,
    /// Whether a wall is put there, rather than taken away.
    pub added: bool,
    /// Whether it can then be won.
    pub status: Standing,
    /// Its optimum then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

/// A map in the making. Each item is the whole of it so far.
pub struct WallMapping {
    layout: Layout,
    work: u64,
    /// The cells still to try, the next one last. `None` is the draft as it is.
    left: Vec<Option<Cell>>,
    /// A shortest one of the draft as it is.
    solution: Option<Vec<Move>>,
    walls: Walls,
}

impl WallMapping {
    /// Each search may do `work`. The draft must be valid.
    pub fn new(draft: &Draft, work: u64) -> Result<Self, Error> {
        draft.level().map_err(|fault| refusal(fault.text))?;
        let layout = Layout::of(draft);
        let mut free = layout.bounds;
        let is_in_the_way =
            |it: &&Thing| it.layer() != Layer::Edge && !matches!(it, Thing::Tile(_, Tile::Wall));
        let taken = layout.things.iter().filter(is_in_the_way).flat_map(Thing::cells);
        taken.for_each(|cell| free.set_wall(cell, true));
        let mut left: Vec<_> = [None].into_iter().chain(free.floor().map(Some)).collect();
        left.reverse();
        Ok(Self {
            layout,
            work,
            left,
            solution: None,
            walls: Walls { done: false, moves: None, cells: Vec::new() },
        })
    }

    /// Tries one cell, and gives the work that it took.
    fn try_cell(&mut self, cell: Option<Cell>) -> u64 {
        let mut layout = self.layout.clone();
        let wall = cell.map(|at| Thing::Tile(at, Tile::Wall));
        layout.things.retain(|it| Some(it) != wall.as_ref());
        let added = layout.things.len() == self.layout.things.len();
        layout.things.extend(wall.filter(|_| added));
        let budget = &mut Budget::new(self.work);
        let Ok(level) = layout.draft().level() else { return CELL_WORK };
        // Where the draft's own solution still wins, only a shorter one has to be looked for.
        let own = self.solution.as_ref().filter(|it| !it.is_empty() && moves::win(&level, it));
        let most = own.map_or(u32::MAX, |it| it.len() as u32 - 1);
        let outcome = match (moves::shortest(&level, most, budget), own) {
            (Outcome::Unsolvable, Some(own)) => Outcome::Solved(own.clone()),
            (outcome, _) => outcome,
        };
        let (status, solution) = (Standing::from(&outcome), outcome.solved());
        let moves = solution.as_ref().map(|it| it.len() as u32);
        match cell {
            Some(at) => self.walls.cells.push(WallEffect { at, added, status, moves }),
            None => (self.walls.moves, self.solution) = (moves, solution),
        }
        CELL_WORK + budget.spent()
    }
}

impl Iterator for WallMapping {
    type Item = Walls;

    fn next(&mut self) -> Option<Walls> {
        self.left.last()?;
        let mut work = 0;
        while let Some(cell) = self.left.pop_if(|_| work < REPORT_WORK) {
            work += self.try_cell(cell);
        }
        Some(Walls { done: self.left.is_empty(), ..self.walls.clone() })
    }
}
