//! Solving, rating and verifying the levels of a pack.

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};

use super::{Entry, Fault, Info, PackLevel, Rating, Report};
use crate::model::family::{Analysis, Explanation, Family, Identity, Lesson};
use crate::model::{Fingerprint, Mechanics, Section, Size};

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

    fn lessons(&self) -> &'static [Lesson] {
        F::LESSONS
    }

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn id(&self) -> Fingerprint {
        match F::id_text(&self.puzzle) {
            Some(text) => Fingerprint::of([F::NAME, ":", &text].concat()),
            None => self.identity().puzzle,
        }
    }

    fn digest(&self) -> u64 {
        F::digest(&self.puzzle).unwrap_or_else(|| self.id().to_u64())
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

    fn fits(&self, section: &Section) -> bool {
        let section = &*F::with_defaults(section);
        let has = |with: Mechanics| match with.is_empty() {
            true => self.mechanics().is_empty(),
            false => self.mechanics().has_all(with),
        };
        (section.size.is_none() || section.size == self.board().map(Size::of))
            && section.with.is_none_or(has)
            && section.only.is_none_or(|only| only.has_all(self.mechanics()))
            && F::fits(&self.puzzle, section)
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

    fn analyze(&self, budget: &mut Budget) -> Outcome<Analysis<F::Move>> {
        F::analyze(&self.puzzle, budget)
    }

    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<F::Move>> {
        self.analyze(budget).map(|analysis| {
            let (found, is_current) = (analysis.rating(), self.is_current());
            let stored = self.info.rating;
            // A small budget must not turn a true score into an estimate.
            let better = |it: &Rating| is_current && found.estimated && it.moves == found.moves;
            let rating = stored.filter(better).unwrap_or(found);
            let stars = stored.and_then(|it| it.own_stars()).or(rating.stars);
            // The fresh id would hide that the puzzle is no longer the one that was stored.
            self.info.edited |= !is_current && (self.info.id.is_some() || self.info.slot.is_some());
            self.info.measured = self.trusted_measurement();
            self.info.id = Some(self.id().to_string());
            self.info.mechanics = self.mechanics();
            self.info.rating = Some(Rating { stars, ..rating });
            self.solution = Some(analysis.solution.clone());
            analysis
        })
    }

    fn is_tight_as_proven(&self, budget: &mut Budget) -> Result<bool, GaveUp> {
        is_tight::<F>(&self.puzzle, self.solution.as_deref().unwrap_or_default(), budget)
    }

    fn verify(&self, budget: &mut Budget) -> Vec<Fault> {
        let Self { info, puzzle, solution } = self;
        let mut faults = Vec::new();
        let (id, mechanics) = (self.id(), self.mechanics());
        if let Some(stored) = info.id.clone().filter(|stored| *stored != id.to_string()) {
            faults.push(Fault::Id { stored, actual: id });
        }
        if !info.mechanics.is_empty() && info.mechanics != mechanics {
            faults
                .push(Fault::Mechanics { stored: info.mechanics.into(), actual: mechanics.into() });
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
    for idle in F::idle_elements(puzzle, solution, budget) {
        match idle {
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
    } else if actual.estimated && !stored.estimated {
        // An estimate can neither confirm a true score nor refute it.
        Some(Fault::GaveUp)
    } else if stored.score != score {
        Some(Fault::Score { stored: stored.score, actual: score })
    } else {
        // A designer may be kinder or stricter than the default, but not ask the impossible.
        let impossible = |&[three, two]: &[u32; 2]| three < moves || two < three;
        stored.stars.filter(impossible).map(|stored| Fault::Stars { stored, moves })
    }
}
