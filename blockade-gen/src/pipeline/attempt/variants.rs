//! Variants of one level, a few edits away from it.

use std::sync::Arc;

use blockade_engine::search::Budget;

use super::finalists::Finalists;
use super::{Attempt, Ending};
use crate::model::family::Family;
use crate::model::pack::is_tight;
use crate::model::{
    Entry, Field, Fingerprint, Mechanics, PackLevel, Random, RecipeError, Section, Span,
};
use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;
use crate::pipeline::plan::{Requirements, Target};

/// Past this, a variant has little left of its original.
const MAX_EDITS: u32 = 32;
/// The work after which the variant nearest to the aim serves, and after which none is expected.
const AIM_WORK: u64 = 500_000;
const PATIENCE: u64 = 60_000_000;
/// What a step costs besides its searches, so that tiny boards also run out of patience.
const STEP_WORK: u64 = 300;
/// The most that the searches of one variant may take.
const VARIANT_WORK: u64 = 20_000_000;
/// How often, in percent, a walk backs up early, so that near variants are tried too.
const BACK_UP: u32 = 10;
/// How often it goes on from an unsolvable puzzle.
const GO_ON_UNSOLVED: u32 = 20;

/// What the attempts at one level's variants share.
pub struct Variants<F: Family> {
    family: Arc<F>,
    original: F::Puzzle,
    identity: Fingerprint,
    /// The scores above the original's, for which variants aim if they have no target.
    harder: Span,
    edits: u32,
    effort: u32,
    required: Mechanics,
    allowed: Mechanics,
    allow_dead_ends: bool,
}

impl<F: Family> Variants<F> {
    pub fn new(section: &Section, original: &Entry<F>) -> Result<Self, RecipeError> {
        if section.edits > MAX_EDITS {
            let limit = format!("a variant is at most {MAX_EDITS} edits from its original");
            return Err(RecipeError::Limit { field: Field::Edits, limit });
        }
        if section.size.is_some() || section.pieces.is_some() || section.drawn().is_some() {
            let reason =
                "variants keep their original's board, so `size` and `pieces` do not apply";
            return Err(RecipeError::conflict(Field::Edits, reason));
        }
        let required = section.with.unwrap_or_default();
        let analysis = F::analyze(&original.puzzle, &mut Budget::new(VARIANT_WORK)).solved();
        let score = analysis.map_or(0, |analysis| u32::from(analysis.score));
        Ok(Self {
            family: Arc::new(F::new(section)?),
            original: original.puzzle.clone(),
            identity: original.identity().puzzle,
            harder: Span::new(100.min(score + 1), 100),
            edits: section.edits,
            effort: section.effort,
            required,
            allowed: section.only.unwrap_or(original.mechanics() | required),
            allow_dead_ends: section.allow_dead_ends,
        })
    }

    pub fn family(&self) -> Arc<F> {
        Arc::clone(&self.family)
    }

    /// Begins the attempt that has this `number`.
    pub fn walk(self: Arc<Self>, mut wanted: Requirements, number: u32, random: Random) -> Walk<F> {
        if number >= self.effort {
            // Variants are so few that the one nearest to an aim is often taken already.
            wanted.aim = wanted.target;
        } else if wanted.target == Target::ANY && wanted.aim != wanted.target {
            wanted.aim.scores = self.harder;
        }
        let closest = Closest { too_short: true, ..Closest::default() };
        let finalists = Finalists { closest, ..Finalists::new() };
        Walk { variants: self, wanted, random, trail: Vec::new(), work: 0, finalists }
    }

    /// The variant, proven, if it keeps the guarantees of a generated level.
    fn prove(
        &self,
        puzzle: &F::Puzzle,
        aim: Target,
        budget: &mut Budget,
    ) -> Option<Found<Entry<F>>> {
        let found = Found::prove(Entry::<F>::new(puzzle.clone()), aim, budget)?;
        let risky = found.figures.dead_ends() != Some(false);
        (found.identity.puzzle != self.identity && (self.allow_dead_ends || !risky))
            .then_some(found)
    }
}

/// One attempt: a random walk that backs up whenever it is as far away as allowed.
pub struct Walk<F: Family> {
    variants: Arc<Variants<F>>,
    wanted: Requirements,
    random: Random,
    /// The solvable puzzles on the way from the original, each with the edit that made it.
    trail: Vec<(F::Puzzle, String)>,
    work: u64,
    finalists: Finalists<Entry<F>>,
}

impl<F: Family> Walk<F> {
    fn try_edit(&mut self, budget: &mut Budget) -> Option<()> {
        let Self { variants, wanted, random, trail, finalists, .. } = self;
        if trail.len() as u32 == variants.edits || random.chance(BACK_UP) {
            trail.truncate(random.below(trail.len()));
        }
        let from = trail.last().map_or(&variants.original, |(puzzle, _)| puzzle);
        let (puzzle, change) = variants.family.edit(from, random)?;
        let mechanics = F::mechanics(&puzzle);
        variants.allowed.has_all(mechanics).then_some(())?;
        let solution = F::solve(&puzzle, budget).solved();
        // Some families need two edits to stay solvable, such as a wall and the stock to get round it.
        (solution.is_some() || random.chance(GO_ON_UNSOLVED)).then_some(())?;
        trail.push((puzzle, change));

        let (puzzle, solution) = (&trail.last()?.0, solution?);
        let moves = solution.len() as u32;
        let gap = |moves| wanted.target.moves.gap(moves);
        let closest = &mut finalists.closest;
        closest.moves = closest.moves.filter(|&it| gap(it) <= gap(moves)).or(Some(moves));
        closest.too_short = closest.moves < Some(wanted.target.moves.min);
        let fits = mechanics.has_all(variants.required) && gap(moves) == 0;
        (fits && is_tight::<F>(puzzle, &solution, budget) == Ok(true)).then_some(())?;
        let mut found = variants.prove(puzzle, wanted.aim, budget)?;
        F::replay(puzzle, found.level.solution.as_ref()?).ok()?;
        found.level.info.changes = trail.iter().map(|(_, change)| change.clone()).collect();
        finalists.offer(found, wanted.target);
        Some(())
    }
}

impl<F: Family, L: PackLevel + From<Entry<F>>> Attempt<L> for Walk<F> {
    fn step(&mut self) -> Option<Ending<L>> {
        let mut budget = Budget::new(VARIANT_WORK);
        self.try_edit(&mut budget);
        self.work += STEP_WORK + budget.spent();
        let found = self.finalists.nearest.take_if(|it| it.miss == 0 || self.work >= AIM_WORK);
        let levels = found.map(|found| vec![found.convert()]).ok_or(self.finalists.closest);
        (levels.is_ok() || self.work >= PATIENCE).then_some(Ending {
            levels,
            work: self.work,
            is_all: false,
        })
    }
}
