//! The one loop that makes every pack.
//!
//! A [`plan`] gives each slot its target. A [`climb`] is one attempt at a slot, and depends on
//! nothing but the seed, the section's name, the slot and the attempt's number. The [`select`]or
//! takes attempts in order and fills slots in order, so threads change only the speed.

#[cfg(feature = "threads")]
mod ahead;
mod campaign;
mod climb;
mod course;
mod curate;
mod failure;
mod filler;
mod generator;
mod maker;
mod names;
mod plan;
mod revise;
mod sample;
mod select;
mod slot;
mod source;
mod variants;
mod variety;

pub use curate::{Curation, Curator, Dropped};
pub use failure::{Cause, Closest, Error};
pub use generator::{Generator, Levels, Progress};
pub(crate) use source::Source;
