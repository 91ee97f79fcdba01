//! Wire: place a limited stock of parts so that current runs from the sources to the receivers.

mod action;
mod hints;
mod inventory;
mod level;
mod part;
mod play;
mod run;
mod signal;
mod solver;
mod tight;
mod trace;

pub use action::{Action, Event, Illegal};
pub use inventory::{Inventory, Swap};
pub use level::{Draft, Fixture, Level, LevelError, Terminal};
pub use part::{Opening, Part, Placement};
pub use signal::{BadSignal, Signal};
pub use solver::Solver;
pub use tight::IdleElement;
pub use trace::{Cause, Fault, Run, Spark, Verdict};
