//! Attempts at slots: a climb to a new level, a walk to a variant of a given one, or a choice from a list.

mod climb;
mod finalists;
mod listed;
mod patience;
mod reach;
mod steering;
mod variants;

use std::sync::Arc;

use self::climb::Climb;
use self::listed::Listed;
use self::variants::Variants;
use super::failure::Closest;
use super::found::Found;
use super::plan::{FamilyFacts, Plan, Requirements, SectionPlan, Slot};
use crate::model::family::Family;
use crate::model::{Entry, PackLevel, Random, Recipe, RecipeError, Section};

/// The attempts beyond the effort that keep to a slot's own aim.
const ATTEMPTS_AT_THE_AIM: u32 = 8;
/// The attempts after those for each step by which the aim rises.
const ATTEMPTS_A_STEP: u32 = 3;
/// The steps after which every other attempt aims at the whole target.
const MOST_STEPS: u32 = 3;
/// Attempts that have this added to their numbers all do.
pub const AIMLESS: u32 = 1 << 30;
/// What each attempt beyond the effort counts for. It is made only because earlier ones failed or
/// repeated a level, which is worse news than a fresh start.
const SETBACKS_A_SPARE_ATTEMPT: u32 = 3;

/// The most of a slot's candidates that one climb makes. It passes what it learns from one to the next,
/// while a greater effort is still spread over threads.
const CANDIDATES_A_CLIMB: u32 = 4;

/// How an attempt ends.
pub struct Ending<L> {
    /// One or more levels, or else the closest that it came.
    pub levels: Result<Vec<Found<L>>, Closest>,
    pub work: u64,
    /// Whether those are all the levels that the target holds.
    pub is_all: bool,
}

/// One attempt at a slot, which advances a candidate at a time.
pub trait Attempt<L>: Send {
    /// Evaluates one candidate.
    fn step(&mut self) -> Option<Ending<L>>;
}

/// Where an attempt stands among those at its slot, and that slot among its section's.
#[derive(Clone, Copy)]
pub struct Numbers {
    attempt: u32,
    /// How many levels it is to make.
    size: u32,
    /// About the fewest moves in which the mechanics that it must have can all matter, unless its target
    /// is too short for that.
    shortest: Option<u32>,
    /// The rest begin the climb's [`Goal`](crate::model::family::Goal).
    turn: u32,
    setbacks: u32,
    effort: u32,
}

/// Begins one attempt.
type Begin<L> = dyn Fn(Requirements, Numbers, Random) -> Box<dyn Attempt<L>> + Send + Sync;

/// The family of one section with its type hidden, so that one pack can mix several.
pub struct SectionFamily<L> {
    /// The section with the family's defaults.
    section: Section,
    facts: FamilyFacts,
    begin: Box<Begin<L>>,
}

impl<L: PackLevel> SectionFamily<L> {
    /// Makes new levels of the family `F`.
    pub fn new<F: Family>(section: &Section) -> Result<Self, RecipeError>
    where
        L: From<Entry<F>>,
    {
        let section = F::with_defaults(section).into_owned();
        let family = Arc::new(F::new(&section)?);
        let mut facts = FamilyFacts::of(Arc::clone(&family));
        // Lessons have boards of their own.
        let teaches = section.campaign || !section.teach.is_empty();
        let unasked = facts.mechanics() - facts.on_request - facts.taught_only;
        let mechanics = section.with.unwrap_or_default() | section.only.unwrap_or(unasked);
        let listed = (!teaches).then(|| family.list(mechanics)).flatten().map(Listed::new::<F>);
        facts.reach = listed.as_ref().map_or(facts.reach, Listed::hardest);
        let begin = move |wanted, numbers, random| match &listed {
            Some(listed) => Box::new(listed.offer(wanted, random)) as _,
            None => Box::new(Climb::new(Arc::clone(&family), wanted, numbers, random)) as _,
        };
        Ok(Self { section, facts, begin: Box::new(begin) })
    }

    /// Makes variants of one level.
    pub fn variants<F: Family>(section: &Section, original: &Entry<F>) -> Result<Self, RecipeError>
    where
        L: From<Entry<F>>,
    {
        let section = F::with_defaults(section).into_owned();
        let variants = Arc::new(Variants::new(&section, original)?);
        let facts = FamilyFacts::of(variants.family());
        let begin = move |wanted, numbers: Numbers, random| {
            Box::new(Arc::clone(&variants).walk(wanted, numbers.attempt, random)) as _
        };
        Ok(Self { section, facts, begin: Box::new(begin) })
    }
}

/// A type of level that can be generated: [`Level`](crate::Level), or the [`Entry`] of one family.
pub trait Generated: PackLevel {
    /// What makes the levels of `section`.
    fn family_of(section: &Section) -> Result<SectionFamily<Self>, RecipeError>;
}

impl<F: Family> Generated for Entry<F> {
    fn family_of(section: &Section) -> Result<SectionFamily<Self>, RecipeError> {
        SectionFamily::new::<F>(section)
    }
}

/// Every attempt at every slot of a plan. It never changes, so threads share it.
pub struct Attempts<L> {
    pub plan: Plan,
    /// One for each section.
    begins: Vec<Box<Begin<L>>>,
}

impl<L: Generated> Attempts<L> {
    pub fn new(recipe: Recipe) -> Result<Self, RecipeError> {
        let fault = |text: String| Err(RecipeError::Contradiction(text));
        if recipe.sections.is_empty() {
            return fault("the recipe has no sections".into());
        }
        let (mut sections, mut begins) = (Vec::new(), Vec::new());
        for (index, section @ Section { name, .. }) in recipe.sections.iter().enumerate() {
            if recipe.sections[..index].iter().any(|earlier| earlier.name == *name) {
                return fault(format!("two sections have the name {name:?}; give each its own"));
            }
            let in_section = |cause| match name.as_str() {
                "" => cause,
                _ => RecipeError::InSection { name: name.clone(), cause: Box::new(cause) },
            };
            section.check_numbers().map_err(in_section)?;
            let SectionFamily { section, facts, begin } =
                L::family_of(section).map_err(in_section)?;
            let plan = SectionPlan::new(&recipe.seed, &section, facts, &sections);
            sections.push(plan.map_err(in_section)?);
            begins.push(begin);
        }
        Ok(Self { plan: Plan { recipe, sections }, begins })
    }
}

impl<L> Attempts<L> {
    /// How many candidates the attempt at `slot` that has this `number` stands for. Attempts are numbered
    /// by their first candidate, so the next has this much more.
    pub fn size(&self, slot: Slot, number: u32) -> u32 {
        let section = self.plan.section(slot);
        let most = if section.original.is_some() { 1 } else { CANDIDATES_A_CLIMB };
        section.effort.saturating_sub(number).clamp(1, most)
    }

    /// Begins the attempt at `slot` that has this `number`.
    pub fn begin(&self, slot: Slot, number: u32) -> Box<dyn Attempt<L>> {
        let Section { name, effort, .. } = self.plan.section(slot);
        let stream = [slot.index, slot.round, number].map(u64::from);
        let random = Random::new(&[&self.plan.recipe.seed, name], &stream);
        let mut wanted = self.plan.requirements(slot);
        // Short levels are few. Once they seem used up, later attempts aim ever higher in the target.
        let (is_aimless, number) = (number >= AIMLESS, number % AIMLESS);
        let overdue = number.saturating_sub(effort + ATTEMPTS_AT_THE_AIM);
        let steps = overdue.div_ceil(ATTEMPTS_A_STEP);
        // On a small board the long ones are few too, and any level that is left has to serve.
        wanted.aim = match is_aimless || steps > MOST_STEPS && overdue % 2 == 0 {
            true => wanted.target,
            false => wanted.aim.raised(steps, wanted.target),
        };
        let first_turn =
            Random::new(&[&self.plan.recipe.seed, name, "turn"], &[slot.round.into()]).word();
        let family = &self.plan.sections[slot.section].family;
        let numbers = Numbers {
            attempt: number,
            size: self.size(slot, number),
            shortest: family
                .has_room(wanted.with, wanted.target)
                .then(|| family.least_moves(wanted.with)),
            effort: *effort,
            turn: first_turn.wrapping_add(slot.index),
            setbacks: number.saturating_sub(*effort) * SETBACKS_A_SPARE_ATTEMPT,
        };
        (self.begins[slot.section])(wanted, numbers, random)
    }
}
