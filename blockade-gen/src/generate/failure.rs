//! Why generation stopped short.

use std::fmt;

use super::Dropped;
use super::slot::Target;
use crate::{Level, Pack, Rating, RecipeError, Section};

/// Generation stopped short. Nothing that was finished is lost.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct Error<L = Level> {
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
        "level {level}: every level found is one that the pack has or excludes; lower --count, \
         or allow more with a wider target or a larger --size"
    )]
    OnlyDuplicates { level: usize },
    #[error(
        "only {found} of the {wanted} levels wanted fit; {} were outside the target or the other \
         options, {} were duplicates and {} could not be proven; lower --count or widen the target",
        dropped.unfit, dropped.duplicates, dropped.unproven
    )]
    TooFew { found: usize, wanted: usize, dropped: Dropped },
    #[error("generation was cancelled")]
    Cancelled,
}

/// The closest that a failed attempt came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Closest {
    /// The optimum nearest to the target that any board had, tight or not.
    pub moves: Option<u32>,
    /// The rating nearest to the target among levels that were sound in every other way.
    pub rating: Option<Rating>,
    /// Whether no board was even long enough.
    pub too_short: bool,
}

impl Closest {
    pub(super) fn note(&mut self, rating: Rating, target: Target) {
        if self.rating.is_none_or(|closest| target.miss(rating) < target.miss(closest)) {
            self.rating = Some(rating);
        }
    }
}

impl fmt::Display for Closest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.rating, self.moves) {
            (Some(Rating { moves, score, .. }), _) => {
                write!(f, "the closest had {moves} moves and a score of {score}")
            }
            (None, Some(moves)) => write!(f, "the closest reached was {moves} moves"),
            (None, None) => f.write_str("not even a solvable board was found"),
        }
    }
}

impl Cause {
    pub(super) fn target_not_met(
        level: usize,
        section: &Section,
        target: Target,
        closest: Closest,
    ) -> Self {
        let too_easy = match closest.rating {
            Some(rating) => {
                rating.moves < target.moves.min || u32::from(rating.score) < target.scores.min
            }
            None => closest.moves.is_none() || closest.too_short,
        };
        let targets =
            [(section.moves.is_some(), "--moves"), (section.difficulty.is_some(), "--difficulty")];
        let room = [
            (section.size.is_some(), "--size"),
            (section.pieces.is_some() && too_easy, "--pieces"),
            (section.edits > 0, "--edits"),
        ];
        let mechanics = [(section.with.is_some_and(|with| !with.is_empty()), "--with")];
        let changes: [(&str, &[_]); 5] = [
            (if too_easy { "lower" } else { "raise" }, &targets),
            ("raise", &room),
            ("change", &[(section.pieces.is_some() && !too_easy, "--pieces")]),
            ("ask for fewer mechanics in", &mechanics),
            ("draw other walls for", &[(section.board.is_some(), "--from")]),
        ];
        let advice = changes.into_iter().filter_map(|(verb, options)| {
            let given: Vec<_> = options.iter().filter(|it| it.0).map(|it| it.1).collect();
            (!given.is_empty()).then(|| format!("{verb} {}", given.join(" or ")))
        });
        let advice = advice.reduce(|all, one| format!("{all}, or {one}"));
        let mut advice = advice.unwrap_or_else(|| "try another --seed".into());
        if closest.rating.is_none() && !too_easy {
            advice.insert_str(0, "in all such boards something was idle or a dead end; ");
        }
        if !section.name.is_empty() {
            advice = format!("{advice} in section {:?}", section.name);
        }
        Self::TargetNotMet { level, target: target.to_string(), closest, advice }
    }
}
