//! What a pack records about a level, as a map's properties.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::properties::{Properties, Type};
use crate::builtin::Level;
use crate::formats::ReadError;
use crate::model::family::Family;
use crate::model::{Entry, Info, Meta, PackLevel};

/// The property that holds the pack's `meta`, in every map.
const PACK_META: &str = "pack meta";

pub fn write(level: &Level, pack_meta: Option<&Meta>, properties: &mut Properties) {
    let Info {
        name,
        id,
        slot,
        pinned,
        edited,
        chapter,
        teaches,
        text,
        mechanics,
        changes,
        rating,
        measured,
        meta,
    } = level.info();
    // These are there even when empty, for the designer to fill in.
    for (property, value) in [("name", name), ("chapter", chapter), ("text", text)] {
        properties.set(property, Type::String, value);
    }
    properties.set("pinned", Type::Bool, pinned);
    properties.set("family", Type::String, level.kind());
    properties.set("id", Type::String, level.id());
    slot.inspect(|slot| properties.set("slot", Type::Int, slot));
    teaches.inspect(|mechanic| properties.set("teaches", Type::String, mechanic));
    set_json(properties, "changes", Some(changes).filter(|it| !it.is_empty()));
    for (property, meta) in [("meta", meta.as_ref()), (PACK_META, pack_meta)] {
        meta.inspect(|it| {
            properties.set(property, Type::String, it.as_ron().unwrap_or(it.as_json()))
        });
    }

    // A level edited by hand may hold another puzzle's proof, which the fresh id must not vouch for.
    let is_stale = id.as_ref().is_some_and(|stored| *stored != level.id().to_string());
    if *edited || is_stale {
        properties.set("edited", Type::Bool, true);
    }
    if !is_stale {
        set_json(properties, "mechanics", Some(mechanics).filter(|it| !it.is_empty()));
    }
    set_json(properties, "rating", rating.filter(|_| level.trusted_rating().is_some()));
    set_json(properties, "measured", measured.filter(|_| level.is_current()));
    set_json(properties, "solution", level.trusted_solution());
}

fn set_json(properties: &mut Properties, name: &str, value: Option<impl Serialize>) {
    if let Some(Ok(json)) = value.map(|value| serde_json::to_string(&value)) {
        properties.set(name, Type::String, json);
    }
}

/// Fills in what is recorded about `level`, and gives the pack's `meta`.
pub fn read(properties: &mut Properties, level: &mut Level) -> Result<Option<Meta>, ReadError> {
    match level {
        Level::Ice(entry) => read_entry(properties, entry),
        Level::Traffic(entry) => read_entry(properties, entry),
        Level::Wire(entry) => read_entry(properties, entry),
    }?;
    take_meta(properties, PACK_META)
}

fn read_entry<F: Family>(
    properties: &mut Properties,
    entry: &mut Entry<F>,
) -> Result<(), ReadError> {
    entry.info = Info {
        name: properties.take("name")?.unwrap_or_default(),
        id: properties.take("id")?,
        slot: properties.take("slot")?,
        pinned: properties.take("pinned")?.unwrap_or_default(),
        edited: properties.take("edited")?.unwrap_or_default(),
        chapter: properties.take("chapter")?.unwrap_or_default(),
        teaches: properties.take("teaches")?,
        text: properties.take("text")?.unwrap_or_default(),
        mechanics: take_json(properties, "mechanics")?.unwrap_or_default(),
        changes: take_json(properties, "changes")?.unwrap_or_default(),
        rating: take_json(properties, "rating")?,
        measured: take_json(properties, "measured")?,
        meta: take_meta(properties, "meta")?,
    };
    entry.solution = take_json(properties, "solution")?;
    // Editing the puzzle is what a map is for, so the old proof is dropped rather than reported.
    // Only a designer's own stars hold it back: they wait in it for the next proof.
    if entry.info.id != Some(entry.id().to_string()) {
        let Entry { info, solution, .. } = entry;
        info.edited |= info.id.is_some();
        (info.mechanics, info.measured, *solution) = Default::default();
        if info.rating.is_none_or(|rating| rating.own_stars().is_none()) {
            (info.id, info.rating) = (None, None);
        }
    }
    Ok(())
}

fn take_meta(properties: &mut Properties, name: &str) -> Result<Option<Meta>, ReadError> {
    // One with no text may be a class of the game's, with members of its own, and is left to it.
    if !properties.values().any(|(own, text)| own == name && !text.trim().is_empty()) {
        return Ok(None);
    }
    Ok(properties.take::<String>(name)?.map(|text| Meta::parse(&text)))
}

fn take_json<T: DeserializeOwned>(
    properties: &mut Properties,
    name: &str,
) -> Result<Option<T>, ReadError> {
    properties.take_with(name, |json| serde_json::from_str(json))
}
