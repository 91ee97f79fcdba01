//! The text whose hash is a level's id.
//!
//! It is the puzzle as compact JSON, as format 1 first wrote it. Games key saved progress on ids, so
//! each family spells it out in its `id.rs`, where no change to a serde derive can reach it. A new
//! field goes last, and is left out wherever it has its default: old levels then keep their ids.

use std::fmt::{Display, Write};

use blockade_engine::grid::Cell;

pub struct IdText(String);

impl IdText {
    /// The text of a puzzle with these fields.
    pub fn of(fields: impl FnOnce(&mut Self)) -> String {
        let mut text = Self(String::with_capacity(1024));
        text.record(fields);
        text.0
    }

    /// Starts a field, whose value must follow.
    pub fn field(&mut self, name: &str) -> &mut Self {
        self.bare(format_args!("\"{name}\":"));
        self
    }

    /// A whole field, which is left out unless it is set.
    pub fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.field(name).bare(true);
        }
    }

    /// A number, after a comma if it follows another value.
    pub fn bare(&mut self, value: impl Display) {
        let is_first = self.0.is_empty() || self.0.ends_with(['{', '[', ':']);
        write!(self.0, "{}{value}", if is_first { "" } else { "," }).ok();
    }

    /// A string that needs no escapes.
    pub fn word(&mut self, word: impl Display) {
        self.bare(format_args!("\"{word}\""));
    }

    /// Any string.
    pub fn string(&mut self, text: &str) {
        self.bare(serde_json::Value::from(text));
    }

    pub fn cell(&mut self, Cell { x, y }: Cell) {
        self.bare(format_args!("[{x},{y}]"));
    }

    pub fn record(&mut self, fields: impl FnOnce(&mut Self)) {
        self.bare('{');
        fields(self);
        self.0.push('}');
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.bare('[');
        items.iter().for_each(|item| write(self, item));
        self.0.push(']');
    }

    pub fn records<T>(&mut self, items: &[T], mut fields: impl FnMut(&mut Self, &T)) {
        self.list(items, |text, item| text.record(|text| fields(text, item)));
    }

    pub fn board(&mut self, rows: &[String]) {
        self.field("board").list(rows, |text, row| text.word(row));
    }
}
