//! Wire: place a limited stock of parts so that current runs from the sources to the receivers.

mod inventory;
mod level;
mod part;
mod signal;

pub use inventory::Inventory;
pub use level::{Draft, Fixture, Level, LevelError, Terminal};
pub use part::{Opening, Part, Placement};
pub use signal::{BadSignal, Signal};
