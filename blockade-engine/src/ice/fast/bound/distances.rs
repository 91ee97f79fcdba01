//! Distances for a piece that may stop anywhere and pass through the others.

use wide::u8x16;

use crate::grid::{Cell, Dir};
use crate::ice::rules::{Body, Rules};

/// Longer distances count as this, so that a sum of four cannot pass for `NEVER`.
pub const FAR: u8 = 60;
/// The distance to what cannot be reached.
pub const NEVER: u8 = u8::MAX;
/// The bytes of the vector registers that every platform has.
pub const LANES: usize = 16;

/// Sixteen distances side by side, in one vector register.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub struct Distances(pub [u8; LANES]);

impl Distances {
    pub const NEVER: Self = Self([NEVER; LANES]);

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u8x16, u8x16) -> u8x16) -> Self {
        Self(combine(self.0.into(), other.0.into()).into())
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, u8x16::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, u8x16::max)
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, u8x16::saturating_add)
    }

    #[inline(always)]
    pub fn least(self) -> u8 {
        self.fold(Self::min)
    }

    #[inline(always)]
    pub fn most(self) -> u8 {
        self.fold(Self::max)
    }

    /// Combines all lanes by folding the upper half onto the lower, four times. For the least of
    /// `[5, 3, 2, 7]` that gives `[2, 3]`, then `[2]`.
    #[inline(always)]
    fn fold(self, combine: impl Fn(Self, Self) -> Self) -> u8 {
        let upper =
            |it: Self, lanes| Self(std::array::from_fn(|lane| it.0[(lane + lanes) % LANES]));
        let halve = |it, lanes| combine(it, upper(it, lanes));
        halve(halve(halve(halve(self, 8), 4), 2), 1).0[0]
    }

    /// Lowers one lane to `moves`, unless it is lower.
    #[inline(always)]
    pub fn lower(&mut self, lane: usize, moves: u8) {
        self.0[lane] = self.0[lane].min(moves);
    }

    /// One move more, except that `FAR` and `NEVER` stay as they are.
    #[inline(always)]
    fn one_more(self) -> Self {
        self.max(self.plus(Self([1; LANES])).min(Self([FAR; LANES])))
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
                let (mut least, mut most) = (Distances::NEVER, Distances([0; LANES]));
                for &moves in line.iter().step_by(step) {
                    (least, most) = (least.min(moves), most.max(moves));
                }
                let ceiling = least.one_more();
                if most.min(ceiling) != most {
                    line.iter_mut().step_by(step).for_each(|moves| *moves = moves.min(ceiling));
                    fell = true;
                }
            }
            if !fell && pass > 0 {
                return;
            }
        }
    }
}
