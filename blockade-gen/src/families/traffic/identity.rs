//! Forms of a level that do not depend on how it was written.

use std::cell::Cell;

use blockade_engine::grid::Symmetry;
use blockade_engine::internal::CompactSort;
use blockade_engine::internal::with_rules;
use blockade_engine::search::{Budget, Puzzle, reachable};
use blockade_engine::traffic::{Car, Level, Move};

use crate::model::Fingerprint;
use crate::model::family::Identity;

/// Levels with fewer cars than this have too little in them to look alike.
const LOOKALIKE_CARS: usize = 5;

/// A level with its exit on the right and its cars in lane order.
#[derive(Clone, Debug)]
pub(super) struct Upright {
    pub level: Level,
    symmetry: Symmetry,
    /// Each car's number in the original.
    numbers: Vec<usize>,
}

impl Upright {
    /// The two such forms of `level`, which mirror each other.
    fn both(level: &Level) -> impl Iterator<Item = Self> {
        level.uprights().map(|symmetry| {
            let (level, numbers) = level.transformed(symmetry).sorted();
            Self { level, symmetry, numbers }
        })
    }

    /// The one form that `level` shares with all its images and renumberings.
    pub fn canonical(level: &Level) -> Self {
        Self::both(level).min_by(|a, b| a.level.cmp(&b.level)).expect("two forms")
    }

    /// A move of this form, as a move of the original.
    pub fn restore(&self, step: Move) -> Move {
        Move { piece: self.numbers[step.piece], dir: self.symmetry.inverse().dir(step.dir), ..step }
    }

    /// All that play cannot change, as bytes: the walls, and the cars of each lane in order. The
    /// car that was number `without` is left out.
    fn lanes(&self, without: Option<usize>) -> Vec<u8> {
        let Self { level, numbers, .. } = self;
        let mut bytes = vec![level.board.width(), level.board.height()];
        bytes.extend(level.board.floor_rows().iter().flat_map(|&row| (row as u16).to_le_bytes()));
        let kept = level.cars.iter().zip(numbers).filter(|&(_, &number)| Some(number) != without);
        bytes.extend(kept.flat_map(|(car, _)| [car.lane() * 2 + car.axis as u8, car.length]));
        bytes
    }

    /// The offsets of the cars in the least position that play can reach, if it can be found.
    fn least_position(&self) -> Option<Vec<u8>> {
        with_rules!(&self.level, |rules| {
            let positions = positions(&rules, most_positions(self.level.cars.len()))?;
            Some(rules.cars(positions.into_iter().min()?).map(Car::offset).collect())
        })
    }
}

/// A level with more positions than this is told from others by its lanes alone. Recipes store
/// identities, so these numbers never change.
const fn most_positions(cars: usize) -> usize {
    match cars {
        ..=16 => 250_001,
        17..=32 => 125_001,
        _ => 27_778,
    }
}

/// Every position that play can reach, unless there are more than `most`. Only that count decides,
/// and never the work that the search charges.
fn positions<Z: Puzzle>(puzzle: &Z, most: usize) -> Option<Vec<Z::Position>> {
    let capped = Capped { puzzle, left: Cell::new(most) };
    reachable(&capped, &mut Budget::new(u64::MAX)).ok().filter(|found| found.len() <= most)
}

/// A puzzle that is never won, and has no more moves once `left` positions have been asked for theirs.
struct Capped<'a, Z> {
    puzzle: &'a Z,
    left: Cell<usize>,
}

impl<Z: Puzzle> Puzzle for Capped<'_, Z> {
    type Position = Z::Position;
    type Move = Z::Move;

    const WIN_ENDS_PLAY: bool = false;

    fn start(&self) -> Z::Position {
        self.puzzle.start()
    }

    fn is_won(&self, _: &Z::Position) -> bool {
        false
    }

    fn moves(&self, at: &Z::Position, visit: impl FnMut(Z::Move, Z::Position)) {
        self.puzzle.moves(at, visit);
    }

    fn moves_after(&self, last: &Z::Position, at: &Z::Position, visit: impl FnMut(Z::Position)) {
        if self.left.replace(self.left.get().saturating_sub(1)) > 0 {
            self.puzzle.moves_after(last, at, visit);
        }
    }
}

pub(super) fn identity(level: &Level) -> Identity {
    let forms: Vec<_> = Upright::both(level).collect();
    let lanes = |without| forms.iter().map(|form| form.lanes(without)).min().unwrap_or_default();
    let mut puzzle = lanes(None);
    let mut looks = vec![Fingerprint::of(&puzzle)];
    if level.cars.len() >= LOOKALIKE_CARS {
        looks.extend((1..level.cars.len()).map(|car| Fingerprint::of(lanes(Some(car)))));
        looks.short_sort();
        looks.dedup();
    }
    // Both forms are searched only if their lanes are the same.
    let least = forms.iter().filter(|form| form.lanes(None) == puzzle);
    let offsets = least.map_while(Upright::least_position).min();
    puzzle.push(u8::MAX);
    puzzle.extend(offsets.into_iter().flatten());
    Identity { puzzle: Fingerprint::of(puzzle), looks }
}

#[cfg(test)]
mod tests {
    use blockade_engine::grid::{Board, Dir};
    use blockade_engine::internal::Rules;
    use blockade_engine::traffic::{Axis, Draft};

    use super::*;

    #[test]
    fn a_listing_ends_exactly_at_its_count() {
        // Three cars, each free to take any of five places.
        let cars = (0..3).map(|row| Car::in_lane(Axis::Horizontal, row, 0, 2)).collect();
        let draft = Draft { board: Board::open(6, 3).unwrap(), cars, exit: Dir::Right };
        let rules = Rules::<1>::new(&Level::new(draft).unwrap()).unwrap();
        let count = |most| positions(&rules, most).map(|found| found.len());
        assert_eq!([0, 10, 124, 125, 126].map(count), [None, None, None, Some(125), Some(125)]);
    }
}
