//! Bringing a stored pack up to date with its recipe.
//!
//! The stored levels are the truth, and the recipe says only how to fill what is missing. So a
//! revision finds each level's [`origin`], [`dismiss`]es the generated ones that have to go, and
//! gives the usual loop a slot for each of the [`vacancies`].

mod dismiss;
mod kept;
mod labels;
mod origin;
mod serials;
mod slots;
mod standing;
mod stored;
mod vacancies;

use std::collections::HashSet;

pub use kept::{Departure, Kept, Reason};

use self::origin::Origins;
use self::slots::Slots;
use self::stored::Stored;
use super::attempt::{Attempts, Generated};
use super::plan::{Plan, Target};
use super::select::Selector;
use crate::difficulty::Correction;
use crate::model::{
    Difficulty, Field, GENERATOR, Pack, PackLevel, PickError, Recipe, RecipeError, Section, Span,
};

/// What to change in a pack. The default only fills what is missing.
#[derive(Clone, Debug, Default)]
pub struct Revision {
    /// A recipe in place of the pack's own. What that one excluded or rejected stays out.
    pub recipe: Option<Recipe>,
    /// Whether to make anew every level that is not the designer's, as another seed does.
    pub fresh: bool,
    /// The levels to make anew, counted from 1. They never come back.
    pub replace: Vec<Span>,
    /// Whether to do the same with each level, lessons aside, that a playtest found harder or easier
    /// than its score.
    pub replace_missed: bool,
    /// The scores of the replacements, in place of their sections' targets. Without this or `moves`
    /// they are aimed with the [`Correction`] that the pack's measurements give.
    pub difficulty: Option<Difficulty>,
    /// The optima of the replacements, in place of their sections' targets.
    pub moves: Option<Span>,
}

impl Revision {
    pub(super) fn prepare<L: Generated>(
        self,
        pack: &Pack<L>,
    ) -> Result<(Selector<L>, Kept<L>), RecipeError> {
        if self.moves.is_some_and(|moves| moves.max == 0) {
            return Err(RecipeError::Zero(Field::Moves));
        }
        let before = pack.recipe.as_ref().or(self.recipe.as_ref()).ok_or(RecipeError::NoRecipe)?;
        let origins = Origins::of(&pack.levels, before);
        let mut attempts = Attempts::<L>::new(self.recipe_after(before))?;
        let plan = &mut attempts.plan;
        // An unknown generator may have named its levels in some other way.
        let is_known = pack.generator.is_none_or(|it| (1..=GENERATOR).contains(&it));
        let other_seed = plan.recipe.seed != before.seed || origins.other_seed && is_known;
        let is_fresh = self.fresh || other_seed;

        // Which levels stray shows only once all is laid out, and then changes what is missing.
        let mut strays = Vec::new();
        let (stored, spared, slots) = loop {
            let mut stored = Stored::all(&pack.levels, &origins, &plan.recipe.sections, &strays);
            let spared = self.reject(pack, &mut stored)?;
            let offset = |section: &Section| origins.offsets.get(section.name.as_str()).copied();
            let own = stored.iter().filter(|it| origins.made_by[it.position].is_some());
            let taken: HashSet<_> = own.filter_map(|it| it.level.info().slot).collect();
            for (number, mut levels) in by_section(&mut stored, plan).into_iter().enumerate() {
                let (section, section_plan) =
                    (&plan.recipe.sections[number], &plan.sections[number]);
                if !is_fresh {
                    dismiss::unfit(&mut levels, section, section_plan, &plan.recipe.replaced);
                }
                let earlier = before.sections.iter().find(|it| it.name == section.name);
                let count_before = earlier.unwrap_or(section).count as usize;
                dismiss::surplus(&mut levels, &taken, offset(section), count_before, section_plan);
                for it in levels.iter_mut().filter(|_| is_fresh) {
                    it.dismiss(Reason::Fresh);
                }
            }

            let is_aimed = self.difficulty.is_some() || self.moves.is_some();
            let aim = is_aimed.then(|| Target::new(self.difficulty, self.moves));
            let mut slots = Slots::new(
                &stored,
                &plan.recipe.replaced,
                aim,
                Correction::of(&pack.levels),
                is_fresh,
            );
            for (number, levels) in by_section(&mut stored, plan).into_iter().enumerate() {
                let offset = offset(&plan.recipe.sections[number]).filter(|_| !other_seed);
                slots.open(number, &plan.sections[number], &levels, offset);
            }
            match slots.strays(&stored, other_seed)[..] {
                [] => break (stored, spared, slots),
                ref more => strays.extend(more),
            }
        };
        let Slots { slots, places, ramps, replaced, .. } = slots;
        plan.recipe.replaced = replaced;

        let mut kept = Kept { spared, places, ramps, ..Kept::nothing(plan.recipe.clone()) };
        for Stored { level, position, leaves, .. } in &stored {
            let (number, name) = (position + 1, || level.info().name.clone());
            match *leaves {
                Some(reason) => {
                    kept.departures.push(Departure { number, name: name(), id: level.id(), reason })
                }
                None => kept.pack.levels.push(L::clone(level)),
            }
        }
        // The number says which generator gives the pack from its seed, as far as any does.
        kept.pack.generator = if is_fresh { Some(GENERATOR) } else { pack.generator };
        kept.pack.meta.clone_from(&pack.meta);

        let mut selector = Selector::new(attempts, slots);
        if !selector.slots.is_empty() {
            kept.pack.levels.iter().for_each(|level| selector.history.remember(&level.identity()));
        }
        Ok((selector, kept))
    }

    fn recipe_after(&self, before: &Recipe) -> Recipe {
        let mut recipe = self.recipe.as_ref().unwrap_or(before).clone();
        if !recipe.replaced.starts_with(&before.replaced) {
            recipe.replaced.splice(..0, before.replaced.iter().cloned());
        }
        let known: HashSet<_> = recipe.excluded.iter().copied().collect();
        recipe.excluded.extend(before.excluded.iter().filter(|it| !known.contains(it)));
        recipe
    }

    /// Dismisses the levels to replace, and gives the numbers of those that are the designer's.
    fn reject<L: PackLevel>(
        &self,
        pack: &Pack<L>,
        stored: &mut [Stored<'_, L>],
    ) -> Result<Vec<usize>, RecipeError> {
        let refusal = |level, reason| RecipeError::Irreplaceable { level, reason };
        let mut named = pack.indices(&self.replace).map_err(|error| match error {
            PickError::NoSuchLevel { level, count } => {
                refusal(level as usize, format!("the pack has levels 1 to {count}"))
            }
            other => RecipeError::Contradiction(other.to_string()),
        })?;
        let all = named.len();
        named.retain(|&index| !stored[index].dismiss(Reason::Replaced));
        if let Some(&first) = named.first().filter(|_| named.len() == all) {
            let reason = match pack.levels[first].info().pinned {
                true => "it is pinned",
                false => "it was pasted in or edited; to be rid of it, delete it from the pack",
            };
            return Err(refusal(first + 1, reason.into()));
        }
        let has_missed = |level: &L| {
            !level.info().is_lesson()
                && level.trusted_measurement().is_some_and(|it| it.verdict.is_miss())
        };
        for it in stored.iter_mut().filter(|it| self.replace_missed && has_missed(it.level)) {
            if !it.dismiss(Reason::Replaced) && !named.contains(&it.position) {
                named.push(it.position);
            }
        }
        Ok(named.into_iter().map(|index| index + 1).collect())
    }
}

/// The levels that stand in each section, in the pack's order.
fn by_section<'s, 'a, L>(
    stored: &'s mut [Stored<'a, L>],
    plan: &Plan,
) -> Vec<Vec<&'s mut Stored<'a, L>>> {
    let mut sections: Vec<_> = plan.sections.iter().map(|_| Vec::new()).collect();
    stored.iter_mut().for_each(|it| sections[it.section].push(it));
    sections
}
