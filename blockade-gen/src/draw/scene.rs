//! One moment of a level: all that a picture shows.

use super::ice::IceScene;
use super::picture::{Animation, Picture};
use super::svg::Figure;
use super::text::{Canvas, CellSize, Layout, Style};
use super::traffic::TrafficScene;
use super::wire::WireScene;
use crate::builtin::Level;

/// One moment of a level, ready to draw. A [`Level`] converts into the scene of its start.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "scenes are few, and last for one drawing")]
pub enum Scene<'a> {
    /// An ice level.
    Ice(IceScene<'a>),
    /// A traffic level.
    Traffic(TrafficScene<'a>),
    /// A wire level.
    Wire(WireScene<'a>),
}

impl Scene<'_> {
    pub(crate) fn picture(&self) -> &dyn Picture {
        match self {
            Self::Ice(scene) => scene,
            Self::Traffic(scene) => scene,
            Self::Wire(scene) => scene,
        }
    }

    /// The board in SVG.
    pub fn board(&self) -> Figure {
        self.picture().board()
    }

    /// What goes with the board: an ice level's circuit, or a wire level's stock.
    pub fn panel(&self) -> Option<Figure> {
        self.picture().panel()
    }

    /// A small picture and the name of each kind of terrain on the board, in rows of at most `width`.
    pub fn legend(&self, width: i32) -> Option<Figure> {
        self.picture().legend(width)
    }

    /// The ice move that has just been made, or that fell, for a script to play on [`Scene::board`].
    pub fn animation(&self) -> Option<Animation> {
        self.picture().animation()
    }

    /// The same move as scenes: this is the one after `beat` of its steps and jumps, if it has so many.
    pub fn during(&self, beat: usize) -> Option<Self> {
        match self {
            Self::Ice(scene) => scene.during(beat).map(Self::Ice),
            _ => None,
        }
    }

    /// The board, with the circuit or the stock beside it, or under it where there is no room.
    /// To fit, cells shrink to one row, and then the circuit's diagram gives way to a list.
    /// A very wide board with no circuit gets two characters a cell.
    pub fn text(&self, layout: Layout) -> Canvas {
        use CellSize::{Compact, Full, Tiny};
        let picture = self.picture();
        if picture.can_be_tiny() && picture.board_text(Compact).width() > layout.width {
            return picture.board_text(Tiny);
        }
        let mut drawings = Vec::new();
        for (size, listed) in [(Full, false), (Compact, false), (Full, true), (Compact, true)] {
            let mut canvas = picture.board_text(size);
            if let Some(panel) = picture.panel_text(if listed { 0 } else { layout.width }) {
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

    /// What the marks of [`Scene::text`] mean, in lines of at most `width` columns.
    pub fn key(&self, width: usize) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.flow(self.picture().key(), "  ", width, Style::FAINT);
        canvas
    }
}

impl<'a> From<&'a Level> for Scene<'a> {
    fn from(level: &'a Level) -> Self {
        match level {
            Level::Ice(entry) => Self::Ice(IceScene::new(&entry.puzzle)),
            Level::Traffic(entry) => Self::Traffic(TrafficScene::new(&entry.puzzle)),
            Level::Wire(entry) => Self::Wire(WireScene::new(&entry.puzzle)),
        }
    }
}
