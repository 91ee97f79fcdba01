//! The one way in which a call fails.

use blockade_engine::search::GaveUp;
use serde::Serialize;

use super::event::Event;
use crate::builtin::Pack;
use crate::formats::{CodeError, ReadError, WriteError};
use crate::model::RecipeError;
use crate::pipeline::Cause;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ErrorInfo"))]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// What a program can tell it by.
    pub kind: ErrorKind,
    /// What went wrong and where, for people.
    pub message: String,
    /// The field to change, if the fault lies in one, such as a recipe's `size`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The levels that were finished when generation stopped short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partial: Option<Box<Pack>>,
    /// The path of an ice move that is illegal because it ends in a fall, for a game to show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
}

/// The kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorKind {
    /// Data of the wrong shape, an invalid level, or text that cannot be read or written.
    BadInput,
    /// A recipe that cannot be made, as found before any search.
    BadRecipe,
    /// The rules forbid the move. Nothing has changed.
    IllegalMove,
    /// Generation found no level that the recipe allows.
    TargetNotMet,
    /// Generation was cancelled.
    Cancelled,
    /// The level cannot be won.
    Unsolvable,
    /// A search used up its budget.
    GaveUp,
    /// The object has finished its work, or was freed.
    UsedUp,
    /// Another call is using the object.
    Busy,
    /// A fault in the library itself, or a lack of memory.
    Internal,
}

impl Error {
    /// An error with no more than a kind and a message.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), field: None, partial: None, events: Vec::new() }
    }

    /// The same fault, found in the `number`th of some moves.
    pub(super) fn in_move(self, number: usize) -> Self {
        Self { message: format!("move {number}: {}", self.message), ..self }
    }
}

impl From<RecipeError> for Error {
    fn from(error: RecipeError) -> Self {
        let field = error.field().map(|field| field.name().into());
        Self { field, ..Self::new(ErrorKind::BadRecipe, error.to_string()) }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        let kind = match cause {
            Cause::Recipe(error) => return error.into(),
            Cause::Cancelled => ErrorKind::Cancelled,
            Cause::BadPin { .. } => ErrorKind::BadInput,
            _ => ErrorKind::TargetNotMet,
        };
        Self::new(kind, cause.to_string())
    }
}

impl From<GaveUp> for Error {
    fn from(error: GaveUp) -> Self {
        let error = Self::new(ErrorKind::GaveUp, format!("{error}; raise `budget`"));
        Self { field: Some("budget".into()), ..error }
    }
}

macro_rules! bad_input {
    ($($source:ty),*) => {$(
        impl From<$source> for Error {
            fn from(error: $source) -> Self {
                Self::new(ErrorKind::BadInput, error.to_string())
            }
        }
    )*};
}

bad_input!(CodeError, ReadError, WriteError);
