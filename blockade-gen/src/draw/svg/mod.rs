//! Drawing in SVG, for pictures, the HTML sheet and the browser player.

mod board;
mod circuit;
mod figure;
mod ice;
mod page;
mod pose;
mod traffic;
mod wire;

pub use figure::Figure;
pub(super) use figure::{CELL, escape};
pub use page::svg;
pub(super) use pose::Pose;

use super::Scene;

/// The style sheet that a document with a [`Figure`] needs.
pub const STYLE: &str = include_str!("style.css");

/// An invisible `<svg>` of the shapes that a document with a [`Figure`] needs.
pub const SPRITES: &str = include_str!("sprites.svg");

impl Scene<'_> {
    /// The board.
    pub fn board(&self) -> Figure {
        match self {
            Self::Ice(scene) => ice::board(scene),
            Self::Traffic(scene) => traffic::board(scene),
            Self::Wire(scene) => wire::board(scene),
        }
    }

    /// What goes with the board: an ice level's circuit, or a wire level's stock.
    pub fn panel(&self) -> Option<Figure> {
        match self {
            Self::Ice(scene) if !scene.level.circuit.is_empty() => Some(circuit::circuit(scene)),
            Self::Wire(scene) if scene.level.inventory.total() > 0 => Some(wire::stock(scene)),
            _ => None,
        }
    }
}
