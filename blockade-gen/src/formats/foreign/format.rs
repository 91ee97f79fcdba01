//! The names of the formats, and telling one from another.

use std::fmt;
use std::str::FromStr;

use super::{dat, lines};
use crate::builtin::Level;
use crate::formats::CodeError;
use crate::formats::tidy::tidy;
use crate::model::ParseError;

/// A way to write levels down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A pack in RON.
    Ron,
    /// A pack in JSON. A level file of the original Blockade is read as this too.
    Json,
    /// One level code a line.
    Codes,
    /// `levels.dat` of the Unblock Me clone.
    Dat,
    /// Lines of the Rush Hour database: optimum, board and positions.
    Lines,
    /// The same boards without their numbers.
    Boards,
    /// A Tiled map, which is one level. [`tiled::write_all`](super::tiled::write_all) takes more.
    Tmx,
    /// A table of names, bands, par and stars. It is never read.
    Csv,
    /// Moves with the state after each, to test a port of the rules. It is never read.
    Traces,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Ron,
        Self::Json,
        Self::Codes,
        Self::Dat,
        Self::Lines,
        Self::Boards,
        Self::Tmx,
        Self::Csv,
        Self::Traces,
    ];

    /// Its name, then the other words and file extensions that mean it.
    pub const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Ron => &["ron"],
            Self::Json => &["json"],
            Self::Codes => &["codes", "code"],
            Self::Dat => &["dat"],
            Self::Lines => &["txt", "lines"],
            Self::Boards => &["boards"],
            Self::Tmx => &["tmx", "tiled"],
            Self::Csv => &["csv"],
            Self::Traces => &["traces", "jsonl"],
        }
    }

    /// The format of `text`, judged by the first of its lines that is like any.
    pub fn of(text: &str) -> Option<Self> {
        tidy(text).lines().map(str::trim).find_map(Self::of_line)
    }

    fn of_line(line: &str) -> Option<Self> {
        let is_word = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
        let unnamed = line.strip_prefix("Pack").unwrap_or(line).trim_start();
        if ["(", "#![", "/*"].iter().any(|start| unnamed.starts_with(start)) {
            Some(Self::Ron)
        } else if line.starts_with('{') {
            Some(Self::Json)
        } else if line.starts_with('<') {
            Some(Self::Tmx)
        } else if line.starts_with('#') || line.starts_with("//") {
            None
        } else if dat::is_row(line) && line.contains('&') {
            Some(Self::Dat)
        } else if line.chars().all(is_word) && Level::from_code(line) != Err(CodeError::NotACode) {
            Some(Self::Codes)
        } else {
            lines::has_board(line).then_some(Self::Lines)
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

/// Takes a format's name or a file's extension, in any case.
impl FromStr for Format {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|it| it.names().contains(&&*name)).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
            ParseError::new(text, format!("a format; use {}", names.join(", ")))
        })
    }
}
