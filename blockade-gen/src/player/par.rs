//! A level's par, which a link, a code or another game's file does not hold.

use std::cell::OnceCell;

use blockade_engine::search::Budget;

use super::active::HINT_WORK;
use crate::builtin::Level;
use crate::model::{PackLevel, Rating};

/// The work to spend when a level opens: little enough to go unnoticed.
const BRIEF_WORK: u64 = 1_000_000;

/// What has been found out about one level.
#[derive(Clone, Default)]
pub struct Par {
    brief: OnceCell<Option<Rating>>,
    thorough: OnceCell<Option<Rating>>,
}

impl Par {
    /// The stored rating if it is that puzzle's, and otherwise what a search finds. Once the level
    /// `is_won`, its stars are worth a wait.
    pub fn of(&self, level: &Level, is_won: bool) -> Option<Rating> {
        let brief = || level.trusted_rating().or_else(|| search(level, BRIEF_WORK));
        let thorough = || *self.thorough.get_or_init(|| search(level, HINT_WORK));
        self.brief.get_or_init(brief).or_else(|| is_won.then(thorough)?)
    }
}

fn search(level: &Level, work: u64) -> Option<Rating> {
    let par = level.solve(&mut Budget::new(work)).solved()?.len() as u32;
    // A designer's stars still hold if the par does.
    let stored = level.info().rating.filter(|stored| stored.moves == par);
    Some(stored.unwrap_or(Rating::new(par, 0, true)))
}
