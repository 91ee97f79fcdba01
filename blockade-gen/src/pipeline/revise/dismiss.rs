//! Which of a section's stored levels it has no more use for.

use std::collections::HashSet;

use blockade_engine::search::Budget;

use super::kept::Reason;
use super::stored::Stored;
use crate::model::{Curve, PackLevel, Replacement, Section};
use crate::pipeline::plan::{Name, SectionPlan};

/// Nothing stored tells whether a section once allowed dead ends, and an untouched pack has to come
/// out at once. So this much work looks for one, and only then is every level searched.
const PROBE_WORK: u64 = 3_000_000;
/// What one level of that probe costs at least, and at most.
const PROBE_WORK_A_LEVEL: [u64; 2] = [15_000, 150_000];

/// Dismisses the levels that `section` made, but would make no longer.
pub fn unfit<L: PackLevel>(
    levels: &mut [&mut Stored<'_, L>],
    section: &Section,
    plan: &SectionPlan,
    replaced: &[Replacement],
) {
    let aimed: HashSet<_> =
        replaced.iter().filter(|it| it.aimed).map(|it| (Some(it.slot), &it.name)).collect();
    // A drawn board can bring a mechanic into the plain game.
    let with = section.with.filter(|with| !with.is_empty() || plan.with.is_empty());
    let usual = Section { with, ..section.clone() };
    let for_lessons =
        Section { only: section.only, colors: section.colors.clone(), ..Section::default() };
    let fits = |level: &L| {
        let info = level.info();
        let is_in_target = aimed.contains(&(info.slot, &info.name))
            || info.rating.is_some_and(|rating| plan.curve.target.miss(rating) == 0);
        let is_like_the_rest = || {
            is_in_target
                && level.fits(&usual)
                && section.board.is_none_or(|it| level.board() == Some(&it))
        };
        level.family() == plan.family.name
            && if info.chapter == section.name { plan.campaign.is_none() } else { section.campaign }
            && section.original.is_none() == info.changes.is_empty()
            && if info.text.is_empty() {
                is_like_the_rest()
            } else {
                (section.campaign || info.teaches.is_some_and(|it| section.teach.contains(&it)))
                    && level.fits(&for_lessons)
            }
    };

    let mut generated: Vec<_> =
        levels.iter_mut().filter(|it| it.holds_a_place() && !it.is_designers).collect();
    let ([least, most], mut left) = (PROBE_WORK_A_LEVEL, PROBE_WORK);
    let had_dead_ends = !plan.family.allows_dead_ends
        && generated.iter().any(|stored| {
            let mut budget = Budget::new(most);
            let found = left > 0 && stored.has_dead_end(&mut budget);
            left = left.saturating_sub(budget.spent().max(least));
            found
        });
    for stored in &mut generated {
        if !fits(stored.level) || had_dead_ends && stored.has_dead_end(&mut Budget::default()) {
            stored.dismiss(Reason::Unfit);
        }
    }
}

/// Decides which levels that the section did not make count toward it, and dismisses any surplus.
///
/// A pasted level is an extra, unless it stands in for one that is missing, which leaves a gap in
/// the slots. `taken` are the slots of all generated levels, `offset` is what this section's are
/// counted from, and `before` is the count that the stored recipe gave it.
pub fn surplus<L: PackLevel>(
    levels: &mut [&mut Stored<'_, L>],
    taken: &HashSet<u32>,
    offset: Option<u32>,
    before: usize,
    plan: &SectionPlan,
) {
    let count = plan.curve.count as usize;
    let free_slot = |it: &Stored<'_, L>| {
        it.level.info().slot.filter(|slot| !it.is_own && !it.is_stray && !taken.contains(slot))
    };
    let is_renamed = |it: &Stored<'_, L>| {
        free_slot(it).is_some() && Name::parse(&it.level.info().name).is_none()
    };
    let own = levels.iter().filter(|it| it.is_own).count();
    let last = levels.iter().filter(|it| it.is_own).filter_map(|it| it.level.info().slot).max();
    let gaps = offset.zip(last).map(|(offset, last)| {
        (offset + 1..last).filter(|slot| !taken.contains(slot)).take(before).count()
    });
    let renamed = levels.iter().filter(|it| is_renamed(it));
    let (renamed, past_the_last) =
        (renamed.clone().count(), renamed.filter(|it| free_slot(it) > last).count());
    // With no slots to go by, whatever stands in the section counts.
    let room = gaps.map_or(usize::MAX, |gaps| gaps + past_the_last);
    let stand_ins = room.min(before.saturating_sub(own));

    // Only a level that surely was the section's may push another out.
    let is_shrunk = own > count || before > count;
    let staying = levels.iter().filter(|it| it.is_placed()).count();
    let too_many = if is_shrunk { (staying + renamed).saturating_sub(count) } else { 0 };
    let mut others: Vec<_> =
        levels.iter_mut().filter(|it| !it.is_own && !it.is_stray && it.leaves.is_none()).collect();
    others.sort_by_key(|it| (!is_renamed(it), free_slot(it).is_none()));
    let counted = if too_many > 0 { renamed } else { stand_ins.min(count.saturating_sub(staying)) };
    others.into_iter().take(counted).for_each(|it| it.is_counted = true);

    let mut generated: Vec<_> =
        levels.iter_mut().filter(|it| it.holds_a_place() && !it.is_designers).collect();
    // A ramp or a campaign is thinned evenly, so that it keeps its ends and its lessons.
    let (all, is_thinned) =
        (generated.len(), plan.curve.shape == Curve::Ramp || plan.campaign.is_some());
    let even: HashSet<_> =
        (1..=too_many).map(|nth| nth * all / (too_many + 1)).filter(|_| is_thinned).collect();
    let mut order: Vec<_> = (0..all).rev().collect();
    order.sort_by_key(|&index| {
        (!generated[index].level.info().text.is_empty(), !even.contains(&index))
    });
    let leaving =
        order.into_iter().filter(|&index| generated[index].dismiss(Reason::SectionShrunk));
    leaving.take(too_many).for_each(drop);
}
