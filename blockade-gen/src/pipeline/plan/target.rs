//! The optima and scores that are wanted.

use std::fmt;

use crate::model::{Difficulty, Rating, Section, Span};

/// About how many points of score a move is worth, among short levels.
const SCORE_A_MOVE: u32 = 3;
/// What a miss of one move weighs against a miss of one point of score.
const MOVE_MISS: u32 = 2;

/// Both ranges hold at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub moves: Span,
    pub scores: Span,
}

/// The figure that a curve runs along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Score,
}

impl Measure {
    pub fn of_section(section: &Section) -> Self {
        if section.difficulty.is_none() && section.moves.is_some() {
            Self::Moves
        } else {
            Self::Score
        }
    }

    /// The figure itself, then the other one to break ties.
    pub fn rank(self, rating: Rating) -> (u32, u32) {
        match self {
            Self::Moves => (rating.moves, rating.score.into()),
            Self::Score => (rating.score.into(), rating.moves),
        }
    }
}

impl Target {
    /// Met by every level that is not won from the start.
    pub const ANY: Self = Self { moves: Span::new(1, u32::MAX), scores: Span::new(0, 100) };

    pub fn of_section(section: &Section) -> Self {
        Self::new(section.difficulty, section.moves)
    }

    pub fn new(difficulty: Option<Difficulty>, moves: Option<Span>) -> Self {
        Self {
            moves: moves.map_or(Self::ANY.moves, |moves| moves.within(Self::ANY.moves)),
            scores: difficulty.map_or(Self::ANY.scores, Difficulty::scores),
        }
    }

    /// The part of this target that is nearest to `wanted` in one measure.
    pub fn narrowed(self, measure: Measure, wanted: Span) -> Self {
        match measure {
            Measure::Moves => Self { moves: wanted.within(self.moves), ..self },
            Measure::Score => Self { scores: wanted.within(self.scores), ..self },
        }
    }

    /// This aim some steps harder, as far as `limits` allow.
    pub fn raised(self, steps: u32, limits: Self) -> Self {
        let raise = |span: Span, by: u32| {
            Span::new(span.min.saturating_add(by), span.max.saturating_add(by))
        };
        Self {
            moves: raise(self.moves, steps).within(limits.moves),
            scores: raise(self.scores, steps.saturating_mul(SCORE_A_MOVE)).within(limits.scores),
        }
    }

    /// How far a level is outside the target; 0 inside it.
    pub fn miss(self, rating: Rating) -> u32 {
        self.moves
            .gap(rating.moves)
            .saturating_mul(MOVE_MISS)
            .saturating_add(self.scores.gap(rating.score.into()))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { moves, scores } = *self;
        match (moves != Self::ANY.moves, scores != Self::ANY.scores) {
            (true, true) => write!(f, "{} and a score of {scores}", in_moves(moves)),
            (true, false) => f.write_str(&in_moves(moves)),
            (false, true) => write!(f, "a score of {scores}"),
            (false, false) => f.write_str("any length"),
        }
    }
}

/// A number or range of moves in words.
pub fn in_moves(moves: Span) -> String {
    if moves == 1.into() { "1 move".into() } else { format!("{moves} moves") }
}
