//! Drawing in characters, for terminals.

mod canvas;
mod circuit;
mod ice;
mod page;
mod pen;
mod tiles;
mod traffic;
mod wire;

pub use canvas::{Canvas, Glyph, Style};

pub use page::text;

use super::Scene;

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

impl Scene<'_> {
    /// The board, with the circuit or the stock beside it, or under it where there is no room.
    /// To fit, cells shrink to one row, and then the circuit's diagram gives way to a list.
    pub fn text(&self, layout: Layout) -> Canvas {
        let mut drawings = Vec::new();
        for (compact, listed) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut canvas = self.board_text(compact);
            if let Some(panel) = self.panel_text(if listed { 0 } else { layout.width }) {
                let mut spaced = Canvas::default();
                spaced.line("", Style::PLAIN);
                spaced.below(panel);
                canvas.beside(spaced, layout.width);
            }
            if canvas.width() <= layout.width && canvas.height() <= layout.height {
                return canvas;
            }
            drawings.push(canvas);
        }
        let overflow = |canvas: &Canvas| canvas.height().saturating_sub(layout.height);
        drawings.into_iter().min_by_key(overflow).unwrap_or_default()
    }

    fn panel_text(&self, width: usize) -> Option<Canvas> {
        match self {
            Self::Ice(it) if !it.level.circuit.is_empty() => Some(circuit::circuit(it, width)),
            Self::Wire(scene) => Some(wire::panel(scene)),
            _ => None,
        }
    }

    fn board_text(&self, compact: bool) -> Canvas {
        match self {
            Self::Ice(scene) => ice::board(scene, compact),
            Self::Traffic(scene) => traffic::board(scene, compact),
            Self::Wire(scene) => wire::board(scene),
        }
    }

    /// What the marks of [`Scene::text`] mean, in lines of at most `width` columns.
    pub fn key(&self, width: usize) -> Canvas {
        let key = match self {
            Self::Ice(scene) => ice::key(scene),
            Self::Traffic(scene) => traffic::key(scene),
            Self::Wire(scene) => wire::key(scene),
        };
        let mut canvas = Canvas::default();
        canvas.flow(key, "  ", width, Style::FAINT);
        canvas
    }
}
