//! Work on a whole document that takes searches: saving, replacing and measuring.

mod archive;
mod losses;
mod measure;
mod proofs;
mod replace;
mod save;

pub use measure::Measuring;
pub use proofs::Unfinished;
pub use replace::{Replacer, Replacing};
pub use save::Saved;
