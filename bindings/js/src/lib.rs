//! Blockade for JavaScript. Recipes, packs and levels cross over as plain objects, shaped like
//! their JSON files and typed from their schema by `build.sh`. Anything that fails throws an
//! `Error`.
//!
//! Each feature is built as a module of its own, so that a page downloads only what it uses.

#[cfg(feature = "files")]
mod files;
#[cfg(feature = "generator")]
mod generator;
#[cfg(feature = "player")]
mod player;

use js_sys::JSON;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[cfg(any(feature = "generator", feature = "player"))]
fn from_js<T: serde::de::DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_str(&json_of(value)?)?)
}

fn json_of(value: &JsValue) -> Result<String, JsError> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    json.ok_or_else(|| JsError::new("expected plain data"))
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(value)?).map_err(|_| JsError::new("out of memory"))
}
