//! Ice: blocks slide until something stops them, and must come to rest on plates. Circuits behind
//! the board open doors.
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

mod backward;
mod bound;
mod circuit;
mod color;
mod dense;
mod knockout;
mod level;
mod piece;
mod play;
mod rules;
mod scene;
mod slide;
mod space;
mod survey;
mod validate;

pub use circuit::{
    Circuit, CircuitError, CircuitState, Link, Part, PartKind, Port, Program, Wire, late_links,
};
pub use color::{Color, UnknownColor};
pub use knockout::KnockOut;
pub use level::{Draft, Level, Move, Plate};
pub use piece::{Block, BlockKind, Piece};
pub use play::{Event, Guide, Illegal, State};
pub use slide::Slide;
pub use space::{AnySpace, Key, Space};
pub use survey::{Start, Survey};
pub use validate::{LevelError, MAX_PARTS, MAX_PIECES};
