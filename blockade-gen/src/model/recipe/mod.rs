//! What to make.

mod any_family;
mod builder;
mod checks;
mod error;
mod field;
mod section;
mod size;
mod sketch;

use serde::{Deserialize, Deserializer, Serialize};

pub use any_family::{FamilyKind, Original};
pub use error::RecipeError;
pub use field::Field;
pub use section::{Curve, Section};
pub use size::Size;
pub use sketch::Sketch;

use crate::model::text_form::TextOrNumber;
use crate::model::{Fingerprint, Span};

/// A seed, and everything else that shapes a pack.
///
/// [`Recipe::new`] starts with one default [`Section`], and the builder methods change the last one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
    /// The levels that were rejected and made anew, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Replacement>,
}

/// The record of one replaced level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Replacement {
    /// The level's slot.
    pub slot: u32,
    /// The identity of the level that was rejected, which never comes back.
    pub rejected: Fingerprint,
    /// The name of its section.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub section: String,
    /// The name that the new level was given, by which it is known to be the generator's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Whether the new level had a target of its own, and so may lie outside its section's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aimed: bool,
    /// Written by version 0.1.0, and only carried along.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) between: Option<Span>,
    /// Written by version 0.1.0, and only carried along.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) attempt: Option<u32>,
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    TextOrNumber::deserialize(deserializer).map(String::from)
}
