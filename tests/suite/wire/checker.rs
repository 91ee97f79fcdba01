//! A brute-force judge of small wire levels, by the simple run. It knows nothing of the solver.

use std::collections::BTreeMap;

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::wire::{Draft, Inventory, Part, Placement};

use super::simple::{Ending, Point, Route, SIDES, openings, point, run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checked {
    pub optimum: Option<usize>,
    pub routes: usize,
    pub tight: bool,
}

/// Tries every way to carry the sparks on. It takes about a second at a dozen parts.
pub fn check(level: &Draft) -> Checked {
    let wins = wins(level);
    let optimum = wins.values().copied().min();
    let enters = |at| wins.keys().flatten().flatten().any(|&cell| cell == point(at));
    let survives_swap = |(from, to): (Part, Part)| {
        let mut draft = level.clone();
        draft.inventory[to] += std::mem::take(&mut draft.inventory[from]);
        level.inventory[from] > 0 && !self::wins(&draft).is_empty()
    };
    let swaps = [
        (Part::Diode, Part::Straight),
        (Part::Not, Part::Straight),
        (Part::And, Part::Or),
        (Part::Or, Part::And),
    ];
    let tight = wins.len() == 1
        && optimum.is_some_and(|parts| parts > 0 && parts as u64 == level.inventory.total())
        && level.fixed.iter().all(|part| enters(part.at))
        && !swaps.into_iter().any(survives_swap);
    Checked { optimum, routes: wins.len(), tight }
}

/// Each winning route, with its number of parts.
fn wins(level: &Draft) -> BTreeMap<Route, usize> {
    let mut wins = BTreeMap::new();
    carry_on(level, level.inventory, &mut Vec::new(), &mut wins);
    wins
}

/// Only a spark that runs out of wire can be helped, and only by a part where it did.
fn carry_on(
    level: &Draft,
    stock: Inventory,
    placed: &mut Vec<Placement>,
    wins: &mut BTreeMap<Route, usize>,
) {
    match run(level, placed) {
        Ending::Won(route) => drop(wins.insert(route, placed.len())),
        Ending::Unfinished(ends)
            if ends.len() as u64 <= stock.total() && in_reach(level, stock, placed) =>
        {
            let (&(x, y), side) = ends.first_key_value().unwrap();
            for (part, _) in stock.iter() {
                let mut left = stock;
                left[part] -= 1;
                let facings = 0..if part == Part::Straight { 2 } else { 4 };
                for facing in facings.filter(|&facing| openings(part, facing).contains(side)) {
                    placed.push(Placement {
                        at: Cell::new(x as u8, y as u8),
                        part,
                        facing: SIDES[facing],
                    });
                    carry_on(level, left, placed, wins);
                    placed.pop();
                }
            }
        }
        _ => {}
    }
}

/// Whether the parts left could span the gap between each receiver and what is laid.
fn in_reach(level: &Draft, stock: Inventory, placed: &[Placement]) -> bool {
    let reach = stock.total() + level.fixed.len() as u64 + 1;
    let laid = placed.iter().map(|it| it.at).chain(level.sources.iter().map(|it| it.at)).map(point);
    let near = |(x, y): Point| {
        laid.clone().any(|it| u64::from(x.abs_diff(it.0) + y.abs_diff(it.1)) <= reach)
    };
    level.receivers.iter().all(|receiver| near(point(receiver.at)))
}
