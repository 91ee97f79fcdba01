//! The kinds of sliding game that a section can imitate.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::text_form::ParseError;

/// A genre's rules and look. They are defaults, which a section's other fields override.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseError, parse_err_fn = no_genre)]
#[non_exhaustive]
pub enum Genre {
    /// Blocks, plates and circuits: the same as naming no game.
    Blockade,
    /// One block crosses a field of rocks, from an entrance to an exit, as in Pokémon's ice caves.
    Cave,
    /// One block flies from rock to rock with nothing all round, as in Orbox.
    Orbit,
    /// One block collects every gem, as in Quell and Inertia.
    Gems,
    /// One block paints a maze of corridors, as in Roller Splat.
    Paint,
    /// Helpers on an empty board with no edge steer one block to the middle, as in Lunar Lockout.
    Lockout,
    /// Helpers and corners of fence steer one block to its plate, as in Ricochet Robots.
    Robots,
}

fn no_genre(text: &str) -> ParseError {
    let names: Vec<_> = Genre::VARIANTS.iter().map(Genre::to_string).collect();
    ParseError::new(text, format!("a game; use {}", names.join(", ")))
}
