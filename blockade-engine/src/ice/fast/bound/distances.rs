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

/// The stretches of rows and of columns along which a body can slide.
pub struct Lines([Vec<Line>; 2]);

/// The indices that a body's anchor has along one stretch.
struct Line {
    first: usize,
    last: usize,
    step: usize,
}

impl Lines {
    pub fn new(rules: &Rules, body: &Body) -> Self {
        let (width, height) = (rules.board.width(), rules.board.height());
        let along = |dir: Dir, lanes: u8, length: u8, step: usize| {
            let mut lines = Vec::with_capacity(2 * usize::from(lanes));
            for lane in (0..lanes).filter(|_| body.pickable) {
                let mut open: Option<Line> = None;
                for place in 0..length {
                    let at = if dir.is_horizontal() {
                        Cell::new(place, lane)
                    } else {
                        Cell::new(lane, place)
                    };
                    let (fits, index) = (rules.fits(body, at), rules.index(at));
                    match &mut open {
                        Some(line) if fits && !rules.is_fenced(at, dir.opposite()) => {
                            line.last = index
                        }
                        _ => {
                            lines.extend(open.filter(|line| line.last > line.first));
                            open = fits.then_some(Line { first: index, last: index, step });
                        }
                    }
                }
                lines.extend(open.filter(|line| line.last > line.first));
            }
            lines
        };
        Self([
            along(Dir::Right, height, width, 1),
            along(Dir::Down, width, height, 1 << rules.column_bits),
        ])
    }

    /// Lowers each cell's moves to one more than the least on any line through it, until none falls.
    pub fn spread(&self, table: &mut [Distances]) {
        // A pass along the rows leaves them settled until one along the columns changes something.
        for (pass, lines) in self.0.iter().cycle().enumerate() {
            let mut fell = false;
            for &Line { first, last, step } in lines {
                let line = &mut table[first..=last];
                let least = line.iter().step_by(step).fold(Distances::NEVER, |a, &b| a.min(b));
                let least = least.one_more();
                for moves in line.iter_mut().step_by(step) {
                    fell |= moves.min(least) != *moves;
                    *moves = moves.min(least);
                }
            }
            if !fell && pass > 0 {
                return;
            }
        }
    }
}
