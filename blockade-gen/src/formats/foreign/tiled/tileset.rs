//! The tilesets that maps refer to, and their images.

use std::fmt::{self, Display};

use blockade_engine::ice::Tile::Arrow;
use blockade_engine::wire::Signal;

use super::paint::Canvas;
use super::properties::{Properties, Type};
use super::tile::{PIXELS, Tile, Tileset};
use super::{art, ice, terrain, wire, xml};

/// The name and content of each file that maps need beside them: the tileset and its image.
pub fn tileset() -> [(String, Vec<u8>); 2] {
    files(Tileset::Main, 11)
}

/// The same for the second tileset, which maps of ice levels with terrain need too.
pub fn terrain_tileset() -> [(String, Vec<u8>); 2] {
    files(Tileset::Terrain, 7)
}

fn files(tileset: Tileset, columns: u32) -> [(String, Vec<u8>); 2] {
    let (name, tiles) = (tileset.name(), tileset.tiles());
    let rows = (tiles.len() as u32).div_ceil(columns);
    let (width, height, count) = (columns * PIXELS, rows * PIXELS, columns * rows);
    let mut canvas = Canvas::new(width, height);
    for (number, &tile) in (0..).zip(tiles) {
        canvas.origin = [number % columns * PIXELS, number / columns * PIXELS];
        art::draw(tile, &mut canvas);
    }
    let text = fmt::from_fn(|f| {
        writeln!(f, "{}", xml::HEADER)?;
        write!(f, r#"<tileset version="1.8" name="{name}" tilewidth="{PIXELS}""#)?;
        writeln!(f, r#" tileheight="{PIXELS}" tilecount="{count}" columns="{columns}">"#)?;
        writeln!(f, r#" <image source="{name}.png" width="{width}" height="{height}"/>"#)?;
        for (number, &tile) in tiles.iter().enumerate() {
            writeln!(f, r#" <tile id="{number}" type="{}">"#, tile.class())?;
            properties(tile).write(2, f)?;
            writeln!(f, " </tile>")?;
        }
        writeln!(f, "</tileset>")
    });
    [(format!("{name}.tsx"), text.to_string().into()), (format!("{name}.png"), canvas.png())]
}

/// What a new object offers to be set, and for an engine's importer, what the picture shows.
fn properties(tile: Tile) -> Properties {
    let mut properties = match tile {
        Tile::Block(_) | Tile::Box => ice::cluster(0),
        Tile::Portal => terrain::pair(1),
        Tile::Part(kind) => ice::unwired(kind),
        Tile::Source(..) | Tile::Receiver(..) => wire::settings(Signal::ON),
        _ => Properties::default(),
    };
    let mut shows = |name, value: &dyn Display| properties.set(name, Type::String, value);
    tile.color().inspect(|color| shows("color", color));
    match tile {
        Tile::Block(kind) => shows("kind", &kind.name()),
        Tile::Terrain(Arrow(facing)) => shows("facing", &facing),
        Tile::Fence(side) => shows("side", &side),
        Tile::Car(axis) => shows("axis", &axis),
        Tile::Player(exit) => shows("exit", &exit),
        Tile::Source(current, facing) | Tile::Receiver(current, facing) => {
            shows("facing", &facing);
            properties.set("current", Type::Int, current);
        }
        Tile::Fixed(part, facing) => {
            shows("part", &part);
            shows("facing", &facing);
        }
        _ => {}
    }
    properties
}
