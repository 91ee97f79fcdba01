//! A JSON Schema for the studio's data, from which its TypeScript types are made.

use serde_json::{Value, json};

use super::document::{Edit, View};
use super::judging::{Answer, Walls};
use super::packs::{Measuring, Replacing, Saved};
use super::picture::{Picture, Show};
use super::search::Offer;
use super::task::Task;
use crate::api::{Move, Playtested};
use crate::formats::Format;
use crate::formats::schema::generator;

/// The JSON Schema of all that goes in and out of the studio. It has only what
/// [`api::json_schema`](crate::api::json_schema) lacks, and refers to that by name for the rest.
pub fn json_schema() -> String {
    let mut generator = generator();
    generator.subschema_for::<(Playtested, Move)>();
    let shared: Vec<_> = generator.definitions().keys().cloned().collect();
    generator.subschema_for::<(Edit, View, Picture, Show, Task)>();
    generator.subschema_for::<(Answer, Walls, Offer, Replacing, Measuring, Saved)>();
    let mut own = generator.take_definitions(true);
    // The puzzles are named there, though a level has some of them inline.
    own.retain(|name, _| !shared.contains(name) && !name.ends_with("Puzzle"));
    let root = json!({
        "$schema": generator.settings().meta_schema,
        "title": "Blockade's studio",
        "$defs": Value::from(own),
    });
    format!("{root:#}\n").replace("/AnyMove\"", "/Move\"")
}

impl schemars::JsonSchema for Format {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Format".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
        schemars::json_schema!({"description": "A way to write levels down.", "enum": names})
    }
}
