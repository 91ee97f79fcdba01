//! Ice: blocks slide until something stops them, and must come to rest on plates. Circuits behind
//! the board open doors. [Terrain](Tile), fences, portals and gems give the floor and the goals of
//! other sliding games.
//!
//! ```
//! use blockade_engine::grid::{Board, Cell};
//! use blockade_engine::ice::{BlockKind, Color, Draft, Level, Piece, Plate};
//! use blockade_engine::search::Budget;
//!
//! let mut draft = Draft::new(Board::from_rows(&["...#",
//!                                               "....",
//!                                               "...."])?);
//! draft.pieces.push(Piece::single(Cell::new(0, 0), BlockKind::Standard(Color::Red)));
//! draft.plates.push(Plate { at: Cell::new(2, 2), color: Some(Color::Red) });
//!
//! let solution = Level::new(draft)?.solve(&mut Budget::default()).solved();
//! assert_eq!(solution.map(|moves| moves.len()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those before it.
mod color;

mod piece;

mod terrain;

pub(crate) mod circuit;

mod draft;

mod validate;

mod level;

pub(crate) mod rules;

pub(crate) mod key;

mod states;

mod fast;

pub(crate) mod space;

mod event;

mod path;

mod play;

mod knockout;
mod quick;

pub(crate) mod start_finder;

#[cfg(test)]
mod testing;

pub use circuit::{
    Circuit, CircuitError, CircuitState, Link, MAX_PARTS, Part, PartKind, Port, Wire,
};
pub use color::{Color, UnknownColor};
pub use draft::{Draft, Plate};
pub use event::{Event, Illegal, Move};
pub use knockout::KnockOut;
pub use level::Level;
pub use piece::{Block, BlockKind, Piece};
pub use play::{Guide, State};
pub use terrain::{Fence, Tile};
pub use validate::{LevelError, MAX_PIECES};
