//! The things in an ice picture that turn on and off, so that a page can play a solution on it.

use blockade_engine::ice::PartKind;

use super::IceScene;
use crate::draw::geometry::Point;
use crate::draw::picture::Pose;
use crate::draw::svg::{Figure, add, centre};

/// Something that can be on.
#[derive(Clone, Copy)]
pub enum Lamp {
    /// Any of the parts in this mask.
    Parts(u64),
    Plate(usize),
    /// A door, which is open when it is stood on as well as when it is powered.
    Doorway(usize),
}

impl Lamp {
    fn is_on(self, IceScene { level, state, .. }: &IceScene) -> bool {
        match self {
            Self::Parts(parts) => state.circuit().on() & parts != 0,
            Self::Plate(plate) => level.is_plate_powered(state, plate),
            Self::Doorway(part) => level.is_door_open(state, part),
        }
    }

    fn keys(self) -> String {
        match self {
            Self::Parts(parts) => {
                let parts = (0..u64::BITS).filter(|part| parts >> part & 1 == 1);
                parts.map(|part| part.to_string()).collect::<Vec<_>>().join(" ")
            }
            Self::Plate(plate) => format!("p{plate}"),
            Self::Doorway(part) => format!("d{part}"),
        }
    }

    /// Draws a group at `(x, y)` that is `.on` with this lamp.
    pub fn group(
        self,
        figure: &mut Figure,
        scene: &IceScene,
        (x, y): Point,
        draw: impl FnOnce(&mut Figure),
    ) {
        let class = if self.is_on(scene) { "on" } else { "" };
        add!(figure, r#"<g class="{class}" data-on="{}" "#, self.keys());
        add!(figure, r#"transform="translate({x} {y})">"#);
        draw(figure);
        figure.end();
    }
}

pub fn pose(scene @ IceScene { level, state, .. }: &IceScene) -> Pose {
    let parts = &level.circuit.parts;
    let lamps = (0..parts.len()).flat_map(|it| [Lamp::Parts(1 << it), Lamp::Doorway(it)]);
    let lamps = lamps.chain((0..level.plates.len()).map(Lamp::Plate));
    let firsts = (0..level.pieces.len()).filter_map(|it| level.cells_of(state, it).next());
    let timers = (0..parts.len()).filter(|&part| {
        matches!(parts[part].kind, PartKind::Countdown { .. } | PartKind::Oscillator { .. })
    });
    Pose {
        at: firsts.map(centre).collect(),
        on: lamps.filter(|lamp| lamp.is_on(scene)).map(Lamp::keys).collect(),
        counts: timers.map(|part| state.circuit().count(part)).collect(),
    }
}
