//! Exact searches over any [`Puzzle`], each within a [`Budget`].
//!
//! [`Table`] is the reverse search: it gives every position's distance to a win. [`solve`] searches
//! forward and stops at the first win, for boards too large for a table. A puzzle can speed that
//! up through the optional methods of [`Puzzle`].

pub(crate) mod beam;
mod best_first;
mod both_ends;
mod budget;
mod forward;
mod hints;
pub(crate) mod layers;
mod numbered;
mod positions;
mod puzzle;
mod table;
#[cfg(test)]
mod testing;

pub use budget::{Budget, GaveUp, Outcome};
pub use forward::{reachable, solve, solve_from};
pub use hints::Hints;
pub(crate) use positions::WordHasher;
pub use puzzle::{Numbering, Puzzle};
pub use table::{Node, Table};
