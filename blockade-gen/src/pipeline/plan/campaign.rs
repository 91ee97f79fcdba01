//! The slots of a campaign: each chapter brings in one mechanic, practises it, then combines it.

use super::curve::{DifficultyCurve, share};
use super::facts::FamilyFacts;
use super::slot::Requirements;
use super::target::Measure;
use crate::model::family::Lesson;
use crate::model::{Field, Mechanics, Random, RecipeError, Section, Span};

/// A chapter needs a level that teaches and one that practises.
const LEAST_LEVELS: u32 = 2;
/// How far along the curve the first chapter ends; the last ends at the top.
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
        family: &FamilyFacts,
        allowed: Mechanics,
    ) -> Result<Self, RecipeError> {
        let refusal = if section.with.is_some_and(|with| !with.is_empty()) {
            Some("a campaign starts with no mechanics, so it cannot take `with`; use `only`".into())
        } else if section.original.is_some() {
            Some("a campaign is of new levels, so it cannot take `edits`".into())
        } else {
            family.lessons.is_empty().then(|| format!("{} has no lessons to teach", family.name))
        };
        if let Some(refusal) = refusal {
            return Err(RecipeError::conflict(Field::Campaign, refusal));
        }

        let mut random = Random::new(&[seed, &section.name, "campaign"], &[]);
        let (mut chapters, mut taught) = (Vec::new(), Mechanics::NONE);
        for &lesson in &family.teachable {
            let new: Mechanics = lesson.mechanic.into_iter().collect();
            let complete = |with| (family.complete)(with, taught | new).ok();
            let needs = new | Mechanics::of(lesson.needs);
            let Some(with) = complete(needs).filter(|_| allowed.has_all(needs)) else { continue };
            let earlier = (taught - with).iter();
            let mut pairings: Vec<_> = earlier.filter_map(|it| complete(needs | it)).collect();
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

    /// The index of the first level of the chapter that a stored level names as its `chapter`.
    pub fn first_of_chapter(&self, chapter: &str, count: u32) -> Option<u32> {
        let title = chapter.rsplit(": ").next()?;
        let number = self.chapters.iter().position(|it| it.lesson.chapter == title)?;
        Some(number as u32 * count / self.chapters.len() as u32)
    }

    pub fn requirements(
        &self,
        curve: &DifficultyCurve,
        family: &FamilyFacts,
        place: u32,
    ) -> Requirements {
        // The fraction of the curve at which levels are typically `moves` long.
        let fraction_at = |moves: u32| {
            curve.fraction_at(match curve.measure {
                Measure::Moves => moves,
                Measure::Score => family.moves.score(moves.into()).into(),
            })
        };
        let chapters = self.chapters.len() as u32;
        let first_of = |number: u32| number * curve.count / chapters;
        let number = (0..chapters).rfind(|&number| first_of(number) <= place).unwrap_or(0);
        let (step, length) = (place - first_of(number), first_of(number + 1) - first_of(number));
        let Chapter { lesson, with, taught, ref pairings } = self.chapters[number as usize];
        let target = curve.target;
        let mut wanted = Requirements {
            target,
            aim: target.narrowed(Measure::Moves, lesson.moves),
            with,
            featured: with,
            extras: Mechanics::NONE,
            chapter: Some(lesson),
            lesson: (step == 0).then_some(lesson),
        };
        if step == 0 {
            // A target that rules out tiny levels gets its own easiest instead.
            if fraction_at(lesson.moves.max) == 0.0 && target.scores.min > 0 {
                wanted.aim = curve.part(0.0..0.0);
            }
            return wanted;
        }

        let peak = FIRST_PEAK + (1.0 - FIRST_PEAK) * share(number, chapters).end;
        let floor = fraction_at(lesson.moves.max);
        let (part, rise) = (share(step - 1, length - 1), (peak - floor).max(0.1));
        let middle = floor + rise * f64::midpoint(part.start, part.end);
        wanted.aim = curve.part(middle..floor + rise * part.end);
        // Scores leap between the shortest lengths, so the very first steps go by moves.
        if number == 0 && step == 1 && length > 2 && target.scores.min == 0 {
            let next = Span::new(lesson.moves.max + 1, lesson.moves.max + 2);
            wanted.aim = target.narrowed(Measure::Moves, next);
        }
        if step > (length - 1) / 2 {
            wanted.featured = family.turn(pairings, step, wanted.aim).unwrap_or(with);
            wanted.extras = taught;
        }
        wanted
    }
}
