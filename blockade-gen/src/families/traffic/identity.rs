//! Forms of a level that do not depend on how it was written.

use blockade_engine::grid::Symmetry;
use blockade_engine::search::{Budget, reachable};
use blockade_engine::traffic::{Car, Level, Move};
use blockade_engine::with_rules;

use crate::model::Fingerprint;
use crate::model::family::Identity;

/// The work spent on listing a level's positions. Levels with more are told apart by their lanes
/// alone. Stored identities depend on this number.
const LISTING_WORK: u64 = 250_000;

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
            let positions = reachable(&rules, &mut Budget::new(LISTING_WORK)).ok()?;
            Some(rules.cars(positions.into_iter().min()?).map(Car::offset).collect())
        })
    }
}

pub(super) fn identity(level: &Level) -> Identity {
    let forms: Vec<_> = Upright::both(level).collect();
    let lanes = |without| forms.iter().map(|form| form.lanes(without)).min().unwrap_or_default();
    let mut puzzle = lanes(None);
    let mut looks = vec![Fingerprint::of(&puzzle)];
    if level.cars.len() >= LOOKALIKE_CARS {
        looks.extend((1..level.cars.len()).map(|car| Fingerprint::of(lanes(Some(car)))));
        looks.sort();
        looks.dedup();
    }
    // Both forms are searched only if their lanes are the same.
    let least = forms.iter().filter(|form| form.lanes(None) == puzzle);
    let offsets = least.map_while(Upright::least_position).min();
    puzzle.push(u8::MAX);
    puzzle.extend(offsets.into_iter().flatten());
    Identity { puzzle: Fingerprint::of(puzzle), looks }
}
