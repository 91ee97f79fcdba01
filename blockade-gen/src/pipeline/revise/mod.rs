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
mod stored;
mod vacancies;

use std::collections::HashSet;

pub use kept::{Departure, Kept, Reason};

use self::origin::Origins;
use self::serials::Serials;
use self::stored::Stored;
use super::attempt::{Attempts, Generated};
use super::plan::{Plan, Slot, Target};
use super::select::Selector;
use crate::model::{
    Curve, Difficulty, Field, GENERATOR, Pack, PackLevel, PickError, Recipe, RecipeError,
    Replacement, Span,
};

/// An added level's round is its slot plus this, which is past any count of replacements.
const ADDED_ROUNDS: u32 = 1 << 31;

/// What to change in a pack. The default only fills what is missing.
#[derive(Clone, Debug, Default)]
pub struct Revision {
    /// A recipe in place of the pack's own. What that one excluded or rejected stays out.
    pub recipe: Option<Recipe>,
    /// Whether to make anew every level that is not the designer's, as another seed does.
    pub fresh: bool,
    /// The levels to make anew, counted from 1. They never come back.
    pub replace: Vec<Span>,
    /// The scores of the replacements, in place of their sections' targets.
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

        let mut stored = Stored::all(&pack.levels, &origins, &plan.recipe.sections);
        let spared = self.reject(pack, &mut stored)?;
        let offset = |plan: &Plan, section: usize| {
            origins.offsets.get(plan.recipe.sections[section].name.as_str()).copied()
        };
        let own_slots = stored.iter().filter(|it| origins.made_by[it.position].is_some());
        let taken: HashSet<_> = own_slots.filter_map(|it| it.level.info().slot).collect();
        for (number, mut levels) in by_section(&mut stored, plan).into_iter().enumerate() {
            let (section, section_plan) = (&plan.recipe.sections[number], &plan.sections[number]);
            let own = levels.iter().filter(|it| it.is_own).filter_map(|it| it.level.info().slot);
            let first = offset(plan, number).map(|it| it + 1).or(own.clone().min());
            let slots = first.zip(own.max()).into_iter().flat_map(|(first, last)| first..last);
            let count = before
                .sections
                .iter()
                .find(|it| it.name == section.name)
                .map_or(section.count, |it| it.count);
            let gaps = slots.filter(|slot| !taken.contains(slot)).take(count as usize).count();
            if !is_fresh {
                dismiss::unfit(&mut levels, section, section_plan, &plan.recipe.replaced);
            }
            dismiss::surplus(&mut levels, &taken, gaps, count as usize, section_plan);
            for it in levels.iter_mut().filter(|_| is_fresh) {
                it.dismiss(Reason::Fresh);
            }
        }

        let offsets: Vec<_> =
            (0..plan.sections.len()).map(|it| offset(plan, it).filter(|_| !other_seed)).collect();
        let mut kept = Kept { spared, ..Kept::nothing(plan.recipe.clone()) };
        let slots = self.open_slots(&mut stored, plan, &offsets, is_fresh, &mut kept);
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
        kept.pack.recipe = Some(plan.recipe.clone());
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
        match named[..] {
            [first, ..] if named.len() == all => Err(refusal(
                first + 1,
                match pack.levels[first].info().pinned {
                    true => "it is pinned".into(),
                    false => "it was pasted in or edited; to be rid of it, delete it from the pack"
                        .into(),
                },
            )),
            _ => Ok(named.into_iter().map(|index| index + 1).collect()),
        }
    }

    /// A slot for each replacement and each vacancy. It notes in `kept` where their levels go, and
    /// in the plan's recipe what was rejected.
    fn open_slots<L: PackLevel>(
        &self,
        stored: &mut [Stored<'_, L>],
        plan: &mut Plan,
        offsets: &[Option<u32>],
        is_fresh: bool,
        kept: &mut Kept<L>,
    ) -> Vec<Slot> {
        // For each stored level, and for the end, how many levels before it stay.
        let mut staying = vec![0];
        stored
            .iter()
            .for_each(|it| staying.push(staying[it.position] + usize::from(it.leaves.is_none())));
        let known = stored
            .iter()
            .filter(|it| !is_fresh || it.leaves.is_none_or(|it| it == Reason::Replaced));
        let mut serials =
            Serials::new(known.map(|it| it.level.info()), &plan.recipe.replaced, is_fresh);
        let aim = (self.difficulty.is_some() || self.moves.is_some())
            .then(|| Target::new(self.difficulty, self.moves));

        let (mut slots, mut end) = (Vec::new(), 0);
        for (section, levels) in by_section(stored, plan).into_iter().enumerate() {
            let section_plan = &plan.sections[section];
            let (curve, names) = (&section_plan.curve, &section_plan.names);
            let indices = vacancies::indices(&levels, section_plan, offsets[section], is_fresh);
            let placed: Vec<_> =
                levels.iter().zip(&indices).filter(|(it, _)| it.is_placed()).collect();
            let rank = |it: &Stored<'_, L>| {
                it.level.trusted_rating().map(|rating| curve.measure.rank(rating))
            };
            end = levels.last().map_or(end, |last| staying[last.position + 1]);

            for (nth, &(it, &index)) in
                placed.iter().enumerate().filter(|(_, it)| it.0.leaves.is_some())
            {
                let figure = |nth: usize| {
                    let (other, &at) = *placed.get(nth)?;
                    Some(
                        rank(other)
                            .filter(|_| other.is_own && curve.run_of(at) == curve.run_of(index))?
                            .0,
                    )
                };
                let target = aim.or_else(|| {
                    vacancies::between(curve, [nth.wrapping_sub(1), nth, nth + 1].map(figure))
                });
                let (serial, name) =
                    (it.level.info().slot.unwrap_or(0), serials.spare_name(names, curve.count));
                plan.recipe.replaced.push(Replacement {
                    slot: serial,
                    rejected: it.level.identity().puzzle,
                    name: names.name(name).to_string(),
                    aimed: aim.is_some(),
                    between: None,
                    attempt: None,
                });
                let round =
                    plan.recipe.replaced.iter().filter(|it| it.slot == serial).count() as u32;
                slots.push(Slot { section, index, round, serial, name, ends_run: true, target });
                kept.places.push(Some(staying[it.position]));
            }

            let filled: HashSet<_> = placed.iter().map(|&(_, &index)| index).collect();
            let vacant: Vec<_> = (0..curve.count).filter(|index| !filled.contains(index)).collect();
            let is_ranked = curve.shape == Curve::Ramp && !is_fresh && !vacant.is_empty();
            let steps =
                placed.iter().filter(|(it, _)| is_ranked && it.is_own && it.leaves.is_none());
            let ramp: Vec<_> =
                steps.filter_map(|(it, _)| Some((rank(it)?, staying[it.position]))).collect();

            let own_offset = offsets[section].filter(|_| placed.iter().any(|(it, _)| it.is_own));
            let offset = serials.begin(own_offset);
            // A gap in the slots is how the next revision will know that a level stands in.
            let unsigned =
                placed.iter().filter(|(it, _)| own_offset.is_none() || is_fresh && !it.is_own);
            for _ in unsigned.filter(|_| !vacant.is_empty()) {
                serials.next(names, offset);
            }
            for (nth, &index) in vacant.iter().enumerate() {
                let (serial, name) = serials.next(names, offset);
                let round = if is_fresh || levels.is_empty() { 0 } else { ADDED_ROUNDS | serial };
                let ends_run = vacant
                    .get(nth + 1)
                    .is_none_or(|&next| curve.run_of(next) != curve.run_of(index));
                slots.push(Slot { section, index, round, serial, name, ends_run, target: None });
                let next = levels.get(indices.partition_point(|&other| other <= index));
                kept.places
                    .push(ramp.is_empty().then(|| next.map_or(end, |it| staying[it.position])));
            }
            kept.ramps.push(ramp);
        }
        slots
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
