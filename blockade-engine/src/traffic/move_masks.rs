//! Finding every car's moves at once, with one bit for each *slot*: one car at one offset.
//!
//! A car's slots have consecutive bits, and the next car's follow. The examples in this file write
//! the lowest bit on the left, so that `<< 1` moves right, and use this board:
//!
//! ```text
//!                     slot        A0 A1 A2 A3 B0 B1
//! . A A . B           firsts       1  0  0  0  1  0
//! . . . . B           taken        0  1  0  0  1  0
//! . . . . .           overlapped   0  0  0  1  0  0    A at offset 3 would overlap B
//! ```

use std::ops::{Range, RangeInclusive};

use super::position::{CARS_A_WORD, OFFSET_BITS, OFFSET_MASK, Position};
use super::{Car, Level};
use crate::grid::Cell;

const SIDE: usize = Level::MAX_SIDE as usize;

/// A car and the stretch of its lane that it could ever reach.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub car: Car,
    pub offsets: RangeInclusive<u8>,
    /// What to add to an offset, wrapping, to get its number among the slots of all cars.
    base: usize,
}

impl Track {
    /// The track of each car. Walls and the other cars of its lane limit it.
    pub fn all(level: &Level) -> Vec<Self> {
        let mut slots = 0;
        let track = |&car: &Car| {
            let room = |dir| {
                let ahead = (1..).map(|steps| car.end(dir).stepped(dir, steps));
                ahead.take_while(|&cell| level.board.is_floor(cell)).count() as u8
            };
            let taken = |offsets: Range<u8>| {
                let lane =
                    level.cars.iter().filter(|it| it.axis == car.axis && it.lane() == car.lane());
                lane.filter(|it| offsets.contains(&it.offset())).map(|it| it.length).sum::<u8>()
            };
            let (here, forward) = (car.offset(), car.axis.forward());
            let (first, last) = (here - room(forward.opposite()), here + room(forward));
            let offsets = first + taken(first..here)..=last - taken(here + 1..last + car.length);
            let base = usize::wrapping_sub(slots, usize::from(*offsets.start()));
            slots += offsets.len();
            Self { car, offsets, base }
        };
        level.cars.iter().map(track).collect()
    }

    pub fn slots(&self) -> impl Iterator<Item = Car> {
        self.offsets.clone().map(|offset| self.car.at_offset(offset))
    }
}

/// Some cars whose slots fit one word. On a 6×6 board that is nearly always all of them.
#[derive(Clone, Debug)]
pub(super) struct CarGroup {
    /// The car and the offset of each bit.
    slots: [(u8, u8); 64],
    /// The bits in use, and those that are a car's first.
    all: u64,
    firsts: u64,
    /// What each slot of any car does to these bits.
    effects: Vec<Occupancy>,
    /// For each car of any group: the bits that cross its track, and those of the cars up to it.
    rivals: Vec<(u64, u64)>,
}

/// Where cars are, as the bits of one group.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Occupancy {
    /// The slots that another car overlaps.
    overlapped: u64,
    /// The slots that cars are in.
    taken: u64,
}

impl CarGroup {
    /// As few groups as hold all the cars, in order.
    pub fn all(tracks: &[Track]) -> Vec<Self> {
        let (mut groups, mut first) = (Vec::new(), 0);
        while first < tracks.len() {
            let mut bits = 0;
            let fits = |track: &&Track| {
                bits += track.offsets.len();
                bits <= 64
            };
            let end = first + tracks[first..].iter().take_while(fits).count();
            groups.push(Self::new(tracks, first..end));
            first = end;
        }
        groups
    }

    fn new(tracks: &[Track], members: Range<usize>) -> Self {
        let index = |cell: Cell| usize::from(cell.y) * SIDE + usize::from(cell.x);
        let (mut slots, mut firsts, mut bit) = ([(0, 0); 64], 0, 0);
        let mut covering = [0u64; SIDE * SIDE];
        for piece in members.clone() {
            firsts |= 1 << bit;
            for car in tracks[piece].slots() {
                car.cells().for_each(|cell| covering[index(cell)] |= 1 << bit);
                slots[bit] = (piece as u8, car.offset());
                bit += 1;
            }
        }
        let (mut effects, mut rivals) = (Vec::with_capacity(64), Vec::with_capacity(tracks.len()));
        let mut all = 0u64;
        for (piece, track) in tracks.iter().enumerate() {
            let count = if members.contains(&piece) { track.offsets.len() } else { 0 };
            // For B, `all` is 111100 so far. Adding 1 carries into its first bit, 000010, and
            // taking that from the bit past its last leaves its own, 000011.
            let first = all.wrapping_add(1);
            let (own, mut crossing) = ((first << count).wrapping_sub(first), 0);
            for (place, car) in track.slots().enumerate() {
                let overlapped =
                    car.cells().fold(0, |all, cell| all | covering[index(cell)]) & !own;
                effects.push(Occupancy { overlapped, taken: first << place & own });
                crossing |= overlapped;
            }
            all |= own;
            rivals.push((crossing, all));
        }
        Self { slots, all, firsts, effects, rivals }
    }

    /// Where the cars of `at` are, as this group's bits: the union of each car's effect.
    #[inline(always)]
    pub fn occupancy<const WORDS: usize>(
        &self,
        tracks: &[Track],
        at: &Position<WORDS>,
    ) -> Occupancy {
        let mut sum = Occupancy::default();
        for (tracks, mut word) in tracks.chunks(CARS_A_WORD).zip(at.0) {
            for track in tracks {
                let effect = self.effects[track.base.wrapping_add((word & OFFSET_MASK) as usize)];
                sum.overlapped |= effect.overlapped;
                sum.taken |= effect.taken;
                word >>= OFFSET_BITS;
            }
        }
        sum
    }

    /// The slots that cars can slide to.
    #[inline(always)]
    pub fn reach(&self, Occupancy { overlapped, taken }: Occupancy) -> u64 {
        let free = self.all & !overlapped;
        // Forward, the carry of an addition runs through every car's free slots at once. Leaving
        // out each car's first slot keeps a carry from running on into the next car.
        //
        //     onward                 0 1 1 0  0 1
        //     taken << 1 & onward    0 0 1 0  0 1    the first step of each car, if it is free
        //     their sum              0 1 0 1  0 0    the carry clears each run of free slots
        //     forward                0 0 1 0  0 1    what it cleared: A2 and B1
        let onward = free & !self.firsts;
        let forward = (onward.wrapping_add(taken << 1 & onward) ^ onward) & onward;
        // Carries do not run the other way, so backward the distance doubles instead (a Kogge-Stone
        // fill). `open` has the slots that start a free run of `distance` within one car.
        //
        //     open                   1 1 1 0  1 1
        //     taken >> 1             1 0 0 1  0 0
        //     backward               1 1 0 0  1 0    where both agree, A0, joins what was taken
        let (mut backward, mut open) = (taken, free & !(self.firsts >> 1));
        for distance in [1, 2, 4, 8] {
            backward |= open & backward >> distance;
            open &= open >> distance;
        }
        (forward | backward) & !taken
    }

    /// The part of the reach that `piece`'s last move could not have affected, of that car and
    /// those before it: what they could reach even if `piece` filled its whole track.
    #[inline(always)]
    pub fn unaffected(&self, occupancy: Occupancy, piece: usize) -> u64 {
        let (crossing, earlier) = self.rivals[piece];
        earlier & self.reach(Occupancy { overlapped: occupancy.overlapped | crossing, ..occupancy })
    }

    /// The car and the offset of each of `bits`. `bits & (bits - 1)` drops the lowest: 00101 less 1
    /// is 11001, and the two share 00001.
    #[inline(always)]
    pub fn each(&self, mut bits: u64, mut visit: impl FnMut(usize, u8)) {
        while bits != 0 {
            let (piece, offset) = self.slots[bits.trailing_zeros() as usize % 64];
            visit(piece.into(), offset);
            bits &= bits - 1;
        }
    }
}
