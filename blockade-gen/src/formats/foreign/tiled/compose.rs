//! A map as XML.

use std::fmt::{self, Display};

use blockade_engine::grid::Cell;

use super::map::{Map, Thing};
use super::properties::Type;
use super::tile::{NAME, PIXELS, Tile};
use super::xml::{self, Quoted};

/// The layers of objects, lowest first. Pieces have their own, to be locked or hidden.
const LAYERS: [&str; 3] = ["fixtures", "circuit", "pieces"];

const fn layer_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Part(_) => LAYERS[1],
        Tile::Block(_) | Tile::Car(_) | Tile::Player(_) => LAYERS[2],
        _ => LAYERS[0],
    }
}

/// The numbers of the file that some layers go into.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The global id of the tileset's first tile.
    pub first_gid: u32,
    /// The highest ids that other layers and objects have.
    pub last_layer: u32,
    pub last_object: u32,
    /// The width and height of a cell, in pixels.
    pub grid: [f64; 2],
}

impl Frame {
    /// That of a new file.
    pub const NEW: Self =
        Self { first_gid: 1, last_layer: 0, last_object: 0, grid: [PIXELS as f64; 2] };

    /// The attributes of the `<map>` element that depend on `map`.
    pub fn attributes(self, map: &Map) -> [(&'static str, u64); 4] {
        [
            ("width", map.board.width().into()),
            ("height", map.board.height().into()),
            ("nextlayerid", u64::from(self.last_layer) + LAYERS.len() as u64 + 2),
            ("nextobjectid", u64::from(self.last_object) + map.things.len() as u64 + 1),
        ]
    }

    /// The layer of the board, and those of objects.
    pub fn layers(self, map: &Map) -> impl Display {
        fmt::from_fn(move |f| {
            let first = u64::from(self.last_layer) + 1;
            self.write_board(map, first, f)?;
            for (id, layer) in (first + 1..).zip(LAYERS) {
                let mut own = map.things.iter().filter(|it| layer_of(it.tile) == layer).peekable();
                if own.peek().is_some() {
                    writeln!(f, r#" <objectgroup id="{id}" name="{layer}">"#)?;
                    own.try_for_each(|thing| self.write_object(thing, f))?;
                    writeln!(f, " </objectgroup>")?;
                }
            }
            Ok(())
        })
    }

    fn gid(self, tile: Tile) -> u64 {
        u64::from(self.first_gid) + tile.number() as u64
    }

    fn write_board(self, Map { board, .. }: &Map, id: u64, f: &mut fmt::Formatter) -> fmt::Result {
        let (width, height) = (board.width(), board.height());
        writeln!(f, r#" <layer id="{id}" name="board" width="{width}" height="{height}">"#)?;
        writeln!(f, r#"  <data encoding="csv">"#)?;
        let [wall, floor] = [Tile::Wall, Tile::Floor].map(|tile| self.gid(tile));
        for Cell { x, y } in board.cells() {
            let gap = match (x + 1 == width, y + 1 == height) {
                (true, true) => "\n",
                (true, false) => ",\n",
                (false, _) => ",",
            };
            write!(f, "{}{gap}", if board.is_floor(Cell::new(x, y)) { floor } else { wall })?;
        }
        writeln!(f, "</data>\n </layer>")
    }

    fn write_object(self, thing: &Thing, f: &mut fmt::Formatter) -> fmt::Result {
        let Thing { id, tile, name, corner: [x, y], size: [width, height], .. } = thing;
        let in_file = |id: u32| u64::from(self.last_object) + u64::from(id);
        let [x, width] = [*x, *width].map(|cells| f64::from(cells) * self.grid[0]);
        // Tiled places a tile object by its bottom left corner.
        let [y, height] = [y + height, *height].map(|cells| f64::from(cells) * self.grid[1]);
        let (id, name, gid) = (in_file(*id), Quoted(name), self.gid(*tile));
        write!(f, r#"  <object id="{id}" name={name} gid="{gid}""#)?;
        write!(f, r#" x="{x}" y="{y}" width="{width}" height="{height}""#)?;
        let mut properties = thing.properties.clone();
        thing.links.iter().for_each(|(name, to)| properties.set(name, Type::Object, in_file(*to)));
        if properties.names().is_empty() {
            return writeln!(f, "/>");
        }
        writeln!(f, ">")?;
        properties.write(3, f)?;
        writeln!(f, "  </object>")
    }
}

/// The whole file of a new map.
pub fn new_file(map: &Map) -> impl Display {
    fmt::from_fn(move |f| {
        let [width, height, next_layer, next_object] =
            Frame::NEW.attributes(map).map(|(name, value)| format!(r#"{name}="{value}""#));
        writeln!(f, "{}", xml::HEADER)?;
        write!(f, r#"<map version="1.8" orientation="orthogonal" renderorder="right-down""#)?;
        write!(f, r#" {width} {height} tilewidth="{PIXELS}" tileheight="{PIXELS}""#)?;
        writeln!(f, r#" infinite="0" {next_layer} {next_object}>"#)?;
        map.properties.write(1, f)?;
        writeln!(f, r#" <tileset firstgid="1" source="{NAME}.tsx"/>"#)?;
        writeln!(f, "{}</map>", Frame::NEW.layers(map))
    })
}
