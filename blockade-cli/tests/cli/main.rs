//! The command, run as users run it.

mod convert;
mod curate;
mod generate;
mod judge;
mod limits;
#[cfg(unix)]
mod mishaps;
mod revise;
mod shell;
#[cfg(unix)]
mod workflow;
