//! Packs, recipes and playtests' results as files.

use blockade_gen::api::{self, json};
use wasm_bindgen::prelude::*;

use crate::text::{Answer, answer};

#[wasm_bindgen(js_name = readPack)]
pub fn read_pack(text: &str) -> Answer {
    let api::Loaded { pack, warnings, .. } = api::read_pack(text)?;
    Ok(format!(r#"{{"pack":{},"warnings":{}}}"#, json::write_pack(&pack)?, json::write(&warnings)))
}

#[wasm_bindgen(js_name = writePack)]
pub fn write_pack(pack: &str, format: &str, options: &str) -> Answer {
    Ok(api::write_pack(&json::read_pack(pack)?, format, &json::read(options)?)?)
}

#[wasm_bindgen(js_name = readRecipe)]
pub fn read_recipe(text: &str) -> Answer {
    answer(api::read_recipe(text))
}

#[wasm_bindgen]
pub fn playtest(pack: &str, results: &str, options: &str) -> Answer {
    let results: Vec<String> = json::read(results)?;
    answer(api::playtest(&json::read_pack(pack)?, &results, &json::read(options)?))
}

#[wasm_bindgen(js_name = reorderAsMeasured)]
pub fn reorder_as_measured(pack: &str) -> Answer {
    Ok(json::write_pack(&api::reorder_as_measured(&json::read_pack(pack)?))?)
}
