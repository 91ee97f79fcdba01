//! Finding every car's moves at once. A berth is one car at one offset, and has one bit.

use std::ops::{Range, RangeInclusive};

use super::position::{CARS_A_WORD, Position};
use super::{Car, Level};
use crate::grid::Cell;

const SIDE: usize = Level::MAX_SIDE as usize;

/// A car and the stretch of its lane that it could ever reach.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub car: Car,
    pub offsets: RangeInclusive<u8>,
    /// What to add to an offset, wrapping, to get its number among the berths of all cars.
    base: usize,
}

impl Track {
    /// The track of each car. Walls and the other cars of its lane limit it.
    pub fn all(level: &Level) -> Vec<Self> {
        let mut berths = 0;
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
            let base = usize::wrapping_sub(berths, usize::from(*offsets.start()));
            berths += offsets.len();
            Self { car, offsets, base }
        };
        level.cars.iter().map(track).collect()
    }

    pub fn berths(&self) -> impl Iterator<Item = Car> {
        self.offsets.clone().map(|offset| self.car.at_offset(offset))
    }
}

/// Some cars whose berths fit one word. On a 6×6 board that is nearly always all of them.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// The car and the offset of each bit.
    berths: [(u8, u8); 64],
    /// The bits in use, and those that are a car's first.
    all: u64,
    firsts: u64,
    /// What each berth of any car does to these bits.
    effects: Vec<Occupancy>,
    /// For each car of any group: the bits that cross its track, and those of the cars up to it.
    rivals: Vec<(u64, u64)>,
}

/// Where cars are, as the bits of one group.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Occupancy {
    /// The berths that another car overlaps.
    overlapped: u64,
    /// The berths that cars are in.
    taken: u64,
}

impl Group {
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
        let (mut berths, mut firsts, mut bit) = ([(0, 0); 64], 0, 0);
        let mut covering = [0u64; SIDE * SIDE];
        for piece in members.clone() {
            firsts |= 1 << bit;
            for car in tracks[piece].berths() {
                car.cells().for_each(|cell| covering[index(cell)] |= 1 << bit);
                berths[bit] = (piece as u8, car.offset());
                bit += 1;
            }
        }
        let (mut effects, mut rivals) = (Vec::with_capacity(64), Vec::with_capacity(tracks.len()));
        let mut all = 0u64;
        for (piece, track) in tracks.iter().enumerate() {
            let count = if members.contains(&piece) { track.offsets.len() } else { 0 };
            let first = all.wrapping_add(1);
            let (own, mut crossing) = ((first << count).wrapping_sub(first), 0);
            for (place, car) in track.berths().enumerate() {
                let overlapped =
                    car.cells().fold(0, |all, cell| all | covering[index(cell)]) & !own;
                effects.push(Occupancy { overlapped, taken: first << place & own });
                crossing |= overlapped;
            }
            all |= own;
            rivals.push((crossing, all));
        }
        Self { berths, all, firsts, effects, rivals }
    }

    #[inline]
    pub fn occupancy<const WORDS: usize>(
        &self,
        tracks: &[Track],
        at: &Position<WORDS>,
    ) -> Occupancy {
        let mut sum = Occupancy::default();
        for (tracks, mut word) in tracks.chunks(CARS_A_WORD).zip(at.0) {
            for track in tracks {
                let effect = self.effects[track.base.wrapping_add(word as usize & 15)];
                sum.overlapped |= effect.overlapped;
                sum.taken |= effect.taken;
                word >>= 4;
            }
        }
        sum
    }

    /// The berths that cars can slide to.
    #[inline]
    pub fn reach(&self, Occupancy { overlapped, taken }: Occupancy) -> u64 {
        let free = self.all & !overlapped;
        // Forward, the carry of an addition runs through every car's free berths at once.
        let onward = free & !self.firsts;
        let forward = (onward.wrapping_add(taken << 1 & onward) ^ onward) & onward;
        let (mut backward, mut open) = (taken, free & !(self.firsts >> 1));
        for distance in [1, 2, 4, 8] {
            backward |= open & backward >> distance;
            open &= open >> distance;
        }
        (forward | backward) & !taken
    }

    /// The part of the reach that `piece`'s last move could not have affected, of that car and
    /// those before it.
    #[inline]
    pub fn unaffected(&self, occupancy: Occupancy, piece: usize) -> u64 {
        let (crossing, earlier) = self.rivals[piece];
        earlier & self.reach(Occupancy { overlapped: occupancy.overlapped | crossing, ..occupancy })
    }

    /// The car and the offset of each of `bits`.
    #[inline]
    pub fn each(&self, mut bits: u64, mut visit: impl FnMut(usize, u8)) {
        while bits != 0 {
            let (piece, offset) = self.berths[bits.trailing_zeros() as usize % 64];
            visit(piece.into(), offset);
            bits &= bits - 1;
        }
    }
}
