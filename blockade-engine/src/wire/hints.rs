//! The way from any placement to a win.

use super::solver::Refit;
use super::{Action, Draft, Level, Placement, Solver};
use crate::search::{Budget, GaveUp};
use crate::session::Game;

/// The most routes that hints choose between.
const ROUTES: usize = 64;
/// The work allowed for finding the routes beyond a shortest one.
const ROUTES_WORK: u64 = 2_000_000;
/// The work allowed for finishing a route of the player's own, on a level with more routes.
const FINISH_WORK: u64 = 20_000;

/// What the first hint of a level works out, and later ones reuse.
#[derive(Default)]
pub struct Guide {
    known: Option<Known>,
    /// The last way that was found, and what was placed before it. It serves while it is followed.
    last: Option<(Vec<Placement>, Vec<Action>)>,
}

struct Known {
    /// One win for each known route, a shortest one first.
    wins: Vec<Vec<Placement>>,
    has_all_routes: bool,
    refit: Refit,
}

impl Guide {
    pub(super) fn way_to_win(
        &mut self,
        level: &Level,
        placed: &[Placement],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>, GaveUp> {
        if level.run(placed).is_won() {
            return Ok(Some(Vec::new()));
        }
        if let Some((before, way)) = &mut self.last {
            if before != placed && !way.is_empty() && level.apply(before, way[0]).is_ok() {
                way.remove(0);
            }
            if before == placed {
                return Ok(Some(way.clone()));
            }
        }
        let known = match &mut self.known {
            Some(known) => known,
            empty => empty.insert(Known::new(level, budget)?),
        };
        let own = (!known.has_all_routes).then(|| finish(level, placed, budget)).flatten();
        let mut best = own.map(|win| changes(level, placed, win));
        for win in &known.wins {
            let beats_best = |actions| best.as_ref().is_none_or(|best| actions < best.len());
            let cost = |&part: &Placement| match placed.iter().find(|it| it.at == part.at) {
                Some(&there) if Refit::same_outline(there, part) => 0,
                Some(_) => 2,
                None => 1,
            };
            if beats_best(win.iter().map(cost).sum()) {
                let actions = changes(level, placed, known.refit.keeping(win, placed, budget)?);
                if beats_best(actions.len()) {
                    best = Some(actions);
                }
            }
        }
        self.last = best.clone().map(|way| (placed.to_vec(), way));
        Ok(best)
    }
}

impl Known {
    fn new(level: &Level, budget: &mut Budget) -> Result<Self, GaveUp> {
        let solver = Solver::new(level, budget)?;
        let mut wins = Vec::from_iter(solver.shortest(budget)?);
        let mut has_all_routes = wins.is_empty();
        if !has_all_routes
            && let Ok(more) = budget.portion(ROUTES_WORK, |budget| solver.wins(ROUTES, budget))
        {
            has_all_routes = more.len() < ROUTES;
            wins.extend(more);
        }
        Ok(Self { wins, has_all_routes, refit: Refit::new(level) })
    }
}

/// The shortest win that takes nothing away, if a brief search finds one.
fn finish(level: &Level, placed: &[Placement], budget: &mut Budget) -> Option<Vec<Placement>> {
    let fixed = [&level.fixed, placed].concat();
    let draft = Draft { fixed, inventory: level.stock_left(placed), ..Draft::clone(level) };
    let begun = Level::new(draft).ok()?;
    let rest = budget.portion(FINISH_WORK, |budget| Solver::new(&begun, budget)?.shortest(budget));
    Some([placed, &rest.ok()??].concat())
}

/// The actions that turn `placed` into `win`: first what to take away, then what to place. A part
/// that is out of the way stays, unless the stock needs it.
fn changes(level: &Level, placed: &[Placement], win: Vec<Placement>) -> Vec<Action> {
    let win: Vec<_> = level.in_spark_order(win).into_iter().map(Placement::normalized).collect();
    let mut spare = level.stock_left(&win);
    let mut actions = Vec::new();
    for part in placed.iter().filter(|part| !win.contains(&part.normalized())) {
        if spare[part.part] > 0 && win.iter().all(|it| it.at != part.at) {
            spare[part.part] -= 1;
        } else {
            actions.push(Action::Take(part.at));
        }
    }
    let missing = win.into_iter().filter(|&part| placed.iter().all(|it| it.normalized() != part));
    actions.extend(missing.map(Action::Place));
    actions
}
