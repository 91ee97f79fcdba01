//! Where a circuit's parts and wires lie in its picture, for an editor to tell what is pointed at.

use blockade_engine::ice::{Level, Link, Port};
use serde::Serialize;

use super::circuit_svg::{NODE, scaled};
use super::schematic::{Node, Role, Route, Schematic};

/// Where a part of an ice circuit is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PartPlace {
    /// The part's id.
    pub id: String,
    /// The middle of its symbol, which reaches at most 24 either way.
    pub at: (i32, i32),
    /// Where wires leave it, if they can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<(i32, i32)>,
    /// Where wires enter it.
    pub inputs: Vec<InputPlace>,
}

/// Where an input of a part is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct InputPlace {
    /// The point at which its wires end.
    pub at: (i32, i32),
    /// Its name, where the part has two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<Port>,
}

/// Where a wire of an ice circuit is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WirePlace {
    /// Its ends and corners. It ends early where it meets other wires into the same input.
    pub points: Vec<(i32, i32)>,
    /// Whether it closes a loop, and so carries its source's output of the move before.
    pub late: bool,
}

/// The places of the level's parts and wires, in their order.
pub fn of(level: &Level) -> (Vec<PartPlace>, Vec<WirePlace>) {
    let plan = Schematic::new(level, |_| NODE);
    // A gate's inputs are drawn either way up, whichever crosses fewer wires.
    let pin_for = |part: usize, input: usize| {
        let links = level.links().iter().filter(|it| (it.to, it.input) == (part, 0));
        let first = links.fold(0, |parts, link| parts | 1 << link.from);
        let pins = &plan.nodes[part].pins;
        let top = pins[0].map_or(0, |feed| plan.nodes[feed.from].parts());
        if top == first { input } else { 1 - input }
    };
    let parts =
        level.circuit.parts.iter().zip(&plan.nodes).enumerate().map(|(index, (part, node))| {
            let input = |(input, &port)| InputPlace {
                at: scaled(pin_of(node, pin_for(index, input))),
                port,
            };
            PartPlace {
                id: part.id.clone(),
                at: scaled((node.x + NODE.width / 2, node.y)),
                output: part.kind.has_output().then(|| scaled(node.output())),
                inputs: part.kind.inputs().iter().enumerate().map(input).collect(),
            }
        });
    let wires = level
        .links()
        .iter()
        .filter_map(|link| route_of(&plan, link, pin_for(link.to, link.input)))
        .map(|route| WirePlace {
            points: route.points.iter().copied().map(scaled).collect(),
            late: route.late,
        });
    (parts.collect(), wires.collect())
}

const fn pin_of(node: &Node, pin: usize) -> (i32, i32) {
    (node.x, node.y + node.pin_offset(pin))
}

fn route_of<'a>(plan: &'a Schematic, link: &Link, pin: usize) -> Option<&'a Route> {
    let part = &plan.nodes[link.to];
    let feeder = &plan.nodes[part.pins[pin]?.from];
    let end = match feeder.role {
        Role::Join => feeder.feeds().find(|(_, feed)| feed.from == link.from)?.0,
        Role::Part(..) => pin_of(part, pin),
    };
    plan.routes.iter().find(|route| route.from == link.from && route.points.ends_with(&[end]))
}
