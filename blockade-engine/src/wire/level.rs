//! A level as data, and its validation.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Inventory, Placement, Signal};
use crate::grid::{Board, Cell, Dir, Symmetry};

/// A source or a receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Terminal {
    /// The cell.
    pub at: Cell,
    /// The side of its one opening.
    pub facing: Dir,
    /// The type of current that it sends or wants, 1 to 3.
    pub current: u8,
    /// The signal that it sends or wants.
    pub signal: Signal,
}

/// A wire level that has not been checked. [`Level::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WirePuzzle"))]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The floor and the obstacles.
    pub board: Board,
    /// Where current comes from.
    pub sources: Vec<Terminal>,
    /// Where it must go.
    pub receivers: Vec<Terminal>,
    /// Parts that the player cannot move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixed: Vec<Placement>,
    /// Parts that the player may place.
    pub inventory: Inventory,
}

impl Draft {
    /// The sources, then the receivers, then the fixed parts, each with its cell.
    pub fn fixtures(&self) -> impl Iterator<Item = (Fixture, Cell)> + Clone {
        let sources = self.sources.iter().enumerate().map(|(n, it)| (Fixture::Source(n), it.at));
        let receivers = self.receivers.iter().enumerate();
        let fixed = self.fixed.iter().enumerate().map(|(n, it)| (Fixture::Fixed(n), it.at));
        sources.chain(receivers.map(|(n, it)| (Fixture::Receiver(n), it.at))).chain(fixed)
    }

    /// What the level has on `cell`, if anything.
    pub fn fixture_at(&self, cell: Cell) -> Option<Fixture> {
        self.fixtures().find(|&(_, at)| at == cell).map(|(fixture, _)| fixture)
    }

    /// The level turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |terminal: &Terminal| Terminal {
            at: symmetry.cell(&self.board, terminal.at),
            facing: symmetry.dir(terminal.facing),
            ..*terminal
        };
        Self {
            board: symmetry.board(&self.board),
            sources: self.sources.iter().map(moved).collect(),
            receivers: self.receivers.iter().map(moved).collect(),
            fixed: self.fixed.iter().map(|part| part.transformed(symmetry, &self.board)).collect(),
            inventory: self.inventory,
        }
    }

    fn check_size(&self) -> Result<(), LevelError> {
        let (width, height) = (self.board.width(), self.board.height());
        if width.max(height) > Level::MAX_SIDE {
            return Err(LevelError::TooLarge { width, height });
        }
        Ok(())
    }

    fn check_places(&self) -> Result<(), LevelError> {
        for (what, at) in self.fixtures() {
            if !self.board.contains(at) {
                return Err(LevelError::OffBoard { what, at });
            }
            if !self.board.is_floor(at) {
                return Err(LevelError::OnWall { what, at });
            }
            if let Some(first) = self.fixture_at(at).filter(|&first| first != what) {
                return Err(LevelError::SharedCell { first, second: what, at });
            }
        }
        Ok(())
    }
}

/// Something that a level puts on the board, by its index in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    /// One of `sources`.
    Source(usize),
    /// One of `receivers`.
    Receiver(usize),
    /// One of `fixed`.
    Fixed(usize),
}

impl fmt::Display for Fixture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Source(index) => write!(f, "source {index}"),
            Self::Receiver(index) => write!(f, "receiver {index}"),
            Self::Fixed(index) => write!(f, "fixed part {index}"),
        }
    }
}

/// Why a [`Draft`] is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum LevelError {
    #[error("the board is {width}x{height}, past the wire limit of {0}x{0}", Level::MAX_SIDE)]
    TooLarge { width: u8, height: u8 },
    #[error("the level has no source; it needs at least one")]
    NoSource,
    #[error("the level has no receiver; it needs at least one")]
    NoReceiver,
    #[error("{what} at {at} is outside the board")]
    OffBoard { what: Fixture, at: Cell },
    #[error("{what} at {at} is on a wall")]
    OnWall { what: Fixture, at: Cell },
    #[error("{first} and {second} are both at {at}")]
    SharedCell { first: Fixture, second: Fixture, at: Cell },
    #[error("{what} at {at} has current {current}; use 1, 2 or 3")]
    UnknownCurrent { what: Fixture, at: Cell, current: u8 },
    #[error(
        "{what} at {at} has the signal {signal:?} and source 0 has {first:?}; \
         all signals of a level need the same number of digits"
    )]
    UnequalSignals { what: Fixture, at: Cell, signal: Signal, first: Signal },
}

/// A valid wire level. It dereferences to its [`Draft`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Draft", inline))]
#[serde(try_from = "Draft", into = "Draft")]
pub struct Level(Draft);

impl Level {
    /// The most columns or rows that a wire board can have.
    pub const MAX_SIDE: u8 = 16;
    /// The number of types of current. They are numbered from 1.
    pub const CURRENTS: u8 = 3;

    /// Checks `draft` against the rules.
    pub fn new(draft: Draft) -> Result<Self, LevelError> {
        draft.check_size()?;
        let first = draft.sources.first().ok_or(LevelError::NoSource)?.signal;
        if draft.receivers.is_empty() {
            return Err(LevelError::NoReceiver);
        }
        draft.check_places()?;
        let terminals = draft.sources.iter().chain(&draft.receivers);
        for ((what, at), &Terminal { current, signal, .. }) in draft.fixtures().zip(terminals) {
            if !(1..=Self::CURRENTS).contains(&current) {
                return Err(LevelError::UnknownCurrent { what, at, current });
            }
            if signal.digits() != first.digits() {
                return Err(LevelError::UnequalSignals { what, at, signal, first });
            }
        }
        Ok(Self(draft))
    }

    /// The same for an editor to draw, and not to search: it may lack terminals, and their signals
    /// may differ in length.
    #[doc(hidden)]
    pub fn unfinished(draft: Draft) -> Result<Self, LevelError> {
        draft.check_size()?;
        draft.check_places()?;
        Ok(Self(draft))
    }

    /// The level turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self(self.0.transformed(symmetry))
    }
}

impl Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl TryFrom<Draft> for Level {
    type Error = LevelError;

    fn try_from(draft: Draft) -> Result<Self, LevelError> {
        Self::new(draft)
    }
}

impl From<Level> for Draft {
    fn from(level: Level) -> Self {
        level.0
    }
}
