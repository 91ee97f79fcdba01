//! The moves from a position, as searches know them.

use std::hint::select_unpredictable;

use super::rules::slots;
use super::{Key, Space};
use crate::grid::{Cell, Dir};

/// How many bodies' slides are gathered before they are played.
const BODIES_AT_ONCE: usize = 8;

/// A move as searches know it. They cannot number pieces, so it names one by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The piece's anchor before the move.
    pub from: Cell,
    /// Its anchor afterwards.
    pub to: Cell,
    /// Which way it goes.
    pub dir: Dir,
}

impl Slide {
    /// The directions, a bit each, that a search has to try for the single block at `from` just
    /// after this slide. It can skip turning back, and for a block earlier on the board, the
    /// slides that keep clear of this one and so could have come first.
    #[inline(always)]
    pub(super) fn leaves_fresh(self, from: Cell) -> u32 {
        let back = u32::from(from == self.to) << self.dir.opposite() as u32;
        !((u32::from(is_earlier(from, self.from)) * self.clear_ways(from)) | back)
    }

    /// The same for a search backward, which has just undone this slide: the directions that the
    /// block at `to` may have come from. Its stopper is behind it, so both ways must be clear.
    #[inline(always)]
    pub(super) fn leaves_fresh_before(self, to: Cell) -> u32 {
        let clear = self.clear_ways(to);
        !(u32::from(is_earlier(to, self.to)) * (clear & (clear << 2 | clear >> 2)))
    }

    /// The directions in which a block at `from` surely keeps clear of this slide.
    #[inline(always)]
    fn clear_ways(self, from: Cell) -> u32 {
        // The slide's path with the cell that stops it, which may be off the board.
        let ends = |from: u8, to: u8| {
            let (from, to) = (i32::from(from), i32::from(to));
            let stop = to + (to - from).signum();
            (from.min(stop), from.max(stop))
        };
        let ((left, right), (top, bottom)) =
            (ends(self.from.x, self.to.x), ends(self.from.y, self.to.y));
        let (x, y) = (i32::from(from.x), i32::from(from.y));
        let but = |outside: bool, dir: Dir| u32::from(outside) * (15 ^ 1 << dir as u32);
        but(x < left, Dir::Right)
            | but(x > right, Dir::Left)
            | but(y < top, Dir::Down)
            | but(y > bottom, Dir::Up)
    }
}

/// Reading order, without a branch.
#[inline(always)]
fn is_earlier(cell: Cell, other: Cell) -> bool {
    u16::from_le_bytes([cell.x, cell.y]) < u16::from_le_bytes([other.x, other.y])
}

impl<const WORDS: usize> Space<WORDS> {
    /// Calls `visit` with each legal slide and the position after it. `wanted` gives the directions
    /// to try for the piece at a cell, a bit each.
    #[inline]
    pub(super) fn slides(
        &self,
        key: &Key<WORDS>,
        wanted: impl Fn(Cell) -> u32,
        mut visit: impl FnMut(Slide, Key<WORDS>),
    ) {
        let rules = &self.rules;
        let anchors = self.unpack(key);
        let mut scene = rules.scene(&anchors, self.parts_on(key));
        let switches = if self.has_circuit() { self.powered(key).switches } else { 0 };

        for (chunk, bodies) in rules.bodies.chunks(BODIES_AT_ONCE).enumerate() {
            // Which slides are legal cannot be predicted, so they are gathered without a branch.
            let (first, mut gaps, mut legal) = (chunk * BODIES_AT_ONCE, [0u32; BODIES_AT_ONCE], 0);
            for (place, body) in bodies.iter().enumerate().filter(|(_, body)| body.movable) {
                let from = anchors[first + place];
                let [up, right, down, left] = body.gaps(&mut scene, from);
                gaps[place] = u32::from_le_bytes([up, right, down, left]);
                let open =
                    |gap: u8, dir: Dir| u32::from((gap > 0) | (rules.lights != 0)) << dir as u32;
                let open = open(up, Dir::Up)
                    | open(right, Dir::Right)
                    | open(down, Dir::Down)
                    | open(left, Dir::Left);
                legal |= u64::from(open & wanted(from)) << (place * 4);
            }
            for bit in slots(legal) {
                let (slot, dir) = (first + bit / 4, Dir::ALL[bit % 4]);
                let (body, from, mut next) = (&rules.bodies[slot], anchors[slot], *key);
                let mut to =
                    from.stepped(dir, (gaps[bit / 4 % BODIES_AT_ONCE] >> (bit % 4 * 8)) as u8);
                self.sort_in(&mut next, slot, body.class, rules.index(to));
                if rules.lights != 0 {
                    let mut pushed = anchors;
                    pushed[slot] = to;
                    if rules.lights_ahead(&pushed, slot, dir) != 0 {
                        body.toggle(&mut scene, from);
                        rules.push(&scene, &mut pushed, slot, dir, |_, _| {});
                        body.toggle(&mut scene, from);
                        (to, next) = (pushed[slot], self.pack(&pushed));
                    }
                    if to == from {
                        continue;
                    }
                }
                if let Some(automaton) = &self.automaton {
                    // What was pushed is light, and so powers nothing.
                    let powers = |cell| rules.sense(body, rules.index(cell)).switches;
                    let switches = switches & !powers(from) | powers(to);
                    let state = automaton.borrow_mut().tick(Self::state(key), switches);
                    next = Self::with_state(next, state);
                }
                visit(Slide { from, to, dir }, next);
            }
        }
    }

    /// The slide that led from `last` to `key`, where it moved one body.
    #[inline]
    pub(super) fn slide_between(&self, last: &Key<WORDS>, key: &Key<WORDS>) -> Slide {
        // Keeping twins sorted shifts those in between, so the ends of the run that differs tell.
        let differs = |slot| u64::from(self.field(last, slot) != self.field(key, slot)) << slot;
        let run: u64 = (0..self.rules.bodies.len()).map(differs).sum();
        let (low, high) = (run.trailing_zeros() as usize, run.ilog2() as usize);
        let rises = self.field(key, low) > self.field(last, low);
        let (left, taken) = select_unpredictable(rises, (low, high), (high, low));
        let from = self.rules.cell(self.field(last, left));
        let to = self.rules.cell(self.field(key, taken));
        let dirs = [[Dir::Up, Dir::Down], [Dir::Left, Dir::Right]];
        Slide { from, to, dir: dirs[usize::from(from.y == to.y)][usize::from(rises)] }
    }
}
