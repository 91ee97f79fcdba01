//! The other starts of a board, for when something is idle from the best one.
//!
//! A short level on a large board has a dear table and cheap knock-outs. Trying the table's other
//! starts is then far quicker than changing the board.

use std::cmp::Reverse;

use blockade_engine::ice::{Draft, Level};
use blockade_engine::internal::{CompactSort, Start, StartFinder};
use blockade_engine::search::Budget;

/// What setting up a start's knock-outs costs, beside their searches.
const SETUP_WORK: u64 = 400;

/// The starts that lack nothing but a test of tightness, each with its rank: higher is better.
#[derive(Default)]
pub struct RunnersUp(Vec<((i32, u32), Start)>);

impl RunnersUp {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, rank: (i32, u32), start: Start) {
        self.0.push((rank, start));
    }

    /// `level` from the best of them at which it `is_tight`, as far as `budget` goes.
    pub fn first_tight(
        &mut self,
        finder: &StartFinder,
        level: &Level,
        budget: &mut Budget,
        is_tight: &mut dyn FnMut(&Level, &mut Budget) -> Option<bool>,
    ) -> Option<Level> {
        self.0.long_sort_by_key(|&(rank, _)| Reverse(rank));
        for &(_, start) in self.0.iter().skip(1) {
            budget.spend(SETUP_WORK).ok()?;
            let mut draft = Draft::clone(level);
            finder.place(start, &mut draft.pieces);
            let other = Level::new(draft).ok()?;
            if is_tight(&other, budget)? {
                return Some(other);
            }
        }
        None
    }
}

/// The work that other starts are worth, given what the table and the first start's knock-outs took.
pub const fn worth(table: u64, knock_outs: u64) -> u64 {
    table.saturating_sub(4 * (knock_outs + SETUP_WORK))
}
