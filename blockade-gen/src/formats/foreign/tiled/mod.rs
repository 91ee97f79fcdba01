//! Maps for the editor [Tiled](https://www.mapeditor.org), which makes it Blockade's level editor.
//!
//! A map is a tile layer of floor and wall, with everything else as tile objects on it. A circuit
//! part names the parts that feed it in object properties, which Tiled draws as arrows.

mod art;
mod ice;
mod info;
mod map;
mod paint;
mod parse;
mod properties;
mod tile;
mod tileset;
mod traffic;
mod wire;

pub use tileset::tileset;

use self::map::Map;
use crate::builtin::Level;
use crate::formats::tidy::tidy;
use crate::formats::{ReadError, Warning};
use crate::model::{Entry, FamilyKind};

/// A level's map. It refers to the files of [`tileset`], which belong in the same folder.
pub fn write(level: &Level) -> String {
    let mut map = match level {
        Level::Ice(entry) => ice::write(&entry.puzzle),
        Level::Traffic(entry) => traffic::write(&entry.puzzle),
        Level::Wire(entry) => wire::write(&entry.puzzle),
    };
    info::write(level, &mut map.properties);
    map.to_string()
}

/// A folder of maps: each level's file name and map. The names sort in the levels' order.
pub fn write_all(levels: &[Level]) -> impl Iterator<Item = (String, String)> {
    let digits = levels.len().to_string().len().max(3);
    (1..).zip(levels).map(move |(at, level)| (format!("level-{at:0digits$}.tmx"), write(level)))
}

/// Reads a map as Tiled saves it. If the puzzle was edited, its old solution and rating are dropped.
pub fn read(text: &str) -> Result<(Level, Vec<Warning>), ReadError> {
    let (mut map, mut warnings) = parse::parse(&tidy(text))?;
    let mut level = match family(&mut map)? {
        FamilyKind::Ice => Level::Ice(Entry::new(valid(ice::read(&mut map)?)?)),
        FamilyKind::Traffic => Level::Traffic(Entry::new(valid(traffic::read(&mut map)?)?)),
        FamilyKind::Wire => Level::Wire(Entry::new(valid(wire::read(&mut map)?)?)),
        other => return Err(ReadError::new(format!("a map cannot hold a {other} level"))),
    };
    info::read(&mut map.properties, &mut level)?;
    warnings.extend(map.properties.unread());
    warnings.extend(map.things.iter().flat_map(|thing| thing.properties.unread()));
    Ok((level, warnings))
}

fn valid<D, L: TryFrom<D, Error: ToString>>(draft: D) -> Result<L, ReadError> {
    draft.try_into().map_err(ReadError::new)
}

/// The family that the map names, or else that of its first object. All objects must be of it.
fn family(map: &mut Map) -> Result<FamilyKind, ReadError> {
    let first = map.things.first().and_then(|thing| thing.tile.family());
    let family = map.properties.take("family")?.or(first);
    let family = family.ok_or_else(|| ReadError::new("the map has nothing on it but floor"))?;
    match map.things.iter().find(|thing| thing.tile.family() != Some(family)) {
        Some(stray) => Err(stray.fault(format!("has no place in a level of the {family} family"))),
        None => Ok(family),
    }
}
