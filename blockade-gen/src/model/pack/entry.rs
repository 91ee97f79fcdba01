//! One level of a pack, and its stored form.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::measured::Measured;
use super::rating::Rating;
use crate::model::family::Family;
use crate::model::{Mechanic, Mechanics, Meta};

/// One level of the family `F`.
pub struct Entry<F: Family> {
    /// What is recorded about it.
    pub info: Info,
    /// The level itself.
    pub puzzle: F::Puzzle,
    /// A shortest solution, if one is stored.
    pub solution: Option<Vec<F::Move>>,
}

/// What a pack records about a level of any family. A level typed by hand may have none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Info {
    /// What players call it.
    pub name: String,
    /// The stored hash of the puzzle. [`PackLevel::id`](super::PackLevel::id) computes it afresh.
    pub id: Option<String>,
    /// The serial number that the generator gave it, from 1. With the name, it tells the recipe's
    /// own levels from those that were pasted in.
    pub slot: Option<u32>,
    /// Whether every command must leave it as and where it is.
    pub pinned: bool,
    /// Whether a person changed its puzzle, which has been proven afresh since.
    pub edited: bool,
    /// The section or campaign chapter that it belongs to.
    pub chapter: String,
    /// The mechanic that it brings in.
    pub teaches: Option<Mechanic>,
    /// What to tell the player before it.
    pub text: String,
    /// The mechanics that it has.
    pub mechanics: Mechanics,
    /// How a variant differs from its original.
    pub changes: Vec<String>,
    /// How hard it is.
    pub rating: Option<Rating>,
    /// How hard it was for people in a playtest.
    pub measured: Option<Measured>,
    /// The game's own data.
    pub meta: Option<Meta>,
}

impl Info {
    /// Whether it is there to teach something, and so belongs where it is.
    pub fn is_lesson(&self) -> bool {
        self.teaches.is_some() || !self.text.is_empty()
    }
}

impl<F: Family> Entry<F> {
    /// A level with nothing recorded about it.
    pub fn new(puzzle: F::Puzzle) -> Self {
        Self { info: Info::default(), puzzle, solution: None }
    }
}

/// A level with what is known about it. Only `puzzle` is required.
// The fields of `Info` are spelt out, because `flatten` costs RON the place of an error.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Level", deny_unknown_fields)]
struct Stored<'a, P, S> {
    /// What players call it.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    name: Cow<'a, str>,
    /// A stable hash of the puzzle, on which to key saved progress.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Cow<'a, str>>,
    /// The serial number that the generator gave it, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slot: Option<u32>,
    /// Whether every command must leave it as and where it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
    /// Whether a person changed its puzzle, which has been proven afresh since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    edited: bool,
    /// The section or campaign chapter that it belongs to.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    chapter: Cow<'a, str>,
    /// The mechanic that it brings in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    teaches: Option<Mechanic>,
    /// What to tell the player before it.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    text: Cow<'a, str>,
    /// The mechanics that it has.
    #[serde(default, skip_serializing_if = "is_plain")]
    mechanics: Mechanics,
    /// How a variant differs from its original.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    changes: Cow<'a, [String]>,
    /// The level itself.
    puzzle: P,
    /// A shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<S>,
    /// How hard it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    /// How hard it was for people in a playtest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    measured: Option<Measured>,
    /// The game's own data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    meta: Option<Cow<'a, Meta>>,
}

fn is_plain(mechanics: &Mechanics) -> bool {
    mechanics.is_empty()
}

impl<F: Family> Serialize for Entry<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { info, puzzle, solution } = self;
        let stored = Stored {
            name: Cow::from(&info.name),
            id: info.id.as_ref().map(Cow::from),
            slot: info.slot,
            pinned: info.pinned,
            edited: info.edited,
            chapter: Cow::from(&info.chapter),
            teaches: info.teaches,
            text: Cow::from(&info.text),
            mechanics: info.mechanics,
            changes: Cow::from(&info.changes),
            puzzle,
            solution: solution.as_ref(),
            rating: info.rating,
            measured: info.measured,
            meta: info.meta.as_ref().map(Cow::Borrowed),
        };
        stored.serialize(serializer)
    }
}

impl<'de, F: Family> Deserialize<'de> for Entry<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let info = Info {
            name: stored.name.into_owned(),
            id: stored.id.map(Cow::into_owned),
            slot: stored.slot,
            pinned: stored.pinned,
            edited: stored.edited,
            chapter: stored.chapter.into_owned(),
            teaches: stored.teaches,
            text: stored.text.into_owned(),
            mechanics: stored.mechanics,
            changes: stored.changes.into_owned(),
            rating: stored.rating,
            measured: stored.measured,
            meta: stored.meta.map(Cow::into_owned),
        };
        Ok(Self { info, puzzle: stored.puzzle, solution: stored.solution })
    }
}

#[cfg(feature = "schema")]
impl<F> schemars::JsonSchema for Entry<F>
where
    F: Family<Puzzle: schemars::JsonSchema, Move: schemars::JsonSchema>,
{
    fn schema_name() -> Cow<'static, str> {
        format!("{}_level", F::NAME).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Stored::<F::Puzzle, Vec<F::Move>>::json_schema(generator)
    }
}

// Derives would ask the same of `F`, which is never stored.
impl<F: Family> Clone for Entry<F> {
    fn clone(&self) -> Self {
        Self {
            info: self.info.clone(),
            puzzle: self.puzzle.clone(),
            solution: self.solution.clone(),
        }
    }
}

impl<F: Family> PartialEq for Entry<F> {
    fn eq(&self, other: &Self) -> bool {
        (&self.info, &self.puzzle, &self.solution) == (&other.info, &other.puzzle, &other.solution)
    }
}

impl<F: Family> fmt::Debug for Entry<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(F::NAME).field(&self.info).field(&self.puzzle).field(&self.solution).finish()
    }
}
