//! The terrain cell by cell, and what play has used up of it.

use super::Rules;
use crate::grid::{Cell, Dir};
use crate::ice::draft::Draft;
use crate::ice::terrain::Tile;

/// The number of a gem or a cracked cell. Play's *marks* have a bit for each, 64 to a word, which
/// is set once the gem is taken or the cell is broken. Gems come first: with two gems and two
/// cracked cells, `0b1001` says that the first gem is taken and the second cell broken.
pub type Mark = u16;

/// Whether `mark` is set.
#[inline]
pub fn is_marked(marks: &[u64], mark: Mark) -> bool {
    marks[usize::from(mark / 64)] >> (mark % 64) & 1 == 1
}

/// Sets or clears `mark`.
#[inline]
pub fn set_mark(marks: &mut [u64], mark: Mark, set: bool) {
    let word = &mut marks[usize::from(mark / 64)];
    *word = *word & !(1 << (mark % 64)) | u64::from(set) << (mark % 64);
}

/// All the terrain of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub tile: Tile,
    /// The sides that have a fence, a bit for each of [`Dir::ALL`].
    pub fences: u8,
    /// The other end of a portal here.
    pub portal: Option<Cell>,
    pub gem: Option<Mark>,
    pub crack: Option<Mark>,
}

impl Square {
    const fn bare(tile: Tile) -> Self {
        Self { tile, fences: 0, portal: None, gem: None, crack: None }
    }

    #[inline]
    pub const fn is_fenced(&self, side: Dir) -> bool {
        self.fences >> side as u8 & 1 == 1
    }
}

/// A level's terrain. Without any it is empty, so that plain levels pay nothing for it.
#[derive(Clone, Debug, Default)]
pub struct Floor {
    /// By cell index.
    squares: Vec<Square>,
    open_edges: bool,
    /// The cells of the gems, then of the cracked floor, by mark. Each part is in reading order.
    marked: Vec<Cell>,
    gems: usize,
}

impl Floor {
    pub(super) fn new(draft: &Draft, rules: &Rules) -> Self {
        if !draft.has_terrain() {
            return Self::default();
        }
        let mut squares = vec![Square::bare(Tile::Wall); rules.index_count()];
        draft.board.floor().for_each(|at| squares[rules.index(at)].tile = Tile::Ice);
        draft.terrain().for_each(|(at, tile)| squares[rules.index(at)].tile = tile);
        let fences = draft.fences.iter().flat_map(|&fence| [fence, fence.from_behind()]);
        for fence in fences.filter(|fence| draft.board.contains(fence.at)) {
            squares[rules.index(fence.at)].fences |= 1 << fence.side as u8;
        }
        for &[one, other] in &draft.portals {
            squares[rules.index(one)].portal = Some(other);
            squares[rules.index(other)].portal = Some(one);
        }

        let mut marked = draft.gem_cells();
        let gems = marked.len();
        marked.extend(draft.terrain().filter(|it| it.1 == Tile::Cracked).map(|it| it.0));
        for (mark, &at) in (0..).zip(&marked) {
            let square = &mut squares[rules.index(at)];
            *if usize::from(mark) < gems { &mut square.gem } else { &mut square.crack } =
                Some(mark);
        }
        Self { squares, open_edges: draft.open_edges, marked, gems }
    }

    /// Whether there is nothing but ice and wall.
    pub fn is_plain(&self) -> bool {
        self.squares.is_empty()
    }

    /// How many gems and cracked cells there are.
    pub fn mark_count(&self) -> usize {
        self.marked.len()
    }

    /// How many words hold their marks.
    #[inline]
    pub fn mark_words(&self) -> usize {
        self.marked.len().div_ceil(64)
    }

    pub fn has_gems(&self) -> bool {
        self.gems > 0
    }

    /// How many gems have yet to be taken.
    #[inline]
    pub fn gems_left(&self, marks: &[u64]) -> u32 {
        // The word that holds the last gem may go on with cracked cells, which are shifted out.
        let gem_bits = (0..self.gems).step_by(64).map(|first| (self.gems - first).min(64));
        let taken = gem_bits.zip(marks).map(|(bits, word)| (word << (64 - bits)).count_ones());
        self.gems as u32 - taken.sum::<u32>()
    }

    /// Puts every gem back.
    pub fn restore_gems(&self, marks: &mut [u64]) {
        for (first, word) in (0..self.gems).step_by(64).zip(marks) {
            *word &= u64::MAX.unbounded_shl((self.gems - first).min(64) as u32);
        }
    }

    /// The cells of the gems that have yet to be taken, in reading order.
    pub fn gems(&self, marks: &[u64]) -> impl Iterator<Item = Cell> {
        let gems = (0..).zip(&self.marked[..self.gems]);
        gems.filter(|&(mark, _)| !is_marked(marks, mark)).map(|(_, &at)| at)
    }

    /// The cracked cells that have broken, in reading order.
    pub fn broken(&self, marks: &[u64]) -> impl Iterator<Item = Cell> {
        let cracks = (0..).zip(&self.marked).skip(self.gems);
        cracks.filter(|&(mark, _)| is_marked(marks, mark)).map(|(_, &at)| at)
    }

    /// The marks that leave these `gems` and have these cells `broken`, both in reading order.
    pub fn marks(&self, gems: &[Cell], broken: &[Cell]) -> Vec<u64> {
        let mut marks = vec![0; self.mark_words()];
        for (mark, at) in (0..).zip(&self.marked) {
            let set = match usize::from(mark) < self.gems {
                true => gems.binary_search(at).is_err(),
                false => broken.binary_search(at).is_ok(),
            };
            set_mark(&mut marks, mark, set);
        }
        marks
    }
}

impl Rules {
    /// The terrain of `cell`, on the board or off it.
    #[inline]
    pub fn square(&self, cell: Cell) -> &Square {
        match self.floor.squares.get(self.index(cell)) {
            Some(square) if self.board.contains(cell) => square,
            _ if self.board.is_floor(cell) => &const { Square::bare(Tile::Ice) },
            _ if self.floor.open_edges => &const { Square::bare(Tile::Pit) },
            _ => &const { Square::bare(Tile::Wall) },
        }
    }

    /// Whether a piece can meet anything on its way: another piece, a door or floor that has broken.
    #[inline]
    pub fn has_encounters(&self) -> bool {
        self.bodies.len() > 1 || !self.doors.is_empty() || self.floor.marked.len() > self.floor.gems
    }

    /// Whether there is a fence on this side of a cell of the board.
    #[inline]
    pub fn is_fenced(&self, cell: Cell, side: Dir) -> bool {
        self.floor.squares.get(self.index(cell)).is_some_and(|square| square.is_fenced(side))
    }

    /// The marks of a level that begins with the anchor in each slot where `anchor` says: the gems
    /// under standard and wildcard blocks are taken at once.
    #[inline]
    pub fn starting_marks(&self, anchor: impl Fn(usize) -> Cell) -> Vec<u64> {
        let mut marks = vec![0; self.floor.mark_words()];
        for (slot, body) in self.bodies.iter().enumerate() {
            let cells = body.collectors.iter().map(|&offset| anchor(slot).plus(offset));
            cells
                .filter_map(|at| self.square(at).gem)
                .for_each(|it| set_mark(&mut marks, it, true));
        }
        marks
    }
}
