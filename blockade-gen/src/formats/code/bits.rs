//! Numbers packed into bits, most significant first, and the things that all families share.

use blockade_engine::grid::{Board, Cell};

/// The bits that hold any number below `count`.
const fn width_of(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

/// A board's side, less one.
const SIDE_BITS: u32 = 5;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    length: usize,
}

impl Writer {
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
        self.index(choices.iter().take_while(|&it| *it != chosen).count(), choices.len());
    }

    /// Any number, in fewer bits the smaller it is: Elias's gamma code of one more.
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
    pub fn board(&mut self, board: &Board) {
        self.bits(u64::from(board.width()) - 1, SIDE_BITS);
        self.bits(u64::from(board.height()) - 1, SIDE_BITS);
        let walled = board.floor_count() < board.area();
        self.flag(walled);
        board.cells().filter(|_| walled).for_each(|cell| self.flag(!board.is_floor(cell)));
    }

    /// A floor cell, by its number among them.
    pub fn cell(&mut self, cell: Cell, board: &Board) {
        self.index(board.floor().take_while(|&it| it != cell).count(), board.floor_count());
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

    pub fn board(&mut self) -> Option<Board> {
        let (width, height) = (self.byte(SIDE_BITS)? + 1, self.byte(SIDE_BITS)? + 1);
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
}
