//! The mechanics that levels can have.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::text_form::ParseError;

/// Turns one table into the public enum, its names, and a flag for each that a set can hold.
macro_rules! mechanics {
    ($($variant:ident $name:literal $doc:literal)*) => {
        /// Something that a level uses beyond the plain game of its family.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Mechanic {
            $(#[doc = $doc] $variant,)*
            /// One that an outside family declares, with [`Mechanic::custom`].
            Custom(Word),
        }

        #[derive(EnumSetType)]
        pub(super) enum Flag {
            $($variant,)*
        }

        impl Mechanic {
            /// Every mechanic of the built-in families.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that files and the command line use.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Custom(word) => word.as_str(),
                }
            }

            /// Its flag, alone in a set. A custom mechanic has none.
            pub(super) const fn flag(self) -> EnumSet<Flag> {
                match self {
                    $(Self::$variant => enum_set!(Flag::$variant),)*
                    Self::Custom(_) => EnumSet::empty(),
                }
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
    Exit "exit" "Ice: a plate on rough floor, which catches what slides onto it."
    Rough "rough" "Ice: floor that stops what slides onto it."
    Pit "pit" "Ice: a hole that no move may enter."
    OpenEdges "open-edges" "Ice: a pit all round the board, in place of its wall."
    Cracked "cracked" "Ice: floor that becomes a pit once it has been left."
    Arrow "arrow" "Ice: floor that turns a lone block."
    Portal "portal" "Ice: a pair of cells, each of which sends a lone block to the other."
    Fence "fence" "Ice: a thin wall between two cells."
    Gem "gem" "Ice: something to collect in passing."
    Paint "paint" "Ice: every cell has to be crossed."
    Box "box" "Ice: a light piece that can be pushed but not picked."
}

impl Mechanic {
    /// A mechanic of your own family. Where a built-in one has the name, use that one instead.
    ///
    /// # Panics
    ///
    /// Unless `name` is 1 to 16 lower-case letters, digits and hyphens. In a `const`, that is an
    /// error at compile time.
    pub const fn custom(name: &'static str) -> Self {
        Self::Custom(Word::new(name).expect("1 to 16 lower-case letters, digits and hyphens"))
    }
}

/// A short name held in place, so that mechanics can be copied and declared in constants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word([u8; 16]);

impl Word {
    /// Fills the unused places of a set.
    pub(super) const BLANK: Self = Self([0; 16]);

    const fn new(text: &str) -> Option<Self> {
        let (text, mut word, mut index) = (text.as_bytes(), Self::BLANK, 0);
        while index < text.len() {
            if index == word.0.len() || !matches!(text[index], b'a'..=b'z' | b'0'..=b'9' | b'-') {
                return None;
            }
            word.0[index] = text[index];
            index += 1;
        }
        if index == 0 { None } else { Some(word) }
    }

    pub(super) const fn is_blank(&self) -> bool {
        self.0[0] == 0
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Display for Mechanic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes the name of a built-in mechanic, in any case and with `_` for `-`.
impl FromStr for Mechanic {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase().replace('_', "-");
        Self::ALL.iter().copied().find(|mechanic| mechanic.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(Self::name).collect();
            ParseError::new(text, format!("a mechanic; use {}", names.join(", ")))
        })
    }
}

impl Mechanic {
    /// Also takes an unknown word: a file may be of an outside family, which alone can judge it.
    pub(super) fn from_stored(text: &str) -> Result<Self, ParseError> {
        text.parse().or_else(|unknown| Word::new(text).map(Self::Custom).ok_or(unknown))
    }
}

impl Serialize for Mechanic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Mechanic {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_stored(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
