//! The plan of one section: its curve, and whose turn it is among its mechanics.

use super::campaign::{self, Campaign};
use super::curve::DifficultyCurve;
use super::facts::FamilyFacts;
use super::names::Names;
use super::slot::Requirements;
use super::syllabus::{self, Known, Topic};
use super::target::{Measure, Target};
use crate::model::{Curve, Field, Mechanic, Mechanics, Random, RecipeError, Section, Span};

/// How far scores stray from the typical one at their length.
const SCORE_SPREAD: u32 = 4;
/// The least rise in score of a pack with no target.
const LEAST_RISE: u32 = 10;
/// Where a pack with no target runs: from a warm-up to just into `hard`.
const DEFAULT_SCORES: Span = Span::new(12, 66);

/// So many slots have given each mechanic of a section its turn.
const SLOTS_SAMPLED: u32 = 200;

/// The slots of one section.
pub struct SectionPlan {
    pub name: String,
    pub family: FamilyFacts,
    pub curve: DifficultyCurve,
    pub names: Names,
    /// The mechanics that every level has.
    pub with: Mechanics,
    /// Those that levels may have as well.
    extras: Mechanics,
    /// The sets of mechanics that take turns to be featured, in a seeded order.
    turns: Vec<Mechanics>,
    /// The lessons that it gives: at its start, or each at the start of a chapter of its campaign.
    pub topics: Vec<Topic>,
    pub campaign: Option<Campaign>,
}

impl SectionPlan {
    /// Plans the section that follows `earlier`.
    pub fn new(
        seed: &str,
        section: &Section,
        family: FamilyFacts,
        earlier: &[Self],
    ) -> Result<Self, RecipeError> {
        if let Some(field) = section.family_fields().find(|it| !family.fields.contains(it)) {
            return Err(RecipeError::ForeignField { field, family: family.name });
        }
        let available = available(section, &family)?;
        let with = (family.complete)(section.with.unwrap_or_default(), available)?;
        let teaches = section.campaign || !section.teach.is_empty();
        let known =
            Self::known(earlier.iter().filter(|it| teaches && it.family.name == family.name));
        let topics = topics(section, &family, &known, available)?;
        let taught = Mechanics::of(&section.teach);
        let extras = match (section.with, section.only) {
            (Some(Mechanics::NONE), _) => Mechanics::NONE,
            (_, Some(only)) => only - with,
            (Some(_), None) => taught - with,
            (None, None) if teaches => {
                topics.last().map_or(known.mechanics, |last| last.known) - with
            }
            (None, None) => available - family.on_request - family.taught_only,
        };

        // After its lessons a section practises what they taught.
        let featuring = |extra: Mechanic| (family.complete)(with | extra, with | extras).ok();
        let mut turns: Vec<_> = match taught.is_empty() {
            true => extras.iter().filter_map(featuring).chain([with]).collect(),
            false => taught.iter().filter_map(featuring).collect(),
        };
        Random::new(&[seed, &section.name, "turns"], &[]).shuffle(&mut turns);

        let target = Target::of_section(section);
        let span = match (section.difficulty, section.moves) {
            (Some(_), None) => target.scores,
            (None, Some(_)) => target.moves.closed(),
            // Aim only at the scores that levels of these lengths tend to have.
            (Some(_), Some(moves)) => {
                let score = |moves: u32| u32::from(family.moves.score(moves.into()));
                Span::new(
                    score(moves.min).saturating_sub(SCORE_SPREAD),
                    score(moves.max) + SCORE_SPREAD,
                )
                .within(target.scores)
            }
            (None, None) => {
                let least = u32::from(family.moves.score(family.least_moves(with).into()));
                Span::new(
                    DEFAULT_SCORES.min.max(least),
                    DEFAULT_SCORES.max.max(least + LEAST_RISE).min(100),
                )
            }
        };
        let top =
            family.reach.map_or(span.max, |(moves, score)| match Measure::of_section(section) {
                Measure::Moves => moves,
                Measure::Score => score,
            });
        let span = Span::new(span.min, span.nearest(top));
        let mut random = Random::new(&[seed, &section.name, "campaign"], &[]);
        let has_chapters = section.campaign && !topics.is_empty();
        let campaign = has_chapters.then(|| Campaign::new(&topics, &family, &mut random));
        let curve = match has_chapters {
            // A campaign's order is that of its lessons.
            true => DifficultyCurve { shape: Curve::Flat, ..DifficultyCurve::new(section, span) },
            false => {
                DifficultyCurve { lead: topics.len() as u32, ..DifficultyCurve::new(section, span) }
            }
        };
        let names = Names::new(seed, &section.name);
        Ok(Self {
            name: section.name.clone(),
            family,
            curve,
            names,
            with,
            extras,
            turns,
            topics,
            campaign,
        })
    }

    /// What a player knows after these sections.
    fn known<'a>(sections: impl Iterator<Item = &'a Self>) -> Known {
        let mut known = Known::default();
        for section in sections {
            known.plain_game = true;
            known.lessons.extend(section.topics.iter().map(|topic| topic.lesson));
            let count = section.curve.count;
            // The last slots are the longest, and so have room for the most.
            let featured = (count.saturating_sub(SLOTS_SAMPLED)..count)
                .map(|index| section.requirements(index).featured);
            featured
                .chain(section.topics.iter().map(|topic| topic.with))
                .for_each(|it| known.mechanics |= it);
        }
        known
    }

    /// What the level at `index` has to be.
    pub fn requirements(&self, index: u32) -> Requirements {
        if let Some(campaign) = &self.campaign {
            return campaign.requirements(&self.curve, &self.family, index % self.curve.count);
        }
        if let Some(topic) = self.topics.get(index as usize) {
            return topic.requirements(self.curve.target);
        }
        let (target, aim, with) = (self.curve.target, self.curve.aim(index), self.with);
        let featured = self.family.turn(&self.turns, index, aim).unwrap_or(with);
        let extras = if featured == with { Mechanics::NONE } else { self.extras };
        let (last_resort, chapter, lesson) = (self.extras, None, None);
        Requirements { target, aim, with, featured, extras, last_resort, chapter, lesson }
    }
}

/// The lessons that the section gives.
fn topics(
    section: &Section,
    family: &FamilyFacts,
    known: &Known,
    available: Mechanics,
) -> Result<Vec<Topic>, RecipeError> {
    let Section { campaign, ref teach, with, count, .. } = *section;
    if !campaign && teach.is_empty() {
        return Ok(Vec::new());
    }
    let field = if campaign { Field::Campaign } else { Field::Teach };
    let refuse = |why: &str| Err(RecipeError::conflict(field, format!("{field} {why}")));
    let levels_a_lesson = if campaign { campaign::LEAST_LEVELS } else { 1 };
    let needed = levels_a_lesson * teach.len() as u32;
    if section.original.is_some() {
        refuse("is for new levels, so it cannot take `edits`")
    } else if campaign && with.is_some_and(|with| !with.is_empty()) {
        refuse("starts with no mechanics, so it cannot take `with`; use `only`")
    } else if family.lessons.is_empty() {
        refuse(&format!("does not apply, as {} has no lessons to teach", family.name))
    } else if teach.is_empty() {
        let allowed = if with.is_some() {
            Mechanics::NONE
        } else {
            section.only.unwrap_or(available - family.on_request)
        };
        let mut topics = syllabus::all(family, known, allowed);
        let room = (count / levels_a_lesson).max(1) as usize;
        // Where there is no room for all, tricks go before any mechanic does.
        let is_trick =
            |topic: &Topic| topic.lesson.mechanic.is_none() && *topic.lesson != family.lessons[0];
        while let Some(trick) = topics.iter().rposition(is_trick).filter(|_| topics.len() > room) {
            topics.remove(trick);
        }
        topics.truncate(room);
        Ok(topics)
    } else if with.is_some_and(Mechanics::is_empty) {
        refuse("brings in mechanics, so it cannot take a `with` of none")
    } else if count < needed {
        refuse(&format!("needs {needed} levels for these lessons; raise `count`"))
    } else {
        syllabus::chosen(teach, family, known, available)
    }
}

/// The mechanics that the section's game implements.
fn available(section: &Section, family: &FamilyFacts) -> Result<Mechanics, RecipeError> {
    let (known, with) = (family.mechanics(), section.with.unwrap_or_default());
    let taught = Mechanics::of(&section.teach);
    let mut named = [with, taught, section.only.unwrap_or_default()].into_iter();
    if let Some(mechanic) = named.find_map(|named| (named - known).iter().next()) {
        return Err(RecipeError::ForeignMechanic {
            mechanic,
            family: family.name,
            known: known.into(),
        });
    }
    let available = section.only.unwrap_or(known);
    for (field, missing) in [(Field::With, with - available), (Field::Teach, taught - available)] {
        if !missing.is_empty() {
            let reason = format!("{field} asks for {missing}, which `only` does not allow");
            return Err(RecipeError::conflict(field, reason));
        }
    }
    Ok(available)
}
