//! What a player does, in any family.

use std::fmt;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::{ice, traffic, wire};
use serde::{Deserialize, Serialize};

use crate::builtin;

/// A move as a solution has it, or the taking back of a wire part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Fields")]
pub enum Move {
    /// Slides an ice piece.
    Ice(ice::Move),
    /// Slides a car.
    Traffic(traffic::Move),
    /// Puts a wire part from the stock on the board.
    Place(wire::Placement),
    /// Returns a wire part to the stock.
    Take(Take),
}

/// Returns a wire part that the player placed to the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct Take {
    /// The cell of the part.
    pub take: Cell,
}

/// The fields of all moves. Reading these is faster than trying each kind, and its errors are clearer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move")]
struct Fields {
    piece: Option<usize>,
    dir: Option<Dir>,
    steps: Option<u8>,
    at: Option<Cell>,
    part: Option<wire::Part>,
    facing: Option<Dir>,
    take: Option<Cell>,
}

impl TryFrom<Fields> for Move {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, &'static str> {
        let Fields { piece, dir, steps, at, part, facing, take } = fields;
        Ok(match ((piece, dir, steps), (at, part, facing), take) {
            ((Some(piece), Some(dir), steps), (None, None, None), None) => match steps {
                None => Self::Ice(ice::Move { piece, dir }),
                Some(steps) => Self::Traffic(traffic::Move { piece, dir, steps }),
            },
            ((None, None, None), (Some(at), Some(part), Some(facing)), None) => {
                Self::Place(wire::Placement { at, part, facing })
            }
            ((None, None, None), (None, None, None), Some(take)) => Self::Take(Take { take }),
            _ => {
                return Err("a move has `piece` and `dir` in ice, `steps` too in traffic, and in \
                            wire either `at`, `part` and `facing` or else `take`");
            }
        })
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Move {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "AnyMove".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A move as a solution has it, or the taking back of a wire part.",
            "oneOf": [
                generator.subschema_for::<ice::Move>(),
                generator.subschema_for::<traffic::Move>(),
                generator.subschema_for::<wire::Placement>(),
                generator.subschema_for::<Take>(),
            ],
        })
    }
}

impl From<ice::Move> for Move {
    fn from(step: ice::Move) -> Self {
        Self::Ice(step)
    }
}

impl From<traffic::Move> for Move {
    fn from(step: traffic::Move) -> Self {
        Self::Traffic(step)
    }
}

impl From<wire::Action> for Move {
    fn from(action: wire::Action) -> Self {
        match action {
            wire::Action::Place(placement) => Self::Place(placement),
            wire::Action::Take(take) => Self::Take(Take { take }),
        }
    }
}

impl From<builtin::Move> for Move {
    fn from(step: builtin::Move) -> Self {
        match step {
            builtin::Move::Ice(step) => Self::Ice(step),
            builtin::Move::Traffic(step) => Self::Traffic(step),
            builtin::Move::Wire(placement) => Self::Place(placement),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ice(step) => step.fmt(f),
            Self::Traffic(step) => step.fmt(f),
            Self::Place(placement) => placement.fmt(f),
            Self::Take(Take { take }) => wire::Action::Take(*take).fmt(f),
        }
    }
}
