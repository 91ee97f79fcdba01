//! Other games' and tools' files, and the choice among all formats.

mod batches;
mod closest;
mod csv;
pub mod dat;
mod drawing;
mod each;
mod format;
mod handiwork;
mod list;
mod maze;
mod original;
mod passed;
mod read;
mod results;
mod rush_hour;
mod source;
pub mod tiled;
mod traces;
mod write;

pub use batches::BatchWriter;
pub use drawing::read_sketch;
pub use format::Format;
pub use handiwork::{Handiwork, Loss};
pub use read::{Loaded, read, read_each};
pub use results::read_results;
pub use rush_hour::Letters;
pub use source::{Folder, Source};
pub use write::WriteOptions;
