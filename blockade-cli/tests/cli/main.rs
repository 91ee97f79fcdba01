//! The command, run as users run it.

mod after;
mod convert;
mod curate;
mod designer;
mod files;
mod generate;
mod guard;
mod help;
mod judge;
mod keeping;
mod large;
mod limits;
#[cfg(unix)]
mod mishaps;
#[cfg(unix)]
mod play;
mod playtest;
mod revise;
mod shell;
mod show;
#[cfg(unix)]
mod workflow;
