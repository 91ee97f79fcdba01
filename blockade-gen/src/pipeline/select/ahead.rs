//! Threads that compute attempts ahead of the selector, which still takes them in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Selector;
use crate::model::PackLevel;
use crate::model::parallel::Pool;
use crate::pipeline::failure::Cause;

impl<L: PackLevel> Selector<L> {
    /// Fills every slot, and tells `report` on this thread how many are filled after each.
    pub fn fill(
        &mut self,
        threads: usize,
        cancel: &AtomicBool,
        mut report: impl FnMut(usize),
    ) -> Result<(), Cause> {
        let (attempts, slots) = (Arc::clone(&self.attempts), self.slots.clone());
        let first = self.wanted().unwrap_or((slots.len(), 0));
        let certain = (first.0..slots.len()).flat_map(|place| {
            let (slot, effort) = (slots[place], attempts.plan.section(slots[place]).effort);
            (0..effort).step_by(attempts.size(slot, 0) as usize).map(move |number| (place, number))
        });
        let mut certain = certain.skip_while(|&job| job < first);
        let work = |(place, number): (usize, u32), closed: &AtomicBool| {
            let mut attempt = attempts.begin(slots[place], number);
            let going = || !closed.load(Relaxed) && !cancel.load(Relaxed);
            std::iter::from_fn(|| going().then(|| attempt.step())).find_map(|ending| ending)
        };
        Pool::run(threads, work, |pool| {
            while let Some(job @ (place, number)) = self.wanted() {
                pool.look_ahead(&mut certain);
                if !pool.has(job) {
                    // The slot needs more than its effort; it may well need several more.
                    pool.hurry(
                        (number..number.saturating_add(threads as u32)).map(|it| (place, it)),
                    );
                }
                self.accept(pool.result(job).ok_or(Cause::Cancelled)?)?;
                if self.levels.len() > place {
                    pool.forget(|(other, _)| other == place);
                    report(self.levels.len());
                }
            }
            Ok(())
        })
    }
}
