//! The things in an ice picture that turn on and off, so that a page can play a solution on it.

use blockade_engine::grid::Cell;
use blockade_engine::ice::PartKind;

use super::{IceScene, route_svg, sensors};
use crate::draw::geometry::Point;
use crate::draw::picture::{Animation, Pose};
use crate::draw::svg::{Figure, add, centre};

/// Something that can be on.
#[derive(Clone, Copy)]
pub enum Lamp {
    /// Any of the parts in this mask.
    Parts(u64),
    Plate(usize),
    /// A door, which is open when it is stood on as well as when it is powered.
    Doorway(usize),
    /// A plate or a switch that a block stands on.
    Covered(Cell),
    /// A gem that has been taken, or a cell that has been painted.
    Gem(Cell),
    /// Cracked floor that has become a pit.
    Broken(Cell),
}

impl Lamp {
    fn is_on(self, scene @ IceScene { level, state, .. }: &IceScene) -> bool {
        match self {
            Self::Parts(parts) => state.circuit().on() & parts != 0,
            Self::Plate(plate) => level.is_plate_powered(state, plate),
            Self::Doorway(part) => level.is_door_open(state, part),
            Self::Covered(at) => level.block_at(state, at).is_some(),
            Self::Gem(at) => !scene.has_gem(at),
            Self::Broken(at) => state.broken().binary_search(&at).is_ok(),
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
            Self::Covered(Cell { x, y }) => format!("c{x},{y}"),
            Self::Gem(Cell { x, y }) => format!("g{x},{y}"),
            Self::Broken(Cell { x, y }) => format!("b{x},{y}"),
        }
    }

    /// Draws a sprite on `cell`, which has its name as a class and is `.on` with this lamp.
    pub fn stamp(self, figure: &mut Figure, scene: &IceScene, name: &str, cell: Cell) {
        let ((x, y), on) = (centre(cell), if self.is_on(scene) { " on" } else { "" });
        add!(figure, r##"<use href="#{name}" class="{name}{on}" data-on="{}" "##, self.keys());
        add!(figure, r#"x="{x}" y="{y}"/>"#);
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
    let lamps = lamps.chain(sensors(level).map(|(at, _)| Lamp::Covered(at)));
    let lamps = lamps.chain(level.gem_cells().into_iter().map(Lamp::Gem));
    let lamps = lamps.chain(state.broken().iter().copied().map(Lamp::Broken));
    let firsts = (0..level.pieces.len()).filter_map(|it| level.cells_of(state, it).next());
    let timers = (0..parts.len()).filter(|&part| {
        matches!(parts[part].kind, PartKind::Countdown { .. } | PartKind::Oscillator { .. })
    });
    Pose {
        at: firsts.map(centre).collect(),
        on: lamps.filter(|lamp| lamp.is_on(scene)).map(Lamp::keys).collect(),
        counts: timers.map(|part| state.circuit().count(part).into()).collect(),
        route: route_svg::data(scene),
        animation: animation(scene),
    }
}

pub fn animation(IceScene { level, motion, .. }: &IceScene) -> Option<Animation> {
    let motion = motion.as_ref()?;
    let beats = || (1..).zip(&motion.beats);
    let track = |piece: usize| {
        let first = level.cells_of(&motion.before, piece).next()?;
        Some((piece, motion.track(piece, first).map(centre).collect()))
    };
    let moved =
        (0..level.pieces.len()).filter(|it| beats().any(|(_, beat)| beat.pieces.contains(it)));
    let taken = beats()
        .flat_map(|(number, beat)| beat.gems.iter().map(move |&at| (Lamp::Gem(at).keys(), number)));
    Some(Animation {
        tracks: moved.filter_map(track).collect(),
        jumps: beats().filter(|(_, beat)| beat.dir.is_none()).map(|(number, _)| number).collect(),
        taken: taken.filter(|_| motion.fallen.is_empty()).collect(),
        fallen: motion.fallen.clone(),
    })
}
