//! Traffic, as in Rush Hour and Unblock Me: slide cars along their lanes until the player's car
//! reaches the exit.
//!
//! ```
//! use blockade_engine::grid::{Board, Cell, Dir};
//! use blockade_engine::search::Budget;
//! use blockade_engine::traffic::{Axis, Car, Draft, Level};
//!
//! // . . . B
//! // A A . B
//! // . . . .
//! // . . . .
//! let level = Level::new(Draft {
//!     board: Board::open(4, 4)?,
//!     cars: vec![
//!         Car { at: Cell::new(0, 1), length: 2, axis: Axis::Horizontal },
//!         Car { at: Cell::new(3, 0), length: 2, axis: Axis::Vertical },
//!     ],
//!     exit: Dir::Right,
//! })?;
//! let solution = level.solve(&mut Budget::default()).solved().unwrap();
//! assert_eq!(solution[0].to_string(), "1 down 2");
//! assert_eq!(solution[1].to_string(), "0 right 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod car;
mod hints;
mod level;
mod move_masks;
pub(crate) mod parts;
mod play;
pub(crate) mod position;
pub(crate) mod rules;
mod shorten;
mod tight;

pub use car::{Axis, Car, Move};
pub use level::{Draft, Level, LevelError};
pub use play::{Event, IllegalMove};
pub use tight::IdleCar;
