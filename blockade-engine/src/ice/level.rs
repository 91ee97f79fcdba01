//! A level that has passed validation.

use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::circuit::{Link, Program};
use super::draft::Draft;
use super::piece::Piece;
use super::validate::{self, LevelError};
use crate::compact_sort::CompactSort;
use crate::grid::Symmetry;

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
        Self::checked(draft, true)
    }

    /// The same for an editor to draw, and not to search: it may lack pieces and a goal.
    #[doc(hidden)]
    pub fn unfinished(draft: Draft) -> Result<Self, LevelError> {
        Self::checked(draft, false)
    }

    fn checked(mut draft: Draft, must_be_whole: bool) -> Result<Self, LevelError> {
        // Tiles that the board has overwritten must not make equal levels differ.
        if !draft.tiles.is_empty() {
            draft.tiles = draft.terrain().collect();
        }
        validate::check(&draft, must_be_whole)?;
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
        let mut image = self.clone();
        image.draft.transform(symmetry);
        image
    }

    /// The same level with each list but the circuit's in reading order, and each fence listed once.
    pub fn in_reading_order(mut self) -> Self {
        let Draft { board, pieces, plates, fences, portals, gems, .. } = &mut self.draft;
        pieces.iter_mut().for_each(|piece| piece.blocks.short_sort_by_key(|block| block.at));
        pieces.short_sort_by_key(Piece::anchor);
        plates.short_sort_by_key(|plate| plate.at);
        fences.iter_mut().for_each(|fence| *fence = fence.normalized(board));
        fences.short_sort();
        fences.dedup();
        portals.iter_mut().for_each(|ends| ends.short_sort());
        portals.short_sort();
        gems.short_sort();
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
