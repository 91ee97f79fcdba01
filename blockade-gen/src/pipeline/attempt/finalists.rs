//! The best that an attempt has found so far.

use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;
use crate::pipeline::plan::Target;

/// What is kept of an attempt's finalists: the candidates that were worth proving and rating.
pub struct Finalists<L> {
    /// How many were inside the target.
    pub count: u32,
    /// The one inside the target that is nearest to the aim.
    pub nearest: Option<Found<L>>,
    /// What to report if none is inside the target.
    pub closest: Closest,
}

impl<L> Finalists<L> {
    pub fn new() -> Self {
        Self { count: 0, nearest: None, closest: Closest::default() }
    }

    pub fn offer(&mut self, found: Found<L>, target: Target) {
        let miss = target.miss(found.rating);
        if self.closest.rating.is_none_or(|closest| miss < target.miss(closest)) {
            self.closest.rating = Some(found.rating);
        }
        if miss == 0 {
            self.count += 1;
            if self.nearest.as_ref().is_none_or(|nearest| found.miss < nearest.miss) {
                self.nearest = Some(found);
            }
        }
    }
}
