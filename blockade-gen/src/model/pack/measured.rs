//! How hard a level was for people, as a pack stores it.

use serde::{Deserialize, Serialize};

/// What a playtest showed of a level. It stands beside the rating, which it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Measured {
    /// The difficulty on the score's scale. It may lie beyond 0 or 100.
    pub score: f64,
    /// The lower end of its 90% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// How many plays it rests on.
    pub plays: u32,
    /// How it compares with the rating's score.
    pub verdict: Verdict,
}

// Its figures are finite, but for a `NaN` that someone types.
impl Eq for Measured {}

/// How a level's measured difficulty compares with its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlaytestVerdict"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// People found it clearly harder.
    #[strum(to_string = "harder")]
    Harder,
    /// People found it clearly easier.
    #[strum(to_string = "easier")]
    Easier,
    /// The score holds, as far as the plays show.
    #[strum(to_string = "as rated")]
    AsRated,
    /// There are too few plays to judge.
    #[strum(to_string = "too few plays")]
    TooFew,
}

impl Verdict {
    /// Whether the level missed its place on the curve.
    pub const fn is_miss(self) -> bool {
        matches!(self, Self::Harder | Self::Easier)
    }
}
