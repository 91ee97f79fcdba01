//! A level that has passed validation.

use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::circuit::{Link, Program};
use super::draft::Draft;
use super::piece::Piece;
use super::validate::{self, LevelError};
use crate::grid::{Cell, Symmetry};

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
    #[doc(hidden)]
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
