//! Pieces and their blocks.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::color::Color;
use crate::grid::Cell;

/// One block, or a cluster of edge-connected blocks that moves as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Piece {
    /// Its blocks, where they start.
    pub blocks: Vec<Block>,
    /// Whether it is a box: a light piece that can be pushed, but that the player cannot pick.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub passive: bool,
}

impl Piece {
    /// A piece of these blocks.
    pub fn new(blocks: Vec<Block>) -> Self {
        Self { blocks, passive: false }
    }

    /// A piece of one block.
    pub fn single(at: Cell, kind: BlockKind) -> Self {
        Self::new(vec![Block { at, kind }])
    }

    /// Whether it has several blocks.
    pub fn is_cluster(&self) -> bool {
        self.blocks.len() > 1
    }

    /// Whether other pieces push it along, which takes every block to be lightweight.
    pub fn is_light(&self) -> bool {
        self.blocks.iter().all(|block| block.kind == BlockKind::Lightweight)
    }

    /// The cells of its blocks.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.blocks.iter().map(|block| block.at)
    }

    /// The first of its cells in reading order, by which searches place it.
    pub fn anchor(&self) -> Cell {
        self.cells().min().unwrap_or_default()
    }

    /// The cells of its blocks once its anchor has moved to `anchor`.
    pub fn cells_at(&self, anchor: Cell) -> impl Iterator<Item = Cell> + Clone {
        let start = self.anchor();
        self.cells().map(move |cell| anchor.plus(cell.minus(start)))
    }

    /// Moves it whole, so that its anchor is at `anchor`.
    pub fn move_to(&mut self, anchor: Cell) {
        let start = self.anchor();
        for block in &mut self.blocks {
            block.at = anchor.plus(block.at.minus(start));
        }
    }
}

/// One cell of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "StoredBlock"))]
#[serde(try_from = "StoredBlock", into = "StoredBlock")]
pub struct Block {
    /// Where it starts.
    pub at: Cell,
    /// What it powers, and whether it can be pushed.
    pub kind: BlockKind,
}

/// What a block powers, and whether it can be pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BlockKind {
    /// Powers plates and switches of its colour, and wildcard ones.
    Standard(Color),
    /// Powers every plate and switch.
    Wildcard,
    /// Powers nothing.
    Hollow,
    /// Powers nothing, and is pushed along.
    Lightweight,
}

impl BlockKind {
    /// The colour of a standard block.
    pub const fn color(self) -> Option<Color> {
        if let Self::Standard(color) = self { Some(color) } else { None }
    }

    /// Whether it powers a plate or switch of `color`, where `None` is a wildcard.
    pub fn powers(self, color: Option<Color>) -> bool {
        match self {
            Self::Standard(own) => color.is_none_or(|color| color == own),
            Self::Wildcard => true,
            Self::Hollow | Self::Lightweight => false,
        }
    }

    /// Whether it takes the gems that it passes over.
    pub const fn takes_gems(self) -> bool {
        matches!(self, Self::Standard(_) | Self::Wildcard)
    }

    /// The name that files use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A block as files hold it. Only a standard block has a colour.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Block", deny_unknown_fields)]
struct StoredBlock {
    at: Cell,
    kind: StoredKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "BlockKind", rename_all = "snake_case")]
enum StoredKind {
    Standard,
    Wildcard,
    Hollow,
    Lightweight,
}

impl TryFrom<StoredBlock> for Block {
    type Error = String;

    fn try_from(StoredBlock { at, kind, color }: StoredBlock) -> Result<Self, String> {
        let kind = match kind {
            StoredKind::Standard => BlockKind::Standard(
                color.ok_or_else(|| format!("the standard block at {at} needs a `color`"))?,
            ),
            StoredKind::Wildcard => BlockKind::Wildcard,
            StoredKind::Hollow => BlockKind::Hollow,
            StoredKind::Lightweight => BlockKind::Lightweight,
        };
        if kind.color() != color {
            return Err(format!("the {} block at {at} cannot have a `color`", kind.name()));
        }
        Ok(Self { at, kind })
    }
}

impl From<Block> for StoredBlock {
    fn from(Block { at, kind }: Block) -> Self {
        let stored = match kind {
            BlockKind::Standard(_) => StoredKind::Standard,
            BlockKind::Wildcard => StoredKind::Wildcard,
            BlockKind::Hollow => StoredKind::Hollow,
            BlockKind::Lightweight => StoredKind::Lightweight,
        };
        Self { at, kind: stored, color: kind.color() }
    }
}
