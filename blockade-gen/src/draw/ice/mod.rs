//! Pictures of ice levels.

#[cfg(feature = "studio")]
pub mod circuit_places;
mod circuit_svg;
mod circuit_text;
mod floor_svg;
mod lamp;
mod link_svg;
mod motion;
mod route_svg;
mod schematic;
mod svg;
mod terrain;
mod text;

use blockade_engine::grid::Cell;
use blockade_engine::ice::{self, Color, PartKind};
use blockade_engine::session::Game;

pub use circuit_text::timeline;
pub use motion::Motion;
pub use terrain::{VICTORY, briefing};

use super::picture::{Animation, Picture, Pose};
use super::svg::Figure;
use super::text::{Canvas, CellSize};

#[derive(Clone, Debug)]
pub struct IceScene<'a> {
    pub(crate) level: &'a ice::Level,
    pub(crate) state: ice::State,
    pub(crate) selected: Option<usize>,
    /// The paths to draw: of the last move, a hint or a fall, or of a whole solution.
    pub(crate) trails: Vec<Motion>,
    /// The move that has just been made or tried, for animating.
    pub(crate) motion: Option<Motion>,
    /// How many beats of it have passed, in a scene from the middle of that move.
    beat: usize,
}

impl<'a> IceScene<'a> {
    pub(crate) fn new(level: &'a ice::Level) -> Self {
        Self::at(level, level.start())
    }

    pub(crate) const fn at(level: &'a ice::Level, state: ice::State) -> Self {
        Self { level, state, selected: None, trails: Vec::new(), motion: None, beat: 0 }
    }

    /// Plays `step`, and selects the piece that it moved.
    pub(crate) fn after(&self, step: ice::Move) -> Result<Self, ice::Illegal> {
        let mut state = self.state.clone();
        let motion = Motion::new(&self.state, step.piece, &self.level.play(&mut state, step)?);
        let (selected, trails) = (Some(step.piece), vec![motion.clone()]);
        Ok(Self { selected, trails, motion: Some(motion), ..Self::at(self.level, state) })
    }

    /// The scene after some beats of the last move, if it has that many. Until it ends, the circuit and
    /// the floor are as they were before it.
    pub(crate) fn during(&self, beat: usize) -> Option<Self> {
        let motion = self.motion.as_ref().filter(|motion| beat <= motion.beats.len())?;
        let (selected, before) = (Some(motion.piece), Self::at(self.level, motion.before.clone()));
        Some(Self { selected, motion: Some(motion.clone()), beat, ..before })
    }

    /// Where the blocks of `piece` are drawn.
    fn cells_of(&self, piece: usize) -> impl Iterator<Item = Cell> {
        let moved = move |at| self.motion.as_ref()?.track(piece, at).nth(self.beat);
        self.level.cells_of(&self.state, piece).map(move |at| moved(at).unwrap_or(at))
    }

    /// Whether `cell` still has its gem, or still needs paint.
    fn has_gem(&self, cell: Cell) -> bool {
        let mut passed = self.motion.iter().flat_map(|motion| &motion.beats[..self.beat]);
        self.state.gems().binary_search(&cell).is_ok() && !passed.any(|it| it.gems.contains(&cell))
    }
}

impl Picture for IceScene<'_> {
    fn is_won(&self) -> bool {
        self.level.is_won(&self.state)
    }

    fn board(&self) -> Figure {
        svg::board(self)
    }

    fn panel(&self) -> Option<Figure> {
        (!self.level.circuit.is_empty()).then(|| circuit_svg::circuit(self))
    }

    fn legend(&self, width: i32) -> Option<Figure> {
        floor_svg::legend(self.level, width)
    }

    fn animation(&self) -> Option<Animation> {
        lamp::animation(self)
    }

    /// Tags and long numbers would not fit.
    fn can_be_tiny(&self) -> bool {
        self.level.circuit.is_empty() && self.level.pieces.len() <= 10
    }

    fn pose(&self) -> Pose {
        lamp::pose(self)
    }

    fn board_text(&self, size: CellSize) -> Canvas {
        text::board(self, size)
    }

    fn panel_text(&self, width: usize) -> Option<Canvas> {
        (!self.level.circuit.is_empty()).then(|| circuit_text::circuit(self, width))
    }

    fn key(&self) -> Vec<String> {
        text::key(self)
    }
}

/// Each plate and switch, with the colour that it takes.
fn sensors(level: &ice::Level) -> impl Iterator<Item = (Cell, Option<Color>)> {
    let switches = level.circuit.parts.iter().filter_map(|part| match part.kind {
        PartKind::Switch { at, color } => Some((at, color)),
        _ => None,
    });
    level.plates.iter().map(|plate| (plate.at, plate.color)).chain(switches)
}

/// A short name for each part of a circuit, to tie the board to the diagram: the parts' own ids if
/// they all fit in a cell, and otherwise a letter for the kind and a number.
fn tags(level: &ice::Level) -> Vec<String> {
    let parts = &level.circuit.parts;
    let fits =
        |id: &str| (1..=3).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric());
    if parts.iter().all(|part| fits(&part.id)) {
        return parts.iter().map(|part| part.id.clone()).collect();
    }
    let initial = |index: usize| match parts[index].kind {
        PartKind::Not | PartKind::And | PartKind::Or | PartKind::Xor => "g",
        kind => &kind.name()[..1],
    };
    let number = |index| (0..=index).filter(|&other| initial(other) == initial(index)).count();
    (0..parts.len()).map(|index| format!("{}{}", initial(index), number(index))).collect()
}
