//! One run of levels, and its options.

use std::collections::BTreeMap;

use blockade_engine::grid::Board;
use blockade_engine::ice::Color;
use serde::{Deserialize, Serialize};

use super::any_family::{FamilyKind, Original};
use super::size::Size;
use super::sketch::Sketch;
use crate::model::{Difficulty, Genre, Mechanic, Mechanics, ParseError, Shape, Span};

/// One run of levels with one family and one target: a whole pack, or one world of a game.
///
/// The fields are the options of `blockade generate`. There will be more, so always start from
/// [`Section::default`]:
///
/// ```
/// use blockade_gen::{Band, FamilyKind, Section};
///
/// let garage = Section {
///     name: "Garage".into(),
///     family: FamilyKind::Traffic,
///     count: 12,
///     difficulty: Some(Band::Medium.into()),
///     ..Section::default()
/// };
/// # assert_eq!(garage.count, 12);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    /// The chapter that its levels record. With the seed, it also decides what they are.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Which kind of puzzle.
    pub family: FamilyKind,
    /// Ice: a genre's rules and look, as defaults that the other fields override.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Genre>,
    /// How many levels.
    pub count: u32,
    /// The scores that levels may have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The optima that levels may have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Span>,
    /// How levels are spread over the target.
    pub curve: Curve,
    /// How many good candidates each level is the best of.
    pub effort: u32,
    /// The board; by default it suits the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// How many pieces (ice) or cars (traffic); by default it suits the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Span>,
    /// Ice: how many plates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plates: Option<Span>,
    /// Ice: how many circuit parts, switches and doors included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Span>,
    /// Ice: the kinds of outline that boards may have; by default any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shape: Vec<Shape>,
    /// Mechanics that every level has. Others appear only if these need them or `only` allows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<Mechanics>,
    /// What the game implements: levels use any of these and nothing else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Mechanics>,
    /// Ice: the colours that may appear. The plain game uses the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub colors: Vec<Color>,
    /// Traffic: the lengths that cars may have; by default 2 and 3.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub car_lengths: Vec<u8>,
    /// Ice: whether levels may have dead ends.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allow_dead_ends: bool,
    /// Whether to teach the allowed mechanics one at a time, then combine them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub campaign: bool,
    /// Mechanics to open with a lesson for, in this order. Those of earlier sections count as known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "Mechanics"))]
    pub teach: Vec<Mechanic>,
    /// Walls that a designer drew, on which everything else is placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// Ice: the same with terrain, starts and plates, and with cells that are left to the generator.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sketch: Option<Sketch>,
    /// A level of which to make variants, rather than new levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<Original>,
    /// The most changes between the original and a variant.
    #[serde(skip_serializing_if = "is_zero")]
    pub edits: u32,
    /// The options that an outside family declares.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, serde_json::Value>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Default for Section {
    fn default() -> Self {
        Self {
            name: String::new(),
            family: FamilyKind::default(),
            game: None,
            count: 20,
            difficulty: None,
            moves: None,
            curve: Curve::Ramp,
            effort: 3,
            size: None,
            pieces: None,
            plates: None,
            parts: None,
            shape: Vec::new(),
            with: None,
            only: None,
            colors: Vec::new(),
            car_lengths: Vec::new(),
            allow_dead_ends: false,
            campaign: false,
            teach: Vec::new(),
            board: None,
            sketch: None,
            original: None,
            edits: 0,
            options: BTreeMap::new(),
        }
    }
}

/// How a section's levels are spread over its target.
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
    strum::VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseError, parse_err_fn = no_curve)]
#[non_exhaustive]
pub enum Curve {
    /// Evenly from the low end to the high, never stepping down.
    Ramp,
    /// Anywhere inside the target. A larger count only appends.
    Flat,
    /// Rising, with a breather after each peak.
    Waves,
}

impl Curve {
    /// Every curve.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

fn no_curve(text: &str) -> ParseError {
    ParseError::new(text, "one of ramp, flat, waves")
}
