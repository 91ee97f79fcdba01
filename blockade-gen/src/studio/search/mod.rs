//! Working with the generator: finishing a draft round its locks, and variants of one.
//!
//! Both are one annealing on the draft itself, which differs from the generator's in that it must
//! keep what a designer drew. A change is [`mutate`]d in, [`settle`]d by its family, and judged
//! against a [`brief`].

mod additions;
mod brief;
mod climb;
mod fresh;
mod judge;
mod mutate;
mod offer;
mod settle;
mod start;

pub use brief::{Brief, VariantKind};
pub use fresh::Fresh;
pub use offer::{Offer, Offering, Variant};
