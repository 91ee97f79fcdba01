//! Pictures of ice levels.

mod circuit_svg;
mod circuit_text;
mod lamp;
mod schematic;
mod svg;
mod text;

use blockade_engine::ice::{self, PartKind};
use blockade_engine::session::Game;

pub use circuit_text::timeline;

use super::geometry::Trail;
use super::picture::{Picture, Pose};
use super::svg::Figure;
use super::text::Canvas;

#[derive(Clone, Debug)]
pub struct IceScene<'a> {
    pub(crate) level: &'a ice::Level,
    pub(crate) state: ice::State,
    pub(crate) selected: Option<usize>,
    /// The way that the selected piece has just gone, or should go.
    pub(crate) trail: Option<Trail>,
}

impl<'a> IceScene<'a> {
    pub(crate) fn new(level: &'a ice::Level) -> Self {
        Self { level, state: level.start(), selected: None, trail: None }
    }

    /// Plays `step`, and selects the piece that it moved.
    pub(crate) fn after(&self, step: ice::Move) -> Result<Self, ice::Illegal> {
        let mut state = self.state.clone();
        let steps = match self.level.play(&mut state, step)?[..] {
            [ice::Event::Slid { steps, .. }, ..] => steps,
            _ => 0,
        };
        let trail = Trail::new(self.level.cells_of(&self.state, step.piece), step.dir, steps);
        Ok(Self { level: self.level, state, selected: Some(step.piece), trail: Some(trail) })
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

    fn pose(&self) -> Pose {
        lamp::pose(self)
    }

    fn board_text(&self, compact: bool) -> Canvas {
        text::board(self, compact)
    }

    fn panel_text(&self, width: usize) -> Option<Canvas> {
        (!self.level.circuit.is_empty()).then(|| circuit_text::circuit(self, width))
    }

    fn key(&self) -> Vec<String> {
        text::key(self)
    }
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
