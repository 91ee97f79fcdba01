//! What verification can find.

use crate::model::{Fingerprint, Mechanics};

/// A way in which a level fails verification.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Fault {
    #[error("it cannot be won")]
    Unsolvable,
    #[error("the search gave up before it could prove the level")]
    GaveUp,
    #[error("it repeats level {0}")]
    Repeat(usize),
    #[error("its stored id is {stored:?}, but the puzzle's is \"{actual}\"")]
    Id { stored: String, actual: Fingerprint },
    #[error("its stored solution fails: {0}")]
    Solution(String),
    #[error("its stored solution has {stored} moves, but the optimum is {actual}")]
    LongSolution { stored: usize, actual: u32 },
    #[error("its rating says {stored} moves, but the optimum is {actual}")]
    Moves { stored: u32, actual: u32 },
    #[error("its rating says a score of {stored}, but it scores {actual}")]
    Score { stored: u8, actual: u8 },
    #[error(
        "its stars need {stored:?} moves; they must rise, from at least the optimum of {moves}"
    )]
    Stars { stored: [u32; 2], moves: u32 },
    #[error("it lists the mechanics [{stored}], but has [{actual}]")]
    Mechanics { stored: Box<Mechanics>, actual: Box<Mechanics> },
}
