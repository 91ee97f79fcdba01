//! The slots of a revision: one for each replacement, and one for each place that is vacant.

use std::collections::HashSet;

use super::kept::Step;
use super::serials::Serials;
use super::standing::{self, Ties};
use super::stored::Stored;
use super::vacancies;
use crate::difficulty::Correction;
use crate::model::{Curve, PackLevel, Replacement};
use crate::pipeline::plan::{OwnTarget, SectionPlan, Slot, Target};

/// An added level's round is its serial plus this, which is past any count of replacements.
const ADDED_ROUNDS: u32 = 1 << 31;

pub struct Slots {
    pub slots: Vec<Slot>,
    /// These two say where the new levels go, as in [`Kept`](super::Kept).
    pub places: Vec<Option<usize>>,
    pub ramps: Vec<Vec<Step>>,
    /// The recipe's records, with those of the new replacements.
    pub replaced: Vec<Replacement>,
    serials: Serials,
    /// For each stored level, and for the end, how many levels before it stay.
    staying: Vec<usize>,
    /// How many levels stay, up to the end of the last section that was opened.
    end: usize,
    /// The target of the replacements, if they have one of their own.
    aim: Option<Target>,
    /// What playtests have shown, by which replacements are aimed otherwise.
    correction: Correction,
    is_fresh: bool,
}

/// A stored level that keeps a place on its section's curve, with the index of that place.
type Placed<'a, L> = (&'a Stored<'a, L>, u32);

impl Slots {
    pub fn new<L: PackLevel>(
        stored: &[Stored<'_, L>],
        replaced: &[Replacement],
        aim: Option<Target>,
        correction: Correction,
        is_fresh: bool,
    ) -> Self {
        let mut staying = vec![0];
        for it in stored {
            staying.push(staying[it.position] + usize::from(it.leaves.is_none()));
        }
        let (serials, replaced) = (Serials::new(stored, replaced, is_fresh), replaced.to_vec());
        Self {
            slots: Vec::new(),
            places: Vec::new(),
            ramps: Vec::new(),
            replaced,
            serials,
            staying,
            end: 0,
            aim,
            correction,
            is_fresh,
        }
    }

    /// Adds the slots of the next section, in which `levels` stand. Its own are counted from `offset`.
    pub fn open<L: PackLevel>(
        &mut self,
        section: usize,
        plan: &SectionPlan,
        levels: &[&mut Stored<'_, L>],
        offset: Option<u32>,
    ) {
        let indices = vacancies::indices(levels, plan, offset, self.is_fresh);
        let all = levels.iter().map(|it| &**it).zip(indices.iter().copied());
        let placed: Vec<_> = all.filter(|(it, _)| it.is_placed()).collect();
        for nth in (0..placed.len()).filter(|&nth| placed[nth].0.leaves.is_some()) {
            self.replace(section, plan, &placed, nth);
        }

        let (curve, filled) = (&plan.curve, placed.iter().map(|it| it.1).collect::<HashSet<_>>());
        let vacant: Vec<_> = (0..curve.count).filter(|index| !filled.contains(index)).collect();
        let is_ranked = curve.shape == Curve::Ramp && !self.is_fresh && !vacant.is_empty();
        let steps = placed
            .iter()
            .filter(|(it, index)| is_ranked && it.leaves.is_none() && *index >= curve.lead);
        let ramp: Vec<_> = steps
            .filter_map(|(it, _)| Some((it.rank(curve)?, self.staying[it.position])))
            .collect();

        let own_offset = offset.filter(|_| placed.iter().any(|(it, _)| it.is_own));
        let offset = self.serials.begin(own_offset);
        // A gap in the slots is how the next revision will know that a level stands in.
        for (it, _) in placed.iter().filter(|_| !vacant.is_empty()) {
            if own_offset.is_none() || self.is_fresh && !it.is_own {
                self.serials.next(&plan.names, offset);
            }
        }
        self.end = levels.last().map_or(self.end, |last| self.staying[last.position + 1]);
        for (nth, &index) in vacant.iter().enumerate() {
            let (serial, name) = self.serials.next(&plan.names, offset);
            let round = if self.is_fresh || levels.is_empty() { 0 } else { ADDED_ROUNDS | serial };
            let ends_run =
                vacant.get(nth + 1).is_none_or(|&next| curve.run_of(next) != curve.run_of(index));
            self.slots.push(Slot { section, index, round, serial, name, ends_run, target: None });
            let next = levels.get(indices.partition_point(|&other| other <= index));
            let place = next.map_or(self.end, |it| self.staying[it.position]);
            self.places.push((ramp.is_empty() || index < curve.lead).then_some(place));
        }
        self.ramps.push(ramp);
    }

    /// The positions of the levels that count toward a section, but will stand in another once their
    /// neighbours have changed. The next revision would find that section short.
    pub fn strays<L: PackLevel>(&self, stored: &[Stored<'_, L>], other_seed: bool) -> Vec<usize> {
        // A level that is placed by its rank goes beside one of its own section, and moves no other.
        let mut added = vec![Vec::new(); self.staying[stored.len()] + 1];
        for (slot, place) in self.slots.iter().zip(&self.places) {
            place.inspect(|&place| added[place].push(Ties::new(slot.section)));
        }
        let (mut after, mut counted) = (std::mem::take(&mut added[0]), Vec::new());
        for (it, added) in stored.iter().filter(|it| it.leaves.is_none()).zip(&added[1..]) {
            counted.extend(it.is_counted.then_some((it, after.len())));
            let mut ties = it.ties;
            ties.maker.take_if(|_| other_seed);
            after.push(ties);
            after.extend(added);
        }
        let sections = standing::sections(&after, self.ramps.len());
        counted.retain(|&(it, index)| sections[index] != it.section);
        counted.iter().map(|(it, _)| it.position).collect()
    }

    /// Adds the slot that replaces the `nth` of `placed`, and records that level as rejected.
    fn replace<L: PackLevel>(
        &mut self,
        section: usize,
        plan: &SectionPlan,
        placed: &[Placed<'_, L>],
        nth: usize,
    ) {
        let (curve, (Stored { level, position, .. }, index)) = (&plan.curve, placed[nth]);
        let figure = |nth: usize| {
            let (other, _) =
                placed.get(nth).filter(|(_, at)| curve.run_of(*at) == curve.run_of(index))?;
            other.rank(curve).map(|rank| rank.0)
        };
        let figures = [nth.wrapping_sub(1), nth, nth + 1].map(figure);
        let own_target = (self.aim.map(OwnTarget::Plain))
            .or_else(|| vacancies::corrected(*level, plan, index, &self.correction));
        let between = || vacancies::between(curve, figures).filter(|_| index >= curve.lead);
        let target = own_target.or_else(|| between().map(OwnTarget::Plain));
        let (serial, name) =
            (level.info().slot.unwrap_or(0), self.serials.spare_name(&plan.names, curve.count));
        self.replaced.push(Replacement {
            slot: serial,
            rejected: level.identity().puzzle,
            section: plan.name.clone(),
            name: plan.names.name(name).to_string(),
            aimed: own_target.is_some(),
            between: None,
            attempt: None,
        });
        let round = self.replaced.iter().filter(|it| it.slot == serial).count() as u32;
        self.slots.push(Slot { section, index, round, serial, name, ends_run: true, target });
        self.places.push(Some(self.staying[*position]));
    }
}
