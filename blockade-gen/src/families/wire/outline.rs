//! The rectangle that a circuit covers, to which its board is cut down.

use blockade_engine::grid::{Board, Cell};

/// A narrower board leaves no room to go wrong.
const LEAST_SIDE: u8 = 3;

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    first: Cell,
    last: Cell,
}

impl Outline {
    /// The least rectangle round `cells`, if there are any.
    pub fn of(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let first = cells.next()?;
        Some(cells.fold(Self { first, last: first }, Self::with))
    }

    pub fn with(self, Cell { x, y }: Cell) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.x.min(x), first.y.min(y)),
            last: Cell::new(last.x.max(x), last.y.max(y)),
        }
    }

    /// The rows and columns of `board` that it leaves out.
    pub fn margin(self, board: &Board) -> u32 {
        u32::from(board.width() + board.height()) - 2 - self.first.distance(self.last)
    }

    /// The same, grown to [`LEAST_SIDE`] each way as far as `board` allows.
    pub fn widened(self, board: &Board) -> Self {
        let back = |at: u8| (at + 1).saturating_sub(LEAST_SIDE);
        let Self { first, last } = self.with(Cell::new(back(self.last.x), back(self.last.y)));
        let on = |at: u8, side: u8| (at + LEAST_SIDE).min(side) - 1;
        Self { first, last }
            .with(Cell::new(on(first.x, board.width()), on(first.y, board.height())))
    }

    /// Where `cell` is, counted from the outline's corner.
    pub const fn shift(self, cell: Cell) -> Cell {
        Cell::new(cell.x - self.first.x, cell.y - self.first.y)
    }

    /// The part of `board` inside it.
    pub fn cut(self, board: &Board) -> Option<Board> {
        let Cell { x, y } = self.shift(self.last);
        let mut cut = Board::open(usize::from(x) + 1, usize::from(y) + 1).ok()?;
        for at in cut.cells() {
            cut.set_wall(at, !board.is_floor(Cell::new(at.x + self.first.x, at.y + self.first.y)));
        }
        Some(cut)
    }
}
