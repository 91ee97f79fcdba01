//! The rules in the form that searches use.

use std::hash::{Hash, Hasher};

use super::{Axis, Car, Level, Move};
use crate::grid::Cell;
use crate::search::Puzzle;

const SIDE: usize = Level::MAX_SIDE as usize;
const CARS_A_WORD: usize = 16;

/// How far along its lane each car stands, in four bits a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Position<WORDS> {
    /// How far along its lane car number `car` stands.
    #[inline]
    pub const fn offset(&self, car: usize) -> u8 {
        (self.0[car / CARS_A_WORD % WORDS] >> (car % CARS_A_WORD * 4)) as u8 & 15
    }

    #[inline]
    const fn moved(mut self, car: usize, from: u8, to: u8) -> Self {
        self.0[car / CARS_A_WORD % WORDS] ^= ((from ^ to) as u64) << (car % CARS_A_WORD * 4);
        self
    }
}

// An array would hash its length too, which doubles the cost for one word.
impl<const WORDS: usize> Hash for Position<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// A set of cells, held both by row and by column so that any lane is one word.
#[derive(Clone, Copy, Debug, Default)]
struct Lanes([u16; 2 * SIDE]);

impl Lanes {
    const fn number(axis: Axis, lane: u8) -> usize {
        lane as usize * 2 + axis as usize
    }

    fn flip(&mut self, cell: Cell) {
        self.0[Self::number(Axis::Horizontal, cell.y)] ^= 1 << cell.x;
        self.0[Self::number(Axis::Vertical, cell.x)] ^= 1 << cell.y;
    }
}

#[derive(Clone, Copy, Debug)]
struct Track {
    car: Car,
    lane: u8,
    /// Where the car's entries begin in `Rules::covers`.
    covers: u16,
}

/// A level as a [`Puzzle`], for up to 16 cars a word. [`with_rules!`](crate::with_rules) picks
/// the width.
#[derive(Clone, Debug)]
pub struct Rules<const WORDS: usize> {
    tracks: Vec<Track>,
    /// The cells under each car at each of its offsets.
    covers: Vec<Lanes>,
    walls: Lanes,
    /// The player's offset at the exit.
    goal: u8,
}

/// Evaluates an expression with a traffic level's [`Rules`](crate::traffic::Rules), at the least
/// width that holds its cars: `with_rules!(level, |rules| solve(&rules, budget))`.
#[macro_export]
macro_rules! with_rules {
    ($level:expr, |$rules:ident| $body:expr) => {{
        let level: &$crate::traffic::Level = $level;
        if let Some($rules) = $crate::traffic::Rules::<1>::new(level) {
            $body
        } else if let Some($rules) = $crate::traffic::Rules::<2>::new(level) {
            $body
        } else {
            let $rules = $crate::traffic::Rules::widest(level);
            $body
        }
    }};
}

impl Rules<16> {
    /// The rules at the width that holds any level.
    pub fn widest(level: &Level) -> Self {
        Self::new(level).expect("a board has room for 256 cars at most")
    }
}

impl<const WORDS: usize> Rules<WORDS> {
    /// The rules of `level`, unless it has too many cars for this width.
    pub fn new(level: &Level) -> Option<Self> {
        if level.cars.len() > WORDS * CARS_A_WORD {
            return None;
        }
        let mut walls = Lanes([u16::MAX; 2 * SIDE]);
        level.board.floor().for_each(|cell| walls.flip(cell));
        let last_offset = |car: Car| car.axis.extent(&level.board) - car.length;
        let mut covers = Vec::with_capacity(level.cars.len() * 6);
        let track = |&car: &Car| {
            let first = covers.len() as u16;
            for offset in 0..=last_offset(car) {
                let mut cover = Lanes::default();
                car.at_offset(offset).cells().for_each(|cell| cover.flip(cell));
                covers.push(cover);
            }
            Track { car, lane: Lanes::number(car.axis, car.lane()) as u8, covers: first }
        };
        let tracks = level.cars.iter().map(track).collect();
        let player = level.cars[0];
        let goal = if level.exit == player.axis.forward() { last_offset(player) } else { 0 };
        Some(Self { tracks, covers, walls, goal })
    }

    /// The position in which the level's cars stand as `cars` do.
    pub fn position(&self, cars: impl IntoIterator<Item = Car>) -> Position<WORDS> {
        let place = |position: Position<WORDS>, (index, car): (usize, Car)| {
            position.moved(index, 0, car.offset() & 15)
        };
        cars.into_iter().enumerate().fold(Position([0; WORDS]), place)
    }

    /// The cars as they stand in `position`.
    pub fn cars(&self, position: Position<WORDS>) -> impl Iterator<Item = Car> + Clone {
        (0..self.tracks.len()).map(move |index| self.car(&position, index))
    }

    /// Car number `index` as it stands in `position`.
    ///
    /// # Panics
    ///
    /// If the level has no such car.
    #[inline]
    pub fn car(&self, position: &Position<WORDS>, index: usize) -> Car {
        self.tracks[index].car.at_offset(position.offset(index))
    }

    #[inline]
    fn blocked(&self, position: &Position<WORDS>) -> Lanes {
        let mut blocked = self.walls;
        for (index, track) in self.tracks.iter().enumerate() {
            let cover =
                &self.covers[usize::from(track.covers) + usize::from(position.offset(index))];
            for (lane, covered) in blocked.0.iter_mut().zip(cover.0) {
                *lane |= covered;
            }
        }
        blocked
    }
}

impl Track {
    /// One bit for each other offset that the car can slide to from `offset`.
    #[inline]
    fn reach(&self, offset: u8, blocked: &Lanes) -> u32 {
        let lane = u32::from(blocked.0[usize::from(self.lane) % (2 * SIDE)]) | 1 << SIDE;
        let here = 1 << offset;
        let ahead = lane >> self.car.length & !(here - 1);
        let behind = (lane & (here - 1)) << 1 | 1;
        ((ahead & ahead.wrapping_neg()) << 1) - (1 << behind.ilog2()) - here
    }
}

impl<const WORDS: usize> Puzzle for Rules<WORDS> {
    type Position = Position<WORDS>;
    type Move = Move;

    const WIN_ENDS_PLAY: bool = false;
    const REVERSIBLE: bool = true;

    fn start(&self) -> Position<WORDS> {
        self.position(self.tracks.iter().map(|track| track.car))
    }

    #[inline]
    fn is_won(&self, position: &Position<WORDS>) -> bool {
        position.offset(0) == self.goal
    }

    #[inline]
    fn moves(&self, position: &Position<WORDS>, mut visit: impl FnMut(Move, Position<WORDS>)) {
        let blocked = self.blocked(position);
        // Gathering four cars' moves in a word leaves fewer loops whose end cannot be predicted.
        for (group, tracks) in self.tracks.chunks(4).enumerate() {
            let mut reach = 0;
            for (index, track) in tracks.iter().enumerate() {
                let offset = position.offset(group * 4 + index);
                reach |= u64::from(track.reach(offset, &blocked)) << (index * SIDE);
            }
            while reach != 0 {
                let bit = reach.trailing_zeros() as usize;
                reach &= reach - 1;
                let (piece, to) = (group * 4 + bit / SIDE, (bit % SIDE) as u8);
                let from = position.offset(piece);
                let forward = tracks[bit / SIDE].car.axis.forward();
                let dir = if to > from { forward } else { forward.opposite() };
                visit(
                    Move { piece, dir, steps: to.abs_diff(from) },
                    position.moved(piece, from, to),
                );
            }
        }
    }
}
