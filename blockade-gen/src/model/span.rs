//! Ranges of whole numbers.

use std::fmt;
use std::ops::{RangeFrom, RangeInclusive};
use std::str::FromStr;

use crate::model::text_form::{ParseError, stored_as_text};

/// A range of whole numbers with both ends included: `12`, `12..20` or `12..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The least number.
    pub min: u32,
    /// The greatest number; `u32::MAX` if the range is open.
    pub max: u32,
}

impl Span {
    /// The range from `min` to `max`.
    pub const fn new(min: u32, max: u32) -> Self {
        Self { min, max }
    }

    /// Whether `number` is in the range.
    pub const fn contains(self, number: u32) -> bool {
        self.min <= number && number <= self.max
    }

    /// How far `number` is outside the range.
    pub const fn gap(self, number: u32) -> u32 {
        self.min.saturating_sub(number) + number.saturating_sub(self.max)
    }

    /// The number in the range that is nearest to `number`.
    pub fn nearest(self, number: u32) -> u32 {
        number.min(self.max).max(self.min)
    }

    /// The part of this range that is inside `limits`, or else the nearest number there.
    pub fn within(self, limits: Self) -> Self {
        Self::new(limits.nearest(self.min), limits.nearest(self.max))
    }

    /// The range itself if it has an end, and otherwise up to twice its start.
    pub const fn closed(self) -> Self {
        if self.max == u32::MAX { Self::new(self.min, self.min.saturating_mul(2)) } else { self }
    }

    /// The same numbers as a standard range.
    pub const fn range(self) -> RangeInclusive<u32> {
        self.min..=self.max
    }
}

impl From<u32> for Span {
    fn from(number: u32) -> Self {
        Self::new(number, number)
    }
}

impl From<RangeInclusive<u32>> for Span {
    fn from(range: RangeInclusive<u32>) -> Self {
        Self::new(*range.start(), *range.end())
    }
}

impl From<RangeFrom<u32>> for Span {
    fn from(range: RangeFrom<u32>) -> Self {
        Self::new(range.start, u32::MAX)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (min, max) if min == max => write!(f, "{min}"),
            (min, u32::MAX) => write!(f, "{min}.."),
            (min, max) => write!(f, "{min}..{max}"),
        }
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let malformed = |_| ParseError::new(text, "a range such as 12, 12..20 or 12..");
        let number = |part: &str| part.trim().parse::<u32>().map_err(malformed);
        let span = match text.trim().split_once("..") {
            None => number(text)?.into(),
            Some((min, "")) => (number(min)?..).into(),
            Some((min, max)) => Self::new(number(min)?, number(max.trim_start_matches('='))?),
        };
        if span.min > span.max {
            return Err(ParseError::new(text, "a range: it ends before it starts"));
        }
        Ok(span)
    }
}

stored_as_text!(Span);
