//! Making a pack again, or some of its levels anew, around what a designer has added.

use std::collections::{BTreeSet, HashSet};

use super::generator::Generator;
use super::maker::{Job, Maker, Place};
use crate::builtin::{Level, Pack};
use crate::model::recipe::Replacement;
use crate::model::{Curve, GENERATOR, PackLevel, Recipe, RecipeError, Span};

/// How a finished pack differs from what its recipe alone gave.
pub struct Revision<L> {
    /// Levels that the recipe does not make, with their positions.
    kept: Vec<(usize, L)>,
    /// The slots that some of those stand in for.
    taken: HashSet<u32>,
    replaced: Vec<Replacement>,
}

impl<L> Default for Revision<L> {
    fn default() -> Self {
        Self { kept: Vec::new(), taken: HashSet::new(), replaced: Vec::new() }
    }
}

impl<L: PackLevel> Revision<L> {
    /// Records a new replacement.
    pub fn note(&mut self, Job { place, attempt }: Job, rejected: &L) {
        if let (None, Some(slot)) = (place.chosen, rejected.info().slot) {
            let rejected = rejected.identity().puzzle;
            self.replaced.push(Replacement { slot, rejected, between: place.between, attempt });
        }
    }

    pub fn apply(self, mut levels: Vec<L>, recipe: &Recipe) -> (Vec<L>, Recipe) {
        levels.retain(|level| level.info().slot.is_none_or(|slot| !self.taken.contains(&slot)));
        insert_at_positions(&mut levels, self.kept);
        let mut recipe = recipe.clone();
        recipe.replaced.extend(self.replaced);
        (levels, recipe)
    }
}

/// Puts each of `kept`, which rise in position, at its position or as near as the length allows.
pub fn insert_at_positions<L>(levels: &mut Vec<L>, kept: Vec<(usize, L)>) {
    let mut least = 0;
    for (position, level) in kept {
        let position = position.max(least).min(levels.len());
        levels.insert(position, level);
        least = position + 1;
    }
}

impl Pack {
    fn own_recipe(&self) -> Result<&Recipe, RecipeError> {
        match self.generator {
            Some(other) if other != GENERATOR => Err(RecipeError::OtherGenerator(other)),
            _ => self.recipe.as_ref().ok_or(RecipeError::NoRecipe),
        }
    }
}

impl Generator {
    /// Gets ready to make `pack` again from its recipe. Pinned levels, and those that the recipe
    /// never made, stay as and where they are.
    pub fn remaking(pack: &Pack) -> Result<Self, RecipeError> {
        let mut generator = Self::new(pack.own_recipe()?)?;
        let Revision { kept, taken, .. } = &mut generator.shelf.revision;
        let slots = |pinned| {
            let infos =
                pack.levels.iter().map(PackLevel::info).filter(move |it| it.pinned == pinned);
            infos.filter_map(|info| info.slot).collect::<HashSet<_>>()
        };
        let (generated, pinned) = (slots(false), slots(true));
        let (mut next_slot, mut met) = (1, HashSet::new());
        for (position, level) in pack.levels.iter().enumerate() {
            let info = level.info();
            // A level that was copied as a template still has its original's slot.
            let own_slot = info
                .slot
                .filter(|slot| !(info.pinned && generated.contains(slot)) && met.insert(*slot));
            // One that stands where a slot's level is missing was put there in its place.
            let vacant = !generated.contains(&next_slot) && !pinned.contains(&next_slot);
            let slot = own_slot.or(vacant.then_some(next_slot));
            next_slot = slot.map_or(next_slot, |slot| slot.saturating_add(1));
            if info.pinned || own_slot.is_none() {
                kept.push((position, level.clone()));
                taken.extend(slot);
            }
        }
        Ok(generator)
    }

    /// Gets ready to make some levels of `pack` anew, counted from 1, and to leave the rest
    /// untouched. The new pack's recipe records it.
    pub fn replacing(pack: &Pack, levels: &[usize]) -> Result<Self, RecipeError> {
        let recipe = pack.own_recipe()?;
        let maker = Maker::new(recipe, Level::source)?;
        let levels = levels.iter().copied().collect::<BTreeSet<_>>();
        let places = levels.into_iter().map(|level| {
            place_of(level, pack, &maker)
                .map_err(|reason| RecipeError::Irreplaceable { level, reason })
        });
        let places = places.collect::<Result<_, _>>()?;
        let mut generator = Self::of_places(maker, places).avoiding(&pack.levels);
        generator.filler.selector.exclude(recipe.replaced.iter().map(|it| it.rejected));
        generator.shelf.levels.clone_from(&pack.levels);
        Ok(generator)
    }

    /// Has replacements repeat none of `levels`. For a whole pack use [`Recipe::exclude`], which
    /// the recipe records.
    pub fn avoiding<'a>(mut self, levels: impl IntoIterator<Item = &'a Level>) -> Self {
        if self.filler.places.front().is_some_and(|place| place.round > 0) {
            levels.into_iter().for_each(|level| self.filler.selector.remember(&level.identity()));
        }
        self
    }
}

fn place_of(number: usize, pack: &Pack, maker: &Maker<Level>) -> Result<Place, String> {
    let position = number.wrapping_sub(1);
    let out_of_range = || format!("the pack has levels 1 to {}", pack.levels.len());
    let info = pack.levels.get(position).ok_or_else(out_of_range)?.info();
    if info.pinned {
        return Err("it is pinned".into());
    }
    let located = info.slot.and_then(|slot| Some((slot, maker.locate(slot)?)));
    let (slot, (section, index)) = located.ok_or("the recipe did not make it")?;

    let course = maker.plans[section].course;
    let run = course.runs().find(|run| run.contains(&index)).unwrap_or_default();
    let figure = |wanted: u32| {
        let info = pack
            .levels
            .iter()
            .map(PackLevel::info)
            .find(|it| !it.pinned && it.slot == Some(wanted));
        Some(course.measure.rank(info?.rating?).0)
    };
    let neighbor =
        |other: u32| run.contains(&other).then(|| figure(slot - index + other)).flatten();
    let between = figure(slot).filter(|_| course.curve != Curve::Flat).map(|own| {
        // The later neighbour may be replaced too, so stay halfway from each.
        let low = neighbor(index.wrapping_sub(1))
            .map_or(own.saturating_sub(2), |it| (it + own).div_ceil(2));
        let high = neighbor(index + 1).map_or(own.saturating_add(2), |it| it.midpoint(own));
        Span::new(low.min(own), high.max(own))
    });
    let round = 1 + maker.recipe.replaced.iter().filter(|it| it.slot == slot).count() as u32;
    Ok(Place { section, index, position, ends_run: 0, round, between, chosen: None })
}
