//! The text whose hash is a level's id.
//!
//! It is the puzzle as compact JSON, as format 1 first wrote it. Games key saved progress on ids, so
//! each family spells it out in its `id.rs`, where no change to a serde derive can reach it. A new
//! field goes last, and is left out wherever it has its default: old levels then keep their ids.

use blockade_engine::grid::Cell;

// It uses no `format!`, and adds single bytes where it can: either would otherwise be most of the
// time that curating a long file takes.
pub struct IdText(Vec<u8>);

impl IdText {
    /// The text of a puzzle with these fields.
    pub fn of(fields: impl FnOnce(&mut Self)) -> String {
        let mut text = Self(Vec::with_capacity(1024));
        text.record(fields);
        String::from_utf8(text.0).unwrap_or_default()
    }

    /// Starts a value with `first`, after a comma if it follows another.
    #[inline]
    fn start(&mut self, first: u8) {
        if !matches!(self.0.last(), None | Some(b'{' | b'[' | b':')) {
            self.0.push(b',');
        }
        self.0.push(first);
    }

    /// A whole value as it is spelt, which is not empty.
    fn spelt(&mut self, value: &str) {
        self.start(value.as_bytes()[0]);
        self.0.extend_from_slice(&value.as_bytes()[1..]);
    }

    /// Starts a field, whose value must follow.
    #[inline]
    pub fn field(&mut self, name: &str) -> &mut Self {
        self.word(name);
        self.0.push(b':');
        self
    }

    /// A whole field, which is left out unless it is set.
    pub fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.field(name).spelt("true");
        }
    }

    pub fn number(&mut self, number: impl Into<u32>) {
        match number.into() {
            digit @ 0..10 => self.start(b'0' + digit as u8),
            number => self.spelt(&number.to_string()),
        }
    }

    /// A string that needs no escapes.
    #[inline]
    pub fn word(&mut self, word: &str) {
        self.start(b'"');
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b'"');
    }

    /// Any string.
    pub fn string(&mut self, text: &str) {
        self.spelt(&serde_json::Value::from(text).to_string());
    }

    pub fn cell(&mut self, Cell { x, y }: Cell) {
        self.list(&[x, y], |text, &at| text.number(at));
    }

    pub fn record(&mut self, fields: impl FnOnce(&mut Self)) {
        self.start(b'{');
        fields(self);
        self.0.push(b'}');
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.start(b'[');
        items.iter().for_each(|item| write(self, item));
        self.0.push(b']');
    }

    pub fn records<T>(&mut self, items: &[T], mut fields: impl FnMut(&mut Self, &T)) {
        self.list(items, |text, item| text.record(|text| fields(text, item)));
    }

    pub fn board(&mut self, rows: &[String]) {
        self.field("board").list(rows, |text, row| text.word(row));
    }
}
