//! A section whose levels are so few that all are known. Its slots choose, and need no search.

use blockade_engine::search::Budget;

use super::{Attempt, Ending};
use crate::model::family::Family;
use crate::model::{Entry, PackLevel, Random};
use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;
use crate::pipeline::plan::{Requirements, Target};

/// Each level counts as off its aim by up to this much more, by chance, so that seeds differ.
const MOST_NOISE: u32 = 4;

/// Every level that a family's options allow, proven and rated.
pub struct Listed<L>(Vec<Found<L>>);

impl<L: PackLevel> Listed<L> {
    pub fn new<F: Family>(puzzles: Vec<F::Puzzle>) -> Self
    where
        L: From<Entry<F>>,
    {
        let prove = |it| Found::prove(Entry::<F>::new(it), Target::ANY, &mut Budget::default());
        Self(puzzles.into_iter().filter_map(prove).map(Found::convert).collect())
    }

    /// The longest optimum and the highest score.
    pub fn hardest(&self) -> Option<(u32, u32)> {
        let figures = self.0.iter().map(|it| (it.rating.moves, u32::from(it.rating.score)));
        figures.reduce(|most, it| (most.0.max(it.0), most.1.max(it.1)))
    }

    /// An attempt that offers every level in the target.
    pub fn offer(&self, wanted: Requirements, mut random: Random) -> Offer<L> {
        let Requirements { target, aim, .. } = wanted;
        let mut levels = self.0.clone();
        levels.retain(|it| target.miss(it.rating) == 0);
        for found in &mut levels {
            found.miss = aim.miss(found.rating) + random.within(0..=MOST_NOISE);
        }
        let closest = || {
            let ratings = self.0.iter().map(|it| it.rating);
            let rating = ratings.min_by_key(|&it| target.miss(it));
            Closest {
                rating,
                moves: rating.map(|it| it.moves),
                is_of_all: true,
                ..Closest::default()
            }
        };
        let levels = if levels.is_empty() { Err(closest()) } else { Ok(levels) };
        Offer(Some(Ending { levels, work: 0, is_all: true }))
    }
}

/// An attempt that is over as soon as it begins.
pub struct Offer<L>(Option<Ending<L>>);

impl<L: Send> Attempt<L> for Offer<L> {
    fn step(&mut self) -> Option<Ending<L>> {
        self.0.take()
    }
}
