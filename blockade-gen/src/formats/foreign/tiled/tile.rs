//! The tiles of the two tilesets.

use std::num::NonZeroU8;
use std::sync::LazyLock;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{self, BlockKind, Color, PartKind};
use blockade_engine::traffic::Axis;
use blockade_engine::wire;

use crate::families::bits::DIRS;
use crate::families::ice::code::COLORS;
use crate::families::wire::code::PARTS;
use crate::model::FamilyKind;

/// The pixels on a side of a tile.
pub const PIXELS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
    Block(BlockKind),
    Plate(Option<Color>),
    /// A circuit part with the settings that a newly placed one has.
    Part(PartKind),
    Car(Axis),
    /// The player's car, pointing at the exit.
    Player(Dir),
    /// With its type of current.
    Source(u8, Dir),
    Receiver(u8, Dir),
    Fixed(wire::Part, Dir),
    /// Any of ice's kinds of floor but plain ice and wall.
    Terrain(ice::Tile),
    Portal,
    Gem,
    /// On this side of its cell.
    Fence(Dir),
    /// A block of a passive piece.
    Box,
}

/// Saved maps hold the numbers of tiles, and games repaint the images and keep them. So a tileset is
/// made only of frozen tables and never grows: new tiles go in a new one.
#[derive(Clone, Copy, PartialEq)]
pub enum Tileset {
    Main,
    Terrain,
}

impl Tileset {
    pub const ALL: [Self; 2] = [Self::Main, Self::Terrain];

    /// Its name, and that of its two files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Main => "blockade",
            Self::Terrain => "terrain-blockade",
        }
    }

    /// Its tiles, by their numbers.
    pub fn tiles(self) -> &'static [Tile] {
        match self {
            Self::Main => &MAIN,
            Self::Terrain => &TERRAIN,
        }
    }
}

const TERRAIN: [Tile; 14] = {
    use ice::Tile::{Arrow, Cracked, Pit, Rough};
    use {Dir::*, Tile::*};
    [
        Terrain(Rough),
        Terrain(Pit),
        Terrain(Cracked),
        Terrain(Arrow(Up)),
        Terrain(Arrow(Right)),
        Terrain(Arrow(Down)),
        Terrain(Arrow(Left)),
        Portal,
        Gem,
        Box,
        Fence(Up),
        Fence(Right),
        Fence(Down),
        Fence(Left),
    ]
};

static MAIN: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let colors = || COLORS.into_iter().map(Some).chain([None]);
    let (at, two) = (Cell::default(), NonZeroU8::MIN.saturating_add(1));
    let mut tiles = vec![Tile::Floor, Tile::Wall];
    tiles.extend(COLORS.map(BlockKind::Standard).map(Tile::Block));
    tiles.extend([BlockKind::Wildcard, BlockKind::Hollow, BlockKind::Lightweight].map(Tile::Block));
    tiles.extend(colors().map(Tile::Plate));
    tiles.extend(colors().map(|color| Tile::Part(PartKind::Switch { at, color })));
    let parts = [
        PartKind::Door { at },
        PartKind::Victory,
        PartKind::Not,
        PartKind::And,
        PartKind::Or,
        PartKind::Xor,
        PartKind::FlipFlop { powered: false },
        PartKind::Latch { powered: false },
        PartKind::Countdown { moves: two },
        PartKind::Oscillator { on: two, off: two, powered: false },
    ];
    tiles.extend(parts.map(Tile::Part));
    tiles.extend([Axis::Horizontal, Axis::Vertical].map(Tile::Car));
    tiles.extend(DIRS.map(Tile::Player));
    for terminal in [Tile::Source, Tile::Receiver] {
        tiles.extend((1..=3).flat_map(|current| DIRS.map(|dir| terminal(current, dir))));
    }
    tiles.extend(PARTS.iter().flat_map(|&part| DIRS.map(|it| Tile::Fixed(part, it))));
    tiles
});

impl Tile {
    pub fn tileset(self) -> Tileset {
        if TERRAIN.contains(&self) { Tileset::Terrain } else { Tileset::Main }
    }

    /// Its number in its tileset, whatever a part's place and settings.
    pub fn number(self) -> usize {
        let is_same = |tile: Self| match (tile, self) {
            (Self::Part(_), Self::Part(_)) => {
                (tile.class(), tile.color()) == (self.class(), self.color())
            }
            _ => tile == self,
        };
        self.tileset().tiles().iter().take_while(|&&tile| !is_same(tile)).count()
    }

    /// The colour of a block, plate or switch that has one.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Block(kind) => kind.color(),
            Self::Plate(color) | Self::Part(PartKind::Switch { color, .. }) => color,
            _ => None,
        }
    }

    /// What Tiled and messages call it.
    pub fn class(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Block(_) => "block",
            Self::Plate(_) => "plate",
            Self::Part(kind) => kind.name(),
            Self::Car(_) => "car",
            Self::Player(_) => "player",
            Self::Source(..) => "source",
            Self::Receiver(..) => "receiver",
            Self::Fixed(..) => "fixed",
            Self::Terrain(tile) => tile.name(),
            Self::Portal => "portal",
            Self::Gem => "gem",
            Self::Fence(_) => "fence",
            Self::Box => "box",
        }
    }

    /// The family that it belongs to. Floor and wall belong to all.
    pub const fn family(self) -> Option<FamilyKind> {
        match self {
            Self::Floor | Self::Wall => None,
            Self::Block(_) | Self::Plate(_) | Self::Part(_) => Some(FamilyKind::Ice),
            Self::Terrain(_) | Self::Portal | Self::Gem | Self::Fence(_) | Self::Box => {
                Some(FamilyKind::Ice)
            }
            Self::Car(_) | Self::Player(_) => Some(FamilyKind::Traffic),
            Self::Source(..) | Self::Receiver(..) | Self::Fixed(..) => Some(FamilyKind::Wire),
        }
    }

    /// Whether it points somewhere, so that turned or flipped it would look like another tile.
    pub fn is_directed(self) -> bool {
        matches!(self.family(), Some(FamilyKind::Traffic | FamilyKind::Wire))
            || matches!(self, Self::Fence(_) | Self::Terrain(ice::Tile::Arrow(_)))
    }
}
