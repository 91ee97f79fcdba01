//! Which of a pack's levels its own recipe made.
//!
//! A pack keeps no list of them, and none would survive a text editor. But a generated level's name
//! is worked out from the seed, its section's name and its `slot`, so the name is its signature. A
//! level that was pasted in matches by chance once in 9,409 times.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::labels::{is_touched, section_name};
use crate::model::{Pack, PackLevel, Recipe};
use crate::pipeline::plan::{Name, Names};

/// Where a pack's levels came from.
pub struct Origins<'a> {
    /// For each level, the name of the section that made it, which the recipe may since have lost.
    pub made_by: Vec<Option<&'a str>>,
    /// For each section, the slot before that of its name number 0.
    pub offsets: HashMap<&'a str, u32>,
    /// Whether the levels were made from another seed than the recipe now has.
    pub other_seed: bool,
    /// For each level, whether it has a twin of the same slot and name that is just as plausible.
    ambiguous: Vec<bool>,
}

/// A level's slot and name, if the generator could have given it those.
type Signature = Option<(u32, Name)>;

impl<'a> Origins<'a> {
    pub fn of<L: PackLevel>(levels: &'a [L], recipe: &'a Recipe) -> Self {
        let signature = |level: &L| level.info().slot.zip(Name::parse(&level.info().name));
        let signatures: Vec<_> = levels.iter().map(signature).collect();
        let mut origins = Self {
            made_by: vec![None; levels.len()],
            offsets: HashMap::new(),
            other_seed: false,
            ambiguous: vec![false; levels.len()],
        };
        origins.match_names(levels, &signatures, recipe);
        if origins.offsets.is_empty() {
            origins.match_strides(levels, &signatures);
        }
        origins.match_replacements(levels, &signatures, recipe);
        origins.part_twins(levels);
        origins
    }

    /// Whether the level at `index` is pinned, pasted in or edited, as far as shows without a search.
    pub fn is_designers(&self, index: usize, level: &impl PackLevel) -> bool {
        let is_home = |section| section == level.info().chapter || section == section_name(level);
        !self.made_by[index].is_some_and(is_home) || self.ambiguous[index] || is_touched(level)
    }

    /// In one section, every slot is its name's number plus one offset. Counts may have been edited
    /// since, so the levels vote on it. A replacement, or a level in another section's chapter, is
    /// doubtful, and votes after the rest.
    fn match_names<L: PackLevel>(
        &mut self,
        levels: &'a [L],
        signatures: &[Signature],
        recipe: &'a Recipe,
    ) {
        let listed: Vec<&str> = recipe.sections.iter().map(|it| it.name.as_str()).collect();
        let replaced: HashSet<_> = recipe.replaced.iter().map(|it| it.slot).collect();
        let (mut names, mut votes) = (HashMap::new(), BTreeMap::<_, Vec<_>>::new());
        for (index, level) in levels.iter().enumerate() {
            let Some((slot, name)) = signatures[index] else { continue };
            let own = section_name(level);
            // Its chapter may have been edited, so the other sections are tried too.
            for section in listed.iter().copied().filter(|&it| it != own).chain([own]) {
                let is_doubtful = section != own || replaced.contains(&slot);
                let names =
                    names.entry(section).or_insert_with(|| Names::new(&recipe.seed, section));
                let offset = names.number(name).and_then(|it| slot.checked_sub(it)?.checked_sub(1));
                offset.inspect(|&offset| {
                    votes.entry((is_doubtful, section, offset)).or_default().push(index)
                });
            }
        }
        let mut votes: Vec<_> = votes.into_iter().collect();
        votes.sort_by_key(|((is_doubtful, ..), voters)| (*is_doubtful, Reverse(voters.len())));
        // A level that was not believed alone may agree with one that votes after it.
        for &((is_doubtful, section, offset), ref voters) in votes.iter().chain(&votes) {
            let mut voters = voters.clone();
            voters.retain(|&index| self.made_by[index].is_none());
            let is_believed = match voters[..] {
                _ if self.offsets.contains_key(section) => self.offsets[section] == offset,
                [] => false,
                // Any one name fits some offset, so it needs more to speak for it.
                [only] => {
                    let is_first = levels[only].info().slot == Some(offset + 1);
                    is_first || !is_doubtful && listed.contains(&section)
                }
                _ => true,
            };
            if is_believed {
                self.offsets.insert(section, offset);
                voters.into_iter().for_each(|index| self.made_by[index] = Some(section));
            }
        }
    }

    /// When the seed itself was edited no name matches, but a section's names still keep one stride.
    fn match_strides<L: PackLevel>(&mut self, levels: &'a [L], signatures: &[Signature]) {
        let signed = signatures.iter().enumerate();
        let mut signed: Vec<_> = signed
            .filter_map(|(index, it)| Some((section_name(&levels[index]), (*it)?, index)))
            .collect();
        signed.sort_by_key(|&(section, (slot, _), _)| (section, slot));
        let mut pairs = BTreeMap::<_, Vec<_>>::new();
        for (first, &(section, (slot, name), index)) in signed.iter().enumerate() {
            // A pasted level may stand between two neighbours, so look past the next one.
            for &(_, (later_slot, later), other) in
                signed[first + 1..].iter().take(2).filter(|it| it.0 == section)
            {
                let stride = name.stride_to(later, later_slot - slot).filter(|_| later_slot > slot);
                stride.inspect(|&stride| {
                    pairs.entry((section, stride)).or_default().push([index, other])
                });
            }
        }
        for ((section, _), pairs) in pairs.into_iter().filter(|(_, pairs)| pairs.len() > 1) {
            pairs.concat().into_iter().for_each(|index| self.made_by[index] = Some(section));
            self.other_seed = true;
        }
    }

    /// A replacement keeps its slot under a new name, which the recipe records.
    fn match_replacements<L: PackLevel>(
        &mut self,
        levels: &'a [L],
        signatures: &[Signature],
        recipe: &'a Recipe,
    ) {
        let last_slot = levels.iter().filter_map(|level| level.info().slot).max().unwrap_or(0);
        let mut records = HashMap::<_, Vec<_>>::new();
        recipe.replaced.iter().for_each(|it| records.entry(it.slot).or_default().push(it));
        for (index, level) in levels.iter().enumerate() {
            let Some((slot, name)) = signatures[index] else { continue };
            let Some(records) = records.get(&slot) else { continue };
            let section = section_name(level);
            // Version 0.1.0 recorded no name: it went on by the section's count at each replacing.
            let rounds = records.iter().filter(|it| it.name.is_empty()).count() as u32;
            let is_unrecorded = || {
                let place =
                    slot.checked_sub(self.offsets.get(section).map_or(slot, |it| it + 1))?;
                let added = Names::new(&recipe.seed, section).number(name)?.checked_sub(place)?;
                (added.checked_rem(rounds)? == 0 && (1..=last_slot).contains(&(added / rounds)))
                    .then_some(())
            };
            let recorded = records.iter().find(|it| it.name == level.info().name);
            let maker = recorded
                .map(|it| it.section.as_str())
                .or_else(|| is_unrecorded().map(|()| section));
            self.made_by[index] = maker.or(self.made_by[index]);
        }
    }

    /// A copy, such as one taken as a template, shares its original's signature. The untouched one
    /// is the generator's, and if both are, then neither is safe to drop.
    fn part_twins<L: PackLevel>(&mut self, levels: &[L]) {
        let mut holders = HashMap::new();
        for (index, level) in levels.iter().enumerate() {
            let Some(section) = self.made_by[index] else { continue };
            let holder = holders.entry((section, level.info().slot)).or_insert(index);
            if *holder != index {
                let is_better = is_touched(&levels[*holder]) && !is_touched(level);
                let copy = if is_better { std::mem::replace(holder, index) } else { index };
                self.made_by[copy] = None;
                self.ambiguous[*holder] |=
                    !is_touched(&levels[copy]) && levels[copy].id() != levels[*holder].id();
            }
        }
    }
}

impl<L: PackLevel> Pack<L> {
    /// For each level, whether it is the designer's: pinned, pasted in, typed by hand or edited.
    ///
    /// With no recipe to hold them to, levels pass as generated if they have the generator's kind of
    /// name and show no other edit.
    pub fn designers_levels(&self) -> Vec<bool> {
        let origins = self.recipe.as_ref().map(|recipe| Origins::of(&self.levels, recipe));
        let is_designers = |(index, level): (usize, &L)| match &origins {
            Some(origins) => origins.is_designers(index, level),
            None => Name::parse(&level.info().name).is_none() || is_touched(level),
        };
        self.levels.iter().enumerate().map(is_designers).collect()
    }
}
