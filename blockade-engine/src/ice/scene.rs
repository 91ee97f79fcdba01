//! What stops a sliding block, as one word a row and one a column.

use crate::grid::{Board, Cell, Dir};

const SIDE: usize = Board::MAX_SIDE as usize;

/// The blocked cells of a board: walls, blocks and shut doors.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scene {
    rows: [u32; SIDE],
    columns: [u32; SIDE],
}

impl Scene {
    /// Only the walls, those outside the board included.
    pub fn new(board: &Board) -> Self {
        let outside = |side: u8| u32::MAX.checked_shl(side.into()).unwrap_or(0);
        let mut scene = Self { rows: [u32::MAX; SIDE], columns: [outside(board.height()); SIDE] };
        for (y, &floor) in board.floor_rows().iter().enumerate() {
            scene.rows[y] = !floor;
            let mut walls = !floor & !outside(board.width());
            while walls != 0 {
                scene.columns[walls.trailing_zeros() as usize] |= 1 << y;
                walls &= walls - 1;
            }
        }
        scene
    }

    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.y) % SIDE] >> (cell.x % Board::MAX_SIDE) & 1 == 1
    }

    /// Blocks a free cell, or frees a blocked one.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let (x, y) = (usize::from(cell.x) % SIDE, usize::from(cell.y) % SIDE);
        self.rows[y] ^= 1 << x;
        self.columns[x] ^= 1 << y;
    }

    /// The number of free cells ahead of `cell`.
    #[inline]
    pub fn gap(&self, cell: Cell, dir: Dir) -> u8 {
        let (x, y) = (usize::from(cell.x) % SIDE, usize::from(cell.y) % SIDE);
        let (line, at) = if dir.is_horizontal() { (self.rows[y], x) } else { (self.columns[x], y) };
        // An extra bit stands for the wall past each end of the line.
        match dir {
            Dir::Right | Dir::Down => {
                ((u64::from(line) | 1 << 32) >> (at + 1)).trailing_zeros() as u8
            }
            Dir::Left | Dir::Up => ((u64::from(line) << 1 | 1) << (63 - at)).leading_zeros() as u8,
        }
    }
}
