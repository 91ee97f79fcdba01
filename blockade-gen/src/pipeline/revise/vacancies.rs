//! Where on a section's curve its stored levels lie, and so which places are still to fill.

use super::stored::Stored;
use crate::difficulty::Correction;
use crate::model::{Curve, PackLevel, Span};
use crate::pipeline::plan::{DifficultyCurve, Measure, OwnTarget, SectionPlan, Target};

/// How far a replacement at the end of a ramp may stray, where it has no neighbour to keep to.
const OPEN_END: u32 = 2;
/// How far a corrected score may be off, either way. A smaller correction is lost in that.
const LEEWAY: u32 = 2;

/// For each of a section's levels, its index on the curve; for one that has no place there, the
/// index that follows it. `offset` is what the section's slots are counted from.
pub fn indices<L: PackLevel>(
    levels: &[&mut Stored<'_, L>],
    plan: &SectionPlan,
    offset: Option<u32>,
    is_fresh: bool,
) -> Vec<u32> {
    let curve = &plan.curve;
    let ideal = |stored: &Stored<'_, L>| {
        let info = stored.level.info();
        if let Some(campaign) = &plan.campaign {
            let first = campaign.first_of_chapter(&info.chapter, curve.count)?;
            Some(first + u32::from(info.text.is_empty()))
        } else if info.teaches.is_some() {
            plan.topics
                .iter()
                .position(|it| it.lesson.mechanic == info.teaches)
                .map(|index| index as u32)
        } else if curve.shape == Curve::Ramp {
            Some(
                curve.lead
                    + (curve.fraction_at(stored.rank(curve)?.0) * f64::from(curve.length())) as u32,
            )
        } else {
            let index = info.slot?.checked_sub(offset? + 1).filter(|&index| index < curve.count);
            Some(index.unwrap_or(0).max(curve.lead))
        }
    };
    let (mut next, mut later) = (0, levels.iter().filter(|it| it.is_placed()).count() as u32);
    let index = |stored: &&mut Stored<'_, L>| {
        // Each takes the index that suits it, as long as those after it still have room.
        let last = curve.count.saturating_sub(later);
        if !stored.is_placed() {
            // Where everything is made anew, the designer's levels keep their very places.
            next += u32::from(is_fresh && stored.is_counted && next < last);
            return next;
        }
        let wanted = if is_fresh || !stored.is_own { None } else { ideal(stored) };
        let index = wanted.unwrap_or(next).min(last).max(next);
        (next, later) = (index + 1, later - 1);
        index
    };
    levels.iter().map(index).collect()
}

/// The part of the target that keeps a replacement between the figures of its neighbours.
pub fn between(curve: &DifficultyCurve, [before, own, after]: [Option<u32>; 3]) -> Option<Target> {
    let own = own.filter(|_| curve.shape != Curve::Flat)?;
    // A neighbour may be replaced too, so stay halfway from each.
    let low = before.map_or(own.saturating_sub(OPEN_END), |it| (it + own).div_ceil(2));
    let high = after.map_or(own.saturating_add(OPEN_END), |it| it.midpoint(own));
    Some(curve.target.narrowed(curve.measure, Span::new(low.min(own), high.max(own))))
}

/// The target and aim with which the replacement of `level`, at `index`, should be as hard for people
/// as that one was meant to be. `None` if playtests call for no correction.
///
/// It is the scores that are shifted. A section's `moves` are a promise to the game, and still hold.
pub fn corrected(
    level: &impl PackLevel,
    plan: &SectionPlan,
    index: u32,
    correction: &Correction,
) -> Option<OwnTarget> {
    let wanted = plan.requirements(index);
    let points = correction.points(plan.family.name, &level.info().chapter, wanted.featured);
    let score = level.trusted_rating().filter(|_| wanted.lesson.is_none())?.score;
    correction.effects().any(|(_, points, _)| points.abs() > f64::from(LEEWAY)).then_some(())?;
    let shifted = |score: u32| libm::round(f64::from(score) - points).clamp(0.0, 100.0) as u32;
    let (Span { min, max }, score) = (wanted.target.scores, shifted(score.into()));
    // The section's own scores stay in the target, in case its boards can give no others.
    let scores = Span::new(min.min(shifted(min)), max.max(shifted(max)));
    let target = Target { scores, ..wanted.target };
    let near = Span::new(score.saturating_sub(LEEWAY), score + LEEWAY);
    Some(OwnTarget::Corrected { target, aim: target.narrowed(Measure::Score, near) })
}
