//! JSON Schemas, derived from the stored types.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use crate::builtin::Pack;
use crate::model::Recipe;

impl Pack {
    /// The JSON Schema of a pack. It checks the shape of the data; reading also checks the rules.
    pub fn json_schema() -> String {
        schema_of::<Self>()
    }
}

impl Recipe {
    /// The JSON Schema of a recipe.
    pub fn json_schema() -> String {
        schema_of::<Self>()
    }
}

fn schema_of<T: JsonSchema>() -> String {
    format!("{:#}\n", generator().into_root_schema_for::<T>().as_value())
}

/// It writes draft 7, which every validator takes with its default settings.
pub fn generator() -> SchemaGenerator {
    let settings = SchemaSettings::draft07().with(|it| it.definitions_path = "/$defs".into());
    settings.with_transform(RecursiveTransform(without_rust)).into_generator()
}

/// Takes out what means something only in Rust: formats such as `uint8`, which a strict validator
/// refuses, and the examples and links of doc comments.
fn without_rust(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::String(description)) = schema.get_mut("description") {
        let summary = description.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        let mut sentences: Vec<_> = summary.split_inclusive(". ").collect();
        sentences.retain(|it| !it.contains("[`") && !it.contains("](") && !it.contains("<F>"));
        *description = sentences.concat().trim_end().to_owned();
    }
}
