//! The fields of a recipe, as errors name them.

use std::fmt;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A field of a recipe or of one of its sections. Messages write it in backticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Section` and `Recipe` describe the fields")]
pub enum Field {
    Seed,
    Family,
    Game,
    Count,
    Difficulty,
    Moves,
    Effort,
    Size,
    Pieces,
    Plates,
    Parts,
    Shape,
    With,
    Only,
    Colors,
    CarLengths,
    AllowDeadEnds,
    Campaign,
    Teach,
    Board,
    Sketch,
    Edits,
    Options,
}

impl Field {
    /// Its name in a recipe file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// `message` with each field that it names in other words, such as a label of your own menu.
    pub fn reword(message: &str, word: impl Fn(Self) -> String) -> String {
        Self::iter()
            .fold(message.into(), |text, field| text.replace(&field.to_string(), &word(field)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.name())
    }
}
