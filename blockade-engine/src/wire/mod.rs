//! Wire: place a limited stock of parts so that current runs from the sources to the receivers.

mod hint;
mod inventory;
mod level;
mod part;
mod play;
mod run;
mod signal;
mod solver;
mod tight;
mod trace;

pub use hint::Guide;
pub use inventory::Inventory;
pub use level::{Draft, Fixture, Level, LevelError, Terminal};
pub use part::{Opening, Part, Placement};
pub use play::{Action, Event, Illegal};
pub use signal::{BadSignal, Signal};
pub use solver::{Solver, Trials};
pub use tight::{Slack, Swap};
pub use trace::{Cause, Fault, Run, Spark, Verdict};
