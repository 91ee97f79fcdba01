//! Putting a pack in the order in which people found its levels hard.

use super::correction::Correction;
use crate::model::{Pack, PackLevel};

impl<L: PackLevel> Pack<L> {
    /// Sorts each chapter by its stored measurements, and gives how many levels changed places.
    ///
    /// Lessons and pinned levels stay where they are, and no level passes a lesson, which it may need.
    /// A level that was not measured goes by its corrected score, but a chapter that nobody played
    /// stays as it is.
    pub fn reorder_as_measured(&mut self) -> usize {
        let correction = Correction::of(&self.levels);
        let difficulty = |level: &L| {
            let score = level.trusted_rating().filter(|_| !level.info().pinned)?.score;
            let (family, chapter) = (level.family(), &level.info().chapter);
            let likely =
                || f64::from(score) + correction.points(family, chapter, level.mechanics());
            Some(level.trusted_measurement().map_or_else(likely, |it| it.score))
        };
        let is_one_run = |one: &L, next: &L| {
            let (one, next) = (one.info(), next.info());
            one.chapter == next.chapter && !one.is_lesson() && !next.is_lesson()
        };
        let mut moved = 0;
        for run in self.levels.chunk_by_mut(is_one_run) {
            if run.iter().all(|level| level.trusted_measurement().is_none()) {
                continue;
            }
            let free = run.iter().enumerate();
            let mut free: Vec<_> =
                free.filter_map(|(place, it)| Some((difficulty(it)?, place, it.clone()))).collect();
            let places: Vec<_> = free.iter().map(|it| it.1).collect();
            free.sort_by(|one, other| one.0.total_cmp(&other.0));
            for (place, (_, from, level)) in places.into_iter().zip(free) {
                (run[place], moved) = (level, moved + usize::from(place != from));
            }
        }
        moved
    }
}
