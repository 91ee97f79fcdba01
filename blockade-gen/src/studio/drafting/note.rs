//! What the studio tells a designer.

use blockade_engine::grid::Cell;
use serde::{Deserialize, Serialize};

use crate::api::{Error, ErrorKind};

/// Words about something, and where that lies. It may lie nowhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    /// The words.
    pub text: String,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// The ids of its parts in an ice circuit, or their kinds in a wire level's stock.
    pub parts: Vec<String>,
}

impl Note {
    pub(crate) fn new(text: impl ToString, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { text: text.to_string(), cells: cells.into_iter().collect(), parts: Vec::new() }
    }
}

/// The error for something that cannot be done, and has changed nothing.
pub fn refusal(why: impl ToString) -> Error {
    Error::new(ErrorKind::BadInput, why.to_string())
}
