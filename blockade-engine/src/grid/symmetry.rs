use super::board::Board;
use super::cell::Cell;
use super::dir::Dir;

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    mirror_x: bool,
    mirror_y: bool,
    /// Applied after the mirrors.
    transpose: bool,
}

impl Symmetry {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::numbered(0);
    /// Swaps left and right.
    pub const MIRROR_X: Self = Self::numbered(1);
    /// Swaps top and bottom.
    pub const MIRROR_Y: Self = Self::numbered(2);
    /// Turns by 180 degrees.
    pub const HALF_TURN: Self = Self::numbered(3);
    /// Swaps rows and columns.
    pub const TRANSPOSE: Self = Self::numbered(4);

    /// All eight, the identity first.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::IDENTITY; 8];
        let mut number = 1;
        while number < 8 {
            all[number] = Self::numbered(number);
            number += 1;
        }
        all
    };

    const fn numbered(number: usize) -> Self {
        Self { mirror_x: number & 1 != 0, mirror_y: number & 2 != 0, transpose: number & 4 != 0 }
    }

    /// Where a cell of `board` goes.
    pub const fn cell(self, board: &Board, cell: Cell) -> Cell {
        let x = if self.mirror_x { (board.width() - 1).wrapping_sub(cell.x) } else { cell.x };
        let y = if self.mirror_y { (board.height() - 1).wrapping_sub(cell.y) } else { cell.y };
        if self.transpose { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// Where a direction points afterwards.
    pub const fn dir(self, dir: Dir) -> Dir {
        let mirrored = if dir.is_horizontal() { self.mirror_x } else { self.mirror_y };
        let dir = if mirrored { dir.opposite() } else { dir };
        // Transposing swaps up with left and right with down, which reverses `Dir::ALL`.
        if self.transpose { Dir::ALL[3 - dir as usize] } else { dir }
    }

    /// The board turned or mirrored.
    pub fn board(self, board: &Board) -> Board {
        let (width, height) = (board.width().into(), board.height().into());
        let (width, height) = if self.transpose { (height, width) } else { (width, height) };
        let mut image = Board::open(width, height).expect("the sides of a board, at most swapped");
        for wall in board.walls() {
            image.set_wall(self.cell(board, wall), true);
        }
        image
    }

    /// The symmetries, other than the identity, that leave `board` as it is.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().skip(1).filter(|symmetry| {
            (!symmetry.transpose || board.width() == board.height())
                && board.walls().all(|wall| !board.is_floor(symmetry.cell(board, wall)))
        })
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        if self.transpose {
            Self { mirror_x: self.mirror_y, mirror_y: self.mirror_x, transpose: true }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_directions_and_boards_move_together() {
        let board = Board::from_rows(&["#...", "....", "..#."]).unwrap();
        let cell = Cell::new(1, 1);
        for symmetry in Symmetry::ALL {
            assert_eq!(symmetry.inverse().board(&symmetry.board(&board)), board);
            for dir in Dir::ALL {
                let stepped_first = symmetry.cell(&board, cell.step(dir));
                assert_eq!(stepped_first, symmetry.cell(&board, cell).step(symmetry.dir(dir)));
            }
        }
    }
}
