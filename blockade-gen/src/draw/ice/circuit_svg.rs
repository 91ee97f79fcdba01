//! An ice circuit, with the standard symbols for gates. A wire that is on is thick as well as bright.

use blockade_engine::ice::PartKind;

use super::lamp::Lamp;
use super::schematic::{Extent, Node, Role, Schematic};
use super::svg::{badge, door, switch};
use super::{IceScene, tags};
use crate::draw::geometry::Point;
use crate::draw::svg::{Figure, add, escape};

/// The size of one step of the schematic's grid.
const UNIT: Point = (7, 10);
const MARGIN: Point = (14, 14);
pub const NODE: Extent = Extent { width: 8, reach: 2 };

pub const fn scaled((x, y): Point) -> Point {
    (MARGIN.0 + x * UNIT.0, MARGIN.1 + y * UNIT.1)
}

pub fn circuit(scene: &IceScene) -> Figure {
    let (plan, tags) = (Schematic::new(scene.level, |_| NODE), tags(scene.level));
    let (right, bottom) = scaled((plan.width, plan.height));
    let has_loop = scene.level.program().has_late_wire();
    let mut figure = Figure::new(right + MARGIN.0, bottom + if has_loop { 22 } else { 12 });
    figure.rect("panel", (0, 0), (figure.width, figure.height), 14);
    if has_loop {
        figure.text("caption", (figure.width / 2, bottom + 12), "dashed: a move late");
    }
    for (index, node) in plan.nodes.iter().enumerate() {
        Lamp::Parts(node.parts()).group(&mut figure, scene, (0, 0), |it| wires(it, &plan, index));
    }
    for node in &plan.nodes {
        let at = scaled((node.x + NODE.width / 2, node.y));
        Lamp::Parts(node.parts()).group(&mut figure, scene, at, |figure| match node.role {
            Role::Join => join(figure, node),
            Role::Part(index, kind) => part(figure, scene, index, kind, &tags[index]),
        });
    }
    figure
}

/// The wires from one node. They run on under the symbols at both ends.
fn wires(figure: &mut Figure, plan: &Schematic, from: usize) {
    let (mut prompt, mut late) = (String::new(), String::new());
    for route in plan.routes.iter().filter(|route| route.from == from) {
        let corners = route.points.iter().map(|&at| scaled(at)).map(|(x, y)| format!("{x} {y}"));
        let (x, y) = scaled(route.points[0]);
        let data = if route.late { &mut late } else { &mut prompt };
        *data += &format!("M{} {y}L{}h13", x - 14, corners.collect::<Vec<_>>().join(" "));
    }
    // A gap on either side shows that a wire passes over another.
    figure.path("halo", format_args!("{prompt}{late}"));
    figure.path("lead late", late);
    figure.path("lead", prompt);
    for (at, sides) in plan.net(from) {
        if sides.len() > 2 {
            let (x, y) = scaled(at);
            add!(figure, r#"<circle class="dot" cx="{x}" cy="{y}" r="4"/>"#);
        }
    }
}

fn join(figure: &mut Figure, node: &Node) {
    let reach = -node.pin_offset(0) * UNIT.1 + 6;
    figure.path("gate", format_args!("M-16 {}L16 -6V6L-16 {reach}z", -reach));
    figure.text("inner small", (-2, 3), "any");
}

fn part(figure: &mut Figure, scene: &IceScene, index: usize, kind: PartKind, tag: &str) {
    add!(figure, "<title>{}</title>", escape(&scene.level.circuit.parts[index].id));
    let count = scene.state.circuit().count(index).to_string();
    let mut caption = kind.name().to_owned();
    match kind {
        PartKind::Switch { color, .. } => switch(figure, color),
        PartKind::Door { .. } => {
            add!(figure, r#"<g transform="scale(.76)">"#);
            door(figure);
            figure.end();
        }
        PartKind::Victory => figure.sprite("cup", "gate"),
        PartKind::Not | PartKind::And | PartKind::Or | PartKind::Xor => {
            figure.sprite(kind.name(), "gate");
            caption.make_ascii_uppercase();
        }
        PartKind::FlipFlop { .. } => {
            figure.sprite("housing", "gate");
            figure.path("mark", "M-21 -6l8 6l-8 6");
            figure.text("inner", (0, 4), "T");
        }
        PartKind::Latch { .. } => {
            figure.sprite("housing", "gate");
            figure.text("inner small", (-14, -6), "S");
            figure.text("inner small", (-14, 13), "R");
            figure.text("inner small", (13, 3), "Q");
        }
        PartKind::Countdown { moves } => {
            figure.sprite("housing", "gate");
            figure.path("mark", "M-16 -8h10l-10 16h10z");
            figure.text("inner count", (7, 4), &count);
            caption = format!("countdown {moves}");
        }
        PartKind::Oscillator { on, off, .. } => {
            figure.sprite("housing", "gate");
            figure.path("mark", "M-14 -3h5v-8h9v8h9v-8h5");
            figure.text("inner count", (0, 12), &count);
            caption = format!("{on} on, {off} off");
        }
    }
    if kind.cell().is_some() {
        badge(figure, (14, -15), tag);
    }
    figure.text("caption", (0, 30), &caption);
}
