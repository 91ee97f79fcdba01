//! Generating and playing, for every family or for one.

mod generator;
mod session;

use blockade_gen::api::{self, json};
use wasm_bindgen::prelude::*;

use crate::text::{Answer, answer};

/// Names the constructors that link every family, or only the one that the features choose.
macro_rules! constructors {
    ($generator:expr, $session:expr, $resume:expr) => {
        use api::{Error, SavedGame, SessionOptions};
        use blockade_gen::{Level, Recipe};

        const GENERATOR: fn(&Recipe) -> Result<api::Generator, Error> = $generator;
        const SESSION: fn(&Level, &SessionOptions) -> Result<api::Session, Error> = $session;
        const RESUME: fn(&SavedGame) -> Result<api::Session, Error> = $resume;
    };
    ($family:ident) => {
        constructors!(
            api::Generator::for_family::<blockade_gen::$family>,
            api::Session::for_family::<blockade_gen::$family>,
            api::Session::resume_for_family::<blockade_gen::$family>
        );
    };
}

cfg_select! {
    feature = "ice" => { constructors!(Ice); }
    feature = "traffic" => { constructors!(Traffic); }
    feature = "wire" => { constructors!(Wire); }
    _ => {
        constructors!(
            api::Generator::new,
            |level, options| Ok(api::Session::new(level, options)),
            api::Session::resume
        );
    }
}

#[wasm_bindgen(js_name = levelCode)]
pub fn level_code(level: &str) -> Answer {
    Ok(api::level_code(&json::read(level)?))
}

#[wasm_bindgen(js_name = levelFromCode)]
pub fn level_from_code(code: &str) -> Answer {
    answer(api::level_from_code(code))
}
