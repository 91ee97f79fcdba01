//! What a pack records about a level, as a map's properties.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::properties::{Properties, Type};
use crate::builtin::Level;
use crate::formats::ReadError;
use crate::model::family::Family;
use crate::model::{Entry, Info, PackLevel};

pub fn write(level: &Level, properties: &mut Properties) {
    let Info { name, slot, pinned, chapter, teaches, text, mechanics, changes, rating, .. } =
        level.info();
    // These are there even when empty, for the designer to fill in.
    for (property, value) in [("name", name), ("chapter", chapter), ("text", text)] {
        properties.set(property, Type::String, value);
    }
    properties.set("pinned", Type::Bool, pinned);
    properties.set("family", Type::String, level.kind());
    properties.set("id", Type::String, level.id());
    slot.inspect(|slot| properties.set("slot", Type::Int, slot));
    teaches.inspect(|mechanic| properties.set("teaches", Type::String, mechanic));

    // A level edited by hand may hold another puzzle's proof, which the fresh id must not vouch for.
    if level.info().id.as_ref().is_none_or(|stored| *stored == level.id().to_string()) {
        set_json(properties, "mechanics", Some(mechanics).filter(|it| !it.is_empty()));
        set_json(properties, "changes", Some(changes).filter(|it| !it.is_empty()));
        set_json(properties, "rating", *rating);
        set_json(properties, "solution", level.solution());
    }
}

fn set_json(properties: &mut Properties, name: &str, value: Option<impl Serialize>) {
    if let Some(Ok(json)) = value.map(|value| serde_json::to_string(&value)) {
        properties.set(name, Type::String, json);
    }
}

pub fn read(properties: &mut Properties, level: &mut Level) -> Result<(), ReadError> {
    match level {
        Level::Ice(entry) => read_entry(properties, entry),
        Level::Traffic(entry) => read_entry(properties, entry),
        Level::Wire(entry) => read_entry(properties, entry),
    }
}

fn read_entry<F: Family>(
    properties: &mut Properties,
    entry: &mut Entry<F>,
) -> Result<(), ReadError> {
    let lasting = Info {
        name: properties.take("name")?.unwrap_or_default(),
        chapter: properties.take("chapter")?.unwrap_or_default(),
        text: properties.take("text")?.unwrap_or_default(),
        pinned: properties.take("pinned")?.unwrap_or_default(),
        slot: properties.take("slot")?,
        teaches: properties.take("teaches")?,
        ..Info::default()
    };
    let whole = Info {
        id: properties.take("id")?,
        mechanics: take_json(properties, "mechanics")?.unwrap_or_default(),
        changes: take_json(properties, "changes")?.unwrap_or_default(),
        rating: take_json(properties, "rating")?,
        ..lasting.clone()
    };
    let solution = take_json(properties, "solution")?;
    let is_unedited = whole.id == Some(entry.id().to_string());
    (entry.info, entry.solution) = if is_unedited { (whole, solution) } else { (lasting, None) };
    Ok(())
}

fn take_json<T: DeserializeOwned>(
    properties: &mut Properties,
    name: &str,
) -> Result<Option<T>, ReadError> {
    properties.take_with(name, |json| serde_json::from_str(json))
}
