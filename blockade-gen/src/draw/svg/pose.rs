//! What changes in a picture from move to move, so that a page can play a solution on one picture.

use blockade_engine::ice::PartKind;
use serde::Serialize;

use super::figure::{Figure, add, centre};
use crate::draw::Scene;
use crate::draw::scene::IceScene;
use crate::draw::schematic::Point;

/// The state of a scene, in the terms of its picture.
#[derive(Default, Serialize)]
pub struct Pose {
    /// Where each `.piece` is.
    at: Vec<Point>,
    /// The keys that are on. An element is `.on` if its `data-on` lists one of them.
    on: Vec<String>,
    /// The text of each `.count`.
    counts: Vec<u8>,
}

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

impl Pose {
    pub fn of(scene: &Scene) -> Self {
        match scene {
            Scene::Ice(scene) => Self::of_ice(scene),
            Scene::Traffic(scene) => Self {
                at: scene.cars.iter().map(|car| centre(car.at)).collect(),
                ..Self::default()
            },
            Scene::Wire(_) => Self::default(),
        }
    }

    fn of_ice(scene @ IceScene { level, state, .. }: &IceScene) -> Self {
        let parts = &level.circuit.parts;
        let lamps = (0..parts.len()).flat_map(|it| [Lamp::Parts(1 << it), Lamp::Doorway(it)]);
        let lamps = lamps.chain((0..level.plates.len()).map(Lamp::Plate));
        let firsts = (0..level.pieces.len()).filter_map(|it| level.cells_of(state, it).next());
        let timers = (0..parts.len()).filter(|&part| {
            matches!(parts[part].kind, PartKind::Countdown { .. } | PartKind::Oscillator { .. })
        });
        Self {
            at: firsts.map(centre).collect(),
            on: lamps.filter(|lamp| lamp.is_on(scene)).map(Lamp::keys).collect(),
            counts: timers.map(|part| state.circuit().count(part)).collect(),
        }
    }
}
