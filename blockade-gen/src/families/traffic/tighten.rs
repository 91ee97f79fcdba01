//! Cutting a tight level out of any solvable one.

use blockade_engine::search::Budget;
use blockade_engine::traffic::{Draft, Level, Move};

/// `draft` without its idle cars, and without its idle walls unless `keep_walls`. `solution` is a
/// shortest one, and the optimum stays as it was. `None` if the budget runs out.
///
/// One pass is enough: whatever shortens a level by going still does so once others have gone.
pub(super) fn tighten(
    draft: &Draft,
    solution: &[Move],
    keep_walls: bool,
    budget: &mut Budget,
) -> Option<Level> {
    let mut level = Level::new(draft.clone()).ok()?;
    let mut try_without = |remove: &dyn Fn(&mut Draft)| {
        let mut without = Draft::clone(&level);
        remove(&mut without);
        let without = Level::new(without).ok()?;
        if !without.beats(solution.len(), budget).ok()? {
            level = without;
        }
        Some(())
    };
    // From the last, so that the cars still to be tried keep their numbers.
    let is_parked = |&car: &usize| solution.iter().all(|step| step.piece != car);
    for car in (1..draft.cars.len()).rev().filter(is_parked) {
        try_without(&|draft| _ = draft.cars.remove(car))?;
    }
    for wall in draft.board.walls().filter(|_| !keep_walls) {
        try_without(&|draft| draft.board.set_wall(wall, false))?;
    }
    Some(level)
}
