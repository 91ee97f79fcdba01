//! Why text could not be read or levels written.

use std::fmt;

use crate::model::Field;

/// What is wrong with a file, and where. Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, unless the fault is in the file as a whole.
    pub line: Option<usize>,
    /// The column, where the format has columns.
    pub column: Option<usize>,
    /// What is wrong.
    pub cause: String,
    /// What a program can do about it.
    pub kind: ReadErrorKind,
}

/// The faults in a file that a program may want to tell from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file ends inside a level, so some of it may be missing.
    CutOff,
    /// It is a recipe, which says what levels to make and holds none.
    Recipe,
    /// It has a Rush Hour board that does not show which car is the red one. `Source::player` can.
    UnclearPlayer,
    /// Anything else.
    Other,
}

/// Text that a reader passed over, and where.
pub type Warning = ReadError;

impl ReadError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, column: None, cause: cause.to_string(), kind: ReadErrorKind::Other }
    }

    pub(super) fn on_line(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(super) fn at(line: usize, column: usize, cause: impl ToString) -> Self {
        Self { column: Some(column), ..Self::on_line(line, cause) }
    }
}

#[cfg(feature = "formats")]
impl ReadError {
    pub(super) fn of_kind(kind: ReadErrorKind, cause: impl ToString) -> Self {
        Self { kind, ..Self::new(cause) }
    }

    /// The warning for a title or other words among levels.
    pub(super) fn passed_over(line: usize) -> Self {
        Self::on_line(line, "ignored, as it is no level")
    }

    /// The same fault on `line`, unless it has a line of its own.
    pub(super) fn or_on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let place = format!(" at line {line} column {column}");
        Self::at(line, column.max(1), message.strip_suffix(&place).unwrap_or(&message))
    }
}

impl From<ron::error::SpannedError> for ReadError {
    fn from(error: ron::error::SpannedError) -> Self {
        Self::at(error.span.end.line, error.span.end.col, error.code)
    }
}

/// Why levels cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold one of the levels.
    #[error("level {level} cannot be written as {format}: {reason}")]
    Level {
        /// The level, counted from 1.
        level: usize,
        /// The format, in words.
        format: &'static str,
        /// Why not.
        reason: String,
    },
    /// The format cannot hold what a section of a recipe would make.
    #[error("the {format} format holds {holds}; change {field}")]
    Section {
        /// The format's name.
        format: &'static str,
        /// What it does hold, in words.
        holds: String,
        /// The field to change.
        field: Field,
    },
    /// A Tiled map was asked of this many levels.
    #[error("a Tiled map is one level, so {0} need a folder")]
    NotOneLevel(usize),
    /// The pack has data that the format cannot hold, for the reason given.
    #[error("{0}")]
    Pack(String),
}
