//! A lower bound on the moves left, from a game in which pieces may stop anywhere.

mod distances;
mod finish;

use self::distances::{LANES, Lines, Moves, NEVER};
use self::finish::Finish;
use super::rules::Rules;

/// How many plates get the costlier bound that counts stoppers.
const FINISHES: usize = 2;

/// What a level's positions are measured with.
#[derive(Clone, Debug)]
pub(super) struct Bound {
    /// For each body that can power a plate: its slot, and where its class begins in `to_plates`.
    carriers: Vec<(usize, usize)>,
    /// For each class and cell, the moves to each plate. Plates past the lanes are left out.
    to_plates: Vec<Moves>,
    /// 0 in the lanes that stand for no plate.
    unused: Moves,
    /// Whether no body can power two plates at once, so that their distances add up.
    additive: bool,
    finishes: Vec<Finish>,
}

impl Bound {
    pub fn new(rules: &Rules) -> Self {
        let finishes = (0..rules.plates.len()).filter_map(|plate| Finish::new(rules, plate));
        let finishes: Vec<_> = finishes.take(FINISHES).collect();
        // The finish of a lone plate says all that its distance would.
        let plates = if (rules.plates.len(), finishes.len()) == (1, 1) {
            0
        } else {
            rules.plates.len().min(LANES)
        };
        let (mut carriers, mut to_plates, mut additive) = (Vec::new(), Vec::new(), true);
        for (slot, body) in rules.bodies.iter().enumerate().filter(|(slot, it)| it.class.0 == *slot)
        {
            let (first, spots) = (to_plates.len(), body.spots.iter().filter(|it| it.0 < plates));
            if spots.clone().next().is_some() {
                to_plates.resize(first + rules.cell_indices(), Moves::NEVER);
                spots.for_each(|&(plate, at)| to_plates[first + rules.index(at)].0[plate] = 0);
                Lines::new(rules, body).spread(&mut to_plates[first..]);
                carriers.extend((slot..=body.class.1).map(|slot| (slot, first)));
                additive &= body.limbs.is_empty();
            }
        }
        let unused = Moves(std::array::from_fn(|lane| if lane < plates { NEVER } else { 0 }));
        Self { carriers, to_plates, unused, additive, finishes }
    }

    /// The bound for the position in which `index_of` gives each body's cell.
    #[inline]
    pub fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> Option<u32> {
        let nearest = self.carriers.iter().fold(self.unused, |nearest, &(slot, first)| {
            nearest.min(self.to_plates[first + index_of(slot)])
        });
        let farthest = nearest.0.into_iter().fold(0, u8::max);
        let finish =
            self.finishes.iter().map(|it| it.moves(rules, &index_of)).fold(farthest, u8::max);
        let total = if self.additive { nearest.0.into_iter().map(u32::from).sum() } else { 0 };
        (finish != NEVER).then_some(total.max(finish.into()))
    }
}
