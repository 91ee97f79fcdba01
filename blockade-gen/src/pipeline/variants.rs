//! Variants of one level, a few edits away from it.

use std::sync::Arc;

use blockade_engine::search::Budget;

use super::climb::Attempt;
use super::failure::Closest;
use super::select::Found;
use super::slot::{Slot, Target};
use crate::model::family::{Family, Figures};
use crate::model::pack::is_tight;
use crate::model::{Entry, Fingerprint, Mechanics, PackLevel, Random, RecipeError, Section, Span};

const MAX_EDITS: u32 = 32;
/// The work after which the variant nearest to the aim serves, and after which none is expected.
const AIM_WORK: u64 = 500_000;
const PATIENCE: u64 = 60_000_000;
const STEP_WORK: u64 = 300;
const VARIANT_WORK: u64 = 20_000_000;

/// What the attempts at one level's variants share.
pub struct Variants<F: Family> {
    family: Arc<F>,
    original: F::Puzzle,
    identity: Fingerprint,
    /// The scores above the original's, for which variants aim if they have no target.
    harder: Span,
    edits: u32,
    required: Mechanics,
    allowed: Mechanics,
    allow_dead_ends: bool,
}

impl<F: Family> Variants<F> {
    pub fn new(section: &Section, original: &Entry<F>) -> Result<Self, RecipeError> {
        if section.edits > MAX_EDITS {
            let limit = format!("a variant is at most {MAX_EDITS} edits from its original");
            return Err(RecipeError::Limit { option: "edits", limit });
        }
        if section.size.is_some() || section.pieces.is_some() || section.board.is_some() {
            let reason =
                "variants keep their original's board, so --size and --pieces do not apply";
            return Err(RecipeError::Contradiction(reason.into()));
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
            required,
            allowed: section.only.unwrap_or(original.mechanics() | required),
            allow_dead_ends: section.allow_dead_ends,
        })
    }

    pub fn family(&self) -> Arc<F> {
        Arc::clone(&self.family)
    }

    pub fn walk(self: Arc<Self>, mut slot: Slot, random: Random) -> Walk<F> {
        if slot.target == Target::ANY && slot.aim != slot.target {
            slot.aim.scores = self.harder;
        }
        let trail = Vec::new();
        Walk {
            variants: self,
            slot,
            random,
            trail,
            work: 0,
            nearest: None,
            closest: Closest { too_short: true, ..Closest::default() },
        }
    }

    /// The variant, proven, if it keeps the guarantees of a generated level.
    fn prove(
        &self,
        puzzle: &F::Puzzle,
        slot: &Slot,
        budget: &mut Budget,
    ) -> Option<Found<Entry<F>>> {
        let found = Found::prove(Entry::<F>::new(puzzle.clone()), slot.aim, budget)?;
        let risky =
            matches!(found.figures, Figures::OneWay { dead_ends } if dead_ends != Some(false));
        (found.identity.puzzle != self.identity && (self.allow_dead_ends || !risky))
            .then_some(found)
    }
}

/// One attempt: a random walk that backs up whenever it is as far away as allowed.
pub struct Walk<F: Family> {
    variants: Arc<Variants<F>>,
    slot: Slot,
    random: Random,
    /// The solvable puzzles on the way from the original, each with the edit that made it.
    trail: Vec<(F::Puzzle, String)>,
    work: u64,
    nearest: Option<Found<Entry<F>>>,
    closest: Closest,
}

impl<F: Family> Walk<F> {
    fn try_edit(&mut self, budget: &mut Budget) -> Option<()> {
        let Self { variants, slot, random, trail, .. } = self;
        if trail.len() as u32 == variants.edits || random.chance(10) {
            trail.truncate(random.below(trail.len()));
        }
        let from = trail.last().map_or(&variants.original, |(puzzle, _)| puzzle);
        let (puzzle, change) = variants.family.edit(from, random)?;
        let mechanics = F::mechanics(&puzzle);
        variants.allowed.has_all(mechanics).then_some(())?;
        let solution = F::solve(&puzzle, budget).solved();
        // Some families need two edits to stay solvable, such as a wall and the stock to get round it.
        (solution.is_some() || random.chance(20)).then_some(())?;
        trail.push((puzzle, change));

        let (puzzle, solution) = (&trail.last()?.0, solution?);
        let moves = solution.len() as u32;
        let gap = |moves| slot.target.moves.gap(moves);
        self.closest.moves = self.closest.moves.filter(|&it| gap(it) <= gap(moves)).or(Some(moves));
        self.closest.too_short = self.closest.moves < Some(slot.target.moves.min);
        let fits = mechanics.has_all(variants.required) && gap(moves) == 0;
        (fits && is_tight::<F>(puzzle, &solution, budget) == Ok(true)).then_some(())?;
        let mut found = variants.prove(puzzle, slot, budget)?;
        F::replay(puzzle, found.level.solution.as_ref()?).ok()?;
        self.closest.note(found.rating, slot.target);
        if slot.target.miss(found.rating) == 0
            && self.nearest.as_ref().is_none_or(|nearest| found.miss < nearest.miss)
        {
            found.level.info.changes = trail.iter().map(|(_, change)| change.clone()).collect();
            self.nearest = Some(found);
        }
        Some(())
    }
}

impl<F: Family, L: PackLevel + From<Entry<F>>> Attempt<L> for Walk<F> {
    fn step(&mut self) -> Option<Result<Found<L>, Closest>> {
        let mut budget = Budget::new(VARIANT_WORK);
        self.try_edit(&mut budget);
        self.work += STEP_WORK + budget.spent();
        match self.nearest.take_if(|found| found.miss == 0 || self.work >= AIM_WORK) {
            Some(found) => Some(Ok(found.convert())),
            None => (self.work >= PATIENCE).then_some(Err(self.closest)),
        }
    }
}
