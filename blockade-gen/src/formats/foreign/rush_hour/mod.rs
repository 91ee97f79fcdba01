//! Rush Hour boards as people write them: in letters, on one line or a row a line, or as a list of
//! cars.

mod board;
pub mod cars;
mod grid;
mod letters;
mod line;
mod red_car;
pub mod scan;
pub mod write;

pub use letters::Letters;
