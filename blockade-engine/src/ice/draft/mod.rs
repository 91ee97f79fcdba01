//! A level as plain data.

mod stored;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::stored::StoredDraft;
use super::circuit::{Circuit, PartKind};
use super::color::Color;
use super::piece::Piece;
use super::terrain::{Fence, Tile};
use crate::grid::{Board, BoardError, Cell, Dir, Symmetry};

/// An ice level as written, not yet checked.
///
/// ```
/// use blockade_engine::grid::Cell;
/// use blockade_engine::ice::{Draft, Tile};
///
/// let mut draft = Draft::from_rows(&["..>.:",
///                                    "o.#.."])?;
/// assert_eq!(draft.tile(Cell::new(4, 0)), Tile::Rough);
/// draft.set_tile(Cell::new(1, 1), Tile::Cracked);
/// assert_eq!(draft.rows()[1], "ox#..");
/// # Ok::<(), blockade_engine::grid::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IcePuzzle"))]
#[cfg_attr(feature = "schema", schemars(description = "An ice level, not yet checked."))]
#[serde(from = "StoredDraft", into = "StoredDraft")]
#[non_exhaustive]
pub struct Draft {
    /// Which cells are floor. The others are walls or pits: [`Draft::tile`] tells which.
    pub board: Board,
    /// What the player moves.
    pub pieces: Vec<Piece>,
    /// What must be powered to win, along with any victory blocks.
    pub plates: Vec<Plate>,
    /// Switches, doors and the logic between them.
    pub circuit: Circuit,
    /// Thin walls between cells.
    pub fences: Vec<Fence>,
    /// Pairs of cells, each of which sends a lone block to the other.
    pub portals: Vec<[Cell; 2]>,
    /// What must be collected in passing.
    pub gems: Vec<Cell>,
    /// Whether every floor cell holds a gem.
    pub paint: bool,
    /// Whether everything outside the board is pit, not wall.
    pub open_edges: bool,
    /// The tiles other than ice and wall. They are kept apart so that a board stays small to copy.
    /// `board` has the last word: one that it contradicts has been overwritten, and does not count.
    pub(super) tiles: BTreeMap<Cell, Tile>,
}

impl Draft {
    /// A board with nothing on it yet.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            pieces: Vec::new(),
            plates: Vec::new(),
            circuit: Circuit::default(),
            fences: Vec::new(),
            portals: Vec::new(),
            gems: Vec::new(),
            paint: false,
            open_edges: false,
            tiles: BTreeMap::new(),
        }
    }

    /// A board with nothing on it yet, from rows of [tiles' symbols](Tile::symbol).
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let mut tiles = BTreeMap::new();
        let board = Board::read(rows, |at, found| {
            let tile = Tile::from_symbol(found).ok_or_else(|| {
                let known = Tile::ALL.iter().map(|it| format!("'{}' ({})", it.symbol(), it.name()));
                BoardError::UnknownTile { at, found, known: known.collect::<Vec<_>>().join(", ") }
            })?;
            tiles.extend(is_terrain(tile).then_some((at, tile)));
            Ok(tile.is_floor())
        })?;
        Ok(Self { tiles, ..Self::new(board) })
    }

    /// The tiles as text, the inverse of [`Draft::from_rows`].
    pub fn rows(&self) -> Vec<String> {
        let row = |y| (0..self.board.width()).map(move |x| self.tile(Cell::new(x, y)).symbol());
        (0..self.board.height()).map(|y| row(y).collect()).collect()
    }

    /// The tile at `cell`. Outside the board it is wall, or with open edges, pit.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.tiles.get(&cell) {
            Some(&tile) if self.agrees(cell, tile) => tile,
            _ if self.board.is_floor(cell) => Tile::Ice,
            _ if self.open_edges && !self.board.contains(cell) => Tile::Pit,
            _ => Tile::Wall,
        }
    }

    /// Changes the tile at `cell`, if that is on the board.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.board.set_wall(cell, !tile.is_floor());
        if is_terrain(tile) && self.board.contains(cell) {
            self.tiles.insert(cell, tile);
        } else {
            self.tiles.remove(&cell);
        }
    }

    /// The tiles other than ice and wall, in reading order.
    pub fn terrain(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone {
        self.tiles.iter().map(|(&at, &tile)| (at, tile)).filter(|&(at, tile)| self.agrees(at, tile))
    }

    fn agrees(&self, cell: Cell, tile: Tile) -> bool {
        self.board.contains(cell) && self.board.is_floor(cell) == tile.is_floor()
    }

    /// Whether it has anything but ice and wall, pieces that can be picked, plates and a circuit.
    pub fn has_terrain(&self) -> bool {
        let Self {
            board: _,
            pieces,
            plates: _,
            circuit: _,
            fences,
            portals,
            gems,
            paint,
            open_edges,
            tiles: _,
        } = self;
        !(fences.is_empty() && portals.is_empty() && gems.is_empty())
            || *paint
            || *open_edges
            || self.terrain().next().is_some()
            || pieces.iter().any(|piece| piece.passive)
    }

    /// Whether there is a fence on this side of `cell`, whichever of its two cells it is listed by.
    pub fn has_fence(&self, cell: Cell, side: Dir) -> bool {
        let fence = Fence { at: cell, side };
        self.fences.contains(&fence) || self.fences.contains(&fence.from_behind())
    }

    /// The cells that hold a gem before play, in reading order: those listed, or with paint, all floor.
    pub fn gem_cells(&self) -> Vec<Cell> {
        let mut cells = if self.paint { self.board.floor().collect() } else { self.gems.clone() };
        cells.sort_unstable();
        cells
    }

    /// Whether `cell` is an exit: a plate on rough floor.
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Rough && self.plates.iter().any(|plate| plate.at == cell)
    }

    /// Turns or mirrors it.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let board = self.board;
        let turn = |at: &mut Cell| *at = symmetry.cell(&board, *at);
        let tile = |(at, tile): (_, Tile)| (symmetry.cell(&board, at), tile.transformed(symmetry));
        self.tiles = self.terrain().map(tile).collect();
        self.board = symmetry.board(&board);
        self.fixtures_mut().for_each(turn);
        self.pieces.iter_mut().flat_map(|it| &mut it.blocks).for_each(|block| turn(&mut block.at));
        for fence in &mut self.fences {
            turn(&mut fence.at);
            fence.side = symmetry.dir(fence.side);
        }
    }

    /// The colour that each plate and switch asks for, where `None` is a wildcard.
    pub fn sensor_colors(&self) -> impl Iterator<Item = Option<Color>> + Clone {
        let switches = self.circuit.parts.iter().filter_map(|part| match part.kind {
            PartKind::Switch { color, .. } => Some(color),
            _ => None,
        });
        self.plates.iter().map(|plate| plate.color).chain(switches)
    }

    /// The same colours, for changing them.
    pub fn sensor_colors_mut(&mut self) -> impl Iterator<Item = &mut Option<Color>> {
        let switches = self.circuit.parts.iter_mut().filter_map(|part| match &mut part.kind {
            PartKind::Switch { color, .. } => Some(color),
            _ => None,
        });
        self.plates.iter_mut().map(|plate| &mut plate.color).chain(switches)
    }

    /// The colours that blocks, plates and switches have between them.
    pub fn colors(&self) -> impl Iterator<Item = Color> + Clone {
        let blocks = self.pieces.iter().flat_map(|piece| &piece.blocks);
        let used = blocks.map(|block| block.kind.color()).chain(self.sensor_colors()).flatten();
        let used = used.fold(0u8, |set, color| set | 1 << color as u8);
        Color::ALL.into_iter().filter(move |&color| used >> color as u8 & 1 == 1)
    }

    /// The cells of plates, switches, doors, listed gems and portal ends: a cell has at most one.
    pub fn fixtures(&self) -> impl Iterator<Item = Cell> + Clone {
        let parts = self.circuit.parts.iter().filter_map(|part| part.kind.cell());
        let others = self.gems.iter().chain(self.portals.as_flattened()).copied();
        self.plates.iter().map(|plate| plate.at).chain(parts).chain(others)
    }

    /// The same cells, for moving them.
    pub fn fixtures_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let parts = self.circuit.parts.iter_mut().filter_map(|part| part.kind.cell_mut());
        let others = self.gems.iter_mut().chain(self.portals.as_flattened_mut());
        self.plates.iter_mut().map(|plate| &mut plate.at).chain(parts).chain(others)
    }
}

const fn is_terrain(tile: Tile) -> bool {
    !matches!(tile, Tile::Ice | Tile::Wall)
}

/// A cell that is powered while a block of the right kind rests on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Plate {
    /// Where it is.
    pub at: Cell,
    /// The colour that powers it; without one, any does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
}
