//! Answers and errors as JSON text.

use blockade_gen::api::{self, json};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// An error on its way to JavaScript, which catches it as JSON text.
pub struct Thrown(String);

impl From<api::Error> for Thrown {
    fn from(error: api::Error) -> Self {
        Self(json::write(&error))
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.into()
    }
}

pub type Answer = Result<String, Thrown>;

pub fn answer(result: Result<impl Serialize, api::Error>) -> Answer {
    Ok(json::write(&result?))
}
