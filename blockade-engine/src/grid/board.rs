use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::Cell;

/// A rectangle of floor and wall, stored as rows of `.` and `#`. Everything outside is wall.
///
/// ```
/// use blockade_engine::grid::{Board, Cell};
///
/// let board = Board::from_rows(&["..#",
///                                "..."])?;
/// assert!(board.is_floor(Cell::new(2, 1)));
/// assert!(!board.is_floor(Cell::new(2, 0)));
/// assert!(!board.is_floor(Cell::new(3, 1)));
/// # Ok::<(), blockade_engine::grid::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<String>"))]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    width: u8,
    height: u8,
    floor: [u64; Board::MAX_SIDE as usize],
}

/// Why some rows are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum BoardError {
    #[error("the board has no cells")]
    Empty,
    #[error("the board is {width}x{height}, past the limit of {0}x{0}", Board::MAX_SIDE)]
    TooLarge { width: usize, height: usize },
    #[error("board row {row} has {length} cells, but row 0 has {width}")]
    Ragged { row: usize, length: usize, width: usize },
    #[error("board cell {at} is {found:?}; use '.' for floor and '#' for wall")]
    UnknownCell { at: Cell, found: char },
    #[error("board cell {at} is {found:?}; use {known}")]
    UnknownTile { at: Cell, found: char, known: String },
}

impl Board {
    /// The most columns or rows that a board can have.
    pub const MAX_SIDE: u8 = 64;

    /// A board of nothing but floor.
    pub fn open(width: usize, height: usize) -> Result<Self, BoardError> {
        if width == 0 || height == 0 {
            return Err(BoardError::Empty);
        }
        if width.max(height) > usize::from(Self::MAX_SIDE) {
            return Err(BoardError::TooLarge { width, height });
        }
        let mut floor = [0; Self::MAX_SIDE as usize];
        floor[..height].fill(u64::MAX >> (64 - width));
        Ok(Self { width: width as u8, height: height as u8, floor })
    }

    /// Reads rows of `.` and `#`.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        Self::read(rows, |at, found| match found {
            '.' | '#' => Ok(found == '.'),
            _ => Err(BoardError::UnknownCell { at, found }),
        })
    }

    /// Reads rows of any characters, of which `is_floor` says what they mean.
    pub(crate) fn read(
        rows: &[impl AsRef<str>],
        mut is_floor: impl FnMut(Cell, char) -> Result<bool, BoardError>,
    ) -> Result<Self, BoardError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut board = Self::open(width, rows.len())?;
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let length = row.chars().count();
            if length != width {
                return Err(BoardError::Ragged { row: y, length, width });
            }
            for (x, found) in row.chars().enumerate() {
                let at = Cell::new(x as u8, y as u8);
                board.set_wall(at, !is_floor(at, found)?);
            }
        }
        Ok(board)
    }

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The number of cells, floor or wall.
    pub const fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is inside the rectangle.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether `cell` is inside the rectangle and not a wall.
    pub const fn is_floor(&self, cell: Cell) -> bool {
        self.contains(cell) && self.floor[cell.y as usize] >> cell.x & 1 == 1
    }

    /// Makes `cell` wall or floor. A cell outside the board stays wall.
    pub const fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) {
            let row = &mut self.floor[cell.y as usize];
            *row = *row & !(1 << cell.x) | (!wall as u64) << cell.x;
        }
    }

    /// One word a row, in which bit `x` is set where column `x` is floor.
    pub fn floor_rows(&self) -> &[u64] {
        &self.floor[..usize::from(self.height)]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The floor cells, in reading order.
    pub fn floor(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(|&cell| self.is_floor(cell))
    }

    /// The walls inside the rectangle, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(|&cell| !self.is_floor(cell))
    }

    /// The number of floor cells.
    pub fn floor_count(&self) -> usize {
        self.floor_rows().iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there is floor, and all of it is joined edge to edge.
    pub fn is_connected(&self) -> bool {
        let rows = self.floor_rows();
        let Some(first) = rows.iter().position(|&row| row != 0) else { return false };
        // A spare row at each end saves edge cases.
        let mut reached = [0; Self::MAX_SIDE as usize + 2];
        reached[first + 1] = 1 << rows[first].trailing_zeros();
        loop {
            let mut grew = false;
            for (y, &row) in rows.iter().enumerate() {
                let seeds = (reached[y] | reached[y + 1] | reached[y + 2]) & row;
                // The carry of an addition runs along a whole stretch of floor at once: the row
                // `0b01110` plus the seed `0b00010` is `0b10000`, which differs from it all along
                // the stretch. The other way it spreads a cell a round.
                let next = (row.wrapping_add(seeds) ^ row | seeds | seeds >> 1) & row;
                grew |= next != reached[y + 1];
                reached[y + 1] = next;
            }
            if !grew {
                return reached[1..=rows.len()] == *rows;
            }
        }
    }

    /// The rows as text, the inverse of [`Board::from_rows`].
    pub fn rows(&self) -> Vec<String> {
        let glyph = |x, y| if self.is_floor(Cell::new(x, y)) { '.' } else { '#' };
        (0..self.height).map(|y| (0..self.width).map(|x| glyph(x, y)).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<String>) -> Result<Self, BoardError> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.rows()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floor_is_connected_only_through_edges() {
        let connected = |rows: &[&str]| Board::from_rows(rows).unwrap().is_connected();
        assert!(connected(&["##..", ".#.#", "...#"]));
        assert!(!connected(&[".#", "#."]));
        assert!(!connected(&["..#.", "..#."]));
        assert!(!connected(&["##"]));
        assert!(Board::open(64, 64).unwrap().is_connected());
    }

    #[test]
    fn errors_name_the_place() {
        let error = |rows: &[&str]| Board::from_rows(rows).unwrap_err().to_string();
        assert_eq!(error(&["...", ".."]), "board row 1 has 2 cells, but row 0 has 3");
        assert!(error(&["..", ".x"]).starts_with("board cell [1, 1] is 'x'"));
        assert!(error(&[&".".repeat(65)]).contains("limit of 64x64"));
    }
}
