//! Shortening a win by annealing: small changes to it are kept if it still wins.

use super::move_masks::Track;
use super::{Car, Level, Move};
use crate::grid::Cell;
use crate::search::Budget;
use crate::search::beam::scramble;

const SIDE: usize = Level::MAX_SIDE as usize;
/// Replaying this many moves takes about as long as storing a position.
const MOVES_A_WORK: usize = 16;
/// The steps in which the annealing cools.
const DEGREES: usize = 256;

/// A car, and the offset that it goes to.
type Step = (u8, u8);
/// One bit for each cell that a car covers: by rows, and again by columns.
type Lanes = [[u16; SIDE]; 2];

pub(super) struct Shortener<'a> {
    tracks: &'a [Track],
    goal: u8,
    lanes: Lanes,
    offsets: [u8; SIDE * SIDE],
}

impl<'a> Shortener<'a> {
    pub fn new(level: &Level, tracks: &'a [Track], goal: u8) -> Self {
        let (mut lanes, mut offsets) = ([[0; SIDE]; 2], [0; SIDE * SIDE]);
        for (car, offset) in level.cars.iter().zip(&mut offsets) {
            *offset = car.offset();
            for Cell { x, y } in car.cells() {
                lanes[0][usize::from(y)] |= 1 << x;
                lanes[1][usize::from(x)] |= 1 << y;
            }
        }
        Self { tracks, goal, lanes, offsets }
    }

    /// A win that is no longer than `win`. It stops early at one of `at_least` moves.
    pub fn shorten(
        &self,
        win: &[Move],
        at_least: usize,
        salt: u64,
        budget: &mut Budget,
    ) -> Vec<Move> {
        let mut plan = self.steps(win);
        // The player's last move is left out of a plan, as it is made as soon as it can be.
        plan.pop();
        let (mut best, mut trial) = (plan.clone(), Vec::new());
        let degree = budget.left() / DEGREES as u64;
        for count in 0.. {
            let cost = 1 + plan.len() / MOVES_A_WORK;
            if budget.spend(cost as u64).is_err() || best.len() < at_least || plan.is_empty() {
                break;
            }
            let mut lots = scramble(salt ^ count);
            let mut draw = |below: usize| {
                let wide = u128::from(lots) * below as u128;
                lots = wide as u64;
                (wide >> 64) as usize
            };
            trial.clone_from(&plan);
            self.change(&mut trial, &mut draw);
            // The chance that a longer win is kept falls evenly from certainty to nothing.
            let is_kept =
                trial.len() <= plan.len() || draw(DEGREES) as u64 * degree < budget.left();
            if is_kept && self.wins(&mut trial) {
                std::mem::swap(&mut plan, &mut trial);
                if plan.len() < best.len() {
                    best.clone_from(&plan);
                }
            }
        }
        best.push((0, self.goal));
        self.moves(&best)
    }

    /// Drops a step, makes it earlier or later, sends it elsewhere, or adds one.
    fn change(&self, plan: &mut Vec<Step>, draw: &mut impl FnMut(usize) -> usize) {
        let (kind, index, other) = (draw(8), draw(plan.len()), draw(plan.len()));
        let piece = if kind == 7 { draw(self.tracks.len()) } else { plan[index].0.into() };
        let offsets = &self.tracks[piece].offsets;
        let fresh = (piece as u8, offsets.start() + draw(offsets.len()) as u8);
        match kind {
            0 => _ = plan.remove(index),
            1 | 2 => {
                let step = plan.remove(index);
                plan.insert(other, step);
            }
            3 => {
                let near = (index + 1 + other % 3).min(plan.len() - 1);
                plan.swap(index, near);
            }
            4 | 5 => plan[index] = fresh,
            _ => plan.insert(other, fresh),
        }
    }

    /// Whether `plan` clears the player's way. If so, it is cut to the steps that could be made
    /// until then.
    fn wins(&self, plan: &mut Vec<Step>) -> bool {
        let (mut lanes, mut offsets, mut made) = (self.lanes, self.offsets, 0);
        for index in 0..plan.len() {
            let (piece, to) = plan[index];
            let (car, from) = (self.tracks[usize::from(piece)].car, offsets[usize::from(piece)]);
            if from == to || !self.is_clear(&lanes, piece.into(), from, to) {
                continue;
            }
            let mut changed = (bits(car.length) << from) ^ (bits(car.length) << to);
            lanes[car.axis as usize][usize::from(car.lane())] ^= changed;
            while changed != 0 {
                lanes[1 - car.axis as usize][changed.trailing_zeros() as usize] ^= 1 << car.lane();
                changed &= changed - 1;
            }
            offsets[usize::from(piece)] = to;
            plan[made] = (piece, to);
            made += 1;
            if self.is_clear(&lanes, 0, offsets[0], self.goal) {
                plan.truncate(made);
                return true;
            }
        }
        false
    }

    /// Walls need no test, as every offset of a plan is on its car's track.
    #[inline]
    fn is_clear(&self, lanes: &Lanes, piece: usize, from: u8, to: u8) -> bool {
        let car = self.tracks[piece].car;
        let swept = bits(from.abs_diff(to) + car.length) << from.min(to);
        lanes[car.axis as usize][usize::from(car.lane())] & swept == bits(car.length) << from
    }

    fn steps(&self, moves: &[Move]) -> Vec<Step> {
        let mut offsets = self.offsets;
        let step = |&Move { piece, dir, steps }: &Move| {
            let car = self.tracks[piece].car.at_offset(offsets[piece]);
            offsets[piece] = Car { at: car.at.stepped(dir, steps), ..car }.offset();
            (piece as u8, offsets[piece])
        };
        moves.iter().map(step).collect()
    }

    fn moves(&self, plan: &[Step]) -> Vec<Move> {
        let mut offsets = self.offsets;
        let slide = |&(piece, to): &Step| {
            let piece = usize::from(piece);
            let from = std::mem::replace(&mut offsets[piece], to);
            let forward = self.tracks[piece].car.axis.forward();
            let dir = if to > from { forward } else { forward.opposite() };
            Move { piece, dir, steps: to.abs_diff(from) }
        };
        plan.iter().map(slide).collect()
    }
}

/// The lowest `count` bits.
pub(super) const fn bits(count: u8) -> u16 {
    ((1u32 << count) - 1) as u16
}
