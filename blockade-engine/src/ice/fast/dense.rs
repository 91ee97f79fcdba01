//! The reverse search of small plain boards, 64 positions to a word.
//!
//! For each placing of all pieces but the last there is one word, in which bit `8 * y + x` stands for
//! the last piece on `[x, y]`. A set of positions is a list of such words.

use crate::grid::{Board, Cell, Dir};
use crate::ice::rules::{Anchors, Rules, set_bits};
use crate::search::{Budget, GaveUp};

/// A word holds a board of this many cells a side.
const SIDE: u8 = 8;
/// Four pieces on an open 8×8 board. A set of positions is then 2 MB, and there is one a distance.
const MOST_WORDS: usize = 1 << 18;
/// A word of a layer takes about as long as this fraction of a stored position.
const WORDS_PER_WORK: usize = 4;
/// With this many pieces, which can be swapped into this many orders, a general table is quicker.
const CROWD: (usize, usize) = (5, 24);
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The distance of every placing of single blocks on a board of up to 8×8.
#[derive(Clone, Debug, Default)]
pub struct DenseTable {
    /// The floor. Each piece but the last is one digit of a word's index, in base `cells.len()`.
    cells: Vec<Cell>,
    /// Each stretch of floor along a row or column, as indices into `cells`.
    lines: Vec<Vec<usize>>,
    /// Where the last piece can stand; nowhere if two of the others overlap.
    free: Vec<u64>,
    /// The positions at each distance, one layer after another.
    layers: Vec<u64>,
    /// The positions that power no plate.
    unpowered: Vec<u64>,
    /// The positions from which play can reach a dead end.
    risky: Vec<u64>,
    /// Room for [`sweep_rows`] to work in.
    carry: Vec<u64>,
}

impl DenseTable {
    /// Whether the table of this many pieces on `board` stays small. One piece needs no shortcut.
    pub fn fits(board: &Board, pieces: usize) -> bool {
        let words = |others| board.floor_count().checked_pow(others as u32);
        board.width().max(board.height()) <= SIDE
            && pieces > 1
            && words(pieces - 1).is_some_and(|words| words <= MOST_WORDS)
    }

    /// Whether it is quicker than a general table. That one holds a position once however its twins are
    /// ordered, while this holds every order: 120 of them for five twins.
    pub fn pays(rules: &Rules) -> bool {
        let bodies = rules.bodies.iter().enumerate();
        let orders =
            bodies.map(|(slot, body)| 1 + slot - body.twins.0).fold(1, usize::saturating_mul);
        rules.bodies.len() < CROWD.0 || orders < CROWD.1
    }

    /// Searches back from every win.
    pub fn search(&mut self, rules: &Rules, budget: &mut Budget) -> Result<(), GaveUp> {
        self.lay_out(rules);
        let (words, mut layers) = (self.free.len(), std::mem::take(&mut self.layers));
        let mut seen = layers.clone();
        loop {
            budget.spend(words.div_ceil(WORDS_PER_WORK) as u64)?;
            let end = layers.len();
            layers.resize(end + words, 0);
            let (known, next) = layers.split_at_mut(end);
            if !self.step_back(&known[end - words..], next, &mut seen) {
                layers.truncate(end);
                self.layers = layers;
                self.risky.clear();
                self.risky.extend(self.free.iter().zip(seen).map(|(free, seen)| free & !seen));
                return Ok(());
            }
        }
    }

    /// Extends `risky` from the dead ends to all that lead to one. Play does not go through a win.
    pub fn spread_risk(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        let mut frontier = self.risky.clone();
        let mut next = vec![0; frontier.len()];
        let mut seen: Vec<_> = frontier.iter().zip(self.layer(0)).map(|(a, b)| a | b).collect();
        while self.step_back(&frontier, &mut next, &mut seen) {
            budget.spend(next.len().div_ceil(WORDS_PER_WORK) as u64)?;
            self.risky.iter_mut().zip(&next).for_each(|(risky, next)| *risky |= next);
            std::mem::swap(&mut frontier, &mut next);
        }
        Ok(())
    }

    /// The greatest distance.
    pub fn hardest(&self) -> u32 {
        (self.layers.len() / self.free.len().max(1)).saturating_sub(1) as u32
    }

    /// The positions at `distance`.
    fn layer(&self, distance: u32) -> &[u64] {
        self.layers.chunks(self.free.len().max(1)).nth(distance as usize).unwrap_or(&[])
    }

    /// Each position at `distance` that powers no plate, as its number and whether it is risky.
    pub fn starts_at(&self, distance: u32) -> impl Iterator<Item = (usize, bool)> {
        let words = self.layer(distance).iter().zip(&self.unpowered).map(|(a, b)| a & b);
        words.enumerate().flat_map(move |(word, bits)| {
            set_bits(bits).map(move |bit| (word * 64 + bit, self.risky[word] >> bit & 1 == 1))
        })
    }

    /// The cells of the pieces in the position that has this number.
    pub fn anchors(&self, rules: &Rules, position: usize) -> Anchors {
        let (mut word, bit) = (position / 64, position as u8 % 64);
        let mut anchors = rules.start;
        let last = rules.bodies.len() - 1;
        for anchor in anchors[..last].iter_mut().rev() {
            *anchor = self.cells[word % self.cells.len()];
            word /= self.cells.len();
        }
        anchors[last] = Cell::new(bit % SIDE, bit / SIDE);
        anchors
    }

    /// The distance of the position in which the pieces are at `anchors`, unless it cannot be won.
    pub fn distance(&self, rules: &Rules, anchors: &Anchors) -> Option<u32> {
        let (word, bit) = self.place_of(rules, anchors)?;
        (0..=self.hardest()).find(|&distance| self.layer(distance)[word] & bit != 0)
    }

    /// Whether play from that position can reach a dead end, once the risk has been spread.
    pub fn is_risky(&self, rules: &Rules, anchors: &Anchors) -> bool {
        self.place_of(rules, anchors).is_none_or(|(word, bit)| self.risky[word] & bit != 0)
    }

    fn place_of(&self, rules: &Rules, anchors: &Anchors) -> Option<(usize, u64)> {
        let (last, others) = anchors[..rules.bodies.len()].split_last()?;
        let digit =
            |word, cell| Some(word * self.cells.len() + self.cells.binary_search(cell).ok()?);
        Some((others.iter().try_fold(0, digit)?, 1 << (last.y * SIDE + last.x)))
    }

    /// Fills in the board, the free cells and the first layer: the wins.
    fn lay_out(&mut self, rules: &Rules) {
        let board = &rules.board;
        self.cells.clear();
        self.cells.extend(board.floor());
        self.lines.clear();
        for dir in [Dir::Right, Dir::Down] {
            let number = |cell| self.cells.binary_search(&cell).ok();
            for &first in self.cells.iter().filter(|it| !board.is_floor(it.step(dir.opposite()))) {
                if board.is_floor(first.step(dir)) {
                    self.lines.push((0..).map_while(|n| number(first.stepped(dir, n))).collect());
                }
            }
        }

        let Some((last, others)) = rules.bodies.split_last() else { return };
        let bit = |cell: &Cell| 1u64 << (cell.y * SIDE + cell.x);
        let plates = |body, cell: &Cell| rules.powered_by(body, rules.index(*cell)).plates;
        let mut placings = vec![(self.cells.iter().map(bit).sum::<u64>(), 0)];
        for body in others {
            let mut longer = Vec::with_capacity(placings.len() * self.cells.len());
            for (free, powered) in placings {
                longer.extend(self.cells.iter().map(|cell| {
                    let free = if free & bit(cell) == 0 { 0 } else { free & !bit(cell) };
                    (free, powered + plates(body, cell))
                }));
            }
            placings = longer;
        }
        let on_plate: u64 = self.cells.iter().filter(|it| plates(last, it) > 0).map(bit).sum();
        let wins = |powered| if rules.is_won(powered, || 0, || 0) { u64::MAX } else { 0 };
        for list in [&mut self.free, &mut self.layers, &mut self.unpowered] {
            list.clear();
        }
        for (free, powered) in placings {
            self.free.push(free);
            self.layers.push(free & (wins(powered) & !on_plate | wins(powered + 1) & on_plate));
            self.unpowered.push(if powered == 0 { free & !on_plate } else { 0 });
        }
    }

    /// Sets `next` to the unseen positions that are one move before `frontier`, marks them seen and
    /// says whether there are any.
    fn step_back(&mut self, frontier: &[u64], next: &mut [u64], seen: &mut [u64]) -> bool {
        for ((next, &stops), &free) in next.iter_mut().zip(frontier).zip(&self.free) {
            *next = unslide_last(stops, free);
        }
        let mut stride = 1;
        while stride < frontier.len() {
            self.unslide_other(stride, frontier, next);
            stride *= self.cells.len();
        }
        let mut any = 0;
        for (next, seen) in next.iter_mut().zip(seen) {
            *next &= !*seen;
            *seen |= *next;
            any |= *next;
        }
        any != 0
    }

    /// Takes back the slides of the piece whose digit is worth `stride`.
    ///
    /// A slide from a cell ends where one from the next cell does if that is free, and otherwise on
    /// the spot. So one sweep against the direction of travel carries every stop to its starts.
    fn unslide_other(&mut self, stride: usize, frontier: &[u64], next: &mut [u64]) {
        let Self { cells, lines, free, carry, .. } = self;
        let span = stride * cells.len();
        let blocks = frontier.chunks(span).zip(free.chunks(span)).zip(next.chunks_mut(span));
        for ((stops, free), next) in blocks {
            if stops.iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            for line in lines.iter() {
                if stride == 1 {
                    sweep_words(line.iter(), stops, free, next);
                    sweep_words(line.iter().rev(), stops, free, next);
                } else {
                    sweep_rows(line.iter(), stride, stops, free, next, carry);
                    sweep_rows(line.iter().rev(), stride, stops, free, next, carry);
                }
            }
        }
    }
}

/// The positions in which a piece on this cell slides to a stop. Either the cell ahead is free and a
/// slide from there does so, or it is not free and this cell is a stop.
#[inline]
fn carried(from_ahead: u64, free_ahead: u64, stops: u64, free: u64) -> u64 {
    from_ahead & free | stops & !free_ahead
}

/// Sweeps one line, from the cell where slides end, for the piece whose digit is worth 1.
#[inline]
fn sweep_words<'a>(
    line: impl Iterator<Item = &'a usize>,
    stops: &[u64],
    free: &[u64],
    next: &mut [u64],
) {
    let (mut carry, mut free_ahead) = (0, 0);
    for &cell in line {
        carry = carried(carry, free_ahead, stops[cell], free[cell]);
        free_ahead = free[cell];
        next[cell] |= carry;
    }
}

/// The same sweep over `stride` neighbouring words at once, which compiles to vector code.
#[inline]
fn sweep_rows<'a>(
    mut line: impl Iterator<Item = &'a usize>,
    stride: usize,
    stops: &[u64],
    free: &[u64],
    next: &mut [u64],
    carry: &mut Vec<u64>,
) {
    let row = |cell: usize| cell * stride..(cell + 1) * stride;
    let Some(mut ahead) = line.next().copied() else { return };
    carry.clear();
    carry.extend_from_slice(&stops[row(ahead)]);
    for &cell in line {
        let inputs = stops[row(cell)].iter().zip(&free[row(cell)]).zip(&free[row(ahead)]);
        let outputs = carry.iter_mut().zip(&mut next[row(cell)]);
        for (((&stops, &free), &free_ahead), (carry, next)) in inputs.zip(outputs) {
            *carry = carried(*carry, free_ahead, stops, free);
            *next |= *carry;
        }
        ahead = cell;
    }
}

/// The cells from which the last piece slides to one of `stops`, those included.
///
/// For sliding right along one row, with the first column on the left:
///
/// ```text
/// free    1 1 1 1 0 1 1 1
/// stops   0 0 0 1 0 0 1 0
/// open    1 1 1 0 0 1 1 0    free, and so is the next cell
/// cells   0 0 0 1 0 0 0 0    stops that are not open, as a slide would pass the others
///         0 0 1 1 0 0 0 0    spread back over 1 open cell,
///         1 1 1 1 0 0 0 0    then over 2, then over 4
/// ```
#[inline]
fn unslide_last(stops: u64, free: u64) -> u64 {
    // Each `open` is the free cells from which the piece can go on in that direction.
    let fill = |open: u64, back: fn(u64, u32) -> u64, step: u32| {
        let (mut cells, mut open) = (stops & !open, open);
        for reach in [step, step * 2, step * 4] {
            cells |= open & back(cells, reach);
            open &= back(open, reach);
        }
        cells
    };
    let (higher, lower) = (|word, bits| word << bits, |word, bits| word >> bits);
    // Toward the higher bits, an addition's carry does the filling: the open run `0b01110` plus its
    // first cell `0b00010` is `0b10000`, which differs from it all along the run.
    let open_left = free & free << 1 & !FIRST_COLUMN;
    let left = open_left.wrapping_add((stops & !open_left) << 1 & open_left) ^ open_left;
    left & open_left
        | fill(open_left >> 1, lower, 1)
        | fill(free & free << 8, higher, 8)
        | fill(free & free >> 8, lower, 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_piece_comes_from_along_the_runs_that_end_at_a_stop() {
        // The row of the worked example, with its first column in the lowest bit.
        let (free, stops) = (0b1110_1111, 0b0100_1000);
        assert_eq!(unslide_last(stops, free) & !stops, 0b0000_0111);
        // A corner is reached along its row and its column, and never round the board's edge.
        assert_eq!(unslide_last(1, u64::MAX), 0xff | FIRST_COLUMN);
    }
}
