//! One JSON Schema for all the data, from which each binding's types are made.

use serde_json::{Map, Value, json};

use super::error::Error;
use super::files::Loaded;
use super::generate::{Departure, Progress, Revision};
use super::judge::{Rated, Solved, Verdict};
use super::options::Options;
use super::playtest::Playtested;
use super::session::SavedGame;
use super::state::State;
use crate::formats::schema::generator;

/// What the schemas of files call a type, and its name here.
const NAMES: [(&str, &str); 6] = [
    ("TrafficLevel", "TrafficPuzzle"),
    ("Move", "TrafficMove"),
    ("AnyMove", "Move"),
    ("ice_level", "IceLevel"),
    ("traffic_level", "TrafficLevel"),
    ("wire_level", "WireLevel"),
];

/// The types that those schemas leave nameless: where each is, and its name here.
const NAMELESS: [(&str, &str); 6] = [
    ("/IceLevel/properties/puzzle", "IcePuzzle"),
    ("/WireLevel/properties/puzzle", "WirePuzzle"),
    ("/CircuitPart/properties/kind", "CircuitPartKind"),
    ("/Level/oneOf/0", "TaggedIceLevel"),
    ("/Level/oneOf/1", "TaggedTrafficLevel"),
    ("/Level/oneOf/2", "TaggedWireLevel"),
];

/// The JSON Schema of all that goes in and out. Every object and every choice among words is a
/// named definition, so that a generator of types has no names to invent.
pub fn json_schema() -> String {
    let mut generator = generator();
    generator.subschema_for::<(Error, Loaded, Departure, Progress, Revision, Options)>();
    generator.subschema_for::<(Rated, Solved, Verdict, SavedGame, State, Playtested)>();
    let mut text = Value::from(generator.take_definitions(true)).to_string();
    for (old, new) in NAMES {
        text = text.replace(&format!("/{old}\""), &format!("/{new}\""));
        text = text.replace(&format!("\"{old}\":"), &format!("\"{new}\":"));
    }
    let mut types: Value = text.parse().expect("names were only put in place of names");

    let mut nameless = NAMELESS.map(|(place, name)| (place.to_owned(), name.to_owned())).to_vec();
    for (union, tag) in [("Event", "event"), ("State", "family")] {
        for (index, variant) in types[union]["oneOf"].as_array().into_iter().flatten().enumerate() {
            let word = variant["properties"][tag]["const"].as_str().unwrap_or_default();
            let (first, rest) = word.split_at(1);
            let name = format!("{}{rest}{union}", first.to_uppercase());
            nameless.push((format!("/{union}/oneOf/{index}"), name));
        }
    }
    let mut named = Map::new();
    for (place, name) in nameless {
        let schema = types.pointer_mut(&place).expect("the places are those of derived schemas");
        let reference = json!({"$ref": format!("#/$defs/{name}")});
        named.insert(name, std::mem::replace(schema, reference));
    }
    named.extend(types.as_object().cloned().into_iter().flatten());
    let root = json!({
        "$schema": generator.settings().meta_schema,
        "title": "Blockade",
        "description": "The data that Blockade's bindings take and give.",
        "$defs": named,
    });
    format!("{root:#}\n")
}
