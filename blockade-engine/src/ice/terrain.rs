//! The kinds of floor, and fences.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::grid::{Board, Cell, Dir, Symmetry};

/// What one cell of an ice board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Tile {
    /// Blocks slide over it.
    Ice,
    /// Blocks stop before it.
    Wall,
    /// Blocks stop on it. With a plate it is an exit.
    Rough,
    /// A move that takes a block onto it falls, and is illegal.
    Pit,
    /// It becomes a pit once it has been left.
    Cracked,
    /// It turns a lone block its way.
    Arrow(Dir),
}

impl Tile {
    /// Every tile. Whatever reads, writes or lists tiles goes through this table.
    pub const ALL: &[Self] = &[
        Self::Ice,
        Self::Wall,
        Self::Rough,
        Self::Pit,
        Self::Cracked,
        Self::Arrow(Dir::Up),
        Self::Arrow(Dir::Right),
        Self::Arrow(Dir::Down),
        Self::Arrow(Dir::Left),
    ];

    /// The character that stands for it in a board's rows.
    pub const fn symbol(self) -> char {
        match self {
            Self::Ice => '.',
            Self::Wall => '#',
            Self::Rough => ':',
            Self::Pit => 'o',
            Self::Cracked => 'x',
            Self::Arrow(dir) => ['^', '>', 'v', '<'][dir as usize],
        }
    }

    /// The tile that `symbol` stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol)
    }

    /// Its name, which the four arrows share.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether something can lie on it: whether it is neither wall nor pit.
    pub const fn is_floor(self) -> bool {
        !matches!(self, Self::Wall | Self::Pit)
    }

    /// The same tile on a board that is turned or mirrored.
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        if let Self::Arrow(dir) = self { Self::Arrow(symmetry.dir(dir)) } else { self }
    }
}

/// A thin wall on one side of a cell. It blocks both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Fence {
    /// The cell.
    pub at: Cell,
    /// Which of its sides.
    pub side: Dir,
}

impl Fence {
    /// The same fence as the cell behind it has it. That cell may be off the board.
    pub const fn from_behind(self) -> Self {
        Self { at: self.at.step(self.side), side: self.side.opposite() }
    }

    /// The one of its two spellings whose cell comes first on `board`.
    pub fn normalized(self, board: &Board) -> Self {
        if board.contains(self.from_behind().at) { self.min(self.from_behind()) } else { self }
    }
}
