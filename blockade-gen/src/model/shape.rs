//! The kinds of outline that a board can have, and which one a given board has.

use blockade_engine::grid::{Board, Symmetry};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::text_form::ParseError;

/// A kind of outline. Every board has exactly one: see [`Shape::of`].
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseError, parse_err_fn = no_shape)]
#[non_exhaustive]
pub enum Shape {
    /// A bare rectangle, give or take alcoves and a notch.
    Room,
    /// A room with three or four corners cut off.
    Rounded,
    /// A room whose corners are cut off as far as the middle of its shorter sides.
    Diamond,
    /// A room with walls standing free inside it.
    Pillars,
    /// Rooms joined by corridors or doorways.
    Rooms,
    /// Mostly lanes, one cell wide.
    Track,
    /// Any other outline that is symmetric, such as a cross or an hourglass.
    Emblem,
    /// Any other outline.
    Irregular,
}

fn no_shape(text: &str) -> ParseError {
    let names: Vec<_> = Shape::VARIANTS.iter().map(Shape::to_string).collect();
    ParseError::new(text, format!("a shape; use {}", names.join(", ")))
}

/// An outline still reads as plain if it lacks up to one cell in this many.
const CELLS_PER_DENT: u32 = 10;
/// Rooms average this many cells at least. A row of 2×2 patches reads as one winding room.
const LEAST_ROOM: i32 = 6;

impl Shape {
    /// The shape of a board's floor. Walls all round it make no difference.
    ///
    /// ```
    /// use blockade_gen::{Shape, engine::grid::Board};
    ///
    /// let board = Board::from_rows(&["..#..",
    ///                                ".....",
    ///                                "..#.."])?;
    /// assert_eq!(Shape::of(&board), Shape::Rooms);
    /// # Ok::<(), blockade_gen::engine::grid::BoardError>(())
    /// ```
    pub fn of(board: &Board) -> Self {
        let floor = Cells(board.floor_rows().to_vec());
        // Alcoves and corridors are set aside, so that they do not hide the room that they adorn.
        let body = floor.without_lanes();
        if 2 * body.count() <= floor.count() {
            return Self::Track;
        }
        if floor.parts_less_holes() < 1 {
            return Self::Pillars;
        }
        let rooms = body.parts_less_holes();
        if rooms > 1 && body.count() as i32 >= rooms * LEAST_ROOM {
            return Self::Rooms;
        }
        if floor.as_octagon().is_some_and(|it| it.is_diamond()) {
            return Self::Diamond;
        }
        match body.as_octagon().map(|octagon| octagon.cuts) {
            Some(cuts) if cuts.iter().filter(|&&cut| cut > 0).count() >= 3 => Self::Rounded,
            Some(cuts) if cuts.iter().all(|&cut| cut <= 1) => Self::Room,
            _ if floor.is_symmetric() => Self::Emblem,
            _ => Self::Irregular,
        }
    }
}

/// A set of cells as one word a row, in which bit `x` is column `x`.
struct Cells(Vec<u64>);

impl Cells {
    fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    fn iter(&self) -> impl Iterator<Item = (i32, i32)> + Clone {
        (0..).zip(&self.0).flat_map(|(y, &row)| {
            let columns = 0..(u64::BITS - row.leading_zeros()) as i32;
            columns.filter(move |x| row >> x & 1 == 1).map(move |x| (x, y))
        })
    }

    /// The top left cell of each 2×2 square. Rows `0111` and `1110` share the columns `0110`, of
    /// which only `0010` has the next column as well.
    fn squares(&self) -> Self {
        let shared = self.0.windows(2).map(|rows| rows[0] & rows[1]);
        Self(shared.map(|both| both & both >> 1).collect())
    }

    /// The cells that are part of some 2×2 square: each square's corner, spread down and across.
    fn without_lanes(&self) -> Self {
        let mut rows = vec![0; self.0.len()];
        for (y, corners) in self.squares().0.into_iter().enumerate() {
            rows[y..=y + 1].iter_mut().for_each(|row| *row |= corners | corners << 1);
        }
        Self(rows)
    }

    /// The number of connected parts less the number of holes in them, by Euler's formula: cells,
    /// less pairs of neighbours, plus 2×2 squares. A ring of 8 cells has 8 − 8 + 0 = 1 − 1.
    fn parts_less_holes(&self) -> i32 {
        let across: u32 = self.0.iter().map(|row| (row & row >> 1).count_ones()).sum();
        let down: u32 = self.0.windows(2).map(|rows| (rows[0] & rows[1]).count_ones()).sum();
        (self.count() + self.squares().count()) as i32 - (across + down) as i32
    }

    /// The least and greatest value of `measure` over the cells.
    fn extent(&self, measure: impl Fn(i32, i32) -> i32) -> (i32, i32) {
        let values = self.iter().map(|(x, y)| measure(x, y));
        values.fold((i32::MAX, i32::MIN), |(least, most), it| (least.min(it), most.max(it)))
    }

    /// The least octagon that holds the cells, if they nearly fill it.
    fn as_octagon(&self) -> Option<Octagon> {
        let ((left, right), (top, bottom)) = (self.extent(|x, _| x), self.extent(|_, y| y));
        let (sums, differences) = (self.extent(|x, y| x + y), self.extent(|x, y| x - y));
        let cuts = [
            sums.0 - (left + top),
            (right + bottom) - sums.1,
            differences.0 - (left - bottom),
            (right - top) - differences.1,
        ];
        let (width, height) = (right - left + 1, bottom - top + 1);
        let area = width * height - cuts.iter().map(|cut| cut * (cut + 1) / 2).sum::<i32>();
        let dents = (area as u32).saturating_sub(self.count());
        (dents * CELLS_PER_DENT <= self.count())
            .then_some(Octagon { shorter_side: width.min(height), cuts })
    }

    fn is_symmetric(&self) -> bool {
        let ((left, right), (top, bottom)) = (self.extent(|x, _| x), self.extent(|_, y| y));
        let cropped = Board::open((right - left + 1) as usize, (bottom - top + 1) as usize);
        cropped.is_ok_and(|mut board| {
            for cell in board.cells() {
                let row = self.0[top as usize + usize::from(cell.y)];
                board.set_wall(cell, row >> (left + i32::from(cell.x)) & 1 == 0);
            }
            Symmetry::of(&board).next().is_some()
        })
    }
}

/// A rectangle with a triangle cut from each corner.
struct Octagon {
    shorter_side: i32,
    /// The cells that each corner has lost along either of its sides.
    cuts: [i32; 4],
}

impl Octagon {
    /// One corner may be a step short, as where the symmetry is broken on purpose.
    fn is_diamond(&self) -> bool {
        let to_the_middle = (self.shorter_side - 1) / 2;
        to_the_middle >= 2 && self.cuts.iter().sum::<i32>() >= 4 * to_the_middle - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_is_known_however_it_is_turned_or_padded() {
        let boards = [
            (Shape::Room, "#.## .... .... ...."),
            (Shape::Rounded, "#....# ...... ...... #....#"),
            (Shape::Diamond, "##..## #....# ...... #....# ##..##"),
            (Shape::Pillars, "...... ...... ..#... ...... ......"),
            (Shape::Rooms, "...#.. ...... ...#.."),
            (Shape::Track, ".....# .###.# ......"),
            (Shape::Emblem, "##..## ##..## ...... ...... ##..## ##..##"),
            (Shape::Irregular, "..### ..### ..### ..... ..... ....."),
        ];
        for (shape, rows) in boards {
            let rows: Vec<_> = rows.split(' ').collect();
            let padded: Vec<_> = rows.iter().map(|row| format!("##{row}")).collect();
            for board in [Board::from_rows(&rows).unwrap(), Board::from_rows(&padded).unwrap()] {
                for symmetry in Symmetry::ALL {
                    assert_eq!(Shape::of(&symmetry.board(&board)), shape, "{board:?}");
                }
            }
        }
    }
}
