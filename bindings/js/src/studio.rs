//! The editor of levels and packs.

use blockade_gen::api::json;
use blockade_gen::draw;
use blockade_gen::studio::{self, Draft, Locks};
use wasm_bindgen::prelude::*;

use crate::text::{Answer, Thrown, answer};

#[wasm_bindgen(js_name = studioArtwork)]
pub fn artwork() -> String {
    draw::artwork()
}

#[wasm_bindgen]
pub fn blank(family: &str, width: &str, height: &str) -> Answer {
    answer(Draft::blank(json::read(family)?, json::read(width)?, json::read(height)?))
}

#[wasm_bindgen]
pub fn applied(draft: &str, stroke: &str) -> Answer {
    let after = json::read::<Draft>(draft)?.after(&json::read(stroke)?, &Locks::default());
    answer(after.map(|(draft, _)| draft))
}

#[wasm_bindgen]
pub fn describe(draft: &str, at: &str) -> Answer {
    Ok(json::read::<Draft>(draft)?.describe(json::read(at)?))
}

#[wasm_bindgen]
pub fn picture(draft: &str, show: &str) -> Answer {
    answer(json::read::<Draft>(draft)?.picture(&json::read(show)?))
}

#[wasm_bindgen]
pub struct Studio(studio::Studio);

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &str) -> Result<Self, Thrown> {
        Ok(Self(studio::Studio::new(json::read(draft)?)?))
    }

    pub fn open(files: &str) -> Result<Self, Thrown> {
        Ok(Self(studio::Studio::open(json::read(files)?)?))
    }

    pub fn restore(state: &str) -> Result<Self, Thrown> {
        Ok(Self(studio::Studio::restore(state)?))
    }

    pub fn state(&self) -> String {
        self.0.state()
    }

    pub fn warnings(&self) -> String {
        json::write(&self.0.warnings())
    }

    pub fn view(&self) -> String {
        json::write(&self.0.view())
    }

    pub fn draft(&self, key: &str) -> Answer {
        answer(self.0.draft(json::read(key)?))
    }

    pub fn select(&mut self, key: &str) -> Result<(), Thrown> {
        Ok(self.0.select(json::read(key)?)?)
    }

    pub fn edit(&mut self, edit: &str, gesture: Option<u32>) -> Result<bool, Thrown> {
        Ok(self.0.edit(json::read(edit)?, gesture)?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn learn(&mut self, answer: &str) -> Result<(), Thrown> {
        self.0.learn(json::read(answer)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = markSaved)]
    pub fn mark_saved(&mut self) {
        self.0.mark_saved();
    }
}

#[wasm_bindgen]
pub struct Job(studio::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(task: &str) -> Result<Self, Thrown> {
        Ok(Self(studio::Job::new(json::read(task)?)?))
    }

    /// The next report, which is `null` if there is no news, or nothing once the job is over.
    pub fn step(&mut self) -> Result<Option<String>, Thrown> {
        self.0.next().map(answer).transpose()
    }
}
