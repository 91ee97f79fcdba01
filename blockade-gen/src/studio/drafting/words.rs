//! What things are called.

use blockade_engine::ice::{BlockKind, Color, PartKind, Tile};

use super::note::Note;
use super::thing::Thing;
use crate::draw::words::counted;

impl Thing {
    /// What it is, wherever it lies and however it is set.
    pub fn noun(&self) -> String {
        let color = |color: Option<Color>| color.map_or("wildcard", Color::name);
        match self {
            Self::Tile(_, tile @ (Tile::Rough | Tile::Cracked)) => format!("{} floor", tile.name()),
            Self::Tile(_, tile) => tile.name().into(),
            Self::Fence(_) => "fence".into(),
            Self::Plate(plate) => format!("{} plate", color(plate.color)),
            Self::Gem(_) => "gem".into(),
            Self::Portals(_) => "portal".into(),
            Self::Piece(piece) => match &piece.blocks[..] {
                _ if piece.passive => "box".into(),
                [block] => match block.kind {
                    BlockKind::Standard(color) => format!("{color} block"),
                    kind => format!("{} block", kind.name()),
                },
                blocks => format!("cluster of {}", blocks.len()),
            },
            Self::Part(part) => part.to_string(),
            Self::Wire(wire) => format!("wire from `{}` to `{}`", wire.from, wire.to),
            Self::Paint => "paint".into(),
            Self::OpenEdges => "open edges".into(),
            Self::Car(car) => format!("{} car of length {}", car.axis, car.length),
            Self::Player(..) => "player's car".into(),
            Self::Source(_) => "source".into(),
            Self::Receiver(_) => "receiver".into(),
            Self::Fixed(placed) => format!("fixed {}", placed.part),
            Self::Stock(_) => "stock".into(),
        }
    }

    /// The way that it faces, or its settings.
    pub fn setting(&self) -> Option<String> {
        Some(match self {
            Self::Tile(_, Tile::Arrow(dir)) => format!("facing {dir}"),
            Self::Fixed(placed) => format!("facing {}", placed.facing),
            Self::Source(it) | Self::Receiver(it) => {
                format!("facing {}, current {}, signal {}", it.facing, it.current, it.signal)
            }
            Self::Player(_, exit) => format!("exit {exit}"),
            Self::Stock(stock) => stock.to_string(),
            Self::Part(part) => {
                let start = if part.kind.starts_powered() { "starts on" } else { "starts off" };
                match part.kind {
                    PartKind::Switch { color, .. } => color.map_or("wildcard", Color::name).into(),
                    PartKind::Countdown { moves } => counted(moves.get().into(), "move"),
                    PartKind::Oscillator { on, off, .. } => format!("{on} on, {off} off, {start}"),
                    kind => kind.is_memory().then_some(start)?.into(),
                }
            }
            _ => return None,
        })
    }

    /// Its noun, with its first cell if it has one.
    pub fn name(&self) -> String {
        self.cells().next().map_or_else(|| self.noun(), |at| format!("{} at {at}", self.noun()))
    }

    /// A note that points at it.
    pub fn note(&self, text: impl ToString) -> Note {
        let cells = self.cells().take(if let Self::Fence(_) = self { 1 } else { usize::MAX });
        let parts = if let Self::Part(part) = self { vec![part.id.clone()] } else { Vec::new() };
        Note { parts, ..Note::new(text, cells) }
    }
}
