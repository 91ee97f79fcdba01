//! A piece without its place: what the rules need to know of it.

use crate::grid::Cell;

/// The most bodies that rules can hold. Splitting a cluster can make more than a level may have.
pub const MAX_BODIES: usize = 48;

/// Where each body's anchor is, by slot.
pub type Anchors = [Cell; MAX_BODIES];

/// What a piece is wherever it stands. Its *anchor* is its first block in reading order.
#[derive(Clone, Debug)]
pub struct Body {
    /// Its index in the level's pieces.
    pub piece: usize,
    /// The first and last slots of its twins: the bodies that no rule can tell from it.
    pub twins: (usize, usize),
    /// Its other blocks, as offsets from the anchor.
    pub offsets: Vec<Cell>,
    /// The same with the anchor's own first, which makes a quicker loop than chaining the two.
    pub blocks: Vec<Cell>,
    /// The offsets of the blocks that take gems, the anchor's too. Empty if the level has no gems.
    pub collectors: Vec<Cell>,
    /// Whether others push it.
    pub light: bool,
    /// Whether the player can pick it.
    pub pickable: bool,
    /// Each plate that it can power, by number, with where its anchor then is.
    pub on_plates: Vec<(usize, Cell)>,
    /// Where its row of the table of what is powered begins. Twins share a row.
    pub(super) row: usize,
}

impl Body {
    /// The cells of its blocks, the anchor first.
    #[inline]
    pub fn cells(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        self.blocks.iter().map(move |&offset| anchor.plus(offset))
    }

    #[inline]
    pub fn covers(&self, anchor: Cell, cell: Cell) -> bool {
        cell == anchor || self.offsets.contains(&cell.minus(anchor))
    }
}

/// The numbers of a mask's set bits, lowest first: `0b10100` gives 2 and 4.
#[inline]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        // Clears the lowest set bit: `0b10100 & 0b10011` is `0b10000`.
        mask &= mask.wrapping_sub(1);
        bit
    })
}
