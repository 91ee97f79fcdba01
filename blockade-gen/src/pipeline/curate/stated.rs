//! When the number beside a board may spare a proof.
//!
//! The Rush Hour database has millions of lines, too many to prove, and states each one's optimum.
//! But in another file the same column may be a line number or a guess. So it is only ever used to
//! pass levels over, only in a long file, and only for as long as spot checks prove it right.

use blockade_engine::search::Budget;

use crate::model::{PackLevel, Rating};

/// So many levels of a file are quickly proven, whatever stands beside them.
const PROVEN_ANYWAY: usize = 1_000;
/// One level in so many is checked among those, and after them. A check takes milliseconds.
const CHECKED_EARLY: usize = 50;
const CHECKED_LATER: usize = 25_000;

#[derive(Default)]
pub struct StatedOptima {
    /// Whether a check has failed in the file that is being read.
    are_wrong: bool,
}

impl StatedOptima {
    /// The rating by which the level at `position` of its file may be passed over unproven.
    pub fn rating(&mut self, position: usize, level: &impl PackLevel) -> Option<Rating> {
        self.are_wrong &= position > 0;
        let info = level.info();
        let Some(stated) = info.rating.filter(|it| it.estimated && info.id.is_none()) else {
            return level.trusted_rating();
        };
        let is_early = position < PROVEN_ANYWAY;
        let gap = if is_early { CHECKED_EARLY } else { CHECKED_LATER };
        if !self.are_wrong && position % gap == gap - 1 {
            let solution = level.solve(&mut Budget::default()).solved();
            self.are_wrong = solution.map(|moves| moves.len()) != Some(stated.moves as usize);
        }
        (!is_early && !self.are_wrong).then_some(stated)
    }
}
