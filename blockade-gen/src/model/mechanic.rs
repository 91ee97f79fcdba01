//! The mechanics that levels can have, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::text_form::{ParseError, stored_as_text};

macro_rules! mechanics {
    ($($variant:ident $name:literal $doc:literal)*) => {
        /// Something that a level uses beyond the plain game of its family.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mechanic {
            $(#[doc = $doc] $variant,)*
        }

        impl Mechanic {
            /// Every mechanic of every family.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that files and the command line use.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

mechanics! {
    Colors "colors" "Ice: two or more colours."
    Wildcard "wildcard" "Ice: a block that powers any colour."
    Hollow "hollow" "Ice: a block that powers nothing."
    Lightweight "lightweight" "Ice: a block that is pushed along."
    Cluster "cluster" "Ice: blocks that move as one."
    WildcardPlate "wildcard-plate" "Ice: a plate or switch that any colour powers."
    Door "door" "Ice: a door."
    Victory "victory" "Ice: a victory block."
    Tee "tee" "Wire: a tee."
    Diode "diode" "Wire: a diode."
    Not "not" "Ice and wire: a NOT gate."
    And "and" "Ice and wire: an AND gate."
    Or "or" "Ice and wire: an OR gate. In ice, also several wires into one input."
    Xor "xor" "Ice: an XOR gate."
    FlipFlop "flip-flop" "Ice: a T flip-flop."
    Latch "latch" "Ice: an SR latch."
    Countdown "countdown" "Ice: a countdown."
    Oscillator "oscillator" "Ice: an oscillator."
    Feedback "feedback" "Ice: a late wire, which closes a loop through memory."
    Walls "walls" "Traffic: walls."
    Currents "currents" "Wire: two or more types of current."
    Fixed "fixed" "Wire: parts that the player cannot move."
}

impl fmt::Display for Mechanic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mechanic {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase().replace('_', "-");
        Self::ALL.iter().copied().find(|mechanic| mechanic.name() == name).ok_or_else(|| {
            ParseError::new(text, format!("a mechanic; use {}", Mechanics::of(Self::ALL)))
        })
    }
}

stored_as_text!(Mechanic);

/// A set of mechanics. As text it is comma-separated, and `none` when empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<String>"))]
#[serde(try_from = "Vec<String>", into = "Vec<Mechanic>")]
pub struct Mechanics(u32);

impl Mechanics {
    /// The plain game.
    pub const NONE: Self = Self(0);

    /// The set of these mechanics.
    pub const fn of(mechanics: &[Mechanic]) -> Self {
        match mechanics {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    /// Whether `mechanic` is in the set.
    pub const fn has(self, mechanic: Mechanic) -> bool {
        self.0 >> mechanic as u32 & 1 == 1
    }

    /// Whether all of `other` are in the set.
    pub const fn has_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Whether any of `other` is in the set.
    pub const fn has_any(self, other: Self) -> bool {
        other.0 & self.0 != 0
    }

    /// Whether this is the plain game.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of mechanics.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The mechanics, in the order of [`Mechanic::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Mechanic> + Clone {
        Mechanic::ALL.iter().copied().filter(move |&mechanic| self.has(mechanic))
    }
}

impl From<Mechanic> for Mechanics {
    fn from(mechanic: Mechanic) -> Self {
        Self::of(&[mechanic])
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
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Mechanics {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Mechanics {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for Mechanics {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Display for Mechanics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Mechanic::name).collect();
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
        let names: Vec<_> = text.split(',').map(str::trim).filter(|n| !n.is_empty()).collect();
        let is_none = |name: &&str| name.eq_ignore_ascii_case("none");
        if names.iter().all(is_none) {
            return Ok(Self::NONE);
        }
        if names.iter().any(is_none) {
            let expected = "possible: `none` is the plain game, so it cannot go with a mechanic";
            return Err(ParseError::new(text, expected));
        }
        names.into_iter().map(Mechanic::from_str).collect()
    }
}

impl TryFrom<Vec<String>> for Mechanics {
    type Error = ParseError;

    fn try_from(names: Vec<String>) -> Result<Self, ParseError> {
        names.join(",").parse()
    }
}

impl From<Mechanics> for Vec<Mechanic> {
    fn from(mechanics: Mechanics) -> Self {
        mechanics.iter().collect()
    }
}
