//! What stops a sliding block, as one word a row and one a column.

use crate::grid::{Board, Cell, Dir};
use crate::ice::rules::{Body, set_bits};

const SIDE: usize = Obstacles::MAX_SIDE as usize;

/// The blocked cells of a board: walls, blocks and shut doors. Bit `x` of `rows[y]` and bit `y` of
/// `columns[x]` both stand for `[x, y]`. Taking coordinates modulo `SIDE` only spares bounds checks.
#[derive(Clone, Copy, Debug)]
pub struct Obstacles {
    rows: [u32; SIDE],
    columns: [u32; SIDE],
}

impl Obstacles {
    /// The longest side that fits. A search copies these for each position, so they are kept small.
    pub const MAX_SIDE: u8 = 32;

    /// Only what is not floor, outside the board too.
    pub fn new(board: &Board) -> Self {
        let outside = |side: u8| u32::MAX.checked_shl(side.into()).unwrap_or(0);
        let mut walls = Self { rows: [u32::MAX; SIDE], columns: [outside(board.height()); SIDE] };
        for (y, &floor) in board.floor_rows().iter().enumerate() {
            walls.rows[y] = !floor as u32;
            for x in set_bits((walls.rows[y] & !outside(board.width())).into()) {
                walls.columns[x] |= 1 << y;
            }
        }
        walls
    }

    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.y) % SIDE] >> (cell.x % Self::MAX_SIDE) & 1 == 1
    }

    /// Blocks a free cell, or frees a blocked one.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let (x, y) = (usize::from(cell.x) % SIDE, usize::from(cell.y) % SIDE);
        self.rows[y] ^= 1 << x;
        self.columns[x] ^= 1 << y;
    }

    /// Puts a body's blocks in, or lifts them out.
    #[inline]
    pub fn toggle_body(&mut self, body: &Body, anchor: Cell) {
        self.toggle(anchor);
        body.offsets.iter().for_each(|&offset| self.toggle(anchor.plus(offset)));
    }

    /// The number of free cells ahead of `cell`.
    ///
    /// The row `#.R..#` is `0b100101`, read from its low end. Shifting out the cells up to the block
    /// leaves `0b100`, whose two trailing zeros are the gap to the right. To the left, the cells
    /// before the block are shifted to the top of the word, and the leading zeros count.
    #[inline]
    pub fn gap(&self, cell: Cell, dir: Dir) -> u8 {
        let (x, y) = (usize::from(cell.x) % SIDE, usize::from(cell.y) % SIDE);
        let (line, at) = if dir.is_horizontal() { (self.rows[y], x) } else { (self.columns[x], y) };
        // An extra bit stands for the wall past each end of the line.
        match dir {
            Dir::Right | Dir::Down => {
                ((u64::from(line) | 1 << SIDE) >> (at + 1)).trailing_zeros() as u8
            }
            Dir::Left | Dir::Up => ((u64::from(line) << 1 | 1) << (63 - at)).leading_zeros() as u8,
        }
    }

    /// How far a body that has been lifted out can go before it meets anything.
    #[inline]
    pub fn body_gap(&self, body: &Body, anchor: Cell, dir: Dir) -> u8 {
        let gaps = body.offsets.iter().map(|&offset| self.gap(anchor.plus(offset), dir));
        gaps.fold(self.gap(anchor, dir), u8::min)
    }

    /// The gap in each direction of a body that stands among these obstacles.
    #[inline(always)]
    pub fn gaps(&mut self, body: &Body, anchor: Cell) -> [u8; 4] {
        // A single block is never in its own way. Spelt out, each direction's code is straight.
        if body.offsets.is_empty() {
            let gap = |dir| self.gap(anchor, dir);
            return [gap(Dir::Up), gap(Dir::Right), gap(Dir::Down), gap(Dir::Left)];
        }
        self.toggle_body(body, anchor);
        let gap = |dir| self.body_gap(body, anchor, dir);
        let gaps = [gap(Dir::Up), gap(Dir::Right), gap(Dir::Down), gap(Dir::Left)];
        self.toggle_body(body, anchor);
        gaps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_ends_at_a_wall_or_at_the_edge_of_the_widest_board() {
        let gaps = |board, cell| Dir::ALL.map(|dir| Obstacles::new(&board).gap(cell, dir));
        assert_eq!(gaps(Board::from_rows(&["#....#"]).unwrap(), Cell::new(2, 0)), [0, 2, 0, 1]);
        assert_eq!(gaps(Board::open(SIDE, SIDE).unwrap(), Cell::new(31, 0)), [0, 0, 31, 31]);
    }
}
