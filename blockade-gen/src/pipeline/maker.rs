//! A recipe made ready: its slots in order, and the attempt that each job stands for.

use std::collections::VecDeque;

use super::climb::Attempt;
use super::names::name;
use super::plan::Plan;
use super::slot::Slot;
use super::source::Source;
use crate::model::{Info, Random, Recipe, RecipeError, Section, Span};

/// The attempts beyond the effort that keep to a slot's own aim.
const ATTEMPTS_AT_THE_AIM: u32 = 8;

/// A slot to be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub section: usize,
    /// Its number in its section.
    pub index: u32,
    /// Where its level goes in the pack.
    pub position: usize,
    /// The length of the run that it ends, which is then sorted; otherwise 0.
    pub ends_run: u32,
    /// How often it has been replaced, this time included.
    pub round: u32,
    /// For a replacement on a ramp, the figures of its neighbours.
    pub between: Option<Span>,
    /// The attempt that a recipe records as chosen.
    pub chosen: Option<u32>,
}

/// One attempt at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub place: Place,
    pub attempt: u32,
}

/// The part of generation that never changes, which threads share.
pub struct Maker<L> {
    pub recipe: Recipe,
    pub plans: Vec<Plan>,
    sources: Vec<Source<L>>,
}

impl<L> Maker<L> {
    pub fn new(
        recipe: &Recipe,
        source: impl Fn(&Section) -> Result<Source<L>, RecipeError>,
    ) -> Result<Self, RecipeError> {
        let fault = |text: String| Err(RecipeError::Contradiction(text));
        if recipe.sections.is_empty() {
            return fault("the recipe has no sections".into());
        }
        let mut maker = Self { recipe: recipe.clone(), plans: Vec::new(), sources: Vec::new() };
        for (index, section @ Section { name, .. }) in recipe.sections.iter().enumerate() {
            if recipe.sections[..index].iter().any(|earlier| earlier.name == *name) {
                return fault(format!("two sections have the name {name:?}; give each its own"));
            }
            let in_section = |cause| match name.as_str() {
                "" => cause,
                _ => RecipeError::InSection { name: name.clone(), cause: Box::new(cause) },
            };
            let source = source(section).map_err(in_section)?;
            let plan =
                Plan::new(&recipe.seed, section, source.traits.clone()).map_err(in_section)?;
            maker.plans.push(plan);
            maker.sources.push(source);
        }
        match recipe.replaced.iter().find(|it| maker.locate(it.slot).is_none()) {
            Some(it) => fault(format!("the recipe replaces slot {}, which it lacks", it.slot)),
            None => Ok(maker),
        }
    }

    /// The section and index of a slot that is counted from 1 through the whole pack.
    pub fn locate(&self, slot: u32) -> Option<(usize, u32)> {
        let mut index = slot.checked_sub(1)?;
        for (section, plan) in self.plans.iter().enumerate() {
            match index.checked_sub(plan.course.count) {
                Some(later) => index = later,
                None => return Some((section, index)),
            }
        }
        None
    }

    /// Every place of the pack, each run followed by its recorded replacements. Later laps carry
    /// on where the one before ended.
    pub fn places(&self, lap: u32) -> VecDeque<Place> {
        let (mut places, mut first) = (VecDeque::new(), 0);
        for (section, plan) in self.plans.iter().enumerate() {
            let place = |index: u32| Place {
                section,
                index: index.wrapping_add(lap.wrapping_mul(plan.course.count)),
                position: (first + index) as usize,
                ends_run: 0,
                round: 0,
                between: None,
                chosen: None,
            };
            for run in plan.course.runs() {
                let ends_run = |index| if index + 1 == run.end { run.end - run.start } else { 0 };
                places.extend(
                    run.clone().map(|index| Place { ends_run: ends_run(index), ..place(index) }),
                );
                places.extend(run.filter(|_| lap == 0).filter_map(|index| {
                    let history =
                        self.recipe.replaced.iter().filter(|it| it.slot == first + index + 1);
                    let (round, last) = (1..).zip(history).last()?;
                    Some(Place {
                        round,
                        between: last.between,
                        chosen: Some(last.attempt),
                        ..place(index)
                    })
                }));
            }
            first += plan.course.count;
        }
        places
    }

    pub fn section(&self, place: Place) -> &Section {
        &self.recipe.sections[place.section]
    }

    pub fn slot(&self, place: Place) -> Slot {
        let plan = &self.plans[place.section];
        let mut slot = plan.slot(place.index);
        if let Some(between) = place.between {
            slot.target = slot.target.narrowed(plan.course.measure, between);
            slot.aim = slot.target;
        }
        slot
    }

    pub fn begin(&self, Job { place, attempt }: Job) -> Box<dyn Attempt<L>> {
        let numbers = [place.index, place.round, attempt].map(u64::from);
        let random = Random::new(&[&self.recipe.seed, &self.section(place).name], &numbers);
        let mut slot = self.slot(place);
        // Short levels are few. Once they seem used up, later attempts aim ever higher in the target.
        let Section { effort, original, .. } = self.section(place);
        let overdue = attempt.saturating_sub(effort + ATTEMPTS_AT_THE_AIM);
        slot.aim = slot.aim.raised(overdue.div_ceil(3), slot.target);
        // Variants are so few that the one nearest to an aim is often taken already.
        if original.is_some() && attempt >= *effort {
            slot.aim = slot.target;
        }
        (self.sources[place.section].begin)(slot, random)
    }

    /// Records on a level what it owes to its place.
    pub fn label(&self, place: Place, info: &mut Info) {
        let (section, slot) = (self.section(place), self.slot(place));
        let number = u64::from(place.index) + u64::from(place.round) * u64::from(section.count);
        info.name = name(&self.recipe.seed, &section.name, number);
        let earlier = self.plans[..place.section].iter().map(|plan| plan.course.count);
        info.slot = Some(earlier.fold(place.index, u32::wrapping_add).wrapping_add(1));
        info.chapter = match slot.chapter {
            Some(lesson) if section.name.is_empty() => lesson.chapter.into(),
            Some(lesson) => format!("{}: {}", section.name, lesson.chapter),
            None => section.name.clone(),
        };
        if let Some(lesson) = slot.chapter.filter(|_| slot.opens) {
            info.teaches = lesson.mechanic;
            info.text = lesson.text.into();
        }
    }
}
