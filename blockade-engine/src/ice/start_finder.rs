//! The reverse search as a generator uses it: which starts lie at which distance?

use super::fast::DenseTable;
use super::key::Key;
use super::level::Level;
use super::piece::Piece;
use super::space::{AnySpace, Space};
use crate::search::{Budget, GaveUp, Node, Puzzle, Table};

/// The distances of the placings of one level's pieces. One finder serves level after level, and
/// keeps its memory.
///
/// Small plain boards, and levels with one piece, are searched from every placing. Others are
/// searched from the level's own start, and cover what can be reached from there.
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
        self.is_dense = space.shortcuts.dense;
        if self.is_dense {
            self.dense.search(rules, budget)?;
        } else if let [body] = &rules.bodies[..] {
            let starts =
                level.board.floor().filter(|&anchor| rules.fits(body, anchor)).map(|anchor| {
                    let mut anchors = rules.start;
                    anchors[0] = anchor;
                    space.starting_at(&anchors)
                });
            budget.portion(table_work, |budget| self.table.refill(&space, starts, budget))?;
        } else {
            budget
                .portion(table_work, |budget| self.table.refill(&space, [space.start()], budget))?;
        }
        self.space = Some(space);
        Ok(())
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
