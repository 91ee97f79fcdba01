//! The WebAssembly under the npm package. Data crosses as JSON text, and `lib/` gives it types,
//! classes and errors.
//!
//! Each feature is built as a module of its own, so that a page downloads only what it uses.

#[cfg(feature = "files")]
mod files;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "generator")]
mod judge;
#[cfg(feature = "player")]
mod player;
#[cfg(feature = "studio")]
mod studio;
#[cfg(any(feature = "files", feature = "game", feature = "studio"))]
mod text;

#[cfg(feature = "player")]
use {js_sys::JSON, wasm_bindgen::prelude::*};

#[cfg(feature = "player")]
fn from_js<T: serde::de::DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    Ok(serde_json::from_str(&json.ok_or_else(|| JsError::new("expected plain data"))?)?)
}

#[cfg(feature = "player")]
fn to_js(value: &impl serde::Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(value)?).map_err(|_| JsError::new("out of memory"))
}
