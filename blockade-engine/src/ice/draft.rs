//! A level as plain data.

use serde::{Deserialize, Serialize};

use super::circuit::{Circuit, PartKind};
use super::color::Color;
use super::piece::Piece;
use crate::grid::{Board, Cell};

/// An ice level as written, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IcePuzzle"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Draft {
    /// The floor and the walls.
    pub board: Board,
    /// What the player moves.
    pub pieces: Vec<Piece>,
    /// What must be powered to win, along with any victory blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plates: Vec<Plate>,
    /// Switches, doors and the logic between them.
    #[serde(default, skip_serializing_if = "Circuit::is_empty")]
    pub circuit: Circuit,
}

impl Draft {
    /// A board with nothing on it yet.
    pub fn new(board: Board) -> Self {
        Self { board, pieces: Vec::new(), plates: Vec::new(), circuit: Circuit::default() }
    }

    /// The colour that each plate and switch asks for, where `None` is a wildcard.
    pub fn sensor_colors(&self) -> impl Iterator<Item = Option<Color>> + Clone {
        let switches = self.circuit.parts.iter().filter_map(|part| match part.kind {
            PartKind::Switch { color, .. } => Some(color),
            _ => None,
        });
        self.plates.iter().map(|plate| plate.color).chain(switches)
    }

    /// The same colours, for changing them.
    pub fn sensor_colors_mut(&mut self) -> impl Iterator<Item = &mut Option<Color>> {
        let switches = self.circuit.parts.iter_mut().filter_map(|part| match &mut part.kind {
            PartKind::Switch { color, .. } => Some(color),
            _ => None,
        });
        self.plates.iter_mut().map(|plate| &mut plate.color).chain(switches)
    }

    /// The colours that blocks, plates and switches have between them.
    pub fn colors(&self) -> impl Iterator<Item = Color> + Clone {
        let blocks = self.pieces.iter().flat_map(|piece| &piece.blocks);
        let used = blocks.map(|block| block.kind.color()).chain(self.sensor_colors()).flatten();
        let used = used.fold(0u8, |set, color| set | 1 << color as u8);
        Color::ALL.into_iter().filter(move |&color| used >> color as u8 & 1 == 1)
    }

    /// The cells of plates, switches and doors.
    pub fn fixtures(&self) -> impl Iterator<Item = Cell> + Clone {
        let parts = self.circuit.parts.iter().filter_map(|part| part.kind.cell());
        self.plates.iter().map(|plate| plate.at).chain(parts)
    }

    /// The same cells, for moving them.
    pub fn fixtures_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let parts = self.circuit.parts.iter_mut().filter_map(|part| part.kind.cell_mut());
        self.plates.iter_mut().map(|plate| &mut plate.at).chain(parts)
    }
}

/// A cell that is powered while a block of the right kind rests on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Plate {
    /// Where it is.
    pub at: Cell,
    /// The colour that powers it; without one, any does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
}
