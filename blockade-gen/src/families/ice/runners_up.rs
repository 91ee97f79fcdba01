//! The other starts of a board, for when something is idle from the best one.
//!
//! A short level on a large board has a dear table and cheap knock-outs. Trying the table's other
//! starts is then far quicker than changing the board.

use std::cmp::Reverse;

use blockade_engine::ice::{Draft, KnockOut, Level};
use blockade_engine::internal::{CompactSort, Start, StartFinder};
use blockade_engine::search::Budget;

/// What setting up a start's knock-outs costs, beside their searches.
const SETUP_WORK: u64 = 400;

/// Sets a list to a level's first idle knock-out, trying those in it first. `None` if it gives up.
type FindIdle<'a> = dyn Fn(&Level, &mut Vec<KnockOut>, &mut Budget) -> Option<()> + 'a;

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

    /// Moves `level` to the best of them from which `find_idle` finds nothing, and empties `idle`. How
    /// far it looks depends on the work that the `table` and the first start's `knock_outs` took.
    pub fn try_instead(
        &mut self,
        finder: &StartFinder,
        (level, idle): (&mut Level, &mut Vec<KnockOut>),
        (table, knock_outs): (u64, u64),
        budget: &mut Budget,
        find_idle: &FindIdle<'_>,
    ) {
        self.0.long_sort_by_key(|&(rank, _)| Reverse(rank));
        let first_tight = |budget: &mut Budget| {
            let mut found = idle.clone();
            for &(_, start) in self.0.iter().skip(1) {
                budget.spend(SETUP_WORK).ok()?;
                let mut draft = Draft::clone(level);
                finder.place(start, &mut draft.pieces);
                let other = Level::new(draft).ok()?;
                find_idle(&other, &mut found, budget)?;
                if found.is_empty() {
                    return Some(other);
                }
            }
            None
        };
        let work = table.saturating_sub(4 * (knock_outs + SETUP_WORK));
        if let Some(tight) = budget.portion(work, first_tight) {
            (*level, *idle) = (tight, Vec::new());
        }
    }
}
