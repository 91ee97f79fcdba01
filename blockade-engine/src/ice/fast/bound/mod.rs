//! A lower bound on the moves left, from a game in which pieces may stop anywhere.

mod distances;
mod last_stop;
mod stoppers;

use self::distances::{Distances, LANES, Lines, NEVER};
use self::last_stop::LastStopBound;
use self::stoppers::StopperBound;
use super::scan::Scanner;
use crate::ice::rules::Rules;

/// How many plates get the costlier bound that counts stoppers. Only the greatest counts, so more
/// seldom repay their time.
const STOPPER_BOUNDS: usize = 2;

/// The moves that it takes at least to bring a block to each plate.
#[derive(Clone, Debug)]
pub struct LowerBound {
    /// For each body that can power a plate: its slot, and where its row begins in `to_plates`.
    carriers: Vec<(usize, usize)>,
    /// For each set of twins and each cell, the moves to each plate. Plates past the lanes are left out.
    to_plates: Vec<Distances>,
    /// How many plates have a lane.
    plates: usize,
    /// 0 in the lanes that stand for no plate.
    unused: Distances,
    /// Whether no body can power two plates at once, so that their distances add up.
    additive: bool,
    stoppers: Vec<PlateBound>,
}

/// A bound that counts stoppers, for a plate that only one block can power.
#[derive(Clone, Debug)]
enum PlateBound {
    /// Where stoppers are needed on the way, as among the fences of Ricochet Robots.
    LastStop(LastStopBound),
    /// Where they are needed at the plate itself.
    Stopper(Box<StopperBound>),
}

impl PlateBound {
    fn new(rules: &Rules, scanner: &Scanner, plate: usize) -> Option<Self> {
        let powers = |slot: &usize| rules.bodies[*slot].on_plates.iter().any(|it| it.0 == plate);
        let mut carriers = (0..rules.bodies.len()).filter(powers);
        let slot = carriers.next().filter(|_| carriers.next().is_none())?;
        // It needs the table of reach that terrain brings, and stops that never change.
        let (at, suits) =
            (rules.plates[plate], !scanner.reach.is_empty() && rules.doors.is_empty());
        Some(match suits.then(|| LastStopBound::new(rules, &scanner.reach, slot, at)).flatten() {
            Some(bound) => Self::LastStop(bound),
            None => Self::Stopper(Box::new(StopperBound::new(rules, scanner, slot, at))),
        })
    }

    #[inline(always)]
    fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> u8 {
        match self {
            Self::LastStop(bound) => bound.moves(rules, index_of),
            Self::Stopper(bound) => bound.moves(rules, index_of),
        }
    }
}

impl LowerBound {
    /// Stoppers are counted only if there is a `scanner`.
    pub fn new(rules: &Rules, scanner: Option<&Scanner>) -> Self {
        let stoppers =
            (0..rules.plates.len()).filter_map(|plate| PlateBound::new(rules, scanner?, plate));
        let stoppers: Vec<_> = stoppers.take(STOPPER_BOUNDS).collect();
        // The stopper bound of a lone plate says all that its distance would.
        let plates = if (rules.plates.len(), stoppers.len()) == (1, 1) {
            0
        } else {
            rules.plates.len().min(LANES)
        };
        let (mut carriers, mut to_plates, mut additive) = (Vec::new(), Vec::new(), true);
        for (slot, body) in rules.bodies.iter().enumerate().filter(|(slot, it)| it.twins.0 == *slot)
        {
            let (first, on_plates) =
                (to_plates.len(), body.on_plates.iter().filter(|it| it.0 < plates));
            if on_plates.clone().next().is_some() {
                to_plates.resize(first + rules.index_count(), Distances::NEVER);
                on_plates.for_each(|&(plate, at)| to_plates[first + rules.index(at)].0[plate] = 0);
                Lines::new(rules, body).spread(&mut to_plates[first..]);
                carriers.extend((slot..=body.twins.1).map(|slot| (slot, first)));
                additive &= body.offsets.is_empty();
            }
        }
        let unused = Distances(std::array::from_fn(|lane| if lane < plates { NEVER } else { 0 }));
        Self { carriers, to_plates, plates, unused, additive, stoppers }
    }

    /// The bound for the position in which `index_of` gives each body's cell.
    #[inline]
    pub fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> Option<u32> {
        let (mut longest, mut total) = (0, 0);
        if self.plates > 0 {
            let nearest = self.carriers.iter().fold(self.unused, |nearest, &(slot, first)| {
                nearest.min(self.to_plates[first + index_of(slot)])
            });
            longest = nearest.most();
            if self.additive {
                total = nearest.0[..self.plates].iter().map(|&moves| u32::from(moves)).sum();
            }
        }
        for bound in &self.stoppers {
            longest = longest.max(bound.moves(rules, &index_of));
        }
        (longest != NEVER).then_some(total.max(longest.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    /// The bound at the start, without and with stoppers.
    fn bounds(rows: &[&str]) -> [Option<u32>; 2] {
        let rules = Rules::new(&draft(rows));
        [None, Some(&Scanner::new(&rules))].map(|scanner| {
            LowerBound::new(&rules, scanner).moves(&rules, |slot| rules.index(rules.start[slot]))
        })
    }

    #[test]
    fn a_plate_in_the_open_costs_the_moves_of_its_stopper() {
        assert_eq!(bounds(&[". . H .", "R r . .", ". . # ."]), [Some(1), Some(2)]);
        assert_eq!(bounds(&[". . . .", "R r . .", ". . # ."]), [Some(1), None]);
    }

    #[test]
    fn a_turn_in_the_open_costs_the_moves_of_a_stopper_and_its_prop() {
        // The lower block comes up as the stopper, against the upper one.
        let rows = |bottom| ["# # # H . #", "# R . . . #", "# # r| . . #", bottom];
        assert_eq!(bounds(&rows("# # # H . #")), [Some(2), Some(3)]);
        assert_eq!(bounds(&rows("# # # . H #")), [Some(2), Some(4)]);
        // With no prop it takes two moves to the left end, and R has to come back from the right.
        assert_eq!(bounds(&rows("# # # . . #")), [Some(2), Some(5)]);
    }

    #[test]
    fn the_distances_to_several_plates_add_up() {
        assert_eq!(bounds(&["R . r", "B . .", ". . b"]), [Some(3); 2]);
        assert_eq!(bounds(&["R # r"]), [None; 2]);
    }
}
