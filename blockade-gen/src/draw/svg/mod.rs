//! The means to draw in SVG, for pictures, the HTML sheet and the browser player.

pub mod board;
mod figure;

pub(crate) use figure::add;
pub use figure::{CELL, FRAME, Figure, centre, escape};
