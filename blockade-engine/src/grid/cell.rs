use std::cmp::Ordering;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::dir::Dir;

/// A square of a board, counted from the top left. Stored as `[x, y]`, and ordered as text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "[u8; 2]"))]
#[serde(into = "(u8, u8)")]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The next cell toward `dir`. Past the top or left edge it wraps to one that is on no board.
    #[inline(always)]
    pub const fn step(self, dir: Dir) -> Self {
        self.stepped(dir, 1)
    }

    /// The cell `steps` away toward `dir`, wrapping like [`Cell::step`].
    #[inline(always)]
    pub const fn stepped(self, dir: Dir, steps: u8) -> Self {
        // A table rather than a match, as searches go every way in no predictable order.
        let (dx, dy) = [(0, u8::MAX), (1, 0), (0, 1), (u8::MAX, 0)][dir as usize];
        Self::new(
            self.x.wrapping_add(steps.wrapping_mul(dx)),
            self.y.wrapping_add(steps.wrapping_mul(dy)),
        )
    }

    /// The offset of this cell from `origin`. It wraps, so that [`Cell::plus`] undoes it.
    pub const fn minus(self, origin: Self) -> Self {
        Self::new(self.x.wrapping_sub(origin.x), self.y.wrapping_sub(origin.y))
    }

    /// This cell moved by an offset from [`Cell::minus`].
    pub const fn plus(self, offset: Self) -> Self {
        Self::new(self.x.wrapping_add(offset.x), self.y.wrapping_add(offset.y))
    }

    /// The four cells that share an edge with this one, on the board or not.
    pub fn neighbors(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The number of steps to `other` on an empty board.
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) as u32 + self.y.abs_diff(other.y) as u32
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

// Written by hand so that RON takes `[x, y]`, as the rules spell it, as well as its own `(x, y)`.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell: a column and a row, counted from 0")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Cell, A::Error> {
        let x = numbers.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let y = numbers.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self))?;
        match numbers.next_element::<de::IgnoredAny>()? {
            None => Ok(Cell::new(x, y)),
            Some(_) => Err(de::Error::invalid_length(3, &self)),
        }
    }
}
