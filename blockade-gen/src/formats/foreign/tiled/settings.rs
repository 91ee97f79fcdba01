//! What a game may have changed in its copy of a tileset: how objects are aligned, and the
//! properties that they inherit from their tiles.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::Path;

use roxmltree::Node;
use tiled::{Loader, ObjectAlignment, PropertyValue};

use super::properties::{Properties, Type};
use super::tile::Tileset;
use super::{json, xml};
use crate::formats::ReadError;
use crate::formats::foreign::Folder;
use crate::formats::tidy::tidy;

/// The `tiled` crate makes room for as many tiles as a file claims to have.
const MOST_TILES: u32 = 10_000;

pub struct Settings {
    /// The point of an object that its `x` and `y` give, in its widths and heights from its top left.
    pub anchor: [f64; 2],
    /// By the tiles' numbers.
    pub properties: HashMap<u32, Properties>,
}

/// Unless it is told otherwise, Tiled places a tile object by its bottom left corner.
impl Default for Settings {
    fn default() -> Self {
        Self { anchor: [0.0, 1.0], properties: HashMap::new() }
    }
}

/// Which of our tilesets a map's `<tileset>` is, if any.
pub fn which(node: Node) -> Option<Tileset> {
    let file = node.attribute("source").and_then(|it| it.rsplit(['/', '\\']).next());
    let name = file.and_then(|file| file.split('.').next()).or(node.attribute("name"))?;
    Tileset::ALL.into_iter().find(|it| it.name() == name)
}

impl Settings {
    /// Those of a map's `<tileset>`, which holds them or names their file.
    pub fn of(node: Node, folder: Option<&dyn Folder>) -> Result<Self, ReadError> {
        match node.attribute("source") {
            Some(file) => Self::of_file(file, folder),
            None => Self::parse(xml::text_of(node)),
        }
    }

    /// A file that is not there is taken to be as Blockade writes it.
    pub fn of_file(file: &str, folder: Option<&dyn Folder>) -> Result<Self, ReadError> {
        let Some(text) = folder.and_then(|it| it.read(file)) else { return Ok(Self::default()) };
        let settings = json::as_xml("tileset", &tidy(&text)).and_then(|xml| Self::parse(&xml));
        settings.map_err(|error| ReadError::new(format!("{file}: {error}")))
    }

    fn parse(text: &str) -> Result<Self, ReadError> {
        let document = xml::parse(text)?;
        let count = |name| document.root_element().attribute(name)?.parse::<u32>().ok();
        if count("tilecount").is_none_or(|it| it > MOST_TILES) || count("columns").is_none() {
            return Ok(Self::default());
        }
        let file = Path::new("./tileset.tsx");
        let open = |path: &Path| match path == file {
            true => Ok(Cursor::new(text.to_owned())),
            false => Err(io::Error::from(io::ErrorKind::NotFound)),
        };
        let tileset = Loader::with_reader(open).load_tsx_tileset(file).map_err(ReadError::new)?;
        let [x, y] = match tileset.object_alignment {
            ObjectAlignment::TopLeft => [0.0, 0.0],
            ObjectAlignment::Top => [0.5, 0.0],
            ObjectAlignment::TopRight => [1.0, 0.0],
            ObjectAlignment::Left => [0.0, 0.5],
            ObjectAlignment::Center => [0.5, 0.5],
            ObjectAlignment::Right => [1.0, 0.5],
            ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
            ObjectAlignment::Bottom => [0.5, 1.0],
            ObjectAlignment::BottomRight => [1.0, 1.0],
        };
        // A drawing offset moves the picture away from its anchor.
        let shift = |pixels: i32, side: u32| f64::from(pixels) / f64::from(side.max(1));
        let x = x - shift(tileset.offset_x, tileset.tile_width);
        let y = y - shift(tileset.offset_y, tileset.tile_height);
        let properties =
            tileset.tiles().map(|(number, tile)| (number, inherited(&tile.properties)));
        Ok(Self { anchor: [x, y], properties: properties.collect() })
    }
}

fn inherited(all: &tiled::Properties) -> Properties {
    let mut properties = Properties::default();
    for (name, value) in all {
        let text = match value {
            PropertyValue::BoolValue(value) => value.to_string(),
            PropertyValue::IntValue(value) => value.to_string(),
            PropertyValue::FloatValue(value) => value.to_string(),
            PropertyValue::StringValue(value) => value.clone(),
            _ => continue,
        };
        properties.set(&name.trim().to_lowercase(), Type::String, text);
    }
    properties
}
