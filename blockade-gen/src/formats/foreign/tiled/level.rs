//! A level of any family as a map, and back.

use super::map::Map;
use super::{ice, info, traffic, wire};
use crate::builtin::{Level, Pack};
use crate::formats::ReadError;
use crate::model::{Entry, FamilyKind, Meta};

pub fn to_map(level: &Level, pack_meta: Option<&Meta>) -> Map {
    let mut map = match level {
        Level::Ice(entry) => ice::write(&entry.puzzle),
        Level::Traffic(entry) => traffic::write(&entry.puzzle),
        Level::Wire(entry) => wire::write(&entry.puzzle),
    };
    info::write(level, pack_meta, &mut map.properties);
    map
}

/// A pack of the one level. It takes the properties that it knows, and leaves the game's own.
pub fn from_map(map: &mut Map) -> Result<Pack, ReadError> {
    let mut level = match family(map)? {
        FamilyKind::Ice => Level::Ice(Entry::new(valid(ice::read(map)?)?)),
        FamilyKind::Traffic => Level::Traffic(Entry::new(valid(traffic::read(map)?)?)),
        FamilyKind::Wire => Level::Wire(Entry::new(valid(wire::read(map)?)?)),
        other => return Err(ReadError::new(format!("a map cannot hold a {other} level"))),
    };
    map.things.iter_mut().for_each(|thing| thing.properties.drop_inherited());
    let meta = info::read(&mut map.properties, &mut level)?;
    Ok(Pack { meta, ..Pack::new(vec![level]) })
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
        None if family != FamilyKind::Ice && !map.terrain.is_empty() => {
            Err(ReadError::new(format!("terrain has no place in a level of the {family} family")))
        }
        None => Ok(family),
    }
}
