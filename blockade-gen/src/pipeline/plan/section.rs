//! The plan of one section: its curve, and whose turn it is among its mechanics.

use super::campaign::Campaign;
use super::curve::DifficultyCurve;
use super::facts::FamilyFacts;
use super::names::Names;
use super::slot::Requirements;
use super::target::Target;
use crate::model::{Field, Mechanic, Mechanics, Random, RecipeError, Section, Span};

/// How far scores stray from the typical one at their length.
const SCORE_SPREAD: u32 = 4;
/// The least rise in score of a pack with no target.
const LEAST_RISE: u32 = 10;
/// Where a pack with no target runs: from a warm-up to just into `hard`.
const DEFAULT_SCORES: Span = Span::new(12, 66);

/// The slots of one section.
pub struct SectionPlan {
    pub family: FamilyFacts,
    pub curve: DifficultyCurve,
    pub names: Names,
    /// The mechanics that every level has.
    pub with: Mechanics,
    /// Those that levels may have as well.
    extras: Mechanics,
    /// The sets of mechanics that take turns to be featured, in a seeded order.
    turns: Vec<Mechanics>,
    pub campaign: Option<Campaign>,
}

impl SectionPlan {
    pub fn new(seed: &str, section: &Section, family: FamilyFacts) -> Result<Self, RecipeError> {
        if let Some(field) = section.family_fields().find(|it| !family.fields.contains(it)) {
            return Err(RecipeError::ForeignField { field, family: family.name });
        }
        let available = available(section, &family)?;
        let with = (family.complete)(section.with.unwrap_or_default(), available)?;
        let extras = match (section.with, section.only) {
            (Some(Mechanics::NONE), _) | (Some(_), None) => Mechanics::NONE,
            (None, None) if !section.campaign => available - family.on_request,
            _ => available - with,
        };

        let featuring = |extra: Mechanic| (family.complete)(with | extra, with | extras).ok();
        let mut turns: Vec<_> = extras.iter().filter_map(featuring).chain([with]).collect();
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
        let campaign = section.campaign.then(|| Campaign::new(seed, section, &family, extras));
        let (curve, campaign) = (DifficultyCurve::new(section, span), campaign.transpose()?);
        let names = Names::new(seed, &section.name);
        Ok(Self { family, curve, names, with, extras, turns, campaign })
    }

    /// What the level at `index` has to be.
    pub fn requirements(&self, index: u32) -> Requirements {
        if let Some(campaign) = &self.campaign {
            return campaign.requirements(&self.curve, &self.family, index % self.curve.count);
        }
        let (target, aim, with) = (self.curve.target, self.curve.aim(index), self.with);
        let featured = self.family.turn(&self.turns, index, aim).unwrap_or(with);
        let extras = if featured == with { Mechanics::NONE } else { self.extras };
        Requirements { target, aim, with, featured, extras, chapter: None, lesson: None }
    }
}

/// The mechanics that the section's game implements.
fn available(section: &Section, family: &FamilyFacts) -> Result<Mechanics, RecipeError> {
    let (known, with) = (family.mechanics(), section.with.unwrap_or_default());
    if let Some(mechanic) = ((with | section.only.unwrap_or_default()) - known).iter().next() {
        return Err(RecipeError::ForeignMechanic {
            mechanic,
            family: family.name,
            known: known.into(),
        });
    }
    let available = section.only.unwrap_or(known);
    match with - available {
        Mechanics::NONE => Ok(available),
        missing => Err(RecipeError::conflict(
            Field::With,
            format!("`with` asks for {missing}, which `only` does not allow"),
        )),
    }
}
