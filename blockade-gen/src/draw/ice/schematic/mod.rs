//! Lays an ice circuit out on a grid, for both the terminal and SVG.
//!
//! Parts stand in columns, each to the right of those that feed it. Wires turn only in the channels
//! between columns, where each output has a track of its own, so that wires of different outputs
//! may cross but never touch or overlap. Wires that close a loop return along lanes at the bottom.

mod columns;
mod nodes;
mod routes;

use std::collections::BTreeMap;

use blockade_engine::grid::Dir;
use blockade_engine::ice::Level;

pub use nodes::{Feed, Node, Role};

use crate::draw::geometry::{Point, Sides, add_line};

/// The room that a node takes up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// The columns from its inputs to its output.
    pub width: i32,
    /// The rows that it needs above and below its own.
    pub reach: i32,
}

/// A circuit with a place for everything.
#[derive(Debug)]
pub struct Schematic {
    /// The level's parts under their own numbers, then the joins.
    pub nodes: Vec<Node>,
    pub routes: Vec<Route>,
    pub width: i32,
    pub height: i32,
}

/// The corners of one wire, from an output to an input.
#[derive(Debug)]
pub struct Route {
    /// The node that it starts at.
    pub from: usize,
    /// Whether it carries the output of the move before.
    pub late: bool,
    pub points: Vec<Point>,
}

impl Schematic {
    pub fn new(level: &Level, extent: impl Fn(&Node) -> Extent) -> Self {
        let mut nodes = nodes::of_level(level);
        for node in &mut nodes {
            let Extent { width, reach } = extent(node);
            node.extent = Extent { width, reach: reach.max(node.pins.len() as i32 - 1) };
        }
        let columns = columns::arrange(&mut nodes);
        routes::connect(nodes, &columns)
    }

    /// Each point that the wires from `node` cover, with the ways that they leave it.
    pub fn net(&self, node: usize) -> BTreeMap<Point, Sides> {
        let mut net = BTreeMap::<_, Sides>::new();
        let routes = self.routes.iter().filter(|route| route.from == node);
        for leg in routes.flat_map(|route| route.points.windows(2)) {
            let (at, end) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
            let dir = if at.1 == end.1 { Dir::Right } else { Dir::Down };
            add_line(&mut net, at, dir, end.0 - at.0 + end.1 - at.1);
        }
        net
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    /// Gates feed only later parts, while latches take wires from anywhere and so close loops.
    fn tangle(latches: &[bool], wires: &[(usize, usize, bool)]) -> Level {
        let kind = |latch| if latch { "latch" } else { "xor" };
        let part = |(id, &latch): (usize, _)| json!({"id": id.to_string(), "kind": kind(latch)});
        let wire = |&(from, to, second): &(usize, usize, bool)| {
            let (from, to) = (from % latches.len(), to % latches.len());
            let port = [["a", "b"], ["s", "r"]][usize::from(latches[to])][usize::from(second)];
            let wire = json!({"from": from.to_string(), "to": to.to_string(), "port": port});
            (latches[to] || from < to).then_some(wire)
        };
        let parts: Vec<_> = latches.iter().enumerate().map(part).collect();
        let wires: Vec<_> = wires.iter().filter_map(wire).collect();
        let level = json!({
            "board": [".."],
            "pieces": [{"blocks": [{"at": [0, 0], "kind": "wildcard"}]}],
            "plates": [{"at": [1, 0]}],
            "circuit": {"parts": parts, "wires": wires},
        });
        serde_json::from_value(level).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn wires_reach_their_pins_and_only_ever_cross(
            latches in prop::collection::vec(any::<bool>(), 1..=64),
            wires in prop::collection::vec((0..64usize, 0..64usize, any::<bool>()), 0..120),
        ) {
            let plan = Schematic::new(&tangle(&latches, &wires), |_| Extent { width: 3, reach: 0 });
            let mut taken = BTreeMap::new();
            for from in 0..plan.nodes.len() {
                for ((x, y), sides) in plan.net(from) {
                    prop_assert!((0..=plan.width).contains(&x) && (0..plan.height).contains(&y));
                    let inside = |node: &Node| {
                        (node.x + 1..node.output().0).contains(&x)
                            && (node.y - y).abs() <= node.extent.reach
                    };
                    prop_assert!(!plan.nodes.iter().any(inside));
                    if let Some(other) = taken.insert((x, y), sides) {
                        let upright = Sides::only(Dir::Up) | Dir::Down;
                        prop_assert!([sides, other].contains(&upright) && sides == !other);
                    }
                }
            }
            for (pin, feed) in plan.nodes.iter().flat_map(Node::feeds) {
                let start = plan.nodes[feed.from].output();
                let joins = |route: &Route| route.points[0] == start && route.points.ends_with(&[pin]);
                prop_assert!(plan.routes.iter().any(joins));
            }
        }
    }
}
