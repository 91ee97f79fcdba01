//! The reverse search of small plain boards, 64 positions to a word.
//!
//! This is a second statement of sliding, kept for its speed and tested against the first. For each
//! placing of all pieces but the last there is one word, with a bit for each cell of the last.

use super::rules::{Anchors, Rules, slots};
use crate::grid::{Cell, Dir};
use crate::search::{Budget, GaveUp};

const MOST_WORDS: usize = 1 << 18;
/// A word of a layer takes about as long as this fraction of a stored position.
const WORDS_PER_WORK: usize = 4;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The distance of every placing of single blocks on a board of up to 8×8.
#[derive(Clone, Debug, Default)]
pub(super) struct Dense {
    /// The floor. Each piece but the last is one digit of a word's index, in base `cells.len()`.
    cells: Vec<Cell>,
    /// Each stretch of floor along a row or column, as indices into `cells`.
    lines: Vec<Vec<usize>>,
    /// Where the last piece can stand; nowhere if two of the others overlap.
    free: Vec<u64>,
    /// The positions at each distance, one layer after another.
    layers: Vec<u64>,
    /// The positions that power no plate.
    pub unpowered: Vec<u64>,
    /// The positions from which play can reach a dead end.
    pub risky: Vec<u64>,
    carry: Vec<u64>,
}

impl Dense {
    /// Whether the kernel knows every rule that these pieces meet, and its tables stay small.
    pub fn suits(rules: &Rules) -> bool {
        let others = rules.bodies.len().saturating_sub(1) as u32;
        rules.board.width().max(rules.board.height()) <= 8
            && rules.bodies.iter().all(|body| body.limbs.is_empty() && !body.light && body.movable)
            && others > 0
            && rules.board.floor_count().checked_pow(others).is_some_and(|n| n <= MOST_WORDS)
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
    pub fn layer(&self, distance: u32) -> &[u64] {
        self.layers.chunks(self.free.len().max(1)).nth(distance as usize).unwrap_or(&[])
    }

    /// The cells of the pieces at one bit of one word.
    pub fn anchors(&self, rules: &Rules, mut word: usize, bit: usize) -> Anchors {
        let mut anchors = rules.start;
        let last = rules.bodies.len() - 1;
        for anchor in anchors[..last].iter_mut().rev() {
            *anchor = self.cells[word % self.cells.len()];
            word /= self.cells.len();
        }
        anchors[last] = Cell::new(bit as u8 % 8, bit as u8 / 8);
        anchors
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
        let bit = |cell: &Cell| 1u64 << (cell.y * 8 + cell.x);
        let plates = |body, cell: &Cell| rules.sense(body, rules.index(*cell)).plates;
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
        let wins = |powered| if rules.is_won(powered, || 0) { u64::MAX } else { 0 };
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

/// The starts that slide to a stop, given those of the cell ahead.
#[inline]
fn carried(from_ahead: u64, free_ahead: u64, stops: u64, free: u64) -> u64 {
    from_ahead & free | stops & !free_ahead
}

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
    // Toward the higher bits, an addition's carry does the filling.
    let open_left = free & free << 1 & !FIRST_COLUMN;
    let left = open_left.wrapping_add((stops & !open_left) << 1 & open_left) ^ open_left;
    left & open_left
        | fill(open_left >> 1, lower, 1)
        | fill(free & free << 8, higher, 8)
        | fill(free & free >> 8, lower, 8)
}

/// Each set bit of some words, as its word and its bit.
pub(super) fn bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = (usize, usize)> {
    words.enumerate().flat_map(|(word, bits)| slots(bits).map(move |bit| (word, bit)))
}
