//! A circuit laid on a board, one taut wire at a time.
//!
//! Each wire is the cheapest way to where it ends, round the obstacles and the wires before it.
//! That leaves other routes little to gain, so that the stock alone rules most of them out.

use std::sync::Arc;

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::wire::{Draft, Opening, Part, Placement, Terminal};
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::circuit::{Circuit, Node, Role, span};
use super::router::{Prices, Tip, Ways, Wish};
use crate::model::Random;

/// Where a node lies.
#[derive(Clone, Copy, Debug)]
struct Spot {
    at: Cell,
    facing: Dir,
}

/// A laid wire.
#[derive(Clone, Debug)]
struct Strand {
    /// The tip at which it leaves each of its two nodes.
    ends: [Tip; 2],
    parts: Vec<Placement>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    circuit: Arc<Circuit>,
    /// The obstacles that wires go round. The level keeps only those that it needs.
    pub obstacles: Board,
    prices: Prices,
    spots: Vec<Option<Spot>>,
    strands: Vec<Option<Strand>>,
}

impl Layout {
    /// A layout with nothing laid yet.
    pub fn new(circuit: Circuit, obstacles: Board, prices: Prices) -> Self {
        let (spots, strands) = (vec![None; circuit.node_count()], vec![None; circuit.edge_count()]);
        Self { circuit: Arc::new(circuit), obstacles, prices, spots, strands }
    }

    /// The number of parts, junctions not yet laid included.
    pub fn size(&self) -> u32 {
        let wires: usize = self.strands.iter().flatten().map(|strand| strand.parts.len()).sum();
        self.junctions() + wires as u32
    }

    /// The wires that run straight from a source to a receiver.
    pub fn links(&self) -> u32 {
        self.circuit.edge_indices().filter(|&wire| self.is_link(wire)).count() as u32
    }

    fn is_link(&self, wire: EdgeIndex) -> bool {
        self.ends(wire).iter().all(|&node| self.circuit[node].is_terminal())
    }

    pub fn junctions(&self) -> u32 {
        self.circuit.node_weights().filter(|it| !it.is_terminal()).count() as u32
    }

    /// Takes up a random node with its wires, and sometimes the terminals at their other ends.
    pub fn lift(&mut self, random: &mut Random) {
        let circuit = Arc::clone(&self.circuit);
        let first = NodeIndex::new(random.below(circuit.node_count()));
        let is_terminal = |node: &NodeIndex| circuit[*node].is_terminal();
        let widely = !is_terminal(&first) || random.chance(30);
        let others = circuit.neighbors_undirected(first).filter(|it| widely && is_terminal(it));
        for node in others.chain([first]) {
            self.spots[node.index()] = None;
            for way in [Incoming, Outgoing] {
                circuit
                    .edges_directed(node, way)
                    .for_each(|it| self.strands[it.id().index()] = None);
            }
        }
    }

    /// Lays all that is missing, to come as near to `size` parts as it can.
    pub fn finish(mut self, size: u32, random: &mut Random) -> Option<Self> {
        let circuit = Arc::clone(&self.circuit);
        let mut wires: Vec<_> =
            circuit.edge_indices().filter(|it| self.strands[it.index()].is_none()).collect();
        random.shuffle(&mut wires);
        while !wires.is_empty() {
            // A wire between two laid nodes goes first, before others can cut it off.
            let laid_ends =
                |wire| self.ends(wire).iter().filter(|it| self.spots[it.index()].is_some()).count();
            let next = (0..wires.len()).max_by_key(|&index| laid_ends(wires[index]))?;
            let spans: u32 = wires.iter().map(|&wire| span(&circuit, wire)).sum();
            let wire = wires.swap_remove(next);
            let percent = if wires.is_empty() { 100 } else { random.within(70..=150) };
            let share = size.saturating_sub(self.size()) * span(&circuit, wire) * percent / spans;
            self.lay(wire, (share + 50) / 100, random)?;
        }
        Some(self)
    }

    /// The level, on `board` and with no fixed part, and the parts that win it.
    pub fn level(&self, board: Board) -> (Draft, Vec<Placement>) {
        let (mut sources, mut receivers) = (Vec::new(), Vec::new());
        let mut parts: Vec<_> = self.wire_parts().collect();
        for (&Node { role, current, signal }, spot) in self.circuit.node_weights().zip(&self.spots)
        {
            let Some(Spot { at, facing }) = *spot else { continue };
            match role {
                Role::Source => sources.push(Terminal { at, facing, current, signal }),
                Role::Receiver => receivers.push(Terminal { at, facing, current, signal }),
                Role::Junction(part) => parts.push(Placement::new(at, part, facing)),
            }
        }
        let inventory = parts.iter().map(|it| it.part).collect();
        (Draft { board, sources, receivers, fixed: Vec::new(), inventory }, parts)
    }

    fn wire_parts(&self) -> impl Iterator<Item = Placement> {
        self.strands.iter().flatten().flat_map(|strand| strand.parts.iter().copied())
    }

    /// The node that a wire starts at, and the one that it feeds.
    fn ends(&self, wire: EdgeIndex) -> [NodeIndex; 2] {
        let wire = &self.circuit.raw_edges()[wire.index()];
        [wire.source(), wire.target()]
    }

    /// The tips at which a node on `spot` has no wire yet. With `sends`, only those that can take
    /// a wire that starts at the node, or that ends there.
    fn free_tips(
        &self,
        node: NodeIndex,
        spot: Spot,
        sends: Option<bool>,
    ) -> impl Iterator<Item = Tip> + Clone {
        let suits = move |side| match self.circuit[node].role {
            Role::Junction(part) => match part.opening(spot.facing, side) {
                Some(Opening::Plain) => true,
                Some(opening) => sends.is_none_or(|sends| sends == (opening == Opening::Output)),
                None => false,
            },
            _ => side == spot.facing,
        };
        let tips = Dir::ALL.into_iter().filter(move |&side| suits(side));
        let tips = tips.map(move |side| Tip::leaving(spot.at, side));
        tips.filter(|tip| self.strands.iter().flatten().all(|strand| !strand.ends.contains(tip)))
    }

    /// The cells that nothing is on, and that no opening is waiting for but those of `own`.
    fn open_cells(&self, own: &[Tip]) -> Board {
        let mut open = self.obstacles;
        self.wire_parts().for_each(|part| open.set_wall(part.at, true));
        for (node, spot) in self.circuit.node_indices().zip(&self.spots) {
            let Some(spot) = *spot else { continue };
            open.set_wall(spot.at, true);
            let waiting = self.free_tips(node, spot, None).filter(|tip| !own.contains(tip));
            waiting.for_each(|tip| open.set_wall(tip.at, true));
        }
        open
    }

    /// Lays `wire` from a node that is on the board, with about `length` parts if it is free to.
    fn lay(&mut self, wire: EdgeIndex, length: u32, random: &mut Random) -> Option<()> {
        let ends = self.ends(wire);
        let forward = match ends.map(|node| self.spots[node.index()]) {
            [None, None] => random.chance(50),
            [source, _] => source.is_some(),
        };
        let [near, far] = if forward { ends } else { [ends[1], ends[0]] };
        let spot = self.spots[near.index()].or_else(|| self.anywhere(near, random))?;
        self.spots[near.index()] = Some(spot);
        let start = random.choose(self.free_tips(near, spot, Some(forward)))?;
        let path = match self.spots[far.index()] {
            Some(spot) => {
                let last = random.choose(self.free_tips(far, spot, Some(!forward)))?;
                let ways = Ways::new(&self.open_cells(&[start, last]), start, self.prices);
                ways.path(Tip { at: spot.at, heading: last.heading.opposite() })?
            }
            None => {
                let wish = self.wish(wire, length, random);
                self.grow(start, far, !forward, &wish, random)?
            }
        };
        let end = path.last().map(|end| Tip::leaving(end.at, end.heading.opposite()))?;
        let mut parts: Vec<_> =
            path.windows(2).map(|it| it[0].part_toward(it[1].heading)).collect();
        let mut straights: Vec<_> =
            parts.iter_mut().filter(|it| it.part == Part::Straight).collect();
        if !forward {
            straights.reverse();
            straights.iter_mut().for_each(|it| it.facing = it.facing.opposite());
        }
        let slots = straights.get_mut(..self.circuit[wire].parts().count())?;
        slots.iter_mut().zip(self.circuit[wire].parts()).for_each(|(slot, part)| slot.part = part);
        self.strands[wire.index()] = Some(Strand { ends: [start, end], parts });
        Some(())
    }

    /// A random spot with room for `node`.
    fn anywhere(&self, node: NodeIndex, random: &mut Random) -> Option<Spot> {
        let open = self.open_cells(&[]);
        let mut spots = (0..8).filter_map(|_| {
            Some(Spot { at: random.choose(open.floor())?, facing: Dir::ALL[random.below(4)] })
        });
        spots.find(|&spot| self.free_tips(node, spot, None).all(|tip| open.is_floor(tip.at)))
    }

    /// Finds a good place for `node` at the end of a new wire.
    fn grow(
        &mut self,
        start: Tip,
        node: NodeIndex,
        sends: bool,
        wish: &Wish,
        random: &mut Random,
    ) -> Option<Vec<Tip>> {
        let open = self.open_cells(&[start]);
        let ways = Ways::new(&open, start, self.prices);
        let mut best = (u32::MAX, None);
        for (way, detour) in ways.with_detours(&open) {
            let Some(flaws) = wish.flaws(way, detour, best.0, random) else { continue };
            let Some(path) = ways.path(way.tip) else { continue };
            let back = Tip::leaving(way.tip.at, way.tip.heading.opposite());
            let is_clear =
                |tip: Tip| open.is_floor(tip.at) && path.iter().all(|it| it.at != tip.at);
            let fits = |&spot: &Spot| {
                self.free_tips(node, spot, Some(sends)).any(|tip| tip == back)
                    && self.free_tips(node, spot, None).all(|tip| tip == back || is_clear(tip))
            };
            let spots = Dir::ALL.map(|facing| Spot { at: way.tip.at, facing });
            if let Some(spot) = random.choose(spots.into_iter().filter(fits)) {
                best = (flaws, Some((spot, path)));
            }
        }
        let (spot, path) = best.1?;
        self.spots[node.index()] = Some(spot);
        Some(path)
    }

    /// A plain link should tempt the player with a shortcut. Among junctions only the odd wire
    /// does, as the ways to rearrange them multiply with every part that could be saved.
    fn wish(&self, wire: EdgeIndex, length: u32, random: &mut Random) -> Wish {
        let tempts = self.is_link(wire) || random.below(2 * self.junctions() as usize + 1) == 0;
        let laid =
            self.wire_parts().map(|it| it.at).chain(self.spots.iter().flatten().map(|it| it.at));
        let away_from = if tempts { Vec::new() } else { laid.collect() };
        Wish { length, straights: self.circuit[wire].parts().count(), tempts, away_from }
    }
}
