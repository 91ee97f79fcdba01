//! Signals: one binary digit for each test run.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One to eight binary digits, written like `"0011"`. `!`, `&` and `|` work digit by digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Signal {
    digits: u8,
    bits: u8,
}

/// Text that is not a signal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a signal; use 1 to 8 digits, each 0 or 1, such as \"1\" or \"0011\"")]
pub struct BadSignal(pub String);

impl Signal {
    /// The signal `"1"` of a plain linking level.
    pub const ON: Self = Self { digits: 1, bits: 1 };
    /// The most digits that a signal can have.
    pub const MAX_DIGITS: u8 = 8;

    /// The last `digits` binary digits of `bits`, if that is 1 to 8 of them.
    pub const fn new(bits: u8, digits: u8) -> Option<Self> {
        match digits {
            1..=Self::MAX_DIGITS => Some(Self { digits, bits: 0 }.with_bits(bits)),
            _ => None,
        }
    }

    /// A signal as long as this one, of the last digits of `bits`: for `"0011"`, the mask is
    /// `0xff >> 4`, and `0b1010_0110` gives `"0110"`.
    pub const fn with_bits(self, bits: u8) -> Self {
        Self { bits: bits & u8::MAX >> (8 - self.digits), ..self }
    }

    /// The number of test runs.
    pub const fn digits(self) -> u8 {
        self.digits
    }

    /// The digits read as a binary number.
    pub const fn bits(self) -> u8 {
        self.bits
    }
}

impl Not for Signal {
    type Output = Self;

    fn not(self) -> Self {
        self.with_bits(!self.bits)
    }
}

impl BitAnd for Signal {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.with_bits(self.bits & other.bits)
    }
}

impl BitOr for Signal {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with_bits(self.bits | other.bits)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:01$b}", self.bits, usize::from(self.digits)))
    }
}

impl fmt::Debug for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl FromStr for Signal {
    type Err = BadSignal;

    fn from_str(text: &str) -> Result<Self, BadSignal> {
        let bits = text.chars().try_fold(0, |bits: u8, c| Some(bits << 1 | c.to_digit(2)? as u8));
        let signal = bits.and_then(|bits| Self::new(bits, text.len().try_into().ok()?));
        signal.ok_or_else(|| BadSignal(text.to_owned()))
    }
}

impl TryFrom<String> for Signal {
    type Error = BadSignal;

    fn try_from(text: String) -> Result<Self, BadSignal> {
        text.parse()
    }
}

impl From<Signal> for String {
    fn from(signal: Signal) -> Self {
        signal.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_its_leading_zeros_and_logic_its_length() {
        let signal: Signal = "0011".parse().unwrap();
        assert_eq!(signal.to_string(), "0011");
        assert_eq!((!signal).to_string(), "1100");
        for bad in ["", "2", "+1", "000000000", "1 "] {
            assert_eq!(bad.parse::<Signal>(), Err(BadSignal(bad.to_owned())));
        }
    }
}
