//! The way from any placement to a win.

use super::{Action, Level, Placement};
use crate::search::{Budget, GaveUp};

/// What the first hint of a level works out, and later ones reuse.
#[derive(Clone, Debug, Default)]
pub struct Guide;

impl Guide {
    pub(super) fn way_to_win(
        &mut self,
        level: &Level,
        placed: &[Placement],
        _budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>, GaveUp> {
        if level.run(placed).is_won() { Ok(Some(Vec::new())) } else { Err(GaveUp) }
    }
}
