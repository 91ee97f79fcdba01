//! The interface in plain data, and the files to which the bindings are held.

mod conformance;
mod generating;
mod judging;
mod sessions;

use blockade_gen::api::{self, Options, Session, SessionOptions, json};
use blockade_gen::{Level, Pack};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn data(value: &impl Serialize) -> Value {
    json::write(value).parse().unwrap()
}

#[track_caller]
fn typed<T: DeserializeOwned>(value: &Value) -> T {
    json::read(&value.to_string()).unwrap()
}

/// Levels of each family, with their ratings and solutions.
fn stored() -> Vec<Level> {
    let pack = Pack::parse(include_str!("../../data/format-1/pack.json")).unwrap();
    pack.levels.iter().map(|level| api::prove(level, &Options::default()).unwrap()).collect()
}

fn session(level: &Level) -> Session {
    Session::new(level, &SessionOptions::default())
}
