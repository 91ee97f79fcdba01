//! What a family draws.

use serde::Serialize;

use super::geometry::Point;
use super::svg::Figure;
use super::text::Canvas;

/// One moment of a level of one family, in SVG and in characters.
pub trait Picture {
    fn is_won(&self) -> bool;

    fn board(&self) -> Figure;

    /// What goes beside the board, if anything.
    fn panel(&self) -> Option<Figure> {
        None
    }

    fn pose(&self) -> Pose {
        Pose::default()
    }

    /// Cells that are `compact` take one row.
    fn board_text(&self, compact: bool) -> Canvas;

    /// The panel in at most `width` columns, or else in its narrowest form.
    fn panel_text(&self, _width: usize) -> Option<Canvas> {
        None
    }

    /// What the marks of the text mean, a phrase each.
    fn key(&self) -> Vec<String>;
}

/// What changes in a picture from move to move, so that a page can play a solution on one picture.
#[derive(Default, Serialize)]
pub struct Pose {
    /// Where each `.piece` is.
    pub at: Vec<Point>,
    /// The keys that are on. An element is `.on` if its `data-on` lists one of them.
    pub on: Vec<String>,
    /// The text of each `.count`.
    pub counts: Vec<u8>,
}
