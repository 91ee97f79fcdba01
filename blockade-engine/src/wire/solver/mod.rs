//! The exact solver. It finds routes by shape alone, then asks which parts make each one win.

mod bounds;
mod cost;
mod logic;
mod map;
mod network;
mod refit;
mod routes;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use cost::MOST_PARTS;
use logic::Logic;
use map::{Map, Sides};
pub(super) use refit::Refit;
use routes::{Next, Routes};

use super::{Inventory, Level, Placement, Swap};
use crate::search::beam::{Attempt, Unproven};
use crate::search::{Budget, GaveUp};

/// Exact answers about one level. Building it works out the distances that all of them share.
///
/// ```
/// use blockade_engine::search::Budget;
/// use blockade_engine::wire::{Level, Solver};
///
/// let level: Level = serde_json::from_str(r#"{
///     "board": ["..",
///               ".."],
///     "sources": [{"at": [0, 0], "facing": "down", "current": 1, "signal": "1"}],
///     "receivers": [{"at": [1, 0], "facing": "down", "current": 1, "signal": "1"}],
///     "inventory": {"curve": 2}}"#)?;
/// let budget = &mut Budget::default();
/// let solver = Solver::new(&level, budget)?;
/// assert_eq!(solver.shortest(budget)?.map(|parts| parts.len()), Some(2));
/// assert_eq!(solver.wins(10, budget)?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver<'a> {
    level: &'a Level,
    map: Map,
    bounds: Bounds,
}

/// How much trial and error a level takes; see [`Solver::trials`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trials {
    /// The parts laid in trying every way that looks possible.
    pub tried: u64,
    /// The winning routes among those ways.
    pub wins: u32,
    /// Whether they tried every way before their patience ran out.
    pub finished: bool,
}

impl<'a> Solver<'a> {
    /// Prepares to search `level`.
    pub fn new(level: &'a Level, budget: &mut Budget) -> Result<Self, GaveUp> {
        let map = Map::new(level);
        budget.spend(map.size() as u64)?;
        let bounds = Bounds::new(&map, budget)?;
        Ok(Self { level, map, bounds })
    }

    /// The level being searched.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// A number of parts that no win beats, known without a search.
    #[doc(hidden)]
    pub fn least_parts(&self) -> usize {
        self.bounds.circuits(self.bounds.planned).parts() as usize
    }

    /// A win with the fewest parts, in the order that sparks reach them; `None` if there is no win.
    pub fn shortest(&self, budget: &mut Budget) -> Result<Option<Vec<Placement>>, GaveUp> {
        self.attempt(budget).map_err(|_| GaveUp)
    }

    /// The same, with what is known if the search gives up.
    #[doc(hidden)]
    pub fn attempt(&self, budget: &mut Budget) -> Attempt<Placement> {
        let (mut best, mut at_least) = (None, 0);
        let searched = self.each_win(self.level.inventory, &mut at_least, budget, |win| {
            best = Some(win);
            Next::Shorter
        });
        let best = best.map(|win| self.level.in_spark_order(win));
        if searched.is_ok() { Ok(best) } else { Err(Unproven { at_least, best }) }
    }

    /// One win for each route, up to `most` of them. Short routes tend to come first.
    pub fn wins(&self, most: usize, budget: &mut Budget) -> Result<Vec<Vec<Placement>>, GaveUp> {
        self.wins_with(self.level.inventory, most, budget)
    }

    /// The same for a `stock` with the level's shapes, and no more diodes or NOT gates.
    pub(super) fn wins_with(
        &self,
        stock: Inventory,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Placement>>, GaveUp> {
        let mut wins = Vec::new();
        self.each_win(stock, &mut 0, budget, |win| {
            wins.push(win);
            if wins.len() < most { Next::Continue } else { Next::Stop }
        })?;
        wins.truncate(most);
        Ok(wins)
    }

    /// Up to `most` wins that keep the level from being tight, given that `solution` uses the whole
    /// stock: those on other routes, and those that survive a [`Swap`].
    #[doc(hidden)]
    pub fn rivals(
        &self,
        solution: &[Placement],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Placement>>, GaveUp> {
        let (map, inventory) = (&self.map, self.level.inventory);
        let swapped = Swap::ALL.into_iter().filter_map(|swap| swap.apply(inventory));
        let stocks: Vec<_> = [inventory].into_iter().chain(swapped).collect();
        let (intended, mut logic, mut rivals) =
            (refit::route_of(map, solution), Logic::default(), vec![]);
        let mut visit = |route: &[Sides], _, budget: &mut Budget| {
            logic.read(map, route, &map.fixed);
            for &stock in &stocks[usize::from(route == intended)..] {
                if let Some(win) = logic.win(map, stock, budget)? {
                    rivals.push(win);
                    break;
                }
            }
            Ok(if rivals.len() < most { Next::Continue } else { Next::Stop })
        };
        Routes::new((map, &self.bounds), inventory, budget, &mut visit).search(map.empty_cells)?;
        rivals.truncate(most);
        Ok(rivals)
    }

    /// Plays the level like a person who works back from the receivers, sees how far each terminal
    /// is, but finds out only by trying whether the straights and curves will last. They lay at
    /// most `parts` parts, and stop after `patience` units of work.
    #[doc(hidden)]
    pub fn trials(&self, parts: usize, patience: u64) -> Trials {
        let (map, stock) = (&self.map, self.level.inventory);
        let (mut logic, mut wins, mut budget) = (Logic::default(), 0, Budget::new(patience));
        let mut visit = |route: &[Sides], _, budget: &mut Budget| {
            logic.read(map, route, &map.fixed);
            wins += u32::from(logic.win(map, stock, budget)?.is_some());
            Ok(Next::Continue)
        };
        let mut routes =
            Routes::new((map, &self.bounds), stock, &mut budget, &mut visit).shape_blind();
        let finished = routes.search(parts.min(MOST_PARTS.into()) as i16).is_ok();
        Trials { tried: routes.laid, wins, finished }
    }

    /// Visits each winning route once, allowing more and more parts. With a generous stock, a
    /// single search would lose itself in long detours. Every route of fewer parts than `at_least`
    /// has been visited.
    fn each_win(
        &self,
        stock: Inventory,
        at_least: &mut usize,
        budget: &mut Budget,
        mut visit: impl FnMut(Vec<Placement>) -> Next,
    ) -> Result<(), GaveUp> {
        let (map, mut logic) = (&self.map, Logic::default());
        let least = self.bounds.circuits(self.bounds.planned).parts();
        let most = stock.total().min(map.empty_cells as u64) as i16;
        let mut seen = least - 1;
        while seen < most {
            *at_least = (seen + 1) as usize;
            // Each round allows half as many parts again over the bound: 0, 1, 3, 6, 10, ...
            let limit = (seen + 1 + (seen + 1 - least) / 2).min(most);
            let mut visit = |route: &[Sides], parts, budget: &mut Budget| {
                if parts <= seen {
                    return Ok(Next::Continue);
                }
                logic.read(map, route, &map.fixed);
                Ok(logic.win(map, stock, budget)?.map_or(Next::Continue, &mut visit))
            };
            if !Routes::new((map, &self.bounds), stock, budget, &mut visit).search(limit)? {
                break;
            }
            seen = limit;
        }
        Ok(())
    }
}
