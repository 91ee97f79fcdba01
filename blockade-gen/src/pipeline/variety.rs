//! How much a level would add to those before it.

use std::collections::{HashSet, VecDeque};

use blockade_engine::grid::Board;

use crate::model::family::Analysis;
use crate::model::{Fingerprint, Mechanics, PackLevel};

/// How much unlikeness to each of the last levels counts, the latest first.
const WEIGHTS: [u32; 4] = [5, 3, 1, 1];
/// The merit of a motif that is new: enough to settle a near tie, but not to excuse a dull level.
const NEW_MOTIF: u32 = 20;
/// Pairs of tokens are hashed into this many counts. A solution has too few moves to need more.
const SHAPE_BUCKETS: usize = 32;

/// What a player would notice of a level.
#[derive(Clone, Debug)]
pub struct Profile {
    board: Option<Board>,
    mechanics: Mechanics,
    motif: Option<Fingerprint>,
    /// How often each pair of successive tokens occurs in the solution's shape, in hundredths.
    shape: [u8; SHAPE_BUCKETS],
    interest: u8,
}

impl Profile {
    pub fn new<L: PackLevel>(level: &L, analysis: &Analysis<L::Move>) -> Self {
        let mut counts = [0; SHAPE_BUCKETS];
        for pair in analysis.shape.windows(2) {
            counts[(usize::from(pair[0]) * 11 + usize::from(pair[1])) % SHAPE_BUCKETS] += 1;
        }
        Self {
            board: level.board().copied(),
            motif: level.motif(),
            mechanics: level.info().mechanics,
            shape: counts.map(|count| (count * 100 / analysis.shape.len().max(1)) as u8),
            interest: analysis.interest,
        }
    }

    /// From 0 for the same to 100 for nothing in common, in layout, mechanics and solution alike.
    fn unlikeness(&self, other: &Self) -> u32 {
        let layout =
            self.board.zip(other.board).map_or(50, |(one, other)| unlike_layout(&one, &other));
        let (either, both) = (self.mechanics | other.mechanics, self.mechanics & other.mechanics);
        let mechanics = ((either - both).len() * 100 / either.len().max(1)) as u32;
        let shape = self.shape.iter().zip(other.shape).map(|(a, b)| u32::from(a.abs_diff(b)));
        (layout + mechanics + shape.sum::<u32>() / 2) / 3
    }
}

/// The share of the floor of either board that the other lacks, doubled, as boards are mostly floor.
fn unlike_layout(one: &Board, other: &Board) -> u32 {
    let rows = one.floor_rows().iter().zip(other.floor_rows());
    let both: u32 = rows.map(|(a, b)| (a & b).count_ones()).sum();
    let either = (one.floor_count() + other.floor_count()) as u32 - both;
    ((either - both) * 200 / either.max(1)).min(100)
}

/// The last few levels taken, and every motif so far.
#[derive(Default)]
pub struct Variety {
    recent: VecDeque<Profile>,
    motifs: HashSet<Fingerprint>,
}

impl Variety {
    pub fn add(&mut self, profile: Profile) {
        self.motifs.extend(profile.motif);
        self.recent.push_front(profile);
        self.recent.truncate(WEIGHTS.len());
    }

    /// A level's interest plus its unlikeness to its neighbours, each out of 100, and a bonus
    /// unless it repeats a motif.
    pub fn merit(&self, profile: &Profile) -> u32 {
        let unlikeness =
            self.recent.iter().zip(WEIGHTS).map(|(it, weight)| weight * profile.unlikeness(it));
        let repeats = profile.motif.is_some_and(|motif| self.motifs.contains(&motif));
        let bonus = if repeats { 0 } else { NEW_MOTIF };
        bonus + u32::from(profile.interest) + unlikeness.sum::<u32>() / WEIGHTS.iter().sum::<u32>()
    }
}
