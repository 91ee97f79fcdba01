//! The reverse search as a generator uses it: which starts lie at which distance?

use std::cell::RefCell;

use super::fast::DenseTable;
use super::key::Key;
use super::level::Level;
use super::piece::Piece;
use super::rules::Anchors;
use super::space::{AnySpace, Space};
use crate::grid::Cell;
use crate::search::{Budget, GaveUp, Node, Puzzle, Table};

/// So many pieces get in each other's way, and reach few of their placings from any one start.
const CROWD: u64 = 5;

/// The distances of the placings of one level's pieces. One finder serves level after level, and
/// keeps its memory.
///
/// Small plain boards, crowds and lone pieces are searched from every placing. Others are
/// searched from the level's own start, and cover what can be reached from there. So is a level
/// with paint, where each start would have positions of its own.
#[derive(Default)]
pub struct StartFinder {
    space: Option<Space<1>>,
    is_dense: bool,
    dense: DenseTable,
    table: Table<Key<1>>,
    /// For each node of the table, whether it can reach a dead end. Empty until asked for.
    risks: Vec<bool>,
}

/// A placing that can be written as a level: its circuit and its floor are as at a start, and no
/// plate is powered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// Whether play from it can reach a dead end. False before [`StartFinder::find_risks`].
    pub risky: bool,
    /// Its number in the table that found it.
    index: usize,
}

impl StartFinder {
    /// Searches `level`. It also gives up where a general table would take more than `table_work`,
    /// or a position more than one word.
    pub fn search(
        &mut self,
        level: &Level,
        table_work: u64,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.space = None;
        self.risks.clear();
        let AnySpace::Narrow(space) = level.space() else { return Err(GaveUp) };
        let rules = &space.rules;
        self.is_dense = space.shortcuts.dense && DenseTable::pays(rules);
        if self.is_dense {
            self.dense.search(rules, budget)?;
        } else {
            let is_alone = rules.bodies.len() == 1 && !level.paint;
            let (mut starts, mut anchors) = (Vec::new(), rules.start);
            // The farthest starts are mostly ones that play cannot get to, so all are worth having.
            match is_alone || space.shortcuts.dense || is_small_crowd(&space, table_work) {
                true => add_placings(&space, 0, &mut anchors, &mut starts),
                false => starts.push(space.start()),
            }
            let work = if space.shortcuts.dense { u64::MAX } else { table_work };
            budget.portion(work, |budget| self.table.refill(&space, starts, budget))?;
        }
        self.space = Some(space);
        Ok(())
    }

    /// Goes wherever play can, with every gem put back after each move, which takes few positions.
    /// Gives the gems that no move takes, and whether the start can be regained from everywhere.
    pub fn roam(
        &mut self,
        level: &Level,
        table_work: u64,
        budget: &mut Budget,
    ) -> Result<(Vec<Cell>, bool), GaveUp> {
        self.space = None;
        let AnySpace::Narrow(space) = level.space() else { return Err(GaveUp) };
        let mut taken = vec![0; space.rules.floor.mark_words()];
        let home = space.with_gems_restored(&space.start(), &mut taken);
        let roaming = Roaming { space: &space, home, taken: RefCell::new(taken) };
        budget.portion(table_work, |budget| self.table.refill(&roaming, [home], budget))?;
        let missed = space.rules.floor.gems(&roaming.taken.into_inner()).collect();
        Ok((missed, !self.table.has_dead_end()))
    }

    /// Works out which starts can reach a dead end: a second backward pass.
    pub fn find_risks(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        if self.is_dense {
            self.dense.spread_risk(budget)?;
        } else if self.table.has_dead_end() {
            self.risks = self.table.risks();
        }
        Ok(())
    }

    /// The greatest distance of any position that can be won, a start or not; 0 if none can.
    pub fn hardest(&self) -> u32 {
        if self.is_dense { self.dense.hardest() } else { self.table.hardest().unwrap_or(0) }
    }

    /// Appends to `starts` those whose optimum is `distance`.
    pub fn starts_at(&self, distance: u32, starts: &mut Vec<Start>) {
        let Some(space) = &self.space else { return };
        if self.is_dense {
            let start = |(index, risky)| Start { risky, index };
            starts.extend(self.dense.starts_at(distance).map(start));
            return;
        }
        let (table, nodes) = (&self.table, self.table.winnable());
        let nearer = nodes.partition_point(|&node| table.distance(node) < Some(distance));
        let is_there = |node: &&Node| table.distance(**node) == Some(distance);
        for index in nodes[nearer..].iter().take_while(is_there).map(|&node| node as usize) {
            let key = &table.positions()[index];
            if space.powered_plates(key) == 0 && space.can_start_at(key) {
                starts.push(Start { risky: self.risks.get(index) == Some(&true), index });
            }
        }
    }

    /// Moves `pieces`, those of the level last searched, to one of that search's starts.
    pub fn place(&self, start: Start, pieces: &mut [Piece]) {
        let Some(space) = &self.space else { return };
        let mut anchors = space.rules.start;
        if self.is_dense {
            anchors = self.dense.anchors(&space.rules, start.index);
        } else if let Some(key) = self.table.positions().get(start.index) {
            anchors = key.unpack(&space.rules);
        }
        for (body, anchor) in space.rules.bodies.iter().zip(anchors) {
            if let Some(piece) = pieces.get_mut(body.piece) {
                piece.move_to(anchor);
            }
        }
    }
}

/// Whether a level is a crowd of single blocks on plain ice, whose every placing fits in `work`.
fn is_small_crowd(space: &Space<1>, work: u64) -> bool {
    let (rules, floor) = (&space.rules, space.rules.board.floor_count() as u64);
    // Twins that change places make no other placing.
    let placings = (0..).zip(&rules.bodies).fold(1, |ways: u64, (slot, body)| {
        ways.saturating_mul(floor.saturating_sub(slot)) / (1 + slot - body.twins.0 as u64)
    });
    let pieces = rules.bodies.len() as u64;
    pieces >= CROWD && space.shortcuts.prune && rules.floor.is_plain() && placings <= work / pieces
}

/// Adds a start for each way to place the bodies from `slot` on. Unless there is only one, they are
/// single blocks.
fn add_placings(space: &Space<1>, slot: usize, anchors: &mut Anchors, starts: &mut Vec<Key<1>>) {
    let rules = &space.rules;
    let Some(body) = rules.bodies.get(slot) else { return starts.push(space.starting_at(anchors)) };
    for anchor in rules.board.floor().filter(|&anchor| rules.fits(body, anchor)) {
        // Twins are placed in reading order, as any other order is the same position.
        let is_in_order = slot == body.twins.0 || anchors[slot - 1] < anchor;
        if is_in_order && !anchors[..slot].contains(&anchor) {
            anchors[slot] = anchor;
            add_placings(space, slot + 1, anchors, starts);
        }
    }
}

/// A level whose gems always grow back, and in which to win is to be back at the start.
struct Roaming<'a> {
    space: &'a Space<1>,
    home: Key<1>,
    /// The marks that any move has set.
    taken: RefCell<Vec<u64>>,
}

impl Puzzle for Roaming<'_> {
    type Position = Key<1>;
    type Move = ();

    const WIN_ENDS_PLAY: bool = false;

    fn start(&self) -> Key<1> {
        self.home
    }

    fn is_won(&self, key: &Key<1>) -> bool {
        *key == self.home
    }

    fn moves(&self, key: &Key<1>, mut visit: impl FnMut((), Key<1>)) {
        let mut taken = self.taken.borrow_mut();
        self.space
            .moves(key, |_, next| visit((), self.space.with_gems_restored(&next, &mut taken)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::level;

    #[test]
    fn roaming_finds_the_gems_that_no_slide_crosses_and_the_ways_with_no_return() {
        let roam = |rows| StartFinder::default().roam(&level(rows), 999, &mut Budget::default());
        assert_eq!(roam(&["R . *", "# * #"]), Ok((vec![Cell::new(1, 1)], true)));
        assert_eq!(roam(&["* . *", "# R #"]), Ok((vec![], false)));
    }
}
