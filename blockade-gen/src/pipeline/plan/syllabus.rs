//! Which lessons a section gives, in view of what earlier sections have shown the player.

use super::facts::FamilyFacts;
use super::slot::Requirements;
use super::target::{Measure, Target};
use crate::model::family::Lesson;
use crate::model::{Field, Mechanic, Mechanics, RecipeError, Span};

/// The longest that a lesson may be, so that it can be solved without a plan.
const LESSON_MOVES: u32 = 8;

/// What the player has met of one family.
#[derive(Clone, Default)]
pub struct Known {
    /// Whether they have played it at all.
    pub plain_game: bool,
    pub mechanics: Mechanics,
    pub lessons: Vec<&'static Lesson>,
}

/// A lesson that is to be given.
#[derive(Clone, Copy)]
pub struct Topic {
    pub lesson: &'static Lesson,
    /// Its mechanic and those that this needs.
    pub with: Mechanics,
    /// All that the player knows once it is over, of what the section allows.
    pub known: Mechanics,
}

impl Topic {
    /// What the level that gives the lesson has to be. It may lie below `target`, but not above.
    pub fn requirements(&self, target: Target) -> Requirements {
        let Self { lesson, with, .. } = *self;
        let moves = Span::new(1, LESSON_MOVES.max(lesson.moves.min).min(target.moves.max));
        let target = Target { moves, scores: Span::new(0, target.scores.max) };
        let (aim, extras) = (target.narrowed(Measure::Moves, lesson.moves), Mechanics::NONE);
        Requirements {
            target,
            aim,
            with,
            featured: with,
            extras,
            last_resort: extras,
            chapter: None,
            lesson: Some(lesson),
        }
    }
}

/// Each lesson that is new to the player and needs only `allowed` mechanics, in the family's order.
pub fn all(family: &FamilyFacts, known: &Known, allowed: Mechanics) -> Vec<Topic> {
    let mut mechanics = known.mechanics & allowed;
    let topic = |(number, &lesson): (usize, &&'static Lesson)| {
        let new: Mechanics = lesson.mechanic.into_iter().collect();
        let needs = new | Mechanics::of(lesson.needs);
        let is_known = match lesson.mechanic {
            Some(mechanic) => mechanics.has(mechanic),
            None => number == 0 && known.plain_game || known.lessons.contains(&lesson),
        };
        (!is_known && allowed.has_all(needs)).then_some(())?;
        let with = (family.complete)(needs, mechanics | new).ok()?;
        mechanics |= new;
        Some(Topic { lesson, with, known: mechanics })
    };
    family.teachable.iter().enumerate().filter_map(topic).collect()
}

/// The lesson of each of `teach`. Where it needs another mechanic, a known one serves if any does.
pub fn chosen(
    teach: &[Mechanic],
    family: &FamilyFacts,
    known: &Known,
    available: Mechanics,
) -> Result<Vec<Topic>, RecipeError> {
    let (mut topics, mut mechanics) = (Vec::<Topic>::new(), known.mechanics & available);
    for &mechanic in teach {
        let refusal =
            |why| RecipeError::conflict(Field::Teach, format!("`teach` has {mechanic}{why}"));
        if topics.iter().any(|topic| topic.lesson.mechanic == Some(mechanic)) {
            return Err(refusal(" twice"));
        }
        let lesson = family.teachable.iter().find(|lesson| lesson.mechanic == Some(mechanic));
        let lesson = *lesson.ok_or_else(|| refusal(", whose lesson the other options rule out"))?;
        let complete = |from| (family.complete)(mechanic.into(), from);
        let with = complete(mechanics | mechanic).or_else(|_| complete(available))?;
        mechanics |= with;
        topics.push(Topic { lesson, with, known: mechanics });
    }
    Ok(topics)
}
