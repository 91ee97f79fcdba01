//! Cells, directions, boards and their eight symmetries.

mod board;
mod cell;
mod dir;
mod symmetry;

pub use board::{Board, BoardError};
pub use cell::Cell;
pub use dir::Dir;
pub use symmetry::Symmetry;
