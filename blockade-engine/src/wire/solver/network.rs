//! A route as a graph: what is left of it when the geometry is forgotten.

use std::ops::Range;

use super::map::{End, Map, Sides};
use crate::grid::Dir;
use crate::wire::{Opening, Part, Placement, Signal};

/// What stands where segments end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Source(Signal),
    Receiver(Signal),
    /// A junction, or a fixed diode or NOT gate.
    Part(Part),
    /// A junction whose part is still to be chosen.
    Open,
}

pub struct Node {
    pub cell: usize,
    pub kind: Kind,
    pub facing: Dir,
    /// The sides whose segments are known.
    traced: Sides,
}

impl Node {
    /// What its `side` does, unless that is still to be chosen.
    pub fn opening(&self, side: Dir) -> Option<Opening> {
        match self.kind {
            Kind::Source(_) => Some(Opening::Output),
            Kind::Receiver(_) => Some(Opening::Input),
            Kind::Part(part) => part.opening(self.facing, side),
            Kind::Open => None,
        }
    }
}

/// An unbranched stretch of wire.
pub struct Segment {
    /// The node and its side at each end.
    pub ends: [(usize, Dir); 2],
    /// Its slots, within [`Network::slots`].
    pub slots: Range<usize>,
}

#[derive(Default)]
pub struct Network {
    pub nodes: Vec<Node>,
    pub segments: Vec<Segment>,
    /// The cells that take a straight, a diode or a NOT gate, heading away from the first end.
    pub slots: Vec<End>,
    /// The cells that take a curve, heading the way that it faces.
    pub curves: Vec<End>,
}

impl Network {
    /// Becomes the graph of `route`, on which the parts of `fixed` are given.
    pub fn read(&mut self, map: &Map, route: &[Sides], fixed: &[Option<Placement>]) {
        self.nodes.clear();
        self.segments.clear();
        self.slots.clear();
        self.curves.clear();
        for (index, terminal) in map.terminals.iter().enumerate() {
            let kind = if index < map.receivers { Kind::Receiver } else { Kind::Source };
            let (cell, facing) = (map.index(terminal.at), terminal.facing);
            self.nodes.push(Node {
                cell,
                kind: kind(terminal.signal),
                facing,
                traced: Sides::new(),
            });
        }
        let mut from = 0;
        while let Some(node) = self.nodes.get(from) {
            match (route[node.cell] - node.traced).iter().next() {
                Some(dir) => self.trace(map, route, fixed, (from, dir)),
                None => from += 1,
            }
        }
    }

    fn trace(
        &mut self,
        map: &Map,
        route: &[Sides],
        fixed: &[Option<Placement>],
        from: (usize, Dir),
    ) {
        let first_slot = self.slots.len();
        let mut end = map.exit(self.nodes[from.0].cell, from.1);
        loop {
            let (cell, heading) = (end.cell(), end.heading());
            let onward = route[cell] - end.entry();
            let has_logic = fixed[cell].is_some_and(|it| !it.part.is_plain());
            let Some(dir) = onward.iter().next().filter(|_| onward.len() == 1 && !has_logic) else {
                break;
            };
            match fixed[cell] {
                Some(_) => {}
                None if dir == heading => self.slots.push(end),
                None if dir == heading.clockwise() => self.curves.push(End::new(cell, dir)),
                None => self.curves.push(End::new(cell, heading.opposite())),
            }
            end = map.exit(cell, dir);
        }
        let cell = end.cell();
        let to = self.nodes.iter().position(|node| node.cell == cell).unwrap_or_else(|| {
            let stem = route[cell].complement().iter().next().map_or(Dir::Up, Dir::opposite);
            let given = fixed[cell].map(|it| (Kind::Part(it.part), it.facing));
            let (kind, facing) = given.unwrap_or((Kind::Open, stem));
            self.nodes.push(Node { cell, kind, facing, traced: Sides::new() });
            self.nodes.len() - 1
        });
        let ends = [from, (to, end.heading().opposite())];
        ends.iter().for_each(|&(node, dir)| self.nodes[node].traced |= dir);
        self.segments.push(Segment { ends, slots: first_slot..self.slots.len() });
    }
}
