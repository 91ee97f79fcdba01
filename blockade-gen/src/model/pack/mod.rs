//! The stored form: packs, their levels and what is recorded about each.

mod entry;
mod fault;
mod judge;
mod level;
mod measured;
mod pick;
mod rating;
mod whole;

use serde::{Deserialize, Deserializer, Serialize, de};

pub use entry::{Entry, Info};
pub use fault::Fault;
pub(crate) use judge::is_tight;
pub use level::{PackLevel, Report};
pub use measured::{Measured, Verdict};
pub use pick::{Pick, PickError, Picker};
pub use rating::Rating;
pub use whole::Repeats;

use crate::model::{Meta, Recipe};

/// The version of the stored form that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

/// The version of the generator. It rises whenever a seed's output changes.
pub const GENERATOR: u32 = 2;

/// Some levels in the order of play. An outside family's pack is a `Pack<Entry<F>>`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Pack"))]
#[serde(deny_unknown_fields)]
pub struct Pack<L> {
    /// The version of the stored form.
    #[serde(deserialize_with = "known_format")]
    pub format: u32,
    /// The version of the generator that made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generator: Option<u32>,
    /// How to fill what is missing from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
    /// The game's own data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meta: Option<Meta>,
    /// The levels.
    #[serde(deserialize_with = "crate::model::numbered::levels")]
    #[serde(bound(deserialize = "L: Deserialize<'de>"))]
    pub levels: Vec<L>,
}

impl<L> Pack<L> {
    /// A pack of these levels, with no recipe.
    pub const fn new(levels: Vec<L>) -> Self {
        Self { format: FORMAT, generator: None, recipe: None, meta: None, levels }
    }
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT => Ok(FORMAT),
        0 => Err(de::Error::custom(format!("there is no `format` 0; use {FORMAT}"))),
        newer => Err(de::Error::custom(format!(
            "this pack has `format` {newer}, but this version of Blockade reads only format \
             {FORMAT}; upgrade it"
        ))),
    }
}
