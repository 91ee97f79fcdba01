//! What a section says of a family without knowing the families. `builtin.rs`, which has their
//! list, gives these two types their constants and their stored forms.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use blockade_engine::grid::Board;

use crate::model::Fingerprint;

/// Which kind of puzzle a section makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FamilyKind(pub(crate) &'static str);

impl FamilyKind {
    /// The word for it.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for FamilyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// The level of which a section makes variants. Get one from a [`Level`](crate::Level) by `into`.
#[derive(Clone, Debug)]
pub struct Original {
    pub(crate) level: Arc<dyn Any + Send + Sync>,
    pub(crate) id: Fingerprint,
    pub(crate) board: Option<Board>,
}

impl Original {
    /// Its walls, if it is played on a grid.
    pub const fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }
}

impl PartialEq for Original {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
