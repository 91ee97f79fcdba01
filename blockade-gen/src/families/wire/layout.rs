//! A circuit laid on a board, one taut wire at a time.
//!
//! Each wire is the cheapest way to where it ends, round the obstacles and the wires before it.
//! That leaves other routes little to gain, so that the stock alone rules most of them out.

use std::ops::RangeInclusive;
use std::sync::Arc;

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::wire::{Draft, Opening, Part, Placement, Terminal};
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::circuit::{Circuit, Node, Role, span};
use super::outline::Outline;
use super::router::{Prices, Request, Tip, Ways};
use crate::model::Random;

/// How often taking up a terminal takes up the one at its wire's other end too.
const WIDE_LIFT_PERCENT: u32 = 30;
/// How much of its fair share of the parts a wire may get, so that wires differ in length.
const SHARE_PERCENT: RangeInclusive<u32> = 70..=150;
/// A link of fewer parts seldom has a second route, even with all the stock.
const LEAST_LINK: u32 = 2;
/// A board on which this many random sites all lack room is too crowded to go on with.
const SITE_TRIES: usize = 8;

/// Where a node lies.
#[derive(Clone, Copy, Debug)]
struct Site {
    at: Cell,
    facing: Dir,
}

/// A laid wire.
#[derive(Clone, Debug)]
struct LaidWire {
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
    /// What counts against a wire for each row or column that the circuit would still leave empty.
    spread: u32,
    sites: Vec<Option<Site>>,
    laid: Vec<Option<LaidWire>>,
}

impl Layout {
    /// A layout with nothing laid yet.
    pub fn new(circuit: Circuit, obstacles: Board, prices: Prices, spread: u32) -> Self {
        let (sites, laid) = (vec![None; circuit.node_count()], vec![None; circuit.edge_count()]);
        Self { circuit: Arc::new(circuit), obstacles, prices, spread, sites, laid }
    }

    /// The number of parts, junctions not yet laid included.
    pub fn size(&self) -> u32 {
        let wires: usize = self.laid.iter().flatten().map(|wire| wire.parts.len()).sum();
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
        let widely = !is_terminal(&first) || random.chance(WIDE_LIFT_PERCENT);
        let others = circuit.neighbors_undirected(first).filter(|it| widely && is_terminal(it));
        for node in others.chain([first]) {
            self.sites[node.index()] = None;
            for way in [Incoming, Outgoing] {
                circuit.edges_directed(node, way).for_each(|it| self.laid[it.id().index()] = None);
            }
        }
    }

    /// Lays all that is missing, to come as near to `size` parts as it can.
    pub fn finish(mut self, size: u32, random: &mut Random) -> Option<Self> {
        let circuit = Arc::clone(&self.circuit);
        let mut wires: Vec<_> =
            circuit.edge_indices().filter(|it| self.laid[it.index()].is_none()).collect();
        random.shuffle(&mut wires);
        while !wires.is_empty() {
            // A wire between two laid nodes goes first, before others can cut it off.
            let laid_ends =
                |wire| self.ends(wire).iter().filter(|it| self.sites[it.index()].is_some()).count();
            let next = (0..wires.len()).max_by_key(|&index| laid_ends(wires[index]))?;
            let spans: u32 = wires.iter().map(|&wire| span(&circuit, wire)).sum();
            let wire = wires.swap_remove(next);
            let percent = if wires.is_empty() { 100 } else { random.within(SHARE_PERCENT) };
            let share = size.saturating_sub(self.size()) * span(&circuit, wire) * percent / spans;
            self.lay(wire, (share + 50) / 100, random)?;
        }
        Some(self)
    }

    /// The cells that are taken so far.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.wire_parts().map(|it| it.at).chain(self.sites.iter().flatten().map(|it| it.at))
    }

    /// The same, finished, on no more board than it covers.
    pub fn cropped(&self) -> Option<Self> {
        let outline = Outline::of(self.cells())?.widened(&self.obstacles);
        let mut cropped = Self { obstacles: outline.cut(&self.obstacles)?, ..self.clone() };
        cropped.sites.iter_mut().flatten().for_each(|site| site.at = outline.shift(site.at));
        for wire in cropped.laid.iter_mut().flatten() {
            wire.parts.iter_mut().for_each(|part| part.at = outline.shift(part.at));
            wire.ends.iter_mut().for_each(|tip| tip.at = outline.shift(tip.at));
        }
        Some(cropped)
    }

    /// The level, on `board` and with no fixed part, and the parts that win it.
    pub fn level(&self, board: Board) -> (Draft, Vec<Placement>) {
        let (mut sources, mut receivers) = (Vec::new(), Vec::new());
        let mut parts: Vec<_> = self.wire_parts().collect();
        for (&Node { role, current, signal }, site) in self.circuit.node_weights().zip(&self.sites)
        {
            let Some(Site { at, facing }) = *site else { continue };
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
        self.laid.iter().flatten().flat_map(|wire| wire.parts.iter().copied())
    }

    /// The node that a wire starts at, and the one that it feeds.
    fn ends(&self, wire: EdgeIndex) -> [NodeIndex; 2] {
        let wire = &self.circuit.raw_edges()[wire.index()];
        [wire.source(), wire.target()]
    }

    /// The tips at which a node on `site` has no wire yet. With `sends`, only those that can take
    /// a wire that starts at the node, or that ends there.
    fn free_tips(
        &self,
        node: NodeIndex,
        site: Site,
        sends: Option<bool>,
    ) -> impl Iterator<Item = Tip> + Clone {
        let suits = move |side| match self.circuit[node].role {
            Role::Junction(part) => match part.opening(site.facing, side) {
                Some(Opening::Plain) => true,
                Some(opening) => sends.is_none_or(|sends| sends == (opening == Opening::Output)),
                None => false,
            },
            _ => side == site.facing,
        };
        let tips = Dir::ALL.into_iter().filter(move |&side| suits(side));
        let tips = tips.map(move |side| Tip::leaving(site.at, side));
        tips.filter(|tip| self.laid.iter().flatten().all(|wire| !wire.ends.contains(tip)))
    }

    /// The cells that nothing is on, and that no opening is waiting for but those of `own`.
    fn open_cells(&self, own: &[Tip]) -> Board {
        let mut open = self.obstacles;
        self.wire_parts().for_each(|part| open.set_wall(part.at, true));
        for (node, site) in self.circuit.node_indices().zip(&self.sites) {
            let Some(site) = *site else { continue };
            open.set_wall(site.at, true);
            let waiting = self.free_tips(node, site, None).filter(|tip| !own.contains(tip));
            waiting.for_each(|tip| open.set_wall(tip.at, true));
        }
        open
    }

    /// Lays `wire` from a node that is on the board, with about `length` parts if it is free to.
    fn lay(&mut self, wire: EdgeIndex, length: u32, random: &mut Random) -> Option<()> {
        let ends = self.ends(wire);
        let forward = match ends.map(|node| self.sites[node.index()]) {
            [None, None] => random.chance(50),
            [source, _] => source.is_some(),
        };
        let [near, far] = if forward { ends } else { [ends[1], ends[0]] };
        let site = self.sites[near.index()].or_else(|| self.anywhere(near, random))?;
        self.sites[near.index()] = Some(site);
        let start = random.choose(self.free_tips(near, site, Some(forward)))?;
        let path = match self.sites[far.index()] {
            Some(site) => {
                let last = random.choose(self.free_tips(far, site, Some(!forward)))?;
                let ways = Ways::new(&self.open_cells(&[start, last]), start, self.prices);
                ways.path(Tip { at: site.at, heading: last.heading.opposite() })?
            }
            None => {
                let request = self.request(wire, length, random);
                self.grow(start, far, !forward, &request, random)?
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
        self.laid[wire.index()] = Some(LaidWire { ends: [start, end], parts });
        Some(())
    }

    /// A random site with room for `node`.
    fn anywhere(&self, node: NodeIndex, random: &mut Random) -> Option<Site> {
        let open = self.open_cells(&[]);
        let mut sites = (0..SITE_TRIES).filter_map(|_| {
            Some(Site { at: random.choose(open.floor())?, facing: Dir::ALL[random.below(4)] })
        });
        sites.find(|&site| self.free_tips(node, site, None).all(|tip| open.is_floor(tip.at)))
    }

    /// Finds a good place for `node` at the end of a new wire.
    fn grow(
        &mut self,
        start: Tip,
        node: NodeIndex,
        sends: bool,
        request: &Request,
        random: &mut Random,
    ) -> Option<Vec<Tip>> {
        let open = self.open_cells(&[start]);
        let ways = Ways::new(&open, start, self.prices);
        let (mut best, covered) = ((u32::MAX, None), Outline::of(self.cells())?);
        for (way, detour) in ways.with_detours(&open) {
            let Some(penalty) = request.penalty(way, detour, best.0, random) else { continue };
            let Some(path) = ways.path(way.tip) else { continue };
            let margin = path.iter().fold(covered, |it, tip| it.with(tip.at)).margin(&open);
            let penalty = penalty + self.spread * margin;
            if penalty >= best.0 {
                continue;
            }
            let back = Tip::leaving(way.tip.at, way.tip.heading.opposite());
            let is_clear =
                |tip: Tip| open.is_floor(tip.at) && path.iter().all(|it| it.at != tip.at);
            let fits = |&site: &Site| {
                self.free_tips(node, site, Some(sends)).any(|tip| tip == back)
                    && self.free_tips(node, site, None).all(|tip| tip == back || is_clear(tip))
            };
            let sites = Dir::ALL.map(|facing| Site { at: way.tip.at, facing });
            if let Some(site) = random.choose(sites.into_iter().filter(fits)) {
                best = (penalty, Some((site, path)));
            }
        }
        let (site, path) = best.1?;
        self.sites[node.index()] = Some(site);
        Some(path)
    }

    /// A plain link should tempt the player with a shortcut. Among junctions only the odd wire
    /// does, as the ways to rearrange them multiply with every part that could be saved.
    fn request(&self, wire: EdgeIndex, length: u32, random: &mut Random) -> Request {
        let tempts = self.is_link(wire) || random.below(2 * self.junctions() as usize + 1) == 0;
        let away_from = if tempts { Vec::new() } else { self.cells().collect() };
        let least = if self.is_link(wire) { length.clamp(1, LEAST_LINK) } else { 0 };
        Request { length, least, straights: self.circuit[wire].parts().count(), tempts, away_from }
    }
}
