//! Distances for a piece that may stop anywhere and pass through the others.

use crate::grid::{Cell, Dir};
use crate::ice::rules::{Body, Rules};

/// Longer distances count as this, so that a sum of four cannot pass for `NEVER`.
const FAR: u8 = 60;
/// The distance to what cannot be reached.
pub const NEVER: u8 = u8::MAX;
/// The bytes of the vector registers that every platform has.
pub const LANES: usize = 16;

/// Sixteen distances side by side, which compiles to vector code.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub struct Distances(pub [u8; LANES]);

impl Distances {
    pub const NEVER: Self = Self([NEVER; LANES]);

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, u8::min)
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, u8::saturating_add)
    }

    #[inline(always)]
    pub fn least(self) -> u8 {
        self.0.into_iter().fold(NEVER, u8::min)
    }

    /// One move more, except that `FAR` and `NEVER` stay as they are.
    #[inline(always)]
    fn one_more(self) -> Self {
        Self(self.0.map(|moves| moves.max(moves.saturating_add(1).min(FAR))))
    }
}

/// The stretches of a row or column along which a body can slide, as indices of its anchor: the
/// first, the last and the step between them.
pub struct Lines(Vec<(usize, usize, usize)>);

impl Lines {
    pub fn new(rules: &Rules, body: &Body) -> Self {
        let fits = |cell| rules.fits(body, cell);
        let mut lines = Vec::with_capacity(64);
        for (dir, step) in [(Dir::Right, 1), (Dir::Down, 1 << rules.column_bits)] {
            let goes_on = |at: Cell, dir| fits(at.step(dir)) && !rules.square(at).is_fenced(dir);
            for first in rules.board.floor().filter(|&it| fits(it) && !goes_on(it, dir.opposite()))
            {
                let length = (0..).take_while(|&it| goes_on(first.stepped(dir, it), dir)).count();
                if length > 0 {
                    lines.push((rules.index(first), rules.index(first) + length * step, step));
                }
            }
        }
        Self(if body.pickable { lines } else { Vec::new() })
    }

    /// Lowers each cell's moves to one more than the least on any line through it, until none falls.
    pub fn spread(&self, table: &mut [Distances]) {
        let mut fell = true;
        while std::mem::take(&mut fell) {
            for &(first, last, step) in &self.0 {
                let line = &mut table[first..=last];
                let least =
                    line.iter().step_by(step).fold(Distances::NEVER, |a, &b| a.min(b)).one_more();
                for moves in line.iter_mut().step_by(step) {
                    fell |= moves.min(least) != *moves;
                    *moves = moves.min(least);
                }
            }
        }
    }
}
