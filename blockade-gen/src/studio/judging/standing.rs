//! Whether a draft can be won.

use blockade_engine::search::Outcome;
use serde::{Deserialize, Serialize};

/// What is known of whether a draft can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// It can.
    Solved,
    /// It is proven that it cannot.
    Unsolvable,
    /// The budget ran out first.
    GaveUp,
    /// It is not a valid level.
    Invalid,
    /// Only in an answer: a quick search did not settle it, and a longer one follows.
    Searching,
    /// Only in a summary: it has no stored rating, and has had no answer.
    Unrated,
}

impl<T> From<&Outcome<T>> for Standing {
    fn from(outcome: &Outcome<T>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp => Self::GaveUp,
        }
    }
}
