//! Solving, rating and verifying the levels of a pack.

use std::fmt::Display;

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use serde::Serialize;

use super::{Entry, Info, Rating};
use crate::model::family::{Analysis, Explanation, Family, Figures, Identity};
use crate::model::{Fingerprint, Mechanics};

/// What can be done with a level of any family: a [`Level`](super::Level) or an [`Entry`].
pub trait PackLevel: Clone + Send + Sync + 'static {
    /// One step of a solution.
    type Move: Serialize + Display + Send;

    /// The name of its family.
    fn family(&self) -> &'static str;

    /// What the pack records about it.
    fn info(&self) -> &Info;

    /// The same, for changing.
    fn info_mut(&mut self) -> &mut Info;

    /// The stable hash of its puzzle: that of the family's name, a colon and the puzzle as compact
    /// JSON. Saved games depend on it, so it is frozen for format 1.
    fn id(&self) -> Fingerprint;

    /// What tells it from other levels, however it is turned, mirrored, coloured or numbered.
    fn identity(&self) -> Identity;

    /// A design that it may share with other levels, such as the shape of its circuit.
    fn motif(&self) -> Option<Fingerprint>;

    /// The mechanics that its puzzle has.
    fn mechanics(&self) -> Mechanics;

    /// Its walls, if it is played on a grid.
    fn board(&self) -> Option<&Board>;

    /// Finds a shortest solution, ignoring any stored one.
    fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Self::Move>>;

    /// Rates it and tests its tightness, ignoring anything stored. Each has `budget` to itself.
    fn rate(&self, budget: Budget) -> Outcome<Report>;

    /// Each way in which it is not tight, in words. `GaveUp` is one that the budget did not settle.
    fn idle_elements(&self, budget: Budget) -> Outcome<Vec<Result<String, GaveUp>>>;

    /// How many shortest solutions it has, its nearest dead end and what drives its score.
    fn explain(&self, budget: &mut Budget) -> Explanation<Self::Move>;

    /// Solves and rates it, and stores its solution, rating, id and mechanics.
    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<Self::Move>>;

    /// Everything that is wrong with it: nothing if it is solvable and all that is stored holds.
    fn verify(&self, budget: &mut Budget) -> Vec<Fault>;
}

/// A level's difficulty and the figures behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Its optimum, score and stars.
    pub rating: Rating,
    /// Whether every element matters, if the budget reached an answer.
    pub tight: Option<bool>,
    /// Its family's own figures.
    pub figures: Figures,
}

/// A way in which a level fails verification.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Fault {
    #[error("it cannot be won")]
    Unsolvable,
    #[error("the search gave up before it could prove the level")]
    GaveUp,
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
    Mechanics { stored: Mechanics, actual: Mechanics },
}

impl<M> Analysis<M> {
    /// The rating that a pack stores.
    pub fn rating(&self) -> Rating {
        Rating::new(self.solution.len() as u32, self.score, self.estimated)
    }
}

impl<F: Family> PackLevel for Entry<F> {
    type Move = F::Move;

    fn family(&self) -> &'static str {
        F::NAME
    }

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn id(&self) -> Fingerprint {
        let mut bytes = Vec::with_capacity(1024);
        bytes.extend(F::NAME.bytes().chain([b':']));
        // This fails only for an outside puzzle that JSON cannot hold, such as a map keyed by cells.
        if serde_json::to_writer(&mut bytes, &self.puzzle).is_err() {
            return self.identity().puzzle;
        }
        Fingerprint::of(bytes)
    }

    fn identity(&self) -> Identity {
        F::identity(&self.puzzle)
    }

    fn motif(&self) -> Option<Fingerprint> {
        F::motif(&self.puzzle)
    }

    fn mechanics(&self) -> Mechanics {
        F::mechanics(&self.puzzle)
    }

    fn board(&self) -> Option<&Board> {
        F::board(&self.puzzle)
    }

    fn solve(&self, budget: &mut Budget) -> Outcome<Vec<F::Move>> {
        F::solve(&self.puzzle, budget)
    }

    fn rate(&self, budget: Budget) -> Outcome<Report> {
        F::analyze(&self.puzzle, &mut { budget }).map(|analysis| Report {
            rating: analysis.rating(),
            tight: is_tight::<F>(&self.puzzle, &analysis.solution, &mut { budget }).ok(),
            figures: analysis.figures,
        })
    }

    fn idle_elements(&self, budget: Budget) -> Outcome<Vec<Result<String, GaveUp>>> {
        self.solve(&mut { budget }).map(|solution| match solution[..] {
            [] => vec![Ok("it is won before any move".into())],
            _ => F::idle_elements(&self.puzzle, &solution, &mut { budget }).collect(),
        })
    }

    fn explain(&self, budget: &mut Budget) -> Explanation<F::Move> {
        F::explain(&self.puzzle, budget)
    }

    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<F::Move>> {
        F::analyze(&self.puzzle, budget).map(|analysis| {
            self.info.id = Some(self.id().to_string());
            self.info.mechanics = self.mechanics();
            self.info.rating = Some(analysis.rating());
            self.solution = Some(analysis.solution.clone());
            analysis
        })
    }

    fn verify(&self, budget: &mut Budget) -> Vec<Fault> {
        let Self { info, puzzle, solution } = self;
        let mut faults = Vec::new();
        let (id, mechanics) = (self.id(), self.mechanics());
        if let Some(stored) = info.id.clone().filter(|stored| *stored != id.to_string()) {
            faults.push(Fault::Id { stored, actual: id });
        }
        if !info.mechanics.is_empty() && info.mechanics != mechanics {
            faults.push(Fault::Mechanics { stored: info.mechanics, actual: mechanics });
        }
        let replayed =
            solution.as_ref().map(|moves| F::replay(puzzle, moves).map(|()| moves.len()));

        let proof = match info.rating {
            Some(_) => F::analyze(puzzle, budget).map(|it| (it.solution.len(), Some(it.rating()))),
            None => F::solve(puzzle, budget).map(|solution| (solution.len(), None)),
        };
        match proof {
            Outcome::Unsolvable => faults.push(Fault::Unsolvable),
            Outcome::GaveUp => faults.push(Fault::GaveUp),
            Outcome::Solved((optimum, rating)) => {
                if let Some(Ok(stored)) = replayed
                    && stored != optimum
                {
                    faults.push(Fault::LongSolution { stored, actual: optimum as u32 });
                }
                faults.extend(info.rating.zip(rating).and_then(rating_fault::<F>));
            }
        }
        faults.extend(replayed.and_then(Result::err).map(Fault::Solution));
        faults
    }
}

/// Whether a puzzle with this shortest solution is tight.
pub(crate) fn is_tight<F: Family>(
    puzzle: &F::Puzzle,
    solution: &[F::Move],
    budget: &mut Budget,
) -> Result<bool, GaveUp> {
    if solution.is_empty() {
        return Ok(false);
    }
    // One idle element settles it, even if the search gave up on another.
    let mut tight = Ok(true);
    for slack in F::idle_elements(puzzle, solution, budget) {
        match slack {
            Ok(_) => return Ok(false),
            Err(gave_up) => tight = Err(gave_up),
        }
    }
    tight
}

fn rating_fault<F: Family>((stored, actual): (Rating, Rating)) -> Option<Fault> {
    let moves = actual.moves;
    let score = if stored.estimated { F::MOVES.score(moves.into()) } else { actual.score };
    if stored.moves != moves {
        Some(Fault::Moves { stored: stored.moves, actual: moves })
    } else if stored.score != score {
        Some(Fault::Score { stored: stored.score, actual: score })
    } else {
        // A designer may be kinder or stricter than the default, but not ask the impossible.
        let impossible = |&[three, two]: &[u32; 2]| three < moves || two < three;
        stored.stars.filter(impossible).map(|stored| Fault::Stars { stored, moves })
    }
}
