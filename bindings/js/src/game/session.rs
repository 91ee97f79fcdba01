//! Playing a level.

use blockade_gen::api::{self, json};
use wasm_bindgen::prelude::*;

use super::{RESUME, SESSION};
use crate::text::{Answer, Thrown, answer};

#[wasm_bindgen]
pub struct Session(api::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, options: &str) -> Result<Self, Thrown> {
        Ok(Self(SESSION(&json::read(level)?, &json::read(options)?)?))
    }

    pub fn resume(saved: &str) -> Result<Self, Thrown> {
        Ok(Self(RESUME(&json::read(saved)?)?))
    }

    pub fn play(&mut self, step: &str) -> Answer {
        answer(self.0.play(json::read(step)?))
    }

    pub fn level_id(&self) -> String {
        self.0.level_id()
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn is_won(&self) -> bool {
        self.0.is_won()
    }

    pub fn moves(&self) -> usize {
        self.0.moves()
    }

    pub fn save(&self) -> String {
        json::write(&self.0.save())
    }

    pub fn level(&self) -> String {
        json::write(&self.0.level())
    }

    pub fn state(&self) -> String {
        json::write(&self.0.state())
    }

    pub fn legal_moves(&self) -> String {
        json::write(&self.0.legal_moves())
    }

    pub fn history(&self) -> String {
        json::write(&self.0.history())
    }

    pub fn undo(&mut self) -> String {
        json::write(&self.0.undo())
    }

    pub fn redo(&mut self) -> String {
        json::write(&self.0.redo())
    }

    pub fn reset(&mut self) -> String {
        json::write(&self.0.reset())
    }

    pub fn hint(&mut self) -> Answer {
        answer(self.0.hint())
    }

    pub fn distance(&mut self) -> Answer {
        answer(self.0.distance())
    }

    pub fn is_stuck(&mut self) -> Answer {
        answer(self.0.is_stuck())
    }

    pub fn way_to_win(&mut self) -> Answer {
        answer(self.0.way_to_win())
    }

    pub fn rating(&mut self) -> Answer {
        answer(self.0.rating())
    }

    pub fn par(&mut self) -> Answer {
        answer(self.0.par())
    }

    pub fn stars(&mut self) -> Answer {
        answer(self.0.stars())
    }
}
