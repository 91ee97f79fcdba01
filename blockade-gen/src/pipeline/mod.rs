//! The one loop that makes every pack. It knows no family.
//!
//! The [`plan`] turns a recipe into slots. An [`attempt`] at a slot depends on nothing but the
//! seed, the section's name, the slot and the attempt's number. The [`select`]or takes attempts in
//! order and fills slots in order, so threads change only the speed. To [`revise`] a pack is to
//! run the same loop on the slots that its stored levels leave open.

mod attempt;
mod curate;
mod failure;
mod found;
mod generator;
mod plan;
mod revise;
mod select;
mod variety;

pub use attempt::{Generated, SectionFamily};
pub use curate::{Curation, Curator};
pub use failure::{Cause, Closest, Dropped, Error};
pub use generator::{Generator, Levels, Progress};
#[cfg(feature = "studio")]
pub use plan::Target;
pub use revise::{Departure, Reason, Revision};
