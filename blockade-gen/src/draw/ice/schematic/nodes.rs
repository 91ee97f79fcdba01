//! What a schematic is made of: parts, and joins where several wires share an input.

use blockade_engine::ice::{Level, PartKind};
use blockade_engine::internal::late_links;

use super::{Extent, Point};

/// Something with inputs on its left and an output on its right.
#[derive(Clone, Debug)]
pub struct Node {
    pub role: Role,
    /// What feeds each input, from the top.
    pub pins: Vec<Option<Feed>>,
    pub column: usize,
    /// Where its inputs are.
    pub x: i32,
    /// The row of its output.
    pub y: i32,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The part of this number.
    Part(usize, PartKind),
    /// Wires meeting at one input. Drawn as a node, since wires that simply met would look as if
    /// each fed the others' targets too.
    Join,
}

/// The wire into a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feed {
    pub from: usize,
    pub late: bool,
}

impl Node {
    fn new(role: Role, pins: Vec<Option<Feed>>) -> Self {
        Self { role, pins, column: 0, x: 0, y: 0, extent: Extent::default() }
    }

    pub const fn output(&self) -> Point {
        (self.x + self.extent.width, self.y)
    }

    /// How far below the node's own row a pin is.
    pub const fn pin_offset(&self, pin: usize) -> i32 {
        2 * pin as i32 + 1 - self.pins.len() as i32
    }

    /// Each pin that has a wire, with that wire.
    pub fn feeds(&self) -> impl Iterator<Item = (Point, Feed)> + Clone {
        let pins = self.pins.iter().enumerate();
        pins.filter_map(|(pin, feed)| Some(((self.x, self.y + self.pin_offset(pin)), (*feed)?)))
    }

    /// The parts of which any being on turns this node on, as a mask.
    pub fn parts(&self) -> u64 {
        match self.role {
            Role::Part(part, _) => 1 << part,
            Role::Join => self.feeds().fold(0, |parts, (_, feed)| parts | 1 << feed.from),
        }
    }
}

pub fn of_level(level: &Level) -> Vec<Node> {
    let (parts, links) = (&level.circuit.parts, level.links());
    let late = late_links(links, |part| parts[part].kind.is_memory());
    let mut inputs = vec![[Vec::new(), Vec::new()]; parts.len()];
    for (link, late) in links.iter().zip(late) {
        inputs[link.to][link.input].push(Feed { from: link.from, late });
    }

    let mut joins = Vec::new();
    let mut pin = |mut feeds: Vec<Feed>| {
        feeds.sort_unstable();
        feeds.dedup();
        if feeds.len() < 2 {
            return feeds.pop();
        }
        joins.push(Node::new(Role::Join, feeds.into_iter().map(Some).collect()));
        Some(Feed { from: parts.len() + joins.len() - 1, late: false })
    };
    let node = |(index, inputs): (usize, [Vec<Feed>; 2])| {
        let kind = parts[index].kind;
        let pins = inputs.into_iter().take(kind.inputs().len()).map(&mut pin).collect();
        Node::new(Role::Part(index, kind), pins)
    };
    let mut nodes: Vec<_> = inputs.into_iter().enumerate().map(node).collect();
    nodes.append(&mut joins);
    nodes
}
