//! The tiles of the tileset.

use std::num::NonZeroU8;
use std::sync::LazyLock;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{BlockKind, Color, PartKind};
use blockade_engine::traffic::Axis;
use blockade_engine::wire;

use crate::model::FamilyKind;

/// The name of the tileset, and of its two files.
pub const NAME: &str = "blockade";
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
}

/// Every tile, by its number. Saved maps hold these numbers, so new tiles only ever go last.
pub static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let colors = || Color::ALL.into_iter().map(Some).chain([None]);
    let (at, two) = (Cell::default(), NonZeroU8::MIN.saturating_add(1));
    let mut tiles = vec![Tile::Floor, Tile::Wall];
    tiles.extend(Color::ALL.map(BlockKind::Standard).map(Tile::Block));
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
    tiles.extend(Dir::ALL.map(Tile::Player));
    for terminal in [Tile::Source, Tile::Receiver] {
        tiles.extend((1..=3).flat_map(|current| Dir::ALL.map(|dir| terminal(current, dir))));
    }
    tiles.extend(wire::Part::ALL.iter().flat_map(|&part| Dir::ALL.map(|it| Tile::Fixed(part, it))));
    tiles
});

impl Tile {
    /// Its number in the tileset, whatever a part's place and settings.
    pub fn number(self) -> usize {
        let is_same = |tile: Self| match (tile, self) {
            (Self::Part(_), Self::Part(_)) => {
                (tile.class(), tile.color()) == (self.class(), self.color())
            }
            _ => tile == self,
        };
        TILES.iter().take_while(|&&tile| !is_same(tile)).count()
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
        }
    }

    /// The family that it belongs to. Floor and wall belong to all.
    pub const fn family(self) -> Option<FamilyKind> {
        match self {
            Self::Floor | Self::Wall => None,
            Self::Block(_) | Self::Plate(_) | Self::Part(_) => Some(FamilyKind::Ice),
            Self::Car(_) | Self::Player(_) => Some(FamilyKind::Traffic),
            Self::Source(..) | Self::Receiver(..) | Self::Fixed(..) => Some(FamilyKind::Wire),
        }
    }

    /// Whether it points somewhere, so that turned or flipped it would look like another tile.
    pub fn is_directed(self) -> bool {
        matches!(self.family(), Some(FamilyKind::Traffic | FamilyKind::Wire))
    }
}
