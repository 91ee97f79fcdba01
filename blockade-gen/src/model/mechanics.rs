//! Sets of mechanics.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::str::FromStr;

use blockade_engine::internal::CompactSort;

use enumset::{EnumSet, enum_set_union};
use serde::{Deserialize, Serialize};

use super::mechanic::{Flag, Mechanic, Word};
use super::text_form::ParseError;

/// A set of mechanics. As text it is comma-separated, and `none` when empty.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<String>"))]
#[serde(try_from = "Vec<String>", into = "Vec<Mechanic>")]
pub struct Mechanics {
    built_in: EnumSet<Flag>,
    /// In alphabetical order, and then blanks.
    custom: [Word; Self::MAX_CUSTOM],
}

impl Mechanics {
    /// The plain game.
    pub const NONE: Self =
        Self { built_in: EnumSet::empty(), custom: [Word::BLANK; Self::MAX_CUSTOM] };

    /// The most custom mechanics that a family may have.
    pub const MAX_CUSTOM: usize = 12;

    /// The set of these mechanics.
    pub fn of(mechanics: &[Mechanic]) -> Self {
        mechanics.iter().copied().collect()
    }

    /// The same for a constant, which can hold only built-in mechanics.
    pub(crate) const fn built_in(mechanics: &[Mechanic]) -> Self {
        let [first, rest @ ..] = mechanics else { return Self::NONE };
        let (first, rest) = (first.flag(), Self::built_in(rest).built_in);
        Self { built_in: enum_set_union!(first, rest), ..Self::NONE }
    }

    /// Whether `mechanic` is in the set.
    #[inline]
    pub fn has(self, mechanic: Mechanic) -> bool {
        match mechanic {
            Mechanic::Custom(word) => self.custom.contains(&word),
            _ => self.built_in.is_superset(mechanic.flag()),
        }
    }

    /// Whether all of `other` are in the set.
    pub fn has_all(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Whether any of `other` is in the set.
    pub fn has_any(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether this is the plain game.
    pub fn is_empty(self) -> bool {
        self.built_in.is_empty() && self.custom[0].is_blank()
    }

    /// The number of mechanics.
    pub fn len(self) -> usize {
        self.built_in.len() + self.words().count()
    }

    /// The mechanics: the built-in ones in the order of [`Mechanic::ALL`], then the custom ones.
    pub fn iter(self) -> impl Iterator<Item = Mechanic> + Clone {
        let built_in = self.built_in.iter().map(|flag| Mechanic::ALL[flag as usize]);
        built_in.chain(self.words().map(Mechanic::Custom))
    }

    fn words(self) -> impl Iterator<Item = Word> + Clone {
        self.custom.into_iter().take_while(|word| !word.is_blank())
    }

    /// The set of `built_in`, and of the custom mechanics of either set that `keep` accepts. It is
    /// told whether this set has the mechanic, and whether `other` has.
    #[inline]
    fn combine(self, other: Self, built_in: EnumSet<Flag>, keep: fn(bool, bool) -> bool) -> Self {
        let mut set = Self { built_in, ..Self::NONE };
        if !(self.custom[0].is_blank() && other.custom[0].is_blank()) {
            let mut words: Vec<_> = self.words().chain(other.words()).collect();
            words.retain(|word| keep(self.custom.contains(word), other.custom.contains(word)));
            words.short_sort();
            words.dedup();
            set.custom.iter_mut().zip(words).for_each(|(place, word)| *place = word);
        }
        set
    }

    fn from_names<'a>(
        names: impl Iterator<Item = &'a str>,
        parse: fn(&str) -> Result<Mechanic, ParseError>,
    ) -> Result<Self, ParseError> {
        let names: Vec<_> = names.map(str::trim).filter(|name| !name.is_empty()).collect();
        let is_none = |name: &&str| name.eq_ignore_ascii_case("none");
        if names.iter().all(is_none) {
            return Ok(Self::NONE);
        }
        if names.iter().any(is_none) {
            let expected = "possible: `none` is the plain game, so it cannot go with a mechanic";
            return Err(ParseError::new(&names.join(","), expected));
        }
        names.into_iter().map(parse).collect()
    }
}

impl Default for Mechanics {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Mechanic> for Mechanics {
    #[inline]
    fn from(mechanic: Mechanic) -> Self {
        let mut set = Self { built_in: mechanic.flag(), ..Self::NONE };
        if let Mechanic::Custom(word) = mechanic {
            set.custom[0] = word;
        }
        set
    }
}

impl FromIterator<Mechanic> for Mechanics {
    fn from_iter<I: IntoIterator<Item = Mechanic>>(mechanics: I) -> Self {
        mechanics.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for Mechanics {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        let other = other.into();
        self.combine(other, self.built_in | other.built_in, |_, _| true)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Mechanics {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Mechanics {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, self.built_in & other.built_in, |mine, theirs| mine && theirs)
    }
}

impl<T: Into<Self>> Sub<T> for Mechanics {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        let other = other.into();
        self.combine(other, self.built_in - other.built_in, |_, theirs| !theirs)
    }
}

impl fmt::Display for Mechanics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|mechanic| mechanic.to_string()).collect();
        if names.is_empty() { f.pad("none") } else { f.pad(&names.join(", ")) }
    }
}

impl fmt::Debug for Mechanics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl FromStr for Mechanics {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_names(text.split(','), Mechanic::from_str)
    }
}

impl TryFrom<Vec<String>> for Mechanics {
    type Error = ParseError;

    fn try_from(names: Vec<String>) -> Result<Self, ParseError> {
        Self::from_names(names.iter().flat_map(|it| it.split(',')), Mechanic::from_stored)
    }
}

impl From<Mechanics> for Vec<Mechanic> {
    fn from(mechanics: Mechanics) -> Self {
        mechanics.iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn custom_and_built_in_mechanics_share_a_set() {
        let (mat, ramp) = (Mechanic::custom("mat"), Mechanic::custom("ramp"));
        let one = Mechanics::of(&[ramp, Mechanic::Door, mat]);
        let other = Mechanics::of(&[Mechanic::Colors, ramp]);
        assert_eq!((one | other).to_string(), "colors, door, mat, ramp");
        assert_eq!((one - other).to_string(), "door, mat");
        assert_eq!(one & other, ramp.into());
        assert!(one.has(mat) && !other.has(mat) && !one.has_all(other) && one.len() == 3);
        let stored = serde_json::to_string(&one).unwrap();
        assert_eq!(serde_json::from_str::<Mechanics>(&stored).unwrap(), one);
        assert!("mat".parse::<Mechanics>().is_err());
    }
}
