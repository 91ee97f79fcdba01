//! The choice of parts that makes a route win, if there is one.
//!
//! In a win, each stretch of plain wire is a tree that feeds at least one input, and is driven by
//! one source or gate or by any number of diodes. Where on a segment a diode or NOT gate sits makes
//! no difference, except that a diode must come last. So three things are chosen in turn: the part
//! at each junction, the direction of each segment, and what each segment does to its signal.

use super::map::{Map, Sides};
use super::network::{Kind, Network};
use crate::search::{Budget, GaveUp};
use crate::wire::{Inventory, Opening, Part, Placement, Signal};

/// What is chosen for one segment.
#[derive(Clone, Copy, Default)]
struct Flow {
    /// The end that it runs from; `None` for plain wire that makes two tees one.
    from: Option<usize>,
    /// Whether it runs between two tees, which only a diode or NOT gate on it can part.
    parts_tees: bool,
    /// The groups that it leaves and enters.
    groups: [usize; 2],
    nots: u32,
    diodes: u32,
    /// Whether nothing may follow the fixed diode that it starts at.
    keeps_diode: bool,
    signal: Option<Signal>,
}

#[derive(Default)]
pub struct Logic {
    network: Network,
    stock: Inventory,
    flows: Vec<Flow>,
    /// For each node, the one that stands for all tees joined to it by plain wire.
    groups: Vec<usize>,
    /// The directed segments, each after those that feed it.
    order: Vec<usize>,
}

type Found = Result<bool, GaveUp>;

impl Logic {
    /// Takes up `route`, on which the parts of `fixed` are given.
    pub fn read(&mut self, map: &Map, route: &[Sides], fixed: &[Option<Placement>]) {
        self.network.read(map, route, fixed);
    }

    /// The parts from `stock` that make the route win. The route's curves are taken to be in stock.
    pub fn win(
        &mut self,
        map: &Map,
        stock: Inventory,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Placement>>, GaveUp> {
        let open = |node: &usize| self.network.nodes[*node].kind == Kind::Open;
        let junctions: Vec<_> =
            (map.terminals.len()..self.network.nodes.len()).filter(open).collect();
        self.stock = stock;
        self.flows.clear();
        self.flows.resize(self.network.segments.len(), Flow::default());
        let won = self.choose_parts(&junctions, budget);
        let parts = (won == Ok(true)).then(|| self.placements(map, &junctions));
        junctions.iter().for_each(|&node| self.network.nodes[node].kind = Kind::Open);
        won.map(|_| parts)
    }

    fn openings(&self, segment: usize) -> [Option<Opening>; 2] {
        self.network.segments[segment]
            .ends
            .map(|(node, side)| self.network.nodes[node].opening(side))
    }

    fn choose_parts(&mut self, junctions: &[usize], budget: &mut Budget) -> Found {
        budget.spend(self.flows.len() as u64 / 2)?;
        let clash = |[a, b]: [_; 2]| a == b && matches!(a, Some(Opening::Input | Opening::Output));
        if (0..self.flows.len()).any(|segment| clash(self.openings(segment))) {
            return Ok(false);
        }
        let Some((&node, rest)) = junctions.split_first() else {
            return self.choose_directions(
                0,
                self.stock.not.saturating_add(self.stock.diode),
                budget,
            );
        };
        for part in [Part::Tee, Part::And, Part::Or] {
            if self.stock[part] > 0 {
                self.stock[part] -= 1;
                self.network.nodes[node].kind = Kind::Part(part);
                if self.choose_parts(rest, budget)? {
                    return Ok(true);
                }
                self.stock[part] += 1;
            }
        }
        self.network.nodes[node].kind = Kind::Open;
        Ok(false)
    }

    /// `one_way_parts` is how many more segments can be given a direction by a part on them.
    fn choose_directions(
        &mut self,
        segment: usize,
        one_way_parts: u32,
        budget: &mut Budget,
    ) -> Found {
        if segment == self.flows.len() {
            budget.spend(self.flows.len() as u64)?;
            return Ok(self.join_tees()
                && self.sort_segments()
                && self.choose_signals(0, budget)?);
        }
        let has_room = one_way_parts > 0 && !self.network.segments[segment].slots.is_empty();
        let (options, between_tees): (&[_], _) = match self.openings(segment) {
            [Some(Opening::Output), _] | [_, Some(Opening::Input)] => (&[Some(0)], false),
            [Some(Opening::Input), _] | [_, Some(Opening::Output)] => (&[Some(1)], false),
            _ if has_room => (&[None, Some(0), Some(1)], true),
            _ => (&[None], true),
        };
        for &from in options {
            let parts_tees = between_tees && from.is_some();
            self.flows[segment] = Flow { from, parts_tees, ..Flow::default() };
            if self.choose_directions(segment + 1, one_way_parts - u32::from(parts_tees), budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Groups the tees that plain wire joins. Fails on a ring.
    fn join_tees(&mut self) -> bool {
        self.groups.clear();
        self.groups.extend(0..self.network.nodes.len());
        for (segment, flow) in self.network.segments.iter().zip(&self.flows) {
            if flow.from.is_none() {
                let [a, b] = segment.ends.map(|(node, _)| self.groups[node]);
                if a == b {
                    return false;
                }
                self.groups.iter_mut().filter(|group| **group == a).for_each(|group| *group = b);
            }
        }
        for (segment, flow) in self.network.segments.iter().zip(&mut self.flows) {
            let from = flow.from.unwrap_or(0);
            flow.groups = [from, 1 - from].map(|end| self.groups[segment.ends[end].0]);
        }
        true
    }

    /// The directed segments that leave (`end` 0) or enter (`end` 1) a group.
    fn at(flows: &[Flow], group: usize, end: usize) -> impl Iterator<Item = usize> {
        (0..flows.len())
            .filter(move |&it| flows[it].from.is_some() && flows[it].groups[end] == group)
    }

    /// Orders the segments from the sources on. Fails on feedback, and on tees that nothing drives
    /// or that feed nothing.
    fn sort_segments(&mut self) -> bool {
        let (flows, nodes, order) = (&self.flows, &self.network.nodes, &mut self.order);
        order.clear();
        for source in (0..nodes.len()).filter(|&it| matches!(nodes[it].kind, Kind::Source(_))) {
            order.extend(Self::at(flows, source, 0));
        }
        let mut done = 0;
        while let Some(&segment) = order.get(done) {
            done += 1;
            let group = flows[segment].groups[1];
            if Self::at(flows, group, 1).all(|input| order[..done].contains(&input)) {
                let before = order.len();
                order.extend(Self::at(flows, group, 0));
                if order.len() == before && !matches!(nodes[group].kind, Kind::Receiver(_)) {
                    return false;
                }
            }
        }
        order.len() == flows.iter().filter(|flow| flow.from.is_some()).count()
    }

    /// What a group sends, once all that feeds it is chosen.
    fn output(&self, group: usize) -> Option<Signal> {
        let mut inputs = Self::at(&self.flows, group, 1).filter_map(|it| self.flows[it].signal);
        match self.network.nodes[group].kind {
            Kind::Source(signal) => Some(signal),
            Kind::Part(Part::Not) => inputs.next().map(|signal| !signal),
            Kind::Part(Part::And) => inputs.reduce(|a, b| a & b),
            _ => inputs.reduce(|a, b| a | b),
        }
    }

    /// Puts the fewest diodes and NOT gates that have each possible effect on each segment.
    fn choose_signals(&mut self, done: usize, budget: &mut Budget) -> Found {
        let Some(&segment) = self.order.get(done) else { return Ok(self.fill_slots()) };
        budget.spend(1)?;
        let flow = self.flows[segment];
        let Some(input) = self.output(flow.groups[0]) else { return Ok(false) };
        let [from, to] = flow.groups.map(|group| self.network.nodes[group].kind);
        let joins =
            to == Kind::Part(Part::Tee) && Self::at(&self.flows, flow.groups[1], 1).count() > 1;
        let options: &[(u32, u32)] = match (joins, flow.parts_tees) {
            (true, _) if from == Kind::Part(Part::Diode) => &[(0, 0), (0, 1), (1, 1)],
            (true, _) => &[(0, 1), (1, 1)],
            (false, true) => &[(0, 1), (1, 0), (2, 0)],
            (false, false) => &[(0, 0), (1, 0)],
        };
        for &(nots, diodes) in options {
            let signal = if nots == 1 { !input } else { input };
            if nots > self.stock.not
                || diodes > self.stock.diode
                || (nots + diodes) as usize > self.network.segments[segment].slots.len()
                || matches!(to, Kind::Receiver(wanted) if wanted != signal)
            {
                continue;
            }
            let keeps_diode = joins && diodes == 0;
            self.flows[segment] = Flow { nots, diodes, keeps_diode, signal: Some(signal), ..flow };
            (self.stock.not, self.stock.diode) = (self.stock.not - nots, self.stock.diode - diodes);
            if self.choose_signals(done + 1, budget)? {
                return Ok(true);
            }
            (self.stock.not, self.stock.diode) = (self.stock.not + nots, self.stock.diode + diodes);
        }
        Ok(false)
    }

    /// Makes up for missing straights with parts that change nothing: NOT gates in pairs, then
    /// diodes. Changes nothing if there are too few.
    fn fill_slots(&mut self) -> bool {
        let taken: u32 = self.flows.iter().map(|flow| flow.nots + flow.diodes).sum();
        let mut missing =
            (self.network.slots.len() as u32 - taken).saturating_sub(self.stock.straight);
        if missing == 0 {
            return true;
        }
        let (mut flows, mut stock) = (self.flows.clone(), self.stock);
        for (nots, diodes) in [(2, 0), (0, 1)] {
            for (flow, segment) in flows.iter_mut().zip(&self.network.segments) {
                while missing > 0
                    && flow.from.is_some()
                    && !(flow.keeps_diode && nots > 0)
                    && (stock.not >= nots && stock.diode >= diodes)
                    && (flow.nots + flow.diodes + nots + diodes) as usize <= segment.slots.len()
                {
                    (flow.nots, flow.diodes) = (flow.nots + nots, flow.diodes + diodes);
                    (stock.not, stock.diode) = (stock.not - nots, stock.diode - diodes);
                    missing = missing.saturating_sub(nots + diodes);
                }
            }
        }
        if missing == 0 {
            self.flows = flows;
        }
        missing == 0
    }

    fn placements(&self, map: &Map, junctions: &[usize]) -> Vec<Placement> {
        let Network { nodes, segments, slots, curves } = &self.network;
        let place =
            |cell: usize, part, facing| Placement::new(map.cells[cell], part, facing).normalized();
        let mut parts: Vec<_> =
            curves.iter().map(|curve| place(curve.cell(), Part::Curve, curve.heading())).collect();
        for node in junctions.iter().map(|&node| &nodes[node]) {
            if let Kind::Part(part) = node.kind {
                parts.push(place(node.cell, part, node.facing));
            }
        }
        for (segment, flow) in segments.iter().zip(&self.flows) {
            let (slots, backward) = (&slots[segment.slots.clone()], flow.from == Some(1));
            for (index, slot) in slots.iter().enumerate() {
                let along = if backward { slots.len() - 1 - index } else { index } as u32;
                let part = match along {
                    _ if along < flow.nots => Part::Not,
                    _ if along < flow.nots + flow.diodes => Part::Diode,
                    _ => Part::Straight,
                };
                let facing = if backward { slot.heading().opposite() } else { slot.heading() };
                parts.push(place(slot.cell(), part, facing));
            }
        }
        parts
    }
}
