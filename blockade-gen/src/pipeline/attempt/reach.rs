//! How long the levels of a climb have been, and whether they can be any longer.

use crate::model::Span;

/// A record that this many fresh starts have equalled, and none beaten, is about all that a board holds.
const TIES_AT_A_CEILING: u32 = 8;
/// That is believed only of a record below this share in a hundred of the goal. A lucky start may well
/// gain a move or two.
const FAR_PERCENT: u64 = 75;

#[derive(Default)]
pub struct Reach {
    /// The optimum nearest to the goal that any candidate offered.
    pub nearest: Option<u32>,
    /// How many fresh starts before the present one got there, and whether that one has.
    ties: u32,
    is_tied: bool,
}

impl Reach {
    /// Takes note of a candidate's optimum, which is 0 if it has none.
    pub fn note(&mut self, moves: u32, goal: Span) {
        if moves > 0 && self.nearest.is_none_or(|it| goal.gap(moves) < goal.gap(it)) {
            (self.nearest, self.ties) = (Some(moves), 0);
        }
        self.is_tied |= self.nearest == Some(moves);
    }

    pub fn begin_afresh(&mut self) {
        self.ties += u32::from(std::mem::take(&mut self.is_tied));
    }

    /// Whether start after start ends at one length, far short of `goal`.
    pub fn is_ceiling(&self, goal: Span) -> bool {
        let is_far = |moves: u32| u64::from(moves) * 100 < u64::from(goal.min) * FAR_PERCENT;
        self.ties >= TIES_AT_A_CEILING && self.nearest.is_some_and(is_far)
    }
}
