//! A brute-force judge of small wire levels. It knows the run, and nothing of the solver.

use std::collections::BTreeMap;

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::wire::{Cause, Draft, Fault, Level, Part, Placement, Run, Verdict};

/// The cell borders that sparks cross.
type Route = Vec<[Cell; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checked {
    pub optimum: Option<usize>,
    pub routes: usize,
    pub tight: bool,
}

/// Tries every way to carry the sparks on. It takes about a second at a dozen parts.
pub fn check(level: &Level) -> Checked {
    let wins = wins(level);
    let optimum = wins.values().copied().min();
    let enters = |at| wins.keys().flatten().flatten().any(|&cell| cell == at);
    let survives_swap = |(from, to): (Part, Part)| {
        let mut draft = Draft::clone(level);
        draft.inventory[to] += std::mem::take(&mut draft.inventory[from]);
        level.inventory[from] > 0 && !self::wins(&Level::new(draft).unwrap()).is_empty()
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
fn wins(level: &Level) -> BTreeMap<Route, usize> {
    let mut wins = BTreeMap::new();
    carry_on(level, &mut Vec::new(), &mut wins);
    wins
}

/// Only a spark that runs out of wire can be helped, and only by a part where it did.
fn carry_on(level: &Level, placed: &mut Vec<Placement>, wins: &mut BTreeMap<Route, usize>) {
    let run = level.run(placed);
    match run.verdict {
        Verdict::Won => drop(wins.insert(route(&run), placed.len())),
        Verdict::Fault(Fault { at, cause: Cause::EmptyCell }) if in_reach(level, placed) => {
            let side = run.sparks().find(|spark| spark.to() == at).unwrap().dir.opposite();
            for (part, _) in level.stock_left(placed).iter() {
                let placements = part.facings().iter().map(|&dir| Placement::new(at, part, dir));
                for placement in placements.filter(|it| it.opening(side).is_some()) {
                    placed.push(placement);
                    carry_on(level, placed, wins);
                    placed.pop();
                }
            }
        }
        _ => {}
    }
}

/// Whether the parts left could span the gap between each receiver and what is laid.
fn in_reach(level: &Level, placed: &[Placement]) -> bool {
    let reach = level.stock_left(placed).total() + level.fixed.len() as u64 + 1;
    let laid = placed.iter().map(|it| it.at).chain(level.sources.iter().map(|it| it.at));
    let near = |at: Cell| laid.clone().any(|cell| u64::from(cell.distance(at)) <= reach);
    level.receivers.iter().all(|receiver| near(receiver.at))
}

fn route(run: &Run) -> Route {
    let mut borders: Vec<_> =
        run.sparks().map(|it| [it.from.min(it.to()), it.from.max(it.to())]).collect();
    borders.sort();
    borders.dedup();
    borders
}
