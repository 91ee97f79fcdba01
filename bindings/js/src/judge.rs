//! What needs every family: solving, rating and verifying any level.

use blockade_gen::api::{self, Move, json};
use wasm_bindgen::prelude::*;

use crate::text::{Answer, answer};

#[wasm_bindgen]
pub fn solve(level: &str, after: &str, options: &str) -> Answer {
    answer(api::solve(&json::read(level)?, &json::read::<Vec<Move>>(after)?, &json::read(options)?))
}

#[wasm_bindgen]
pub fn rate(level: &str, options: &str) -> Answer {
    Ok(json::write(&api::rate(&json::read(level)?, &json::read(options)?)))
}

#[wasm_bindgen]
pub fn prove(level: &str, options: &str) -> Answer {
    answer(api::prove(&json::read(level)?, &json::read(options)?))
}

#[wasm_bindgen]
pub fn verify(pack: &str, options: &str) -> Answer {
    Ok(json::write(&api::verify(&json::read(pack)?, &json::read(options)?)))
}

#[wasm_bindgen(js_name = campaignCount)]
pub fn campaign_count(section: &str) -> Answer {
    answer(api::campaign_count(&json::read(section)?))
}

#[wasm_bindgen(js_name = levelId)]
pub fn level_id(level: &str) -> Answer {
    Ok(api::level_id(&json::read(level)?))
}
