//! The slots of a campaign: each chapter gives a lesson, practises it, then combines it.

use super::curve::{DifficultyCurve, share};
use super::facts::FamilyFacts;
use super::slot::Requirements;
use super::syllabus::Topic;
use super::target::Measure;
use crate::model::{Mechanics, Random, Span};

/// A chapter needs a level that teaches and one that practises.
pub const LEAST_LEVELS: u32 = 2;
/// How much of the way back up to the curve the level after a lesson goes. The next is on it.
const FIRST_PRACTICE: f64 = 0.7;

struct Chapter {
    topic: Topic,
    /// Its mechanics with each earlier one in turn.
    pairings: Vec<Mechanics>,
}

pub struct Campaign {
    chapters: Vec<Chapter>,
    /// How many chapters at the start are only a lesson. Where a game has two mechanics in every
    /// level, the second cannot wait for the first to be practised.
    brief: u32,
}

impl Campaign {
    /// A chapter for each of `topics`, of which there is at least one.
    pub fn new(topics: &[Topic], family: &FamilyFacts, random: &mut Random) -> Self {
        let chapter = |&topic: &Topic| {
            let paired = |earlier| (family.complete)(topic.with | earlier, topic.known).ok();
            let mut pairings: Vec<_> =
                (topic.known - topic.with).iter().filter_map(paired).collect();
            random.shuffle(&mut pairings);
            Chapter { topic, pairings }
        };
        let uses_the_next = |pair: &&[Topic]| {
            pair[1].lesson.mechanic.is_some_and(|mechanic| pair[0].with.has(mechanic))
        };
        let brief = topics.windows(2).take_while(uses_the_next).count() as u32;
        Self { chapters: topics.iter().map(chapter).collect(), brief }
    }

    /// The index of the first level of a chapter, among `count`.
    fn first_of(&self, number: u32, count: u32) -> u32 {
        let (brief, chapters) = (self.brief, self.chapters.len() as u32);
        number.min(brief) + number.saturating_sub(brief) * (count - brief) / (chapters - brief)
    }

    /// The index of the first level of the chapter that a stored level names as its `chapter`.
    pub fn first_of_chapter(&self, chapter: &str, count: u32) -> Option<u32> {
        let title = chapter.rsplit(": ").next()?;
        let number = self.chapters.iter().position(|it| it.topic.lesson.chapter == title)?;
        Some(self.first_of(number as u32, count))
    }

    pub fn requirements(
        &self,
        curve: &DifficultyCurve,
        family: &FamilyFacts,
        place: u32,
    ) -> Requirements {
        let chapters = self.chapters.len() as u32;
        let first_of = |number| self.first_of(number, curve.count);
        let number = (0..chapters).rfind(|&number| first_of(number) <= place).unwrap_or(0);
        let (step, length) = (place - first_of(number), first_of(number + 1) - first_of(number));
        let Chapter { topic, ref pairings } = self.chapters[number as usize];
        let (lesson, target) = (topic.lesson, curve.target);
        let opening = Requirements { chapter: Some(lesson), ..topic.requirements(target) };
        if step == 0 {
            return opening;
        }

        // One curve runs through all chapters, but never below the length of a chapter's lesson.
        let floor = curve.fraction_at(match curve.measure {
            Measure::Moves => lesson.moves.max,
            Measure::Score => family.moves.score(lesson.moves.max.into()).into(),
        });
        let return_to_curve = if step == 1 && length > LEAST_LEVELS { FIRST_PRACTICE } else { 1.0 };
        let height = |progress| floor + (rise(progress) - floor).max(0.0) * return_to_curve;
        let part = share(place, curve.count);
        let mut aim = curve.part(height(part.start)..height(part.end));
        // Scores leap between the shortest lengths, so the very first step goes by moves.
        if place == 1 && length > LEAST_LEVELS && target.scores.min == 0 {
            aim = target
                .narrowed(Measure::Moves, Span::new(lesson.moves.max + 1, lesson.moves.max + 2));
        }
        let mut wanted = Requirements { target, aim, lesson: None, ..opening };
        // A quarter of a chapter practises its mechanic alone.
        if step > ((length - 1) / 4).max(u32::from(length > LEAST_LEVELS)) {
            wanted.featured = family.turn(pairings, step, aim).unwrap_or(topic.with);
            wanted.extras = topic.known;
        }
        wanted
    }
}

/// How high the curve is at some progress through the campaign, both from 0 to 1. It is steepest at
/// first, where levels are too short to hold a player for long: halfway through it is at 0.6.
fn rise(progress: f64) -> f64 {
    libm::pow(progress, 0.75)
}
