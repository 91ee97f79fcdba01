//! The slots of a campaign: each chapter brings in one mechanic, practises it, then combines it.

use super::course::share;
use super::plan::Plan;
use super::slot::{Measure, Slot};
use super::source::Traits;
use crate::model::family::Lesson;
use crate::model::{Mechanics, Random, RecipeError, Section, Span};

/// A chapter needs a level that teaches and one that practises.
const LEAST_LEVELS: u32 = 2;
/// How far along the course the first chapter ends; the last ends at the top.
const FIRST_PEAK: f64 = 0.35;

struct Chapter {
    lesson: &'static Lesson,
    /// Its mechanic and those that this needs.
    with: Mechanics,
    /// Everything taught so far, its own mechanic included.
    taught: Mechanics,
    /// The same with each earlier mechanic in turn.
    pairings: Vec<Mechanics>,
}

pub struct Campaign {
    chapters: Vec<Chapter>,
}

impl Campaign {
    pub fn new(
        seed: &str,
        section: &Section,
        traits: &Traits,
        allowed: Mechanics,
    ) -> Result<Self, RecipeError> {
        let refusal = if section.with.is_some_and(|with| !with.is_empty()) {
            Some("a campaign starts with no mechanics, so it cannot take --with; use --only".into())
        } else if section.original.is_some() {
            Some("a campaign is of new levels, so it cannot take --edits".into())
        } else {
            traits.lessons.is_empty().then(|| format!("{} has no lessons to teach", traits.name))
        };
        if let Some(refusal) = refusal {
            return Err(RecipeError::Contradiction(refusal));
        }

        let mut random = Random::new(&[seed, &section.name, "campaign"], &[]);
        let (mut chapters, mut taught) = (Vec::new(), Mechanics::NONE);
        for lesson in traits.lessons {
            let new: Mechanics = lesson.mechanic.into_iter().collect();
            let complete = |with| (traits.complete)(with, taught | new).ok();
            let Some(with) = complete(new).filter(|_| allowed.has_all(new)) else { continue };
            let earlier = (taught - with).iter();
            let mut pairings: Vec<_> = earlier.filter_map(|it| complete(new | it)).collect();
            random.shuffle(&mut pairings);
            taught |= new;
            chapters.push(Chapter { lesson, with, taught, pairings });
        }
        chapters.truncate((section.count / LEAST_LEVELS).max(1) as usize);
        Ok(Self { chapters })
    }

    /// The number of chapters.
    pub const fn len(&self) -> usize {
        self.chapters.len()
    }

    pub fn slot(&self, plan: &Plan, place: u32) -> Slot {
        let chapters = self.chapters.len() as u32;
        let first_of = |number: u32| number * plan.course.count / chapters;
        let number = (0..chapters).rfind(|&number| first_of(number) <= place).unwrap_or(0);
        let (step, length) = (place - first_of(number), first_of(number + 1) - first_of(number));
        let Chapter { lesson, with, taught, ref pairings } = self.chapters[number as usize];
        let target = plan.course.target;
        let mut slot = Slot {
            target,
            aim: target.narrowed(Measure::Moves, lesson.moves),
            with,
            featured: with,
            extras: Mechanics::NONE,
            chapter: Some(lesson),
            opens: step == 0,
        };
        if slot.opens {
            // A target that rules out tiny levels gets its own easiest instead.
            if plan.fraction_at(lesson.moves.max) == 0.0 && target.scores.min > 0 {
                slot.aim = plan.course.part(0.0..0.0);
            }
            return slot;
        }

        let peak = FIRST_PEAK + (1.0 - FIRST_PEAK) * share(number, chapters).end;
        let floor = plan.fraction_at(lesson.moves.max);
        let (part, rise) = (share(step - 1, length - 1), (peak - floor).max(0.1));
        let middle = floor + rise * f64::midpoint(part.start, part.end);
        slot.aim = plan.course.part(middle..floor + rise * part.end);
        // Scores leap between the shortest lengths, so the very first steps go by moves.
        if number == 0 && step == 1 && length > 2 && target.scores.min == 0 {
            let next = Span::new(lesson.moves.max + 1, lesson.moves.max + 2);
            slot.aim = target.narrowed(Measure::Moves, next);
        }
        if step > (length - 1) / 2 {
            slot.featured = plan.turn(pairings, step, slot.aim).unwrap_or(with);
            slot.extras = taught;
        }
        slot
    }
}
