//! What the generator must leave alone.

use std::collections::BTreeSet;

use blockade_engine::grid::Cell;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::thing::{Layer, Thing};

/// What the generator must leave exactly as it is. Locks never stop the designer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Locks {
    /// All that is on these cells, or their being empty.
    pub cells: BTreeSet<Cell>,
    /// What has no cell: the logic of an ice circuit, or a wire level's stock.
    pub panel: bool,
}

impl Locks {
    /// Whether nothing is locked.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.panel
    }

    pub(crate) fn covers(&self, thing: &Thing) -> bool {
        thing.cells().any(|cell| self.cells.contains(&cell))
            || self.panel && thing.layer() == Layer::Panel
    }

    /// The things of `layout` that are locked.
    pub(crate) fn held<'a>(&self, layout: &'a Layout) -> impl Iterator<Item = &'a Thing> {
        layout.things.iter().filter(|thing| self.covers(thing))
    }

    /// Whether the locked things of `layout` are just those of `held`.
    pub(crate) fn hold(&self, held: &[Thing], layout: &Layout) -> bool {
        let mut count = 0;
        self.held(layout).inspect(|_| count += 1).all(|it| held.contains(it)) && count == held.len()
    }
}
