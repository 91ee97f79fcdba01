//! What a family draws.

use serde::Serialize;

use super::geometry::Point;
use super::svg::Figure;
use super::text::{Canvas, CellSize};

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

    /// What the marks of the board mean, in rows of at most `width`.
    fn legend(&self, _width: i32) -> Option<Figure> {
        None
    }

    fn animation(&self) -> Option<Animation> {
        None
    }

    /// Whether two characters can tell all that is in a cell.
    fn can_be_tiny(&self) -> bool {
        false
    }

    fn board_text(&self, size: CellSize) -> Canvas;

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
    pub counts: Vec<u32>,
    /// The path data of `.slides` and of `.jumps`.
    pub route: [String; 2],
    pub animation: Option<Animation>,
}

/// One move in the terms of the board's picture, as data for a script to play. It goes in beats: a
/// beat is a step of one cell, or a jump, and they are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Animation {
    /// Each `.piece` that moves, by number, with where it is at first and after each beat.
    pub tracks: Vec<(usize, Vec<(i32, i32)>)>,
    /// The beats that are jumps.
    pub jumps: Vec<usize>,
    /// The `data-on` of each gem that is taken or cell that is painted, with its beat.
    pub taken: Vec<(String, usize)>,
    /// The pieces that fall at the end. If there are any, the move is not made.
    pub fallen: Vec<usize>,
}
