//! What the levels already taken rule out, or make less welcome.

use std::collections::HashSet;

use crate::model::Fingerprint;
use crate::model::family::Identity;
use crate::pipeline::found::Found;
use crate::pipeline::variety::Variety;

/// The attempts beyond the effort that a slot spends on finding a look that is new.
const ATTEMPTS_FOR_A_NEW_LOOK: u32 = 16;
/// What those fall to, by one for each look repeated, as a section uses up the looks that there are.
const ATTEMPTS_WHEN_LOOKS_RUN_OUT: u32 = 2;
/// A section has this many such attempts in all, and one more for every few levels. So however large a
/// pack grows, the search for new looks adds only a little to the cost of a level.
const ATTEMPTS_TO_BEGIN_WITH: u32 = 1_000;
const LEVELS_AN_ATTEMPT: u32 = 8;
/// The merit lost for each point off the aim: a miss of a few outweighs most differences in merit.
const MISS_COST: i64 = 12;

/// Only duplicates are remembered from one section to the next, so that editing a section leaves
/// the others alone.
#[derive(Default)]
pub struct History {
    puzzles: HashSet<Fingerprint>,
    looks: HashSet<Fingerprint>,
    /// The levels of this section that had to repeat a look.
    repeats: u32,
    /// Its levels, and the attempts that they took beyond their effort.
    levels: u32,
    extra_attempts: u32,
    variety: Variety,
}

impl History {
    pub fn exclude(&mut self, puzzles: impl IntoIterator<Item = Fingerprint>) {
        self.puzzles.extend(puzzles);
    }

    pub fn begin_section(&mut self) {
        self.looks.clear();
        (self.repeats, self.levels, self.extra_attempts) = (0, 0, 0);
        self.variety = Variety::default();
    }

    pub fn is_duplicate(&self, identity: &Identity) -> bool {
        self.puzzles.contains(&identity.puzzle)
    }

    fn looks_new(&self, identity: &Identity) -> bool {
        !identity.looks.iter().any(|look| self.looks.contains(look))
    }

    /// The attempts beyond the effort that a new look is still worth.
    pub fn spare_attempts(&self) -> u32 {
        let earned = ATTEMPTS_TO_BEGIN_WITH + self.levels / LEVELS_AN_ATTEMPT;
        (ATTEMPTS_FOR_A_NEW_LOOK.saturating_sub(self.repeats).max(ATTEMPTS_WHEN_LOOKS_RUN_OUT))
            .min(earned.saturating_sub(self.extra_attempts))
    }

    /// Rules out a level's duplicates, and makes its look-alikes unwelcome.
    pub fn remember(&mut self, identity: &Identity) {
        self.puzzles.insert(identity.puzzle);
        self.looks.extend(&identity.looks);
    }

    /// How good a level would be as the next one: a new look first, then merit.
    pub fn rank<L>(&self, found: &Found<L>) -> (bool, i64) {
        let merit =
            i64::from(self.variety.merit(&found.profile)) - MISS_COST * i64::from(found.miss);
        (self.looks_new(&found.identity), merit)
    }

    /// Takes a level, which took so many attempts beyond its effort.
    pub fn take<L>(&mut self, found: &Found<L>, extra_attempts: u32) {
        self.levels = self.levels.saturating_add(1);
        self.extra_attempts = self.extra_attempts.saturating_add(extra_attempts);
        self.repeats += u32::from(!self.looks_new(&found.identity));
        self.remember(&found.identity);
        self.variety.add(found.profile.clone());
    }
}
