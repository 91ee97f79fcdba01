//! Playing and drawing levels.

use std::time::Duration;

use blockade_gen::draw;
use blockade_gen::player::{self, Journal, Save, SaveError, Status};
use blockade_gen::{Fingerprint, Level, Pack, PackLevel};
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
    draw::artwork()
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

/// The id of each level, and a key that tells this row of levels from any other.
#[wasm_bindgen(unchecked_return_type = "{ key: string, ids: string[] }")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Identity {
        key: Fingerprint,
        ids: Vec<String>,
    }
    let ids: Vec<_> = from_js::<Pack>(pack)?.levels.iter().map(|it| it.id().to_string()).collect();
    to_js(&Identity { key: Fingerprint::of(ids.concat()), ids })
}

/// Fills the website's `playable.html` with a pack, as `blockade show --playable` does.
#[wasm_bindgen(js_name = playableFile)]
pub fn playable_file(
    template: &str,
    title: &str,
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
) -> Result<String, JsError> {
    Ok(draw::playable(template, title, &from_js::<Pack>(pack)?.levels)?)
}

/// Two saves as one, with the better win of each level. An empty string is no progress. One from a
/// later release throws an error whose `name` is `NewerFormat`.
#[wasm_bindgen(js_name = mergeSaves)]
pub fn merge_saves(first: &str, second: &str) -> Result<String, JsValue> {
    let mut save = save_of(first)?;
    save.merge(&save_of(second)?);
    Ok(save.to_json())
}

/// The same for two journals. An empty string is that of a new tester, with an anonymous name.
#[wasm_bindgen(js_name = mergeJournals)]
pub fn merge_journals(first: &str, second: &str) -> Result<String, JsValue> {
    let mut journal = journal_of(first)?;
    if !second.is_empty() {
        journal.merge(&journal_of(second)?);
    }
    Ok(journal.to_json())
}

fn save_of(json: &str) -> Result<Save, JsValue> {
    if json.is_empty() { Ok(Save::default()) } else { Save::parse(json).map_err(thrown) }
}

fn journal_of(json: &str) -> Result<Journal, JsValue> {
    match json {
        "" => Ok(Journal::new(js_sys::Math::random().to_bits())),
        json => Journal::parse(json).map_err(thrown),
    }
}

fn thrown(cause: SaveError) -> JsValue {
    let error = js_sys::Error::new(&cause.to_string());
    if let SaveError::Newer(_) = cause {
        error.set_name("NewerFormat");
    }
    error.into()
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
    /// Opens the level where `journal` left off, or else the first that `save` has no win for.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Pack")] pack: &JsValue,
        save: &str,
        journal: Option<String>,
    ) -> Result<Self, JsValue> {
        let (save, journal) = (save_of(save)?, journal_of(&journal.unwrap_or_default())?);
        let player = player::Player::resume(from_js::<Pack>(pack)?.levels, save, journal);
        player.map(Self).ok_or_else(|| JsError::new("there are no levels to play").into())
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

    /// How each level stands.
    #[wasm_bindgen(unchecked_return_type = "Standing[]")]
    pub fn standings(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.standings())
    }

    /// Whether the level of this id, in any pack, has been won.
    #[wasm_bindgen(js_name = hasWon)]
    pub fn has_won(&self, id: &str) -> bool {
        id.parse().is_ok_and(|id| self.0.has_won(id))
    }

    /// Counts time toward the play that is going on. Pass only time in which the level was on screen.
    pub fn elapse(&mut self, milliseconds: u32) {
        self.0.elapse(Duration::from_millis(milliseconds.into()));
    }

    /// The name under which plays are exported.
    #[wasm_bindgen(getter)]
    pub fn tester(&self) -> String {
        self.0.journal().tester().into()
    }

    /// Changes that name.
    pub fn rename(&mut self, tester: &str) {
        self.0.rename(tester);
    }

    /// The plays of this pack's levels, or of every pack's, as the CSV that `blockade playtest` reads.
    #[wasm_bindgen(js_name = playLog)]
    pub fn play_log(&self, of_every_pack: bool) -> String {
        self.0.journal().to_csv(|id| of_every_pack || self.0.ids().contains(&id))
    }

    /// Takes in what has been stored meanwhile, as by another tab.
    pub fn merge(&mut self, save: &str, journal: &str) -> Result<(), JsValue> {
        let journal =
            if journal.is_empty() { self.0.journal().clone() } else { journal_of(journal)? };
        self.0.merge(&save_of(save)?, &journal);
        Ok(())
    }

    /// The log of plays and the position in each level, as text to store.
    pub fn journal(&self) -> String {
        self.0.journal().to_json()
    }

    /// The progress, as text to store.
    pub fn save(&self) -> String {
        self.0.save().to_json()
    }
}
