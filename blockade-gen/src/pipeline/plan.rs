//! Turns a section into a row of slots.

use super::campaign::Campaign;
use super::course::Course;
use super::slot::{Measure, Slot, Target};
use super::source::Traits;
use crate::model::{Mechanic, Mechanics, Random, RecipeError, Section, Span};

/// The most levels in a section.
const MAX_COUNT: u32 = 100_000;
/// The most candidates for a level.
const MAX_EFFORT: u32 = 1_000;
/// Where a pack with no target runs: from a warm-up to just into `hard`.
const DEFAULT_SCORES: Span = Span::new(12, 66);

/// The slots of one section.
pub struct Plan {
    pub traits: Traits,
    pub course: Course,
    with: Mechanics,
    extras: Mechanics,
    /// The sets of mechanics that take turns to be featured, in a seeded order.
    turns: Vec<Mechanics>,
    campaign: Option<Campaign>,
}

impl Plan {
    pub fn new(seed: &str, section: &Section, traits: Traits) -> Result<Self, RecipeError> {
        check_numbers(section)?;
        let available = available(section, &traits)?;
        let with = (traits.complete)(section.with.unwrap_or_default(), available)?;
        let extras = match (section.with, section.only) {
            (Some(Mechanics::NONE), _) | (Some(_), None) => Mechanics::NONE,
            (None, None) if !section.campaign => available - traits.on_request,
            _ => available - with,
        };

        let featuring = |extra: Mechanic| (traits.complete)(with | extra, with | extras).ok();
        let mut turns: Vec<_> = extras.iter().filter_map(featuring).chain([with]).collect();
        Random::new(&[seed, &section.name, "turns"], &[]).shuffle(&mut turns);

        let target = Target::of_section(section);
        let span = match (section.difficulty, section.moves) {
            (Some(_), None) => target.scores,
            (None, Some(_)) => target.moves.closed(),
            // Aim only at the scores that levels of these lengths tend to have.
            (Some(_), Some(moves)) => {
                let score = |moves: u32| u32::from(traits.moves.score(moves.into()));
                Span::new(score(moves.min).saturating_sub(4), score(moves.max) + 4)
                    .within(target.scores)
            }
            (None, None) => {
                let least = u32::from(traits.moves.score(traits.least_moves(with).into()));
                Span::new(
                    DEFAULT_SCORES.min.max(least),
                    DEFAULT_SCORES.max.max(least + 10).min(100),
                )
            }
        };
        let campaign = section.campaign.then(|| Campaign::new(seed, section, &traits, extras));
        let (course, campaign) = (Course::new(section, span), campaign.transpose()?);
        Ok(Self { traits, course, with, extras, turns, campaign })
    }

    /// The slot at `index`.
    pub fn slot(&self, index: u32) -> Slot {
        if let Some(campaign) = &self.campaign {
            return campaign.slot(self, index % self.course.count);
        }
        let (target, aim, with) = (self.course.target, self.course.aim(index), self.with);
        let featured = self.turn(&self.turns, index, aim).unwrap_or(with);
        let extras = if featured == with { Mechanics::NONE } else { self.extras };
        Slot { target, aim, with, featured, extras, chapter: None, opens: false }
    }

    /// The fraction of the course at which levels are typically `moves` long.
    pub fn fraction_at(&self, moves: u32) -> f64 {
        self.course.fraction_at(match self.course.measure {
            Measure::Moves => moves,
            Measure::Score => self.traits.moves.score(moves.into()).into(),
        })
    }

    /// The first of `turns`, going round from the `first`th, that a level at `aim` is long enough for.
    pub fn turn(&self, turns: &[Mechanics], first: u32, aim: Target) -> Option<Mechanics> {
        let longest = match aim.scores.max {
            100 => aim.moves.max,
            score => aim.moves.nearest(self.traits.moves.amount(score + 1) as u32),
        };
        let (earlier, later) = turns.split_at(first as usize % turns.len().max(1));
        later.iter().chain(earlier).copied().find(|&turn| self.traits.least_moves(turn) <= longest)
    }

    /// The number of chapters, if this is a campaign.
    pub fn chapters(&self) -> usize {
        self.campaign.as_ref().map_or(0, Campaign::len)
    }
}

pub fn check_numbers(section: &Section) -> Result<(), RecipeError> {
    let fault = |text: String| Err(RecipeError::Contradiction(text));
    for (option, number, most) in
        [("count", section.count, MAX_COUNT), ("effort", section.effort, MAX_EFFORT)]
    {
        if number == 0 {
            return fault(format!("--{option} must be at least 1"));
        } else if number > most {
            return Err(RecipeError::Limit { option, limit: format!("the limit is {most}") });
        }
    }
    for (option, span) in [("moves", section.moves), ("pieces", section.pieces)] {
        if span.is_some_and(|span| span.max < span.min.max(1)) {
            return fault(format!("--{option} must include a number of 1 or more"));
        }
    }
    if (section.edits == 0) != section.original.is_none() {
        return fault("--edits needs a number of 1 or more, and a whole level to edit".into());
    }
    Ok(())
}

/// The mechanics that the section's game implements.
fn available(section: &Section, traits: &Traits) -> Result<Mechanics, RecipeError> {
    let (known, with) = (traits.mechanics(), section.with.unwrap_or_default());
    if let Some(mechanic) = ((with | section.only.unwrap_or_default()) - known).iter().next() {
        return Err(RecipeError::ForeignMechanic { mechanic, family: traits.name, known });
    }
    let available = section.only.unwrap_or(known);
    match with - available {
        Mechanics::NONE => Ok(available),
        missing => Err(RecipeError::Contradiction(format!(
            "--with asks for {missing}, which --only does not allow"
        ))),
    }
}
