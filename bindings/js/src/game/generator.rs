//! Making levels.

use std::sync::atomic::Ordering;

use blockade_gen::api::{self, Options, json};
use wasm_bindgen::prelude::*;

use super::GENERATOR;
use crate::text::{Answer, Thrown, answer};

#[wasm_bindgen]
pub struct Generator(api::Generator);

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, Thrown> {
        Ok(Self(GENERATOR(&json::read(recipe)?)?))
    }

    pub fn step(&mut self) -> Result<bool, Thrown> {
        Ok(self.0.step()?)
    }

    pub fn done(&self) -> usize {
        self.0.progress().done
    }

    pub fn total(&self) -> usize {
        self.0.progress().total
    }

    pub fn cancel(&self) {
        self.0.cancel_flag().store(true, Ordering::Relaxed);
    }

    pub fn finish(&mut self) -> Answer {
        answer(self.0.finish(&Options::default(), |_| {}))
    }

    pub fn level(&mut self, index: &str) -> Answer {
        answer(self.0.level(json::read(index)?))
    }

    pub fn levels(&mut self) -> Result<Levels, Thrown> {
        Ok(Levels(self.0.levels()?))
    }
}

#[cfg(feature = "generator")]
#[wasm_bindgen]
impl Generator {
    pub fn revising(pack: &str, revision: &str) -> Result<Self, Thrown> {
        Ok(Self(api::Generator::revising(&json::read(pack)?, &json::read(revision)?)?))
    }

    pub fn departures(&self) -> String {
        json::write(&self.0.departures())
    }
}

#[wasm_bindgen]
pub struct Levels(api::Levels);

#[wasm_bindgen]
impl Levels {
    /// The next level, or `null` after an error.
    pub fn take(&mut self) -> Answer {
        answer(self.0.next().transpose())
    }
}
