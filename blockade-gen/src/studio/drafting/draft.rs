//! A puzzle of any family that need not be valid.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::{ice, traffic, wire};
use serde::{Deserialize, Serialize};

use super::note::{Note, refusal};
use crate::api::{Error, json};
use crate::builtin::Level;
use crate::families;
use crate::model::family::Family as _;
use crate::model::{Entry, Fingerprint, PackLevel, Scale};

/// A family that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Family {
    Ice,
    Traffic,
    Wire,
}

impl Family {
    /// The typical optimum at each score.
    pub(crate) const fn scale(self) -> Scale {
        match self {
            Self::Ice => families::Ice::MOVES,
            Self::Traffic => families::Traffic::MOVES,
            Self::Wire => families::Wire::MOVES,
        }
    }
}

/// A puzzle as drawn. It may lack pieces, a goal or terminals, but strokes never let its things
/// overlap, and a traffic draft always has its player's car.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Draft {
    Ice(ice::Draft),
    Traffic(traffic::Draft),
    Wire(wire::Draft),
}

impl Draft {
    /// An empty board, by default of the family's usual size. In traffic it has the player's car.
    pub fn blank(family: Family, width: Option<u8>, height: Option<u8>) -> Result<Self, Error> {
        let usual = if family == Family::Ice { 8 } else { 6 };
        let (width, height) = (width.unwrap_or(usual), height.unwrap_or(usual));
        let board = Board::open(width.into(), height.into()).map_err(refusal)?;
        let draft = match family {
            Family::Ice => Self::Ice(ice::Draft::new(board)),
            Family::Traffic => {
                let (at, axis) = (Cell::new(0, (height - 1) / 2), traffic::Axis::Horizontal);
                let cars = vec![traffic::Car { at, length: width.min(2), axis }];
                Self::Traffic(traffic::Draft { board, cars, exit: Dir::Right })
            }
            Family::Wire => {
                let (sources, receivers, fixed, inventory) = Default::default();
                Self::Wire(wire::Draft { board, sources, receivers, fixed, inventory })
            }
        };
        draft.check().map(|()| draft)
    }

    /// Which family it is of.
    pub const fn family(&self) -> Family {
        match self {
            Self::Ice(_) => Family::Ice,
            Self::Traffic(_) => Family::Traffic,
            Self::Wire(_) => Family::Wire,
        }
    }

    /// Its floor and walls.
    pub const fn board(&self) -> &Board {
        match self {
            Self::Ice(draft) => &draft.board,
            Self::Traffic(draft) => &draft.board,
            Self::Wire(draft) => &draft.board,
        }
    }

    /// The level with nothing recorded about it, or why the draft is not valid and where.
    pub fn level(&self) -> Result<Level, Note> {
        match self.clone() {
            Self::Ice(draft) => ice::Level::new(draft)
                .map(|puzzle| Level::Ice(Entry::new(puzzle)))
                .map_err(|error| Note::new(&error, self.ice_fault(&error))),
            Self::Traffic(draft) => traffic::Level::new(draft)
                .map(|puzzle| Level::Traffic(Entry::new(puzzle)))
                .map_err(|error| Note::new(error, traffic_fault(error))),
            Self::Wire(draft) => wire::Level::new(draft)
                .map(|puzzle| Level::Wire(Entry::new(puzzle)))
                .map_err(|error| Note::new(&error, wire_fault(&error))),
        }
    }

    /// A hash of it. That of a valid draft is its level's id.
    pub fn id(&self) -> String {
        self.level().map_or_else(|_| Fingerprint::of(json::write(self)), |it| it.id()).to_string()
    }

    /// The same as a level that is fit only to be drawn, if each thing has a place of its own.
    pub(crate) fn unfinished(&self) -> Result<Level, Error> {
        Ok(match self.clone() {
            Self::Ice(it) => Level::Ice(Entry::new(ice::Level::unfinished(it).map_err(refusal)?)),
            Self::Traffic(_) => self.level().map_err(|fault| refusal(fault.text))?,
            Self::Wire(it) => {
                Level::Wire(Entry::new(wire::Level::unfinished(it).map_err(refusal)?))
            }
        })
    }

    /// Refuses a draft that no strokes could have made.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.unfinished().map(drop)
    }

    fn ice_fault(&self, error: &ice::LevelError) -> Vec<Cell> {
        use ice::LevelError::*;
        let Self::Ice(ice::Draft { pieces, gems, .. }) = self else { return Vec::new() };
        match *error {
            Outside { at, .. } | InWall { at, .. } | InPit { at, .. } | Shared { at, .. } => {
                vec![at]
            }
            PortalOffIce { at, .. } | FenceInPiece { at, .. } => vec![at],
            ScatteredPiece(piece) | HeavyBox(piece) => pieces[piece].cells().collect(),
            OnlyBoxes => pieces.iter().flat_map(ice::Piece::cells).collect(),
            GemsAndPaint => gems.clone(),
            _ => Vec::new(),
        }
    }
}

fn traffic_fault(error: traffic::LevelError) -> Option<Cell> {
    use traffic::LevelError::*;
    match error {
        OffBoard { at, .. } | OnWall { at, .. } | Overlap { at, .. } => Some(at),
        _ => None,
    }
}

fn wire_fault(error: &wire::LevelError) -> Option<Cell> {
    use wire::LevelError::*;
    match *error {
        OffBoard { at, .. } | OnWall { at, .. } | SharedCell { at, .. } => Some(at),
        UnknownCurrent { at, .. } | UnequalSignals { at, .. } => Some(at),
        _ => None,
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        match level {
            Level::Ice(entry) => Self::Ice(ice::Draft::clone(&entry.puzzle)),
            Level::Traffic(entry) => Self::Traffic(traffic::Draft::clone(&entry.puzzle)),
            Level::Wire(entry) => Self::Wire(wire::Draft::clone(&entry.puzzle)),
        }
    }
}
