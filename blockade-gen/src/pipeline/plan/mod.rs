//! A recipe turned into slots, each with its requirements and its labels.

mod campaign;
mod curve;
mod facts;
mod names;
mod section;
mod slot;
mod syllabus;
mod target;

pub use curve::DifficultyCurve;
pub use facts::FamilyFacts;
pub use names::{Name, Names};
pub use section::SectionPlan;
pub use slot::{OwnTarget, Requirements, Slot};
pub use target::{Measure, Target, in_moves};

use crate::model::{Info, Mechanics, Recipe, Section};

/// A recipe that has been checked, with a plan for each section.
pub struct Plan {
    pub recipe: Recipe,
    pub sections: Vec<SectionPlan>,
}

impl Plan {
    /// Every slot of a fresh pack. An endless supply takes lap after lap of them.
    pub fn slots(&self, lap: u32) -> Vec<Slot> {
        let (mut slots, mut earlier) = (Vec::new(), 0u32);
        for (section, SectionPlan { curve, .. }) in self.sections.iter().enumerate() {
            for run in curve.runs() {
                slots.extend(run.clone().map(|place| {
                    let index = place.wrapping_add(lap.wrapping_mul(curve.count));
                    let serial = earlier.wrapping_add(index).wrapping_add(1);
                    let ends_run = place + 1 == run.end;
                    Slot { section, index, round: 0, serial, name: index, ends_run, target: None }
                }));
            }
            earlier += curve.count;
        }
        slots
    }

    pub fn section(&self, slot: Slot) -> &Section {
        &self.recipe.sections[slot.section]
    }

    pub fn requirements(&self, slot: Slot) -> Requirements {
        let plan = &self.sections[slot.section];
        let mut wanted = plan.requirements(slot.index);
        match slot.target {
            Some(OwnTarget::Plain(target)) => {
                (wanted.target, wanted.aim) = (target, target);
                wanted.featured =
                    plan.family.turn(&[wanted.featured], 0, target).unwrap_or(wanted.with);
            }
            Some(OwnTarget::Corrected { target, aim }) => {
                (wanted.target, wanted.aim) = (target, aim);
                (wanted.extras, wanted.last_resort) = (Mechanics::NONE, Mechanics::NONE);
            }
            None => {}
        }
        wanted
    }

    /// Records on a level what it owes to its slot.
    pub fn label(&self, slot: Slot, info: &mut Info) {
        let (section, wanted) = (&self.section(slot).name, self.requirements(slot));
        info.name = self.sections[slot.section].names.name(slot.name).to_string();
        info.slot = Some(slot.serial);
        info.chapter = match wanted.chapter {
            Some(lesson) if section.is_empty() => lesson.chapter.into(),
            Some(lesson) => format!("{section}: {}", lesson.chapter),
            None => section.clone(),
        };
        if let Some(lesson) = wanted.lesson {
            info.teaches = lesson.mechanic;
            info.text = lesson.text.into();
        }
    }
}
