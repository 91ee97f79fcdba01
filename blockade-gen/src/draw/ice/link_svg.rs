//! Lines on an ice board from each switch to the doors that it has a say in.

use blockade_engine::ice::{Level, PartKind};

use super::IceScene;
use super::lamp::Lamp;
use super::route_svg::bow;
use crate::draw::svg::Figure;

/// A line is solid for a plain wire, and dotted where it goes through gates or memory.
pub fn links(figure: &mut Figure, scene @ IceScene { level, .. }: &IceScene) {
    let parts = || level.circuit.parts.iter().map(|part| part.kind).enumerate();
    for (switch, kind) in parts() {
        let PartKind::Switch { at: from, .. } = kind else { continue };
        let next = fed_by(level, 1 << switch);
        let reached = parts().fold(next, |reached, _| reached | fed_by(level, reached));
        let mut lines = [String::new(), String::new()];
        for (door, kind) in parts().filter(|(door, _)| reached >> door & 1 == 1) {
            let PartKind::Door { at: to } = kind else { continue };
            lines[(next >> door & 1) as usize] += &bow(from, to);
        }
        Lamp::Parts(1 << switch).group(figure, scene, (0, 0), |figure| {
            figure.path("link indirect", &lines[0]);
            figure.path("link", &lines[1]);
        });
    }
}

/// The parts that have a wire from any of `parts`. Both are masks.
fn fed_by(level: &Level, parts: u64) -> u64 {
    let links = level.links().iter().filter(|link| parts >> link.from & 1 == 1);
    links.fold(0, |fed, link| fed | 1 << link.to)
}
