//! Fitting a known route to the parts that a player has already laid.

use std::cmp::Reverse;

use super::logic::Logic;
use super::map::{Map, Sides, sides_of};
use crate::compact_sort::CompactSort;
use crate::grid::Dir;
use crate::search::{Budget, GaveUp};
use crate::wire::{Inventory, Level, Placement};

/// The open sides of each cell that sparks enter when `win`, with no idle part, is played.
pub fn route_of(map: &Map, win: &[Placement]) -> Vec<Sides> {
    let mut route = map.terminal_sides.clone();
    win.iter().for_each(|&part| route[map.index(part.at)] = sides_of(part));
    let mut open: Vec<_> = (0..route.len()).filter(|&cell| !route[cell].is_empty()).collect();
    while let Some(cell) = open.pop() {
        for dir in Dir::ALL {
            let next = map.exit(cell, dir).cell();
            let entered = route[cell].contains(dir) && route[next].is_empty();
            if let Some(part) = map.fixed[next].filter(|_| entered) {
                route[next] = sides_of(part);
                open.push(next);
            }
        }
    }
    route
}

/// Rechooses the parts of a level's wins.
pub struct Refit {
    map: Map,
    stock: Inventory,
    logic: Logic,
}

impl Refit {
    pub fn new(level: &Level) -> Self {
        Self { map: Map::new(level), stock: level.inventory, logic: Logic::default() }
    }

    /// Whether two parts open the same sides of the same cell.
    pub fn same_outline(a: Placement, b: Placement) -> bool {
        a.at == b.at && sides_of(a) == sides_of(b)
    }

    /// A win on the route of `win` that keeps the parts of `placed` wherever the logic allows.
    pub fn keeping(
        &mut self,
        win: &[Placement],
        placed: &[Placement],
        budget: &mut Budget,
    ) -> Result<Vec<Placement>, GaveUp> {
        let (map, route) = (&self.map, route_of(&self.map, win));
        let on_route = placed.iter().filter(|&&it| route[map.index(it.at)] == sides_of(it));
        let mut laid: Vec<_> = on_route.map(|it| it.normalized()).collect();
        // Gates and diodes come first: to move one is to change a straight as well.
        laid.short_sort_by_key(|it| (Reverse(it.part), it.at));
        let (mut given, mut stock) = (map.fixed.clone(), self.stock);
        let (mut kept, mut rest) = (Vec::new(), win.to_vec());
        for part in laid {
            let mut left = stock;
            left[part.part] = left[part.part].saturating_sub(1);
            given[map.index(part.at)] = Some(part);
            let others = if rest.contains(&part) {
                Some(rest.iter().copied().filter(|&it| it != part).collect())
            } else {
                self.logic.read(map, &route, &given);
                self.logic.win(map, left, budget)?
            };
            match others {
                Some(others) => {
                    (rest, stock) = (others, left);
                    kept.push(part);
                }
                None => given[map.index(part.at)] = None,
            }
        }
        Ok([kept, rest].concat())
    }
}
