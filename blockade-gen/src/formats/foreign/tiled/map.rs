//! A map of any family: a board with things on it.

use std::collections::BTreeMap;
use std::fmt::Display;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice;

use super::properties::Properties;
use super::tile::Tile;
use crate::formats::ReadError;

pub struct Map {
    pub board: Board,
    /// The cells that are painted with something other than floor or wall.
    pub terrain: BTreeMap<Cell, ice::Tile>,
    /// In the order of the file, which numbers the pieces and parts.
    pub things: Vec<Thing>,
    pub properties: Properties,
}

/// A tile object.
pub struct Thing {
    /// What properties refer to it by. A tile that was painted on a tile layer has 0.
    pub id: u32,
    pub tile: Tile,
    pub name: String,
    /// Its top left corner, in cells. A circuit part with no cell may have been left anywhere.
    pub corner: [i32; 2],
    /// Its width and height, in cells.
    pub size: [i32; 2],
    pub properties: Properties,
    /// Properties to be written that refer to other things, by their ids.
    pub links: Vec<(String, u32)>,
    /// Where a map that was read had it.
    pub line: usize,
}

impl Thing {
    pub fn new(tile: Tile, Cell { x, y }: Cell) -> Self {
        let ((name, properties, links), corner) = (Default::default(), [x.into(), y.into()]);
        Self { id: 0, tile, name, corner, size: [1, 1], properties, links, line: 0 }
    }

    /// An error that names it as Tiled shows it.
    pub fn fault(&self, fault: impl Display) -> ReadError {
        let (class, [x, y]) = (self.tile.class(), self.corner);
        let id = if self.id == 0 { String::new() } else { format!(" (object {})", self.id) };
        ReadError::on_line(self.line, format!("the {class} at [{x}, {y}]{id} {fault}"))
    }

    /// Its top left cell, which is off any board if it is above or left of the map.
    pub fn corner_cell(&self) -> Cell {
        let [x, y] = self.corner.map(|at| u8::try_from(at).unwrap_or(u8::MAX));
        Cell::new(x, y)
    }

    /// Its top left cell, which must be floor.
    pub fn first_cell(&self, board: &Board) -> Result<Cell, ReadError> {
        let at = self.corner_cell();
        if board.is_floor(at) { Ok(at) } else { Err(self.fault("is not on floor")) }
    }

    /// The one floor cell that it covers.
    pub fn cell(&self, board: &Board) -> Result<Cell, ReadError> {
        self.first_cell(board).and(self.any_cell(board))
    }

    /// The one cell that it covers, which may be a wall.
    pub fn any_cell(&self, board: &Board) -> Result<Cell, ReadError> {
        match self.corner_cell() {
            _ if self.size != [1, 1] => Err(self.fault("must be one cell in size")),
            at if board.contains(at) => Ok(at),
            _ => Err(self.fault("is off the map")),
        }
    }
}

impl Map {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            terrain: BTreeMap::new(),
            things: Vec::new(),
            properties: Properties::default(),
        }
    }

    /// Adds an object, with the next id.
    pub fn add(&mut self, tile: Tile, at: Cell) -> &mut Thing {
        let index = self.things.len();
        self.things.push(Thing { id: index as u32 + 1, ..Thing::new(tile, at) });
        &mut self.things[index]
    }
}
