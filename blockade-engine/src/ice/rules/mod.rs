//! The rules of ice, stated once for play and for the searches: how a piece slides
//! ([`Rules::slide`]), what blocks power, and when a level is won ([`Rules::is_won`]).

mod body;
mod floor;
mod slide;

pub use body::{Anchors, Body, MAX_BODIES, set_bits};
pub use slide::{Failure, Occupant, Occupants, Slide, Step};

use self::floor::Floor;
use super::circuit::PartKind;
use super::draft::Draft;
use super::piece::Piece;
use crate::compact_sort::CompactSort;
use crate::grid::{Board, Cell};

/// What some blocks power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Powered {
    /// Bit `n` is the `n`th switch.
    pub switches: u64,
    /// How many plates. No two blocks share a plate, so counts add up.
    pub plates: u32,
}

/// A level's board and pieces, laid out for speed.
///
/// A body's place in `bodies` is its *slot*. Twins have neighbouring slots, so that a search can keep
/// their cells sorted.
#[derive(Clone, Debug)]
pub struct Rules {
    pub board: Board,
    pub floor: Floor,
    pub bodies: Vec<Body>,
    pub start: Anchors,
    /// The part number of each switch.
    pub switches: Vec<usize>,
    /// The part number and cell of each door.
    pub doors: Vec<(usize, Cell)>,
    pub plates: Vec<Cell>,
    /// The bits of a cell's [index](Rules::index) that hold its column.
    pub column_bits: u32,
    /// The bits of a whole index.
    pub index_bits: u32,
    /// The bits of an index for each body.
    pub anchor_bits: u32,
    /// The victory blocks, as a mask of parts.
    victory: u64,
    /// What a body powers with its anchor on a cell: a row for each set of twins, by cell index.
    powered: Vec<Powered>,
}

impl Rules {
    /// The rules of `draft`, which lies on its board and has at most [`MAX_BODIES`] pieces.
    pub fn new(draft: &Draft) -> Self {
        let board = &draft.board;
        let bits_for = |side: u8| u32::from(side).next_power_of_two().ilog2();
        let index_bits = (bits_for(board.width()) + bits_for(board.height())).max(1);
        let mut rules = Self {
            board: *board,
            floor: Floor::default(),
            bodies: Vec::with_capacity(draft.pieces.len()),
            start: [Cell::default(); MAX_BODIES],
            switches: Vec::new(),
            doors: Vec::new(),
            plates: draft.plates.iter().map(|plate| plate.at).collect(),
            column_bits: bits_for(board.width()),
            index_bits,
            anchor_bits: draft.pieces.len() as u32 * index_bits,
            victory: 0,
            powered: Vec::new(),
        };
        rules.floor = Floor::new(draft, &rules);
        for (index, part) in draft.circuit.parts.iter().enumerate() {
            match part.kind {
                PartKind::Switch { .. } => rules.switches.push(index),
                PartKind::Door { at } => rules.doors.push((index, at)),
                PartKind::Victory => rules.victory |= 1 << index,
                _ => {}
            }
        }
        for (index, piece) in draft.pieces.iter().enumerate() {
            rules.add_body(draft, index, piece);
        }
        for slot in 0..rules.bodies.len() {
            let is_twin = |body: &Body| body.row == rules.bodies[slot].row;
            let (first, last) =
                (rules.bodies.iter().position(is_twin), rules.bodies.iter().rposition(is_twin));
            let body = &mut rules.bodies[slot];
            body.twins = (first.unwrap_or(slot), last.unwrap_or(slot));
            rules.start[slot] = draft.pieces[body.piece].anchor();
        }
        rules
    }

    /// Works out what `piece` powers from each cell, and puts its body after any twin.
    fn add_body(&mut self, draft: &Draft, index: usize, piece: &Piece) {
        let anchor = piece.anchor();
        let mut offsets: Vec<_> =
            piece.cells().filter(|&cell| cell != anchor).map(|cell| cell.minus(anchor)).collect();
        offsets.short_sort();
        let takers = piece.blocks.iter().filter(|it| self.floor.has_gems() && it.kind.takes_gems());
        let mut collectors: Vec<_> = takers.map(|block| block.at.minus(anchor)).collect();
        collectors.short_sort();

        let (row, cells) = (self.powered.len(), self.index_count());
        self.powered.resize(row + cells, Powered::default());
        let plates = draft.plates.iter().map(|plate| (plate.at, plate.color, None));
        let switches = self.switches.iter().enumerate().filter_map(|(switch, &part)| {
            let PartKind::Switch { at, color } = draft.circuit.parts[part].kind else {
                return None;
            };
            Some((at, color, Some(switch)))
        });
        let mut on_plates = Vec::new();
        for (number, (at, color, switch)) in plates.chain(switches).enumerate() {
            for block in piece.blocks.iter().filter(|block| block.kind.powers(color)) {
                let place = at.minus(block.at.minus(anchor));
                if self.board.is_floor(place) {
                    let index = row + self.index(place);
                    match switch {
                        Some(switch) => self.powered[index].switches |= 1 << switch,
                        None => {
                            self.powered[index].plates += 1;
                            on_plates.push((number, place));
                        }
                    }
                }
            }
        }

        let (light, pickable, twins) = (piece.is_light(), !piece.passive, (0, 0));
        let blocks = [&[Cell::default()], &offsets[..]].concat();
        let mut body = Body {
            piece: index,
            twins,
            offsets,
            blocks,
            collectors,
            light,
            pickable,
            on_plates,
            row,
        };
        let twin = self.bodies.iter().rposition(|other| {
            (&other.offsets, other.light, other.pickable) == (&body.offsets, light, pickable)
                && other.collectors == body.collectors
                && self.powered[other.row..][..cells] == self.powered[row..]
        });
        if let Some(twin) = twin {
            body.row = self.bodies[twin].row;
            self.powered.truncate(row);
        }
        self.bodies.insert(twin.map_or(self.bodies.len(), |twin| twin + 1), body);
    }

    /// A cell as a small number that keeps reading order: its row, then its column, in binary. On a
    /// board 5 to 8 wide, `[3, 2]` is `0b10_011`.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) << self.column_bits | usize::from(cell.x)
    }

    /// The inverse of [`Rules::index`].
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index & ((1 << self.column_bits) - 1)) as u8, (index >> self.column_bits) as u8)
    }

    /// A cell as one of 64 bits, for a quick test of whether two sets of cells may meet. On a board of
    /// more cells than that, several share each bit.
    #[inline]
    pub fn bit(&self, cell: Cell) -> u64 {
        1 << ((usize::from(cell.y) * usize::from(self.board.width()) + usize::from(cell.x)) % 64)
    }

    /// One more than the greatest [`Rules::index`].
    pub fn index_count(&self) -> usize {
        usize::from(self.board.height()) << self.column_bits
    }

    /// Whether `body` lies on floor with its anchor at `anchor`.
    pub fn fits(&self, body: &Body, anchor: Cell) -> bool {
        body.cells(anchor).all(|cell| self.board.is_floor(cell))
    }

    /// What `body` powers with its anchor on the cell that has this index.
    #[inline]
    pub fn powered_by(&self, body: &Body, index: usize) -> Powered {
        self.powered[body.row + index]
    }

    /// What all the bodies power, given the index of the anchor in each slot.
    #[inline]
    pub fn powered(&self, index_of: impl Fn(usize) -> usize) -> Powered {
        self.bodies.iter().enumerate().fold(Powered::default(), |all, (slot, body)| {
            let one = self.powered_by(body, index_of(slot));
            Powered { switches: all.switches | one.switches, plates: all.plates + one.plates }
        })
    }

    /// Whether a position is won: every plate and victory block is powered, and every gem taken.
    /// Searches ask this of each position, so the last two are worked out only if they matter.
    #[inline(always)]
    pub fn is_won(
        &self,
        powered_plates: u32,
        parts_on: impl FnOnce() -> u64,
        gems_left: impl FnOnce() -> u32,
    ) -> bool {
        powered_plates as usize == self.plates.len()
            && (self.victory == 0 || parts_on() & self.victory == self.victory)
            && (!self.floor.has_gems() || gems_left() == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    fn slots(rules: &Rules) -> Vec<(usize, (usize, usize))> {
        rules.bodies.iter().map(|body| (body.piece, body.twins)).collect()
    }

    #[test]
    fn pieces_are_twins_when_they_power_the_same_things() {
        // With no blue plate, a blue block is as good as a hollow one.
        let rules = Rules::new(&draft(&["B R H r"]));
        assert_eq!(slots(&rules), [(0, (0, 1)), (2, (0, 1)), (1, (2, 2))]);
        let rules = Rules::new(&draft(&["B R H b r"]));
        assert_eq!(slots(&rules), [(0, (0, 0)), (1, (1, 1)), (2, (2, 2))]);
        // But only the blue one takes gems.
        assert_eq!(slots(&Rules::new(&draft(&["B H *"]))), [(0, (0, 0)), (1, (1, 1))]);
    }

    #[test]
    fn a_win_takes_every_plate_under_its_own_colour() {
        let is_won = |row| {
            let rules = Rules::new(&draft(&[row]));
            rules.is_won(rules.powered(|slot| rules.index(rules.start[slot])).plates, || 0, || 0)
        };
        assert!(is_won("Rr Bb") && is_won("Wr Wb"));
        assert!(!is_won("Rr b B") && !is_won("Rb Br") && !is_won("Hr"));
    }
}
