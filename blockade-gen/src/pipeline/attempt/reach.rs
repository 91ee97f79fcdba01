//! How long the levels of a climb have been, and whether they can be any longer.

use crate::model::Span;

/// A record that this many fresh starts have equalled, and none beaten, is about all that a board holds.
const TIES_AT_A_CEILING: u32 = 8;
/// That is believed only of a record below this share in a hundred of the goal. A lucky start may well
/// gain a move or two.
const FAR_PERCENT: u64 = 75;
/// After fewer candidates than this, the record says little of what can be had.
const CANDIDATES_FOR_A_RECORD: u32 = 100;

#[derive(Default)]
pub struct Reach {
    /// The optimum nearest to the goal that any candidate offered.
    pub nearest: Option<u32>,
    /// How many fresh starts before the present one got there, and whether that one has.
    ties: u32,
    is_tied: bool,
    candidates: u32,
}

impl Reach {
    /// Takes note of a candidate's optimum, which is 0 if it has none, and says whether it is a record.
    pub fn note(&mut self, moves: u32, goal: Span) -> bool {
        self.candidates = self.candidates.saturating_add(1);
        let is_record = moves > 0 && self.nearest.is_none_or(|it| goal.gap(moves) < goal.gap(it));
        if is_record {
            (self.nearest, self.ties) = (Some(moves), 0);
        }
        self.is_tied |= self.nearest == Some(moves);
        is_record
    }

    /// The record, once enough candidates have had a try at it.
    pub fn telling_record(&self) -> Option<u32> {
        self.nearest.filter(|_| self.candidates >= CANDIDATES_FOR_A_RECORD)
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
