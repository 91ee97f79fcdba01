//! When a climb that has found nothing gives up.
//!
//! A refusal should come quickly, but not before the target has had a fair try. So the work allowed
//! depends on how near the climb has come, and is stretched while its tries are few or it still gains.

/// How near a climb has come to a level in its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The target is past the longest level known. The climb goes on only to name the closest result.
    Hopeless,
    Far,
    Distant,
    /// Nearly long enough, or long enough and waiting for a board on which nothing is idle.
    Near,
    /// Nearly long enough, where a level that long is known to exist.
    Assured,
}

/// The effort beyond which more buys more patience, in proportion, and the most that it can buy.
const USUAL_EFFORT: u32 = 3;
const MOST_FOR_EFFORT: u32 = 20;
/// A climb that set a record after a third of its work is still gaining.
const RECORDS_APART: u64 = 3;
/// A near climb is still hopeful until it has had the steps that a rare level takes.
const RARE_STEPS: u32 = 40_000;
/// The most that being hopeful, and having had too few steps, can multiply the patience by.
const WHILE_HOPEFUL: u64 = 15;
const WHILE_UNTRIED: u64 = 60;

impl Prospect {
    /// The prospect of a climb whose best is `short` of the length wanted, in percent.
    pub const fn of_shortfall(short: u64) -> Self {
        match short {
            0..=12 => Self::Near,
            13..=35 => Self::Distant,
            _ => Self::Far,
        }
    }

    /// The least work, in percent of the family's patience, and the fewest steps that make a fair try.
    const fn fair_try(self) -> (u64, u32) {
        match self {
            Self::Hopeless => (15, 0),
            Self::Far => (60, 400),
            Self::Distant => (110, 1_000),
            Self::Near => (150, 2_000),
            Self::Assured => (1_200, 0),
        }
    }
}

/// What a climb has spent on the level in hand.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub work: u64,
    pub steps: u32,
    /// The work at which it last came nearer to the length wanted, while still short of that.
    pub at_record: u64,
}

impl Spent {
    /// Whether that is enough to give up on, at this `effort` and the family's `patience`.
    pub fn is_enough(self, prospect: Prospect, patience: u64, effort: u32) -> bool {
        let times = (effort / USUAL_EFFORT).clamp(1, MOST_FOR_EFFORT);
        let (work, steps) = (self.work / u64::from(times), self.steps / times);
        let is_within = |times: u64| work / times < patience;
        let (percent, least_steps) = prospect.fair_try();
        let is_gaining = self.work / RECORDS_APART < self.at_record;
        let is_hopeful = is_within(WHILE_HOPEFUL)
            && match prospect {
                Prospect::Near => is_gaining || steps < RARE_STEPS,
                Prospect::Distant => is_gaining,
                Prospect::Hopeless | Prospect::Far | Prospect::Assured => false,
            };
        let is_untried = steps < least_steps && is_within(WHILE_UNTRIED);
        work >= (patience / 100).saturating_mul(percent) && !is_hopeful && !is_untried
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The work at which a climb whose steps each take `step` gives up, where the patience is 100,000.
    fn end(prospect: Prospect, step: u64, at_record: u64, effort: u32) -> Option<u64> {
        let spent = |steps| Spent { work: u64::from(steps) * step, steps, at_record };
        (1..).map(spent).find(|it| it.is_enough(prospect, 100_000, effort)).map(|it| it.work)
    }

    #[test]
    fn a_climb_goes_on_while_it_gains_or_has_had_few_steps() {
        assert_eq!(end(Prospect::Near, 1, 0, 3), Some(150_000));
        assert_eq!(end(Prospect::Near, 1, 100_000, 3), Some(300_000));
        assert_eq!(end(Prospect::Far, 1, 50_000, 3), Some(60_000));
        assert_eq!(end(Prospect::Far, 1_000, 0, 3), Some(400_000));
    }

    #[test]
    fn effort_buys_patience_and_every_climb_ends() {
        assert_eq!([1, 9].map(|it| end(Prospect::Far, 1, 0, it)), [60_000, 180_000].map(Some));
        assert_eq!(end(Prospect::Near, 1_000_000, u64::MAX, 1_000), Some(120_000_000));
    }
}
