//! The bits of a level code: numbers, most significant bit first, and what all families share.
//!
//! A choice takes as many bits as its table needs, so a table that grew would change old codes.
//! That is why each is written out, and none is a list of the engine's such as `Dir::ALL`. Anything
//! new gets a new layout, which `formats/code.rs` numbers.

use blockade_engine::grid::{Board, Cell, Dir};

pub const DIRS: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

/// The bits that hold any number below `count`: below 6 the largest is 5, or `101`, so 3.
const fn width_of(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

/// The bits of a board's side, less one, in the first three layouts: up to 32 cells.
pub const SIDE_BITS: u32 = 5;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    /// One bit. Bit 10, counted from 0, is the third from the top of byte 1: `0010_0000`.
    pub fn flag(&mut self, set: bool) {
        self.bytes.resize(self.length / 8 + 1, 0);
        self.bytes[self.length / 8] |= u8::from(set) << (7 - self.length % 8);
        self.length += 1;
    }

    pub fn bits(&mut self, value: u64, width: u32) {
        (0..width).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// A number below `count`.
    pub fn index(&mut self, index: usize, count: usize) {
        self.bits(index as u64, width_of(count));
    }

    /// One of `choices`, which must hold it.
    pub fn choice<T: PartialEq>(&mut self, chosen: T, choices: &[T]) {
        let index = choices.iter().position(|it| *it == chosen);
        self.index(index.expect("what a layout's tables lack has a newer layout"), choices.len());
    }

    /// Any number, in fewer bits the smaller it is: Elias's gamma code of one more. So 0 is `1`, and
    /// 5 is `00110`: 6 in binary, after a 0 for each of its bits but the first.
    pub fn number(&mut self, number: u32) {
        let value = u64::from(number) + 1;
        self.bits(0, value.ilog2());
        self.bits(value, value.ilog2() + 1);
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    /// Its size, whether it has walls, and if so a bit a cell.
    pub fn board(&mut self, board: &Board, side_bits: u32) {
        self.bits(u64::from(board.width()) - 1, side_bits);
        self.bits(u64::from(board.height()) - 1, side_bits);
        let walled = board.floor_count() < board.area();
        self.flag(walled);
        board.cells().filter(|_| walled).for_each(|cell| self.flag(!board.is_floor(cell)));
    }

    /// A floor cell, by its number among them.
    pub fn cell(&mut self, cell: Cell, board: &Board) {
        self.index(board.floor().take_while(|&it| it != cell).count(), board.floor_count());
    }

    /// Any cell of the board. It takes a bit even if there is only one, as an item of a list must.
    pub fn any_cell(&mut self, Cell { x, y }: Cell, board: &Board) {
        self.index(
            usize::from(y) * usize::from(board.width()) + usize::from(x),
            board.area().max(2),
        );
    }
}

/// Undoes a [`Writer`]. Every method gives `None` if the bits run out or make no sense.
pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn flag(&mut self) -> Option<bool> {
        let set = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1 == 1;
        self.position += 1;
        Some(set)
    }

    pub fn bits(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u64::from(self.flag()?)))
    }

    pub fn byte(&mut self, width: u32) -> Option<u8> {
        self.bits(width)?.try_into().ok()
    }

    pub fn index(&mut self, count: usize) -> Option<usize> {
        Some(self.bits(width_of(count))? as usize).filter(|&index| index < count)
    }

    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        Some(choices[self.index(choices.len())?])
    }

    pub fn number(&mut self) -> Option<u32> {
        let width = (0..=u32::BITS).find(|_| self.flag() == Some(true))?;
        ((1 << width | self.bits(width)?) - 1).try_into().ok()
    }

    /// Every item must take a bit or more, so that a false count soon runs out of them.
    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| read(self)).collect()
    }

    pub fn board(&mut self, side_bits: u32) -> Option<Board> {
        let (width, height) = (self.byte(side_bits)? + 1, self.byte(side_bits)? + 1);
        let mut board = Board::open(width.into(), height.into()).ok()?;
        if self.flag()? {
            for cell in board.cells() {
                board.set_wall(cell, self.flag()?);
            }
        }
        Some(board)
    }

    pub fn cell(&mut self, board: &Board) -> Option<Cell> {
        board.floor().nth(self.index(board.floor_count())?)
    }

    pub fn any_cell(&mut self, board: &Board) -> Option<Cell> {
        board.cells().nth(self.index(board.area().max(2))?)
    }
}
