//! Playing and drawing levels.

use blockade_gen::draw;
use blockade_gen::player::{self, Save, Status};
use blockade_gen::{Level, Pack};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("player.d.ts");

/// The pixels across a small phone.
const LEGEND_WIDTH: i32 = 350;

/// Markup that a page must hold once for its pictures to show: their style and their shapes.
#[wasm_bindgen]
pub fn artwork() -> String {
    format!("<style>{}</style>{}", draw::STYLE, draw::SPRITES)
}

/// How often a run needs the input `"tick"`.
#[wasm_bindgen(js_name = tickMilliseconds)]
pub fn tick_milliseconds() -> u32 {
    player::TICK_MILLIS
}

/// A short, URL-safe string that holds a whole level.
#[wasm_bindgen(js_name = levelCode)]
pub fn level_code(
    #[wasm_bindgen(unchecked_param_type = "Level")] level: &JsValue,
) -> Result<String, JsError> {
    Ok(from_js::<Level>(level)?.code())
}

/// The level that a code holds.
#[wasm_bindgen(js_name = levelOfCode, unchecked_return_type = "Level")]
pub fn level_of_code(code: &str) -> Result<JsValue, JsError> {
    to_js(&Level::from_code(code)?)
}

/// Two saves as one, with the better win of each level. An empty string is no progress.
#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(first: &str, second: &str) -> Result<String, JsError> {
    let mut save = parse(first)?;
    save.merge(&parse(second)?);
    Ok(save.to_json())
}

fn parse(save: &str) -> Result<Save, JsError> {
    Ok(if save.is_empty() { Save::default() } else { Save::parse(save)? })
}

/// A pack in play.
#[wasm_bindgen]
pub struct Player(player::Player);

#[derive(Serialize)]
struct View {
    status: Status,
    board: String,
    panel: Option<String>,
    legend: Option<String>,
    animation: Option<draw::Animation>,
}

#[wasm_bindgen]
impl Player {
    /// Opens the first level that `save` has no win for.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
        save: &str,
    ) -> Result<Self, JsError> {
        let player = player::Player::new(from_js::<Pack>(pack)?.levels, parse(save)?);
        player.map(Self).ok_or_else(|| JsError::new("there are no levels to play"))
    }

    /// Acts on one input.
    pub fn input(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    ) -> Result<(), JsError> {
        from_js(input).map(|input| self.0.input(input))
    }

    /// Acts on the `key` of a `KeyboardEvent`, and says whether it means anything.
    pub fn key(&mut self, key: &str) -> bool {
        self.0.key(key).map(|input| self.0.input(input)).is_some()
    }

    /// What to show now.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue, JsError> {
        let scene = self.0.scene();
        let (board, panel) = (scene.board().to_string(), scene.panel().map(|it| it.to_string()));
        let legend = scene.legend(LEGEND_WIDTH).map(|it| it.to_string());
        to_js(&View { status: self.0.status(), board, panel, legend, animation: scene.animation() })
    }

    /// The stars of the best win of each level, 0 where there is none.
    pub fn stars(&self) -> Vec<u8> {
        self.0.stars()
    }

    /// The progress, as text to store.
    pub fn save(&self) -> String {
        self.0.save().to_json()
    }
}
