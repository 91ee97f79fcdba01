use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::{Circuit, Color, LevelError, Link, PartKind, Piece, Program, validate};
use crate::grid::{Board, Cell, Dir, Symmetry};

/// An ice level as written, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IcePuzzle"))]
#[serde(deny_unknown_fields)]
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

/// A valid ice level. It reads as its [`Draft`], and is stored as one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Draft", inline))]
#[serde(try_from = "Draft")]
pub struct Level {
    draft: Draft,
    links: Vec<Link>,
    program: Program,
}

impl Level {
    /// Checks a draft and compiles its circuit.
    pub fn new(draft: Draft) -> Result<Self, LevelError> {
        validate::check(&draft)?;
        let links = draft.circuit.links()?;
        let program = draft.circuit.compile(&links)?;
        Ok(Self { draft, links, program })
    }

    /// The circuit's wires, in their order, with ids turned into part numbers.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The compiled circuit.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The same level turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let (mut image, turn) =
            (self.clone(), |at: &mut Cell| *at = symmetry.cell(&self.board, *at));
        image.draft.board = symmetry.board(&self.board);
        image.draft.fixtures_mut().for_each(turn);
        let blocks = image.draft.pieces.iter_mut().flat_map(|piece| &mut piece.blocks);
        blocks.for_each(|block| turn(&mut block.at));
        image
    }

    /// The same level with its pieces, their blocks and its plates numbered in reading order.
    pub fn in_reading_order(mut self) -> Self {
        let Draft { pieces, plates, .. } = &mut self.draft;
        pieces.iter_mut().for_each(|piece| piece.blocks.sort_by_key(|block| block.at));
        pieces.sort_by_key(Piece::anchor);
        plates.sort_by_key(|plate| plate.at);
        self
    }

    /// The draft, to be edited.
    pub fn into_draft(self) -> Draft {
        self.draft
    }
}

// The rest is derived from the draft.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.draft == other.draft
    }
}

impl Eq for Level {}

impl Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl TryFrom<Draft> for Level {
    type Error = LevelError;

    fn try_from(draft: Draft) -> Result<Self, LevelError> {
        Self::new(draft)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.draft.serialize(serializer)
    }
}

/// One slide of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IceMove"))]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// The index of the piece in `pieces`.
    pub piece: usize,
    /// Which way it goes.
    pub dir: Dir,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.piece, self.dir)
    }
}
