//! The reverse search.

use std::hash::Hash;

use super::budget::{Budget, GaveUp};
use super::forward::moves_along;
use super::positions::{self, BATCH, PositionSet};
use super::puzzle::Puzzle;

/// A position's number in a [`Table`]. The starts come first, from 0.
pub type Node = u32;

const UNREACHED: u32 = u32::MAX;
/// An edge takes 4 bytes each way, so this many fill the 32 bytes of a unit of work.
const EDGES_PER_WORK: usize = 4;

/// Every position reachable from some starts, with its exact distance to a win.
///
/// It explores forward with the puzzle's one move rule, keeps the edges, and walks them backward
/// from every win at once, so no rule has to be written in reverse.
#[derive(Clone, Debug)]
pub struct Table<P> {
    positions: PositionSet<P>,
    forward: Edges,
    /// Empty for a reversible puzzle, whose forward edges serve both ways.
    backward: Edges,
    distances: Vec<u32>,
    /// The positions that can be won, nearest to a win first.
    winnable: Vec<Node>,
}

impl<P> Default for Table<P> {
    fn default() -> Self {
        Self {
            positions: PositionSet::default(),
            forward: Edges::default(),
            backward: Edges::default(),
            distances: Vec::new(),
            winnable: Vec::new(),
        }
    }
}

impl<P: Clone + Eq + Hash> Table<P> {
    /// The table of everything reachable from the puzzle's start, which is node 0.
    #[inline(never)]
    pub fn explore(
        puzzle: &impl Puzzle<Position = P>,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut table = Self::default();
        table.refill(puzzle, [puzzle.start()], budget)?;
        Ok(table)
    }

    /// Makes this the table of everything reachable from `starts`, reusing its memory.
    /// After giving up it is empty.
    #[inline(never)]
    pub fn refill<Z: Puzzle<Position = P>>(
        &mut self,
        puzzle: &Z,
        starts: impl IntoIterator<Item = P>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        self.positions.clear();
        self.distances.clear();
        self.winnable.clear();
        self.backward.ends.clear();
        if let Err(gave_up) = self.expand(puzzle, starts, budget) {
            self.positions.clear();
            self.winnable.clear();
            return Err(gave_up);
        }
        if Z::WIN_ENDS_PLAY || !Z::REVERSIBLE {
            self.backward.reverse(&self.forward);
        }
        let (mut distances, mut queue) =
            (std::mem::take(&mut self.distances), std::mem::take(&mut self.winnable));
        self.predecessors().spread(&mut queue, &mut distances);
        (self.distances, self.winnable) = (distances, queue);
        Ok(())
    }

    fn expand<Z: Puzzle<Position = P>>(
        &mut self,
        puzzle: &Z,
        starts: impl IntoIterator<Item = P>,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let Self { positions, forward, winnable, .. } = self;
        let cost = positions::cost(puzzle);
        forward.targets.clear();
        forward.ends.clear();
        forward.ends.push(0);
        for start in starts {
            budget.spend(u64::from(positions.insert(&start).1) * cost)?;
        }
        let (mut node, mut batch) = (0, Vec::with_capacity(2 * BATCH));
        while node < positions.list().len() {
            let (known, edges) = (positions.list().len(), forward.targets.len());
            batch.clear();
            while let Some(position) = positions.list().get(node).filter(|_| batch.len() < BATCH) {
                let won = puzzle.is_won(position);
                if won {
                    winnable.push(node as Node);
                }
                if !(won && Z::WIN_ENDS_PLAY) {
                    puzzle.moves(position, |_, next| batch.push(next));
                }
                // Nodes and edges are numbered in 32 bits, whatever the budget.
                forward.ends.push(u32::try_from(edges + batch.len()).map_err(|_| GaveUp)?);
                node += 1;
            }
            positions.insert_all(&batch, &mut forward.targets);
            let edge_work = forward.targets.len() / EDGES_PER_WORK - edges / EDGES_PER_WORK;
            budget.spend((positions.list().len() - known) as u64 * cost + edge_work as u64)?;
        }
        Ok(())
    }

    fn predecessors(&self) -> &Edges {
        if self.backward.ends.is_empty() { &self.forward } else { &self.backward }
    }

    /// Every position, indexed by node.
    pub fn positions(&self) -> &[P] {
        self.positions.list()
    }

    /// The node of `position`, if it was reached.
    pub fn node(&self, position: &P) -> Option<Node> {
        self.positions.find(position)
    }

    /// The fewest moves that win from `node`, or `None` if it is a dead end.
    #[inline]
    pub fn distance(&self, node: Node) -> Option<u32> {
        self.distances.get(node as usize).copied().filter(|&distance| distance != UNREACHED)
    }

    /// Where the moves from `node` lead, in the order of [`Puzzle::moves`].
    #[inline]
    pub fn successors(&self, node: Node) -> &[Node] {
        self.forward.from(node)
    }

    /// The nodes that can be won, in order of rising distance.
    pub fn winnable(&self) -> &[Node] {
        &self.winnable
    }

    /// The greatest distance of any position that can be won.
    pub fn hardest(&self) -> Option<u32> {
        self.distance(*self.winnable.last()?)
    }

    /// Whether some position cannot be won.
    pub fn has_dead_end(&self) -> bool {
        self.winnable.len() < self.positions().len()
    }

    /// For each node, whether play from it can reach a dead end: a second backward pass.
    pub fn risks(&self) -> Vec<bool> {
        let nodes = 0..self.positions().len() as Node;
        let mut queue = nodes.filter(|&node| self.distance(node).is_none()).collect();
        let mut distances = Vec::new();
        self.predecessors().spread(&mut queue, &mut distances);
        distances.into_iter().map(|distance| distance != UNREACHED).collect()
    }

    /// The nodes of a shortest win, from `from` to the win itself. Empty for a dead end.
    pub fn line(&self, from: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(self.distance(from).map(|_| from), |&node| self.closer(node).next())
    }

    /// The moves of a shortest win from `from`, or `None` if it is a dead end.
    pub fn solution<Z: Puzzle<Position = P>>(
        &self,
        puzzle: &Z,
        from: Node,
    ) -> Option<Vec<Z::Move>> {
        self.distance(from)?;
        self.moves_along(puzzle, &self.line(from).collect::<Vec<_>>())
    }

    /// The number of different shortest wins from `from`, up to `u64::MAX`.
    pub fn count_solutions(&self, from: Node) -> u64 {
        let mut counts = vec![0u64; self.positions().len()];
        for &node in &self.winnable {
            let onward = self.closer(node).map(|next| counts[next as usize]);
            counts[node as usize] = onward.reduce(u64::saturating_add).unwrap_or(1);
        }
        counts.get(from as usize).copied().unwrap_or(0)
    }

    /// The fewest moves from node 0 into a dead end, if there is one. For a table with one start.
    pub fn way_to_dead_end<Z: Puzzle<Position = P>>(&self, puzzle: &Z) -> Option<Vec<Z::Move>> {
        // Nodes are numbered breadth first, so the lowest number is the nearest to the start.
        let end = (0..self.positions().len() as Node).find(|&n| self.distance(n).is_none())?;
        let parent = |&node: &Node| {
            self.predecessors().from(node).iter().copied().min().filter(|&parent| parent < node)
        };
        let mut line: Vec<_> = std::iter::successors(Some(end), parent).collect();
        line.reverse();
        self.moves_along(puzzle, &line)
    }

    fn closer(&self, node: Node) -> impl Iterator<Item = Node> {
        let distance = self.distances[node as usize];
        let successors = self.successors(node).iter().copied();
        successors.filter(move |&next| self.distances[next as usize] < distance)
    }

    pub(super) fn moves_along<Z: Puzzle<Position = P>>(
        &self,
        puzzle: &Z,
        line: &[Node],
    ) -> Option<Vec<Z::Move>> {
        moves_along(puzzle, line.iter().map(|&node| &self.positions()[node as usize]))
    }
}

/// Adjacency lists laid end to end: those of node `n` are `targets[ends[n]..ends[n + 1]]`. The
/// edges 0→1, 0→2 and 2→1 are `targets` `[1, 2, 1]` with `ends` `[0, 2, 2, 3]`.
#[derive(Clone, Debug, Default)]
struct Edges {
    ends: Vec<u32>,
    targets: Vec<Node>,
}

impl Edges {
    #[inline]
    fn from(&self, node: Node) -> &[Node] {
        match self.ends.get(node as usize..) {
            Some(&[start, end, ..]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Becomes `edges` turned round, by a counting sort.
    fn reverse(&mut self, edges: &Self) {
        self.ends.clear();
        self.ends.resize(edges.ends.len(), 0);
        for &target in &edges.targets {
            self.ends[target as usize] += 1;
        }
        let mut total = 0;
        for end in &mut self.ends {
            total += *end;
            *end = total;
        }
        self.targets.resize(edges.targets.len(), 0);
        for source in 0..edges.ends.len() as Node - 1 {
            for &target in edges.from(source) {
                let end = &mut self.ends[target as usize];
                *end -= 1;
                self.targets[*end as usize] = source;
            }
        }
    }

    /// Breadth first from the nodes in `queue`, which ends up holding all that were reached.
    fn spread(&self, queue: &mut Vec<Node>, distances: &mut Vec<u32>) {
        distances.clear();
        distances.resize(self.ends.len().saturating_sub(1), UNREACHED);
        for &node in queue.iter() {
            distances[node as usize] = 0;
        }
        // Writing every neighbour to a spare place, and keeping the new ones, avoids a branch
        // that cannot be predicted.
        let (mut head, mut tail) = (0, queue.len());
        queue.resize(distances.len() + 1, 0);
        while head < tail {
            let distance = distances[queue[head] as usize] + 1;
            for &next in self.from(queue[head]) {
                let known = &mut distances[next as usize];
                queue[tail] = next;
                tail += usize::from(*known == UNREACHED);
                *known = distance.min(*known);
            }
            head += 1;
        }
        queue.truncate(tail);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::Graph;

    /// Two ways from 0 to the win. Positions are met in order, so each is its own node.
    const FORK: Graph = Graph { exits: &[&[1, 2], &[3], &[3], &[4], &[]], win: 4, bounds: &[] };
    /// The same, with a way from 2 into the dead end 4.
    const TRAP: Graph = Graph { exits: &[&[1, 2], &[3], &[3, 4], &[5], &[], &[]], win: 5, ..FORK };

    #[test]
    fn every_position_gets_its_distance() {
        let table = Table::explore(&FORK, &mut Budget::default()).unwrap();
        assert_eq!([0, 1, 2, 3, 4].map(|node| table.distance(node)), [3, 2, 2, 1, 0].map(Some));
        assert_eq!((table.hardest(), table.count_solutions(0)), (Some(3), 2));
        assert_eq!(table.solution(&FORK, 0), Some(vec![1, 3, 4]));
        assert!(!table.has_dead_end());
    }

    #[test]
    fn a_dead_end_puts_at_risk_whatever_leads_to_it() {
        let table = Table::explore(&TRAP, &mut Budget::default()).unwrap();
        assert_eq!(table.way_to_dead_end(&TRAP), Some(vec![2, 4]));
        assert_eq!(table.risks(), [true, false, true, false, true, false]);
    }

    #[test]
    fn a_table_that_gave_up_is_empty() {
        let mut table = Table::explore(&FORK, &mut Budget::default()).unwrap();
        assert_eq!(table.refill(&TRAP, [0], &mut Budget::new(2)), Err(GaveUp));
        assert_eq!((table.positions(), table.hardest()), (&[][..], None));
    }
}
