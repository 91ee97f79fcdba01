//! A map as XML.

use std::fmt::{self, Display};

use blockade_engine::grid::Cell;

use super::map::{Map, Thing};
use super::properties::Type;
use super::settings::Settings;
use super::tile::{PIXELS, Tile, Tileset};
use super::xml::{self, Quoted};
use crate::formats::foreign::Folder;

/// The layers of objects, lowest first. Pieces have their own, to be locked or hidden.
const LAYERS: [&str; 3] = ["fixtures", "circuit", "pieces"];

const fn layer_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Part(_) => LAYERS[1],
        Tile::Block(_) | Tile::Box | Tile::Car(_) | Tile::Player(_) => LAYERS[2],
        _ => LAYERS[0],
    }
}

/// The numbers of the file that some layers go into.
#[derive(Clone, Copy)]
pub struct Frame {
    /// How it has each of [`Tileset::ALL`].
    pub tilesets: [Option<Link>; 2],
    /// The highest ids that other layers and objects have.
    pub last_layer: u32,
    pub last_object: u32,
    /// The width and height of a cell, in pixels.
    pub grid: [f64; 2],
}

/// A tileset in a file.
#[derive(Clone, Copy)]
pub struct Link {
    /// The global id of its first tile.
    pub first_gid: u32,
    /// See [`Settings::anchor`].
    pub anchor: [f64; 2],
}

impl Frame {
    /// That of a new file.
    pub const NEW: Self =
        Self { tilesets: [None; 2], last_layer: 0, last_object: 0, grid: [PIXELS as f64; 2] };

    /// Links the tilesets that `map` needs and the file lacks, from the global id `free` on, and
    /// gives their elements.
    pub fn link(&mut self, map: &Map, mut free: u32, folder: Option<&dyn Folder>) -> String {
        let has_terrain = !map.terrain.is_empty()
            || map.things.iter().any(|it| it.tile.tileset() == Tileset::Terrain);
        let mut elements = String::new();
        for (tileset, link) in Tileset::ALL.into_iter().zip(&mut self.tilesets) {
            if link.is_none() && (tileset == Tileset::Main || has_terrain) {
                let file = format!("{}.tsx", tileset.name());
                let Settings { anchor, .. } = Settings::of_file(&file, folder).unwrap_or_default();
                *link = Some(Link { first_gid: free, anchor });
                elements += &format!(" <tileset firstgid=\"{free}\" source=\"{file}\"/>\n");
                free = free.saturating_add(tileset.tiles().len() as u32);
            }
        }
        elements
    }

    /// The `x` and `y` of an object.
    pub fn position(self, Thing { tile, corner, size, .. }: &Thing) -> [f64; 2] {
        let anchor = self.tilesets[tile.tileset() as usize].map_or([0.0; 2], |link| link.anchor);
        [0, 1].map(|axis| {
            (f64::from(corner[axis]) + anchor[axis] * f64::from(size[axis])) * self.grid[axis]
        })
    }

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
        let first = self.tilesets[tile.tileset() as usize].map_or(0, |link| link.first_gid);
        u64::from(first) + tile.number() as u64
    }

    fn write_board(
        self,
        Map { board, terrain, .. }: &Map,
        id: u64,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        let (width, height) = (board.width(), board.height());
        writeln!(f, r#" <layer id="{id}" name="board" width="{width}" height="{height}">"#)?;
        writeln!(f, r#"  <data encoding="csv">"#)?;
        for at @ Cell { x, y } in board.cells() {
            let gap = match (x + 1 == width, y + 1 == height) {
                (true, true) => "\n",
                (true, false) => ",\n",
                (false, _) => ",",
            };
            let plain = if board.is_floor(at) { Tile::Floor } else { Tile::Wall };
            write!(
                f,
                "{}{gap}",
                self.gid(terrain.get(&at).map_or(plain, |&it| Tile::Terrain(it)))
            )?;
        }
        writeln!(f, "</data>\n </layer>")
    }

    fn write_object(self, thing: &Thing, f: &mut fmt::Formatter) -> fmt::Result {
        let Thing { id, tile, name, size, .. } = thing;
        let in_file = |id: u32| u64::from(self.last_object) + u64::from(id);
        let [x, y] = self.position(thing);
        let [width, height] = [0, 1].map(|axis| f64::from(size[axis]) * self.grid[axis]);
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
pub fn new_file(map: &Map, folder: Option<&dyn Folder>) -> impl Display {
    let mut frame = Frame::NEW;
    let tilesets = frame.link(map, 1, folder);
    fmt::from_fn(move |f| {
        let [width, height, next_layer, next_object] =
            frame.attributes(map).map(|(name, value)| format!(r#"{name}="{value}""#));
        writeln!(f, "{}", xml::HEADER)?;
        write!(f, r#"<map version="1.8" orientation="orthogonal" renderorder="right-down""#)?;
        write!(f, r#" {width} {height} tilewidth="{PIXELS}" tileheight="{PIXELS}""#)?;
        writeln!(f, r#" infinite="0" {next_layer} {next_object}>"#)?;
        map.properties.write(1, f)?;
        writeln!(f, "{tilesets}{}</map>", frame.layers(map))
    })
}
