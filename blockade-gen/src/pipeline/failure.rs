//! Why generation stopped short.

use std::cmp::Ordering::{Greater, Less};
use std::fmt;

use super::plan::{Target, in_moves};
use crate::model::{Fault, Field, Pack, Rating, RecipeError, Section, Span};

/// Generation stopped short. Nothing that was finished is lost.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct Error<L> {
    /// Why.
    pub cause: Cause,
    /// The levels finished so far, without a recipe.
    pub partial: Box<Pack<L>>,
}

impl<L> From<RecipeError> for Error<L> {
    fn from(error: RecipeError) -> Self {
        Self { cause: error.into(), partial: Box::new(Pack::new(Vec::new())) }
    }
}

/// Why generation stopped short. Levels are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Cause {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error("level {level}: found no level of {target}; {closest}; {advice}")]
    TargetNotMet { level: usize, target: String, closest: Closest, advice: String },
    #[error(
        "level {level}: every level found is one that the pack has or excludes; lower `count`, \
         widen the target, or raise {room}"
    )]
    OnlyDuplicates { level: usize, room: Field },
    #[error(
        "level {level}: these options allow only {exist} different level(s) of {target}, and the \
         pack has or excludes each; lower `count`, widen the target, or raise `size`"
    )]
    UsedUp { level: usize, exist: usize, target: String },
    #[error(
        "only {found} of the {wanted} levels wanted fit; {} were outside the target or the other \
         options, {} were duplicates and {} could not be proven; lower `count` or widen the target",
        dropped.unfit, dropped.duplicates, dropped.unproven
    )]
    TooFew { found: usize, wanted: usize, dropped: Dropped },
    #[error("level {level} ({name:?}) is pinned, but {fault}; mend it, or unpin it")]
    BadPin { level: usize, name: String, fault: Fault },
    #[error("generation was cancelled")]
    Cancelled,
}

/// How many levels curation left out, and why. Those that it never sampled are in none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dropped {
    /// Duplicates of other levels or of excluded ones.
    pub duplicates: u64,
    /// Outside the target or the other options.
    pub unfit: u64,
    /// Unsolvable, won from the start, or too large to prove.
    pub unproven: u64,
}

/// The closest that a failed attempt came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Closest {
    /// The optimum nearest to the target that any board had, tight or not.
    pub moves: Option<u32>,
    /// The rating nearest to the target among levels that were sound in every other way.
    pub rating: Option<Rating>,
    /// Whether no board was even long enough.
    pub too_short: bool,
    /// Whether it came so near that a longer search might succeed.
    pub is_near: bool,
    /// Whether every level that the options allow was looked at, so that there is none in the target.
    pub is_of_all: bool,
    /// The longest level that anyone has found on such a board, if the target is beyond that.
    pub longest_known: Option<u32>,
}

impl fmt::Display for Closest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_of_all {
            f.write_str("there is none with these options, and ")?;
        }
        match (self.rating, self.moves) {
            (Some(Rating { moves, score, .. }), _) => {
                write!(f, "the closest had {} and a score of {score}", in_moves(moves.into()))
            }
            (None, Some(moves)) => write!(f, "the closest reached was {}", in_moves(moves.into())),
            (None, None) if self.is_of_all => f.write_str("no other level either"),
            (None, None) => f.write_str("not even a solvable board was found"),
        }?;
        self.longest_known.map_or(Ok(()), |most| write!(f, ", and the longest known has {most}"))
    }
}

impl Cause {
    pub(super) fn target_not_met(
        level: usize,
        section: &Section,
        target: Target,
        closest: Closest,
    ) -> Self {
        // Which way the closest level missed in each figure: `Less` is too short or too easy.
        let side = |span: Span, figure: u32| figure.cmp(&span.nearest(figure));
        let (length, score) = match closest.rating {
            Some(it) => (side(target.moves, it.moves), side(target.scores, it.score.into())),
            None if closest.too_short => (Less, Less),
            None => (Greater, Greater),
        };
        let too_easy = length == Less || score == Less;
        // A score that is out at a length that is in takes another length.
        let length = length.then(score.reverse());
        let (moves, difficulty) = (section.moves.is_some(), section.difficulty.is_some());
        let changes = [
            (moves && length == Less, "lower `moves`"),
            (moves && length == Greater, "raise `moves`"),
            (difficulty && score == Less, "lower `difficulty`"),
            (difficulty && score == Greater, "raise `difficulty`"),
            (section.size.is_some(), "raise `size`"),
            (section.pieces.is_some(), if too_easy { "raise `pieces`" } else { "change `pieces`" }),
            (section.edits > 0, "raise `edits`"),
            (section.with.is_some_and(|with| !with.is_empty()), "ask for less in `with`"),
            (section.board.is_some(), "draw other walls for `board`"),
            (section.sketch.is_some(), "leave more to the generator in `sketch`, with ?"),
            (closest.is_near, "raise `effort` to search for longer"),
        ];
        let advice =
            changes.into_iter().filter(|change| change.0).map(|change| change.1.to_owned());
        let advice = advice.reduce(|all, one| format!("{all}, or {one}"));
        let mut advice = advice.unwrap_or_else(|| "try another `seed`".into());
        let fitted = closest.moves.is_some_and(|moves| target.moves.contains(moves));
        if closest.rating.is_none() && !too_easy && fitted {
            advice.insert_str(0, "but every such board had something idle or a dead end; ");
        }
        if !section.name.is_empty() {
            advice = format!("{advice} in section {:?}", section.name);
        }
        Self::TargetNotMet { level, target: target.to_string(), closest, advice }
    }
}
