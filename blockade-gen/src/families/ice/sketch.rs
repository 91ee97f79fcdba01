//! What a designer drew, which the generator keeps.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{Draft, Tile};

/// A drawing with parts left to the generator.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// The tiles, fences, portals and gems that were drawn. It has no pieces, plates or circuit.
    pub base: Draft,
    /// The cells whose tiles are left to the generator, in reading order. They are ice in `base`.
    pub open: Vec<Cell>,
    /// Where the first piece starts.
    pub start: Option<Cell>,
    /// Where the first plate lies.
    pub plate: Option<Cell>,
}

impl Sketch {
    /// Walls alone, with nothing left open.
    pub fn of_walls(board: Board) -> Self {
        Self { base: Draft::new(board), open: Vec::new(), start: None, plate: None }
    }

    /// Whether `cell` may have `tile`. Where nothing is left open, terrain has to go on drawn ice.
    pub fn allows(&self, cell: Cell, tile: Tile) -> bool {
        let drawn = self.base.tile(cell);
        let takes_terrain = self.open.is_empty() && drawn == Tile::Ice && tile != Tile::Wall;
        tile == drawn || takes_terrain || self.open.binary_search(&cell).is_ok()
    }

    /// Whether `draft` has all that was drawn. Any plate on ice may have been made an exit.
    pub fn is_kept_by(&self, draft: &Draft) -> bool {
        let base = &self.base;
        let is_kept = |cell| {
            self.allows(cell, draft.tile(cell))
                || draft.is_exit(cell) && base.tile(cell) == Tile::Ice
        };
        draft.board.cells().all(is_kept)
            && base.fences.iter().all(|fence| draft.fences.contains(fence))
            && base.portals.iter().all(|pair| draft.portals.contains(pair))
            && base.gems.iter().all(|gem| draft.gems.contains(gem))
            && self.plate.is_none_or(|at| draft.plates.first().is_some_and(|it| it.at == at))
    }
}
