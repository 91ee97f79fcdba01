//! Lower bounds: the least that it costs to link any end to any set of terminals.
//!
//! These are Steiner trees, found by the Dreyfus-Wagner recurrence on a board where wires may
//! cross. A level that the stock forces leaves little room above them, so few wrong turns fit.

use super::cost::{Cost, Shape};
use super::map::{End, Map};
use crate::grid::Cell;
use crate::search::{Budget, GaveUp};
use crate::wire::{Level, Part, Terminal};

/// A set of terminals: one bit for each, in the map's order, so that `0b101` is the first and the
/// third. It is a plain number because it indexes tables.
pub type Terminals = usize;

/// The tables double with each terminal, so past these counts a level is searched without them.
const MOST_TERMINALS: usize = 16;
const MOST_OF_ONE_CURRENT_WITH_JUNCTIONS: usize = 11;

/// Relaxing this many choices takes about as long as one step of the search.
const CHOICES_PER_WORK: usize = 16;

/// Every subset of `set`, smaller numbers first.
///
/// To take away `set` is to add 1 with the gaps of `set` filled in, so that the carry jumps them.
/// In `0b101`, `0b001` is followed by `(0b011 + 1) & 0b101`, which is `0b100`.
pub fn subsets(set: Terminals) -> impl Iterator<Item = Terminals> {
    std::iter::successors(Some(0), move |&last: &usize| {
        (last != set).then(|| last.wrapping_sub(set) & set)
    })
}

fn members(set: Terminals) -> impl Iterator<Item = usize> + Clone {
    (0..(Terminals::BITS - set.leading_zeros()) as usize).filter(move |index| set >> index & 1 == 1)
}

/// The box around some cells, as the least of x, -x, y and -y. For [1, 2] and [4, 3] that is
/// `[1, -4, 2, -3]`, whose sum is minus the 4 steps from corner to corner.
#[derive(Clone, Copy)]
pub struct Extent([i16; 4]);

impl Extent {
    const EMPTY: Self = Self([i16::MAX; 4]);

    pub fn with(self, cell: Cell) -> Self {
        let (x, y) = (i16::from(cell.x), i16::from(cell.y));
        Self(std::array::from_fn(|side| self.0[side].min([x, -x, y, -y][side])))
    }

    /// The fewest steps that can link the cells.
    pub fn steps(self) -> i16 {
        -self.0.iter().sum::<i16>()
    }
}

pub struct Bounds {
    /// Every terminal, or none if there are too many to plan for.
    pub planned: Terminals,
    /// Tables with one cost for each end. The first, which is all impossible, stands for any set
    /// that no plan needs. The second, which is all zero, is the empty set's.
    costs: Vec<Cost>,
    table_starts: Vec<u32>,
    extents: Vec<Extent>,
    /// For each receiver, the sets of later terminals that it could share a circuit with.
    partners: Vec<Vec<Terminals>>,
    /// The cost of making circuits of exactly these terminals.
    circuits: Vec<Option<Cost>>,
}

impl Bounds {
    pub fn new(map: &Map, budget: &mut Budget) -> Result<Self, GaveUp> {
        let junctions = Shape::Junction.count(map.parts) as u32;
        let of_current = |current| {
            let terminals = map.terminals.iter().enumerate();
            terminals.filter(move |(_, it)| it.current == current).map(|(index, _)| index)
        };
        let largest =
            (1..=Level::CURRENTS).map(|current| of_current(current).count()).max().unwrap_or(0);
        let plannable = map.terminals.len() <= MOST_TERMINALS
            && (junctions == 0 || largest <= MOST_OF_ONE_CURRENT_WITH_JUNCTIONS);
        let planned = if plannable { (1 << map.terminals.len()) - 1 } else { 0 };
        let ends = map.size() * 4;
        let mut bounds = Self {
            planned,
            costs: [Cost::IMPOSSIBLE, Cost::ZERO].map(|cost| vec![cost; ends]).concat(),
            table_starts: vec![0; planned + 1],
            extents: vec![Extent::EMPTY; planned + 1],
            partners: vec![vec![0]; map.receivers],
            circuits: vec![None; planned + 1],
        };
        bounds.table_starts[0] = ends as u32;
        let receivers = if plannable { &map.terminals[..map.receivers] } else { &[] };
        for (index, receiver) in receivers.iter().enumerate() {
            let later = of_current(receiver.current).filter(|&other| other > index);
            let sets = subsets(later.map(|other| 1 << other).sum());
            let small = sets.filter(|set| set.count_ones() <= junctions + 1);
            bounds.partners[index] =
                small.filter(|&set| could_work(map, set | 1 << index)).collect();
        }
        bounds.plan(map, planned, budget)?;
        Ok(bounds)
    }

    /// The least cost of linking `end` to just the terminals of `set`.
    #[inline]
    pub fn link(&self, end: End, set: Terminals) -> Cost {
        self.costs[self.table_starts[set] as usize + end.index()]
    }

    /// The box around the terminals of a set that has a table.
    pub fn extent(&self, set: Terminals) -> Extent {
        self.extents[set]
    }

    /// The sets within `left` that could complete the circuit of `receiver`.
    pub fn partners(&self, receiver: usize, left: Terminals) -> impl Iterator<Item = Terminals> {
        self.partners[receiver].iter().copied().filter(move |set| set & !left == 0)
    }

    /// The least cost of making circuits of just the terminals of `set`.
    pub fn circuits(&self, set: Terminals) -> Cost {
        self.circuits[set].unwrap_or(Cost::IMPOSSIBLE)
    }

    /// `receiver` as a set.
    pub fn alone(&self, receiver: usize) -> Terminals {
        if self.planned == 0 { 0 } else { 1 << receiver }
    }

    /// Works out [`Bounds::circuits`], and the tables that any way to make those circuits needs.
    fn plan(&mut self, map: &Map, left: Terminals, budget: &mut Budget) -> Result<Cost, GaveUp> {
        if let Some(known) = self.circuits[left] {
            return Ok(known);
        }
        let mut least = if left == 0 { Cost::ZERO } else { Cost::IMPOSSIBLE };
        let (first, junctions) = (left.trailing_zeros() as usize, Shape::Junction.count(map.parts));
        if left != 0 && first < map.receivers {
            for set in self.partners(first, left).collect::<Vec<_>>() {
                let others = self.plan(map, left ^ set ^ 1 << first, budget)?;
                if others.junctions() > junctions + 1 - set.count_ones() as i16 {
                    continue;
                }
                for part in subsets(set) {
                    if self.table_starts[part] == 0 {
                        self.add_table(map, part, budget)?;
                    }
                }
                least = least.min(others + self.link(map.end_of(&map.terminals[first]), set));
            }
        }
        Ok(*self.circuits[left].insert(least))
    }

    /// Needs the tables of all smaller subsets.
    fn add_table(&mut self, map: &Map, set: Terminals, budget: &mut Budget) -> Result<(), GaveUp> {
        let (start, ends) = (self.costs.len(), map.size() * 4);
        budget
            .spend((ends + (map.forks.all.len() << set.count_ones()) / CHOICES_PER_WORK) as u64)?;
        self.table_starts[set] = start as u32;
        self.extents[set] =
            members(set).map(|it| map.terminals[it].at).fold(Extent::EMPTY, Extent::with);
        self.costs.resize(start + ends, Cost::IMPOSSIBLE);
        let (earlier, table) = self.costs.split_at_mut(start);
        if set.is_power_of_two() {
            let terminal = &map.terminals[set.trailing_zeros() as usize];
            table[map.facing(map.end_of(terminal)).index()] = Cost::ZERO;
        }
        for first in subsets(set).filter(|&first| first != 0 && first != set) {
            let [a, b] = [first, set ^ first].map(|it| &earlier[self.table_starts[it] as usize..]);
            for fork in &map.forks.all {
                let cost = fork.cost + a[fork.exits[0].index()] + b[fork.exits[1].index()];
                table[fork.from.index()] = table[fork.from.index()].min(cost);
            }
        }
        // A fixed junction may belong to a loop, and so lead on with no split of the set.
        let fixed_forks: Vec<_> = map.forks.all.iter().filter(|it| it.shape.is_none()).collect();
        for sweep in 0.. {
            budget.spend((map.passes.all.len() / CHOICES_PER_WORK) as u64)?;
            let mut change = Cost::ZERO;
            let mut relax = |from: End, to: End, cost: Cost| {
                let least = table[from.index()].min(table[to.index()] + cost);
                change = change.min(least - table[from.index()]);
                table[from.index()] = least;
            };
            let passes = map.passes.all.iter();
            if sweep % 2 == 0 {
                passes.for_each(|pass| relax(pass.from, pass.exits[0], pass.cost));
            } else {
                passes.rev().for_each(|pass| relax(pass.from, pass.exits[0], pass.cost));
            }
            for fork in &fixed_forks {
                fork.exits.into_iter().for_each(|exit| relax(fork.from, exit, Cost::ZERO));
            }
            if change == Cost::ZERO {
                break;
            }
        }
        Ok(())
    }
}

/// Whether logic alone leaves it open that these terminals form one circuit.
fn could_work(map: &Map, set: Terminals) -> bool {
    let terminals = |set| members(set).map(|index| &map.terminals[index]);
    let receivers = (1 << map.receivers) - 1;
    let (receivers, sources) = (terminals(set & receivers), terminals(set & !receivers));
    // A test run in which the sources are the same as in another gives the same output; with no
    // NOT gate, so does one in which more of them are on, if the output was on.
    // With sources 0011 and 0101, the runs like the second are 1111 & 0101 with no NOT gate. So a
    // receiver that wants 0110 is out of reach: it is on in the second run but off in the fourth.
    let follows = |receiver: &Terminal| {
        let wanted = receiver.signal;
        (0..wanted.digits()).filter(|digit| wanted.bits() >> digit & 1 == 1).all(|digit| {
            let alike = sources.clone().fold(wanted | !wanted, |alike, source| {
                match source.signal.bits() >> digit & 1 {
                    1 => alike & source.signal,
                    _ if map.has(Part::Not) => alike & !source.signal,
                    _ => alike,
                }
            });
            alike & wanted == alike
        })
    };
    (1..=map.merges() + 1).contains(&(sources.clone().count() as u32))
        && receivers.clone().count() as u32 <= map.parts.tee + 1
        && receivers.clone().all(follows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_come_once_each_and_after_their_own_subsets() {
        assert_eq!(subsets(0b1101).collect::<Vec<_>>(), [0, 1, 4, 5, 8, 9, 12, 13]);
        assert_eq!(subsets(0).collect::<Vec<_>>(), [0]);
    }

    #[test]
    fn an_extent_is_half_the_way_round_its_box() {
        let cells = [Cell::new(1, 2), Cell::new(4, 3), Cell::new(2, 2)];
        assert_eq!(cells.into_iter().fold(Extent::EMPTY, Extent::with).steps(), 4);
    }
}
