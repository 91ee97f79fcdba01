//! A map of any family, and its XML.

use std::fmt::{self, Display};

use blockade_engine::grid::{Board, Cell};

use super::properties::{Properties, Quoted};
use super::tile::{PIXELS, Tile};
use super::tileset::{NAME, XML_HEADER};
use crate::formats::ReadError;

pub struct Map {
    pub board: Board,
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
    /// Its top left corner, in cells. A circuit part with no cell may lie anywhere.
    pub corner: [i32; 2],
    /// Its width and height, in cells.
    pub size: [i32; 2],
    pub properties: Properties,
    /// Where a map that was read had it.
    pub line: usize,
}

impl Thing {
    pub fn new(tile: Tile, Cell { x, y }: Cell) -> Self {
        let (name, properties) = Default::default();
        Self { id: 0, tile, name, corner: [x.into(), y.into()], size: [1, 1], properties, line: 0 }
    }

    /// An error that names it as Tiled shows it.
    pub fn fault(&self, fault: impl Display) -> ReadError {
        let (class, [x, y]) = (self.tile.class(), self.corner);
        let id = if self.id == 0 { String::new() } else { format!(" (object {})", self.id) };
        ReadError::on_line(self.line, format!("the {class} at [{x}, {y}]{id} {fault}"))
    }

    /// Its top left cell, which must be floor.
    pub fn first_cell(&self, board: &Board) -> Result<Cell, ReadError> {
        let [x, y] = self.corner.map(|at| u8::try_from(at).unwrap_or(u8::MAX));
        Some(Cell::new(x, y))
            .filter(|&at| board.is_floor(at))
            .ok_or_else(|| self.fault("is not on floor"))
    }

    /// The one floor cell that it covers.
    pub fn cell(&self, board: &Board) -> Result<Cell, ReadError> {
        if self.size != [1, 1] {
            return Err(self.fault("must be one cell in size"));
        }
        self.first_cell(board)
    }
}

impl Map {
    pub fn new(board: Board) -> Self {
        Self { board, things: Vec::new(), properties: Properties::default() }
    }

    /// Adds an object, with the next id.
    pub fn add(&mut self, tile: Tile, at: Cell) -> &mut Thing {
        let index = self.things.len();
        self.things.push(Thing { id: index as u32 + 1, ..Thing::new(tile, at) });
        &mut self.things[index]
    }
}

/// The layers of objects, lowest first. Pieces have their own, to be locked or hidden.
const LAYERS: [&str; 3] = ["fixtures", "circuit", "pieces"];

const fn layer_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Part(_) => LAYERS[1],
        Tile::Block(_) | Tile::Car(_) | Tile::Player(_) => LAYERS[2],
        _ => LAYERS[0],
    }
}

fn gid(tile: Tile) -> usize {
    tile.number() + 1
}

impl Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, things, properties } = self;
        let size = format!(r#"width="{}" height="{}""#, board.width(), board.height());
        let (next_layer, next_object) = (LAYERS.len() + 2, things.len() + 1);
        writeln!(f, "{XML_HEADER}")?;
        write!(
            f,
            r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" {size}"#
        )?;
        write!(f, r#" tilewidth="{PIXELS}" tileheight="{PIXELS}" infinite="0""#)?;
        writeln!(f, r#" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#)?;
        properties.write(1, f)?;
        writeln!(f, r#" <tileset firstgid="1" source="{NAME}.tsx"/>"#)?;

        writeln!(f, " <layer id=\"1\" name=\"board\" {size}>\n  <data encoding=\"csv\">")?;
        let [wall, floor] = [Tile::Wall, Tile::Floor].map(gid);
        for Cell { x, y } in board.cells() {
            let ends = (x + 1 == board.width(), y + 1 == board.height());
            let gap = match ends {
                (true, true) => "\n",
                (true, false) => ",\n",
                (false, _) => ",",
            };
            write!(f, "{}{gap}", if board.is_floor(Cell::new(x, y)) { floor } else { wall })?;
        }
        writeln!(f, "</data>\n </layer>")?;

        for (id, layer) in (2..).zip(LAYERS) {
            let mut own = things.iter().filter(|it| layer_of(it.tile) == layer).peekable();
            if own.peek().is_some() {
                writeln!(f, r#" <objectgroup id="{id}" name="{layer}">"#)?;
                own.try_for_each(|thing| thing.fmt(f))?;
                writeln!(f, " </objectgroup>")?;
            }
        }
        writeln!(f, "</map>")
    }
}

impl Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, tile, name, corner: [x, y], size: [width, height], properties, .. } = self;
        // Tiled places a tile object by its bottom left corner.
        let [x, y, width, height] = [*x, y + height, *width, *height].map(|it| it * PIXELS as i32);
        write!(f, r#"  <object id="{id}" name={} gid="{}""#, Quoted(name), gid(*tile))?;
        write!(f, r#" x="{x}" y="{y}" width="{width}" height="{height}""#)?;
        if properties.names().is_empty() {
            return writeln!(f, "/>");
        }
        writeln!(f, ">")?;
        properties.write(3, f)?;
        writeln!(f, "  </object>")
    }
}
