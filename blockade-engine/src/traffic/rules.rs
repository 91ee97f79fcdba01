//! The rules in the form that searches use.

use super::move_masks::{CarGroup, Track};
use super::position::{CARS_A_WORD, Position};
use super::{Car, Level, Move};
use crate::grid::Dir;
use crate::search::layers::Layers;
use crate::search::{Budget, GaveUp, Puzzle};

/// A level as a [`Puzzle`], for up to 16 cars a word. [`with_rules!`](crate::with_rules) picks
/// the width.
#[derive(Clone, Debug)]
pub struct Rules<const WORDS: usize> {
    tracks: Vec<Track>,
    groups: Vec<CarGroup>,
    crossings: Vec<Crossing>,
    /// The player's offset at the exit.
    pub(super) goal: u8,
}

/// A car that can stand across the player's lane.
///
/// With the player in row 2, a car of length 2 in column 4 is across it at offsets 1 and 2
/// (`offsets` is `0b110`), and is in the way until the player is past it (`ahead_of` is `0b1111`).
/// Shifting each mask down by the present offset leaves the answer in bit 0.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    piece: usize,
    /// One bit for each of its offsets at which it does.
    offsets: u16,
    /// One bit for each of the player's offsets at which that is in the way.
    ahead_of: u16,
}

/// Evaluates an expression with a traffic level's [`Rules`], at the least
/// width that holds its cars: `with_rules!(level, |rules| solve(&rules, budget))`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_rules {
    ($level:expr, |$rules:ident| $body:expr) => {{
        let level: &$crate::traffic::Level = $level;
        if let Some($rules) = $crate::internal::Rules::<1>::new(level) {
            $body
        } else if let Some($rules) = $crate::internal::Rules::<2>::new(level) {
            $body
        } else {
            let $rules = $crate::internal::Rules::widest(level);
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
        let (tracks, player) = (Track::all(level), level.cars[0]);
        let outward = level.exit == player.axis.forward();
        let crossing = |(piece, track): (usize, &Track)| {
            let across =
                |car: &Car| (car.offset()..car.offset() + car.length).contains(&player.lane());
            let offsets = track.slots().filter(across).map(|car| 1 << car.offset()).sum();
            let before = (1 << track.car.lane()) - 1;
            let ahead_of = if outward { before } else { !before };
            (track.car.axis != player.axis && offsets != 0).then_some(Crossing {
                piece,
                offsets,
                ahead_of,
            })
        };
        Some(Self {
            groups: CarGroup::all(&tracks),
            crossings: tracks.iter().enumerate().filter_map(crossing).collect(),
            goal: if outward { player.axis.extent(&level.board) - player.length } else { 0 },
            tracks,
        })
    }

    /// The position in which the level's cars stand as `cars` do.
    pub fn position(&self, cars: impl IntoIterator<Item = Car>) -> Position<WORDS> {
        let placed = self.tracks.iter().zip(cars).enumerate();
        placed.fold(Position([0; WORDS]), |position, (index, (track, car))| {
            position.with(index, car.offset().clamp(*track.offsets.start(), *track.offsets.end()))
        })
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
}

/// The generator's inner loop. Each width is spelt out so that it is compiled in this crate, which
/// is built for speed even where the generator is built for size.
pub trait Explore<P> {
    /// See [`Layers::refill`].
    fn explore(
        &self,
        layers: &mut Layers<P>,
        least: u32,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp>;
}

macro_rules! explore {
    ($($words:literal),*) => {$(
        impl Explore<Position<$words>> for Rules<$words> {
            #[inline(never)]
            fn explore(
                &self,
                layers: &mut Layers<Position<$words>>,
                least: u32,
                most: usize,
                budget: &mut Budget,
            ) -> Result<bool, GaveUp> {
                layers.refill(self, least, most, budget)
            }
        }
    )*};
}

explore!(1, 2, 4);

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
    fn moves(&self, at: &Position<WORDS>, mut visit: impl FnMut(Move, Position<WORDS>)) {
        for group in &self.groups {
            group.each(group.reach(group.occupancy(&self.tracks, at)), |piece, to| {
                // Searches ignore the move, so nothing that makes it may panic or it would be kept.
                let forward = self.tracks.get(piece).map_or(Dir::Right, |it| it.car.axis.forward());
                let from = at.offset(piece);
                let dir = if to > from { forward } else { forward.opposite() };
                visit(Move { piece, dir, steps: to.abs_diff(from) }, at.with(piece, to));
            });
        }
    }

    #[inline]
    fn moves_after(
        &self,
        last: &Position<WORDS>,
        at: &Position<WORDS>,
        mut visit: impl FnMut(Position<WORDS>),
    ) {
        let moved = at.first_moved(last);
        for group in &self.groups {
            let occupancy = group.occupancy(&self.tracks, at);
            let fresh = group.reach(occupancy) & !group.unaffected(occupancy, moved);
            group.each(fresh, |piece, to| visit(at.with(piece, to)));
        }
    }

    /// The player has to move, and so has each car that stands across the way out.
    #[inline]
    fn lower_bound(&self, at: &Position<WORDS>) -> Option<u32> {
        let player = at.offset(0);
        let blocks = |it: &Crossing| it.offsets >> at.offset(it.piece) & it.ahead_of >> player & 1;
        Some(
            u32::from(player != self.goal)
                + u32::from(self.crossings.iter().map(blocks).sum::<u16>()),
        )
    }
}
