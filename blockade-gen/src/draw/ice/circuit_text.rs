//! An ice circuit in characters: a diagram, or a list where that would not fit.

use blockade_engine::grid::Dir;
use blockade_engine::ice::PartKind;

use super::schematic::{Extent, Feed, Node, Role, Schematic};
use super::text::{DOOR, letter, shade};
use super::{IceScene, tags};
use crate::draw::text::{Canvas, Pen, Style};

const LIVE: Style = Style::ink(214).bold();
/// Past this many rows, a diagram is harder to follow than a list.
const TALLEST: i32 = 48;

const fn lamp(on: bool) -> (char, Style) {
    if on { ('●', LIVE) } else { ('○', Style::FAINT) }
}

/// The diagram, if it fits in `width`, and otherwise the list.
pub fn circuit(scene: &IceScene, width: usize) -> Canvas {
    let tags = tags(scene.level);
    let plan = Schematic::new(scene.level, |node| Extent {
        width: label(scene, &tags, node).chars().count() as i32 + 3,
        reach: 0,
    });
    if plan.width < width as i32 && plan.height <= TALLEST {
        diagram(scene, &tags, &plan)
    } else {
        list(scene, &tags, &plan)
    }
}

/// A node's text, which has the same length in every state.
fn label(IceScene { state, .. }: &IceScene, tags: &[String], node: &Node) -> String {
    let Role::Part(part, kind) = node.role else { return "any".into() };
    let count = |most: u8| format!("{:1$}", state.circuit().count(part), most.to_string().len());
    let what = match kind {
        PartKind::Switch { color, .. } => format!("switch {}", letter(color)),
        PartKind::Oscillator { on, off, .. } => {
            format!("osc {on}/{off}:{}", count(on.max(off).get()))
        }
        PartKind::Countdown { moves } => format!("count {}/{moves}", count(moves.get())),
        PartKind::FlipFlop { .. } => "flip".into(),
        PartKind::Not | PartKind::And | PartKind::Or | PartKind::Xor => kind.name().to_uppercase(),
        _ => kind.name().into(),
    };
    format!("{} {what}", tags[part])
}

fn style(node: &Node) -> Style {
    match node.role {
        Role::Part(_, PartKind::Switch { color: color @ Some(_), .. }) => Style::ink(shade(color)),
        Role::Part(_, PartKind::Door { .. }) => Style::ink(DOOR),
        _ => Style::PLAIN,
    }
}

fn diagram(scene: &IceScene, tags: &[String], plan: &Schematic) -> Canvas {
    let mut canvas = Canvas::default();
    let is_on = |node: usize| plan.nodes[node].parts() & scene.state.circuit().on() != 0;
    let pen = |node| if is_on(node) { (Pen::Heavy, LIVE) } else { (Pen::Light, Style::FAINT) };
    for node in 0..plan.nodes.len() {
        let (pen, style) = pen(node);
        for (at, sides) in plan.net(node) {
            // Where two wires cross, the upright one passes over.
            if canvas.glyph(at).0 == ' ' || sides.contains(Dir::Up) {
                canvas.put(at, pen.joint(sides), style);
            }
        }
    }
    for (index, node) in plan.nodes.iter().enumerate() {
        for ((x, y), feed) in node.feeds() {
            let (pen, style) = pen(feed.from);
            let toward = if y < node.y { Dir::Down } else { Dir::Up };
            let is_outer = (y - node.y).abs() == node.pins.len() as i32 - 1;
            let arm =
                |side: Dir| side == Dir::Left || side == toward || !is_outer && side != Dir::Right;
            canvas.put((x, y), pen.arms(arm), style);
            if (y - node.y).abs() > 1 {
                canvas.put((x, y + (node.y - y).signum()), pen.along(toward), style);
            }
            if feed.late {
                canvas.put((x - 1, y), '»', style);
            }
        }
        if let Role::Part(_, PartKind::Latch { .. }) = node.role {
            canvas.write((node.x + 1, node.y - 1), "set", Style::FAINT);
            canvas.write((node.x + 1, node.y + 1), "reset", Style::FAINT);
        }
        let text = format!("[{}  ]", label(scene, tags, node));
        canvas.write((node.x, node.y), &text, style(node));
        *canvas.glyph((node.output().0 - 1, node.y)) = lamp(is_on(index));
    }
    canvas
}

fn list(scene: &IceScene, tags: &[String], plan: &Schematic) -> Canvas {
    let mut canvas = Canvas::default();
    let source = |from: usize, late| format!("{}{}", tags[from], if late { "»" } else { "" });
    for (part, node) in plan.nodes.iter().enumerate().take(tags.len()) {
        let (lamp, lit) = lamp(scene.state.circuit().is_on(part));
        canvas.line(&format!("{lamp} "), lit);
        canvas.append(&label(scene, tags, node), style(node));
        let input = |pin: &Option<_>| match pin.map(|it: Feed| (it, &plan.nodes[it.from])) {
            None => "nothing".into(),
            Some((_, join)) if join.role == Role::Join => {
                let wires = join.feeds().map(|(_, feed)| source(feed.from, feed.late));
                wires.collect::<Vec<_>>().join("+")
            }
            Some((feed, _)) => source(feed.from, feed.late),
        };
        let mut inputs: Vec<_> = node.pins.iter().map(input).collect();
        if let Role::Part(_, PartKind::Latch { .. }) = node.role {
            inputs = vec![format!("set {}", inputs[0]), format!("reset {}", inputs[1])];
        }
        if !inputs.is_empty() {
            canvas.append(&format!(" ← {}", inputs.join(", ")), Style::PLAIN);
        }
    }
    canvas
}

/// A row for the start and for each step, with the state of every part.
pub fn timeline<'a>(
    start: &IceScene,
    steps: impl Iterator<Item = (&'a str, &'a IceScene<'a>)>,
    width: usize,
) -> Canvas {
    let mut rows = vec![("     start".to_owned(), start.state.circuit())];
    for (number, (caption, scene)) in (1..).zip(steps) {
        rows.push((format!("{number:>3}. {caption}"), scene.state.circuit()));
    }
    let (tags, mut canvas) = (tags(start.level), Canvas::default());
    let parts: Vec<_> = (0..tags.len()).collect();
    let margin = rows.iter().map(|row| row.0.chars().count() + 1).fold(16, usize::max);
    for parts in parts.chunks((width.saturating_sub(margin) / 5).max(1)) {
        canvas.line(&" ".repeat(margin), Style::PLAIN);
        parts.iter().for_each(|&part| canvas.append(&format!("{:5}", tags[part]), Style::BOLD));
        for (caption, state) in &rows {
            canvas.line(&format!("{caption:margin$}"), Style::PLAIN);
            for &part in parts {
                let (lamp, style) = lamp(state.is_on(part));
                let count = Some(state.count(part)).filter(|&count| count > 0);
                let count = count.map_or(String::new(), |count| count.to_string());
                canvas.append(&format!("{lamp}{count:4}"), style);
            }
        }
    }
    canvas
}
