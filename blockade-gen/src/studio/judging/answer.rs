//! All that a designer wants to know after a stroke, the quickest first.

use blockade_engine::search::{Budget, Outcome};
use serde::{Deserialize, Serialize};

use super::idle::idle_things;
use super::moves;
use super::obstacle::obstacle;
use super::rating::Rated;
use super::standing::Standing;
use crate::api::Move;
use crate::builtin::Level;

use crate::model::Band;
use crate::studio::drafting::{Draft, Note};

/// The work that each search of an answer may do by default: a few tenths of a second.
pub const ANSWER_WORK: u64 = 4_000_000;
/// The work after which a designer is told that the search goes on.
const QUICK_WORK: u64 = 400_000;

/// What is known of a draft so far: first its optimum, then its score and dead end, then what is idle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Answer {
    /// The id of the draft.
    pub id: String,
    /// Whether this is the whole answer.
    pub done: bool,
    /// Whether it can be won.
    pub status: Standing,
    /// Why it is invalid, unsolvable or given up, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Note>,
    /// The optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// A shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Move>>,
    /// The difficulty, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u8>,
    /// The band of the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub band: Option<Band>,
    /// Whether the score rests on the optimum alone.
    pub estimated: bool,
    /// Whether the player can reach a position that cannot be won, if the budget reached that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_ends: Option<bool>,
    /// The shortest way to one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<Vec<Move>>,
    /// Each thing that does not matter.
    pub idle: Vec<Note>,
    /// Whether everything matters, if the budget reached that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tight: Option<bool>,
}

/// An answer in the making. Each item is one search, and the whole answer so far.
pub struct Answering {
    level: Result<Level, Note>,
    work: u64,
    next: Option<Stage>,
    answer: Answer,
}

#[derive(Clone, Copy)]
enum Stage {
    Solve(u64),
    Obstacle,
    Rate,
    Idle,
}

impl Answering {
    /// Each search may do `work`.
    pub fn new(draft: &Draft, work: u64) -> Self {
        let (reason, moves, solution, score, band, dead_ends, dead_end, tight) = Default::default();
        let (id, status, idle) = (draft.id(), Standing::Searching, Vec::new());
        let (done, estimated) = (false, false);
        #[rustfmt::skip]
        let answer = Answer {
            id, done, status, reason, moves, solution, score, band, estimated, dead_ends, dead_end,
            idle, tight,
        };
        Self { level: draft.level(), work, next: Some(Stage::Solve(QUICK_WORK.min(work))), answer }
    }

    /// Does one stage, and gives the next.
    fn advance(&mut self, stage: Stage) -> Option<Stage> {
        let (answer, budget) = (&mut self.answer, &mut Budget::new(self.work));
        let level = match &self.level {
            Ok(level) => level,
            Err(fault) => {
                (answer.status, answer.reason) = (Standing::Invalid, Some(fault.clone()));
                return None;
            }
        };
        match stage {
            Stage::Solve(work) => match moves::shortest(level, u32::MAX, &mut Budget::new(work)) {
                Outcome::GaveUp if work < self.work => Some(Stage::Solve(self.work)),
                Outcome::GaveUp => {
                    let why = "the search used up its budget before it found a win, or that there is none";
                    (answer.status, answer.reason) = (Standing::GaveUp, Some(Note::new(why, [])));
                    None
                }
                Outcome::Unsolvable => {
                    answer.status = Standing::Unsolvable;
                    Some(Stage::Obstacle)
                }
                Outcome::Solved(solution) => {
                    (answer.status, answer.moves) = (Standing::Solved, Some(solution.len() as u32));
                    answer.solution = Some(solution);
                    Some(Stage::Rate)
                }
            },
            Stage::Obstacle => {
                answer.reason = Some(obstacle(level, budget));
                None
            }
            Stage::Rate => {
                let Rated { rating, dead_ends, dead_end } = Rated::of(level, answer.moves?, budget);
                (answer.score, answer.band) = (Some(rating.score), Some(rating.band()));
                (answer.estimated, answer.dead_ends, answer.dead_end) =
                    (rating.estimated, dead_ends, dead_end);
                Some(Stage::Idle)
            }
            Stage::Idle => {
                let solution = answer.solution.as_deref().unwrap_or_default();
                let (idle, is_complete) = idle_things(level, solution, usize::MAX, budget);
                answer.tight = (is_complete || !idle.is_empty()).then_some(idle.is_empty());
                answer.idle = idle.into_iter().map(|it| it.note).collect();
                None
            }
        }
    }
}

impl Iterator for Answering {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        self.next = self.advance(self.next?);
        Some(Answer { done: self.next.is_none(), ..self.answer.clone() })
    }
}
