//! The tileset that every map refers to, and its image.

use std::fmt::{self, Display};

use blockade_engine::wire::Signal;

use super::paint::Canvas;
use super::properties::{Properties, Type};
use super::tile::{NAME, PIXELS, TILES, Tile};
use super::{art, ice, wire, xml};

const COLUMNS: u32 = 11;

/// The name and content of each file that maps need beside them: the tileset and its image.
pub fn tileset() -> [(String, Vec<u8>); 2] {
    [(format!("{NAME}.tsx"), Tileset.to_string().into()), (format!("{NAME}.png"), image())]
}

fn rows() -> u32 {
    (TILES.len() as u32).div_ceil(COLUMNS)
}

fn image() -> Vec<u8> {
    let mut canvas = Canvas::new(COLUMNS * PIXELS, rows() * PIXELS);
    for (number, &tile) in (0..).zip(TILES.iter()) {
        canvas.origin = [number % COLUMNS * PIXELS, number / COLUMNS * PIXELS];
        art::draw(tile, &mut canvas);
    }
    canvas.png()
}

struct Tileset;

impl Display for Tileset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height, count) = (COLUMNS * PIXELS, rows() * PIXELS, COLUMNS * rows());
        writeln!(f, "{}", xml::HEADER)?;
        write!(f, r#"<tileset version="1.8" name="{NAME}" tilewidth="{PIXELS}""#)?;
        writeln!(f, r#" tileheight="{PIXELS}" tilecount="{count}" columns="{COLUMNS}">"#)?;
        writeln!(f, r#" <image source="{NAME}.png" width="{width}" height="{height}"/>"#)?;
        for (number, &tile) in TILES.iter().enumerate() {
            writeln!(f, r#" <tile id="{number}" type="{}">"#, tile.class())?;
            properties(tile).write(2, f)?;
            writeln!(f, " </tile>")?;
        }
        writeln!(f, "</tileset>")
    }
}

/// What a new object offers to be set, and for an engine's importer, what the picture shows.
fn properties(tile: Tile) -> Properties {
    let mut properties = match tile {
        Tile::Block(_) => ice::cluster(0),
        Tile::Part(kind) => ice::unwired(kind),
        Tile::Source(..) | Tile::Receiver(..) => wire::settings(Signal::ON),
        _ => Properties::default(),
    };
    let mut shows = |name, value: &dyn Display| properties.set(name, Type::String, value);
    tile.color().inspect(|color| shows("color", color));
    match tile {
        Tile::Block(kind) => shows("kind", &kind.name()),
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
