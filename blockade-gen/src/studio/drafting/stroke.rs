//! One use of one tool, as data.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{self, Block, Color, Part, Port};
use blockade_engine::wire::{self, Placement, Terminal};
use serde::{Deserialize, Serialize};

use super::draft::Family;

/// One use of one tool. What it draws displaces what is in the way, but for the player's car.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "tool", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Stroke {
    /// Lays a tile. Traffic and wire take only floor and wall.
    Tile { at: Cell, tile: Tile },
    /// Removes the topmost thing: a block or car, then a fixture, then fences, then the tile.
    Erase { at: Cell },
    /// Moves the topmost thing whole, with its lock, unless something is in the way.
    Move { from: Cell, to: Cell },
    /// Turns an arrow, cluster, car, terminal or fixed part a quarter to the right.
    Turn { at: Cell },
    /// Adds rows or columns on each side, or with a negative number cuts them off.
    Resize { top: Option<i8>, right: Option<i8>, bottom: Option<i8>, left: Option<i8> },
    /// Leaves an empty board of the same size, and no locks.
    Clear,
    /// Locks or frees a cell, and with a cluster or car on it, all the cells of that.
    Lock { at: Cell, on: bool },
    /// Locks or frees the logic of an ice circuit, or a wire level's stock.
    LockPanel { on: bool },
    /// Locks every cell that has anything on it.
    LockDrawn,
    /// Frees everything.
    UnlockAll,
    /// Ice: a block. It becomes part of the piece on the neighbouring cell `joins`, if there is one.
    Block { block: Block, joins: Option<Cell> },
    /// Ice: the same for a box, which can only be pushed.
    Box { at: Cell, joins: Option<Cell> },
    /// Ice: a plate, with no colour a wildcard. An `exit` has rough floor under it.
    Plate { at: Cell, color: Option<Color>, exit: Option<bool> },
    /// Ice: a gem.
    Gem { at: Cell },
    /// Ice: a pair of portals.
    Portal { from: Cell, to: Cell },
    /// Ice: puts up or takes down the fence on one side of a cell.
    Fence { at: Cell, side: Dir, on: bool },
    /// Ice: sets those of the rules that are given. Paint takes the place of gems.
    Rules { paint: Option<bool>, open_edges: Option<bool> },
    /// Ice: changes the part of that id. With an empty id it adds one, at the end of the list.
    Part { part: Part },
    /// Ice: removes a part and its wires.
    RemovePart { id: String },
    /// Ice: a wire, by default to the first free input. A loop of gates alone is refused.
    Wire { from: String, to: String, port: Option<Port> },
    /// Ice: removes the wire that has this index.
    Cut { wire: usize },
    /// Traffic: a car between two ends, in either order. With `player` it replaces the player's.
    Car { from: Cell, to: Cell, player: Option<bool> },
    /// Traffic: the end of the player's lane that is the exit.
    Exit { side: Dir },
    /// Wire: a source. The other signals are repeated or cut to the length of its own.
    Source { terminal: Terminal },
    /// Wire: the same for a receiver.
    Receiver { terminal: Terminal },
    /// Wire: a part that the player cannot move.
    Fixed { placement: Placement },
    /// Wire: how many of a part the player has.
    Stock { part: wire::Part, count: u32 },
}

/// A kind of floor. The last four are arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Tile {
    Floor,
    Wall,
    Rough,
    Pit,
    Cracked,
    Up,
    Right,
    Down,
    Left,
}

impl From<Tile> for ice::Tile {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Floor => Self::Ice,
            Tile::Wall => Self::Wall,
            Tile::Rough => Self::Rough,
            Tile::Pit => Self::Pit,
            Tile::Cracked => Self::Cracked,
            Tile::Up => Self::Arrow(Dir::Up),
            Tile::Right => Self::Arrow(Dir::Right),
            Tile::Down => Self::Arrow(Dir::Down),
            Tile::Left => Self::Arrow(Dir::Left),
        }
    }
}

impl Stroke {
    /// What an undo of it is called.
    pub(crate) fn name(&self) -> String {
        match *self {
            Self::Tile { tile: Tile::Floor, .. } => "floor".into(),
            Self::Tile { tile, .. } => ice::Tile::from(tile).name().into(),
            _ => <&str>::from(self).replace('_', " "),
        }
    }

    /// The one family that has this tool, unless all have.
    pub(super) const fn family(&self) -> Option<Family> {
        use Stroke::*;
        match self {
            Tile { tile: self::Tile::Floor | self::Tile::Wall, .. } => None,
            Erase { .. } | Move { .. } | Turn { .. } | Resize { .. } | Clear => None,
            Lock { .. } | LockPanel { .. } | LockDrawn | UnlockAll => None,
            Tile { .. } | Block { .. } | Box { .. } | Plate { .. } | Gem { .. } => {
                Some(Family::Ice)
            }
            Portal { .. } | Fence { .. } | Rules { .. } => Some(Family::Ice),
            Part { .. } | RemovePart { .. } | Wire { .. } | Cut { .. } => Some(Family::Ice),
            Car { .. } | Exit { .. } => Some(Family::Traffic),
            Source { .. } | Receiver { .. } | Fixed { .. } | Stock { .. } => Some(Family::Wire),
        }
    }
}
