//! What to make.

mod builder;
mod checks;
mod error;
mod section;
mod size;
mod span;

use serde::{Deserialize, Deserializer, Serialize};

pub use error::RecipeError;
pub use section::{Curve, FamilyKind, Section};
pub use size::Size;
pub use span::Span;

use crate::model::Fingerprint;
use crate::model::text_form::TextOrNumber;

/// A seed, and everything else that shapes a pack.
///
/// [`Recipe::new`] starts with one default [`Section`], and the builder methods change the last one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Any text.
    #[serde(default, deserialize_with = "text_or_number")]
    #[cfg_attr(feature = "schema", schemars(with = "TextOrNumber"))]
    pub seed: String,
    /// The runs of levels, in order.
    #[serde(deserialize_with = "crate::model::numbered::sections")]
    pub sections: Vec<Section>,
    /// The identities of levels that must not be repeated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<Fingerprint>,
    /// The levels that were made anew, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Replacement>,
}

/// The record of one replaced level: enough to make the new one again, whatever becomes of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Replacement {
    /// The level's slot, from 1.
    pub slot: u32,
    /// The identity of the level that was rejected, which never comes back.
    pub rejected: Fingerprint,
    /// On a ramp, the scores or optima that kept it between its neighbours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub between: Option<Span>,
    /// The candidate that was chosen.
    pub attempt: u32,
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    TextOrNumber::deserialize(deserializer).map(String::from)
}
