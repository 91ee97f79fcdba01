//! The means to draw in characters, for terminals.

mod canvas;
mod pen;
mod tiles;

pub use canvas::{Canvas, Glyph, Style};
pub use pen::{Pen, pointer};
pub use tiles::{CellSize, Tile, Tiles, WALL, frame};

/// The room that a drawing in characters has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The columns. Only a board that is wider in itself goes past them.
    pub width: usize,
    /// The rows, likewise.
    pub height: usize,
}

impl Default for Layout {
    fn default() -> Self {
        Self { width: 100, height: usize::MAX }
    }
}
