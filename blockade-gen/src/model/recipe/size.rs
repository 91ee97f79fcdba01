//! The size of a board.

use std::fmt;
use std::str::FromStr;

use blockade_engine::grid::Board;

use super::error::RecipeError;
use super::field::Field;
use crate::model::text_form::{ParseError, stored_as_text};

/// The size of a board, written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The size of `board`.
    pub fn of(board: &Board) -> Self {
        Self::new(board.width().into(), board.height().into())
    }

    /// A board of this size with no walls.
    pub fn open_board(self) -> Result<Board, RecipeError> {
        let board = Board::open(self.width as usize, self.height as usize);
        board.map_err(|error| RecipeError::conflict(Field::Size, error.to_string()))
    }

    /// The number of cells.
    pub const fn area(self) -> u32 {
        self.width.saturating_mul(self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |part: &str| part.trim().parse().ok().filter(|&side| side > 0);
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or_else(|| ParseError::new(text, "a size such as 7x6"))?;
        Ok(Self::new(width, height))
    }
}

stored_as_text!(Size);
