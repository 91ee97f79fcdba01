//! Bands of difficulty, and targets for the score.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::Span;
use crate::model::text_form::{ParseError, stored_as_text};

/// A fifth of the range of scores.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Band {
    /// Scores 0 to 19.
    Tutorial,
    /// Scores 20 to 39.
    Easy,
    /// Scores 40 to 59.
    Medium,
    /// Scores 60 to 79.
    Hard,
    /// Scores 80 to 100.
    Expert,
}

impl Band {
    /// Every band, easiest first.
    pub const ALL: [Self; 5] = [Self::Tutorial, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The band that `score` lies in.
    pub fn of(score: u8) -> Self {
        Self::ALL[usize::from(score / 20).min(4)]
    }

    /// The scores in the band.
    pub const fn scores(self) -> Span {
        let min = self as u32 * 20;
        Span::new(min, if matches!(self, Self::Expert) { 100 } else { min + 19 })
    }

    /// The name that files and the command line use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A target for the score: a band (`hard`), bands (`easy..hard`, `hard..`) or scores (`35..60`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Difficulty(Span);

impl Difficulty {
    /// The scores from `min` to `max`, both included, if that is a range within 0 to 100.
    pub const fn between(min: u8, max: u8) -> Option<Self> {
        if min <= max && max <= 100 { Some(Self(Span::new(min as u32, max as u32))) } else { None }
    }

    /// The scores that meet the target.
    pub const fn scores(self) -> Span {
        self.0
    }
}

impl From<Band> for Difficulty {
    fn from(band: Band) -> Self {
        Self(band.scores())
    }
}

impl From<RangeInclusive<Band>> for Difficulty {
    fn from(bands: RangeInclusive<Band>) -> Self {
        let (from, to) = bands.into_inner();
        Self(Span::new(from.min(to).scores().min, from.max(to).scores().max))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (Band::of(self.0.min as u8), Band::of(self.0.max as u8));
        if *self == low.into() {
            write!(f, "{low}")
        } else if *self == (low..=high).into() {
            write!(f, "{low}..{high}")
        } else {
            write!(f, "{}", self.0)
        }
    }
}

impl FromStr for Difficulty {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let scores = |part: &str| {
            let band = part.trim().parse().map(Band::scores);
            band.or_else(|_| part.trim().parse::<u32>().map(Span::from)).ok()
        };
        let ends = match text.trim().split_once("..") {
            None => scores(text).zip(scores(text)),
            Some((low, "")) => scores(low).zip(Some(100.into())),
            Some((low, high)) => scores(low).zip(scores(high.trim_start_matches('='))),
        };
        let span = ends.map(|(low, high)| Span::new(low.min, high.max));
        span.filter(|span| span.min <= span.max && span.max <= 100).map(Self).ok_or_else(|| {
            let expected = "a difficulty: a band (tutorial, easy, medium, hard, expert), a rising \
                            range of bands (easy..hard) or of scores from 0 to 100 (35..60)";
            ParseError::new(text, expected)
        })
    }
}

stored_as_text!(Difficulty);
