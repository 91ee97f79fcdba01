//! The changes that a designer might make to a level.

use blockade_engine::grid::Dir;
use blockade_engine::search::Budget;
use blockade_engine::wire::{Draft, Inventory, Level, Part, Placement, Solver};

use super::links;
use crate::model::Random;

/// The straights and the curves that a changed level may have more of.
const SPARE: u32 = 3;
/// How many routes a new stock is chosen among, and the work for finding them.
const ROUTES: usize = 8;
const WORK: u64 = 100_000;
/// How often a terminal is moved and not just turned, which more often leaves no win.
const MOVE_PERCENT: u32 = 70;
/// Moved by more cells, it would make a new level rather than a variant.
const FARTHEST_MOVE: u32 = 3;

/// One change to the board. A tight level's stock follows from its route, so it changes to suit.
pub fn edit(level: &Level, random: &mut Random) -> Option<(Level, String)> {
    let mut draft = Draft::clone(level);
    let free = level.board.floor().filter(|&at| level.fixture_at(at).is_none());
    let change = match random.below(8) {
        0 | 1 => {
            // Off the route, a wall would change nothing.
            let at = some_part(level, random)?.at;
            draft.board.set_wall(at, true);
            format!("added a wall at {at}")
        }
        2 => {
            let at = random.choose(level.board.walls())?;
            draft.board.set_wall(at, false);
            format!("removed the wall at {at}")
        }
        3 => {
            let part = some_part(level, random)?;
            draft.fixed.push(part);
            draft.inventory[part.part] -= 1;
            format!("fixed the {part}")
        }
        4 if !level.fixed.is_empty() => {
            let part = draft.fixed.remove(random.below(level.fixed.len()));
            draft.inventory[part.part] = draft.inventory[part.part].saturating_add(1);
            format!("freed the fixed {part}")
        }
        _ => {
            let (name, terminals) = match random.chance(50) {
                true => ("source", &mut draft.sources),
                false => ("receiver", &mut draft.receivers),
            };
            let index = random.below(terminals.len());
            let (terminal, facing) = (&mut terminals[index], Dir::ALL[random.below(4)]);
            let from = terminal.at;
            if random.chance(MOVE_PERCENT) {
                terminal.at =
                    random.choose(free.filter(|at| at.distance(from) <= FARTHEST_MOVE))?;
                terminal.facing = facing;
                format!("moved the {name} at {from} to {}, facing {facing}", terminal.at)
            } else {
                (terminal.facing != facing).then(|| terminal.facing = facing)?;
                format!("turned the {name} at {from} to face {facing}")
            }
        }
    };
    let stock = restocked(&draft, random).unwrap_or(draft.inventory);
    let note = if stock == level.inventory {
        change
    } else {
        format!("{change}, with a stock of {stock}")
    };
    let edited = Level::new(Draft { inventory: stock, ..draft }).ok()?;
    (!has_idle_link(&edited) || has_idle_link(level)).then_some((edited, note))
}

/// Whether some link of a win comes solved, or has no other route.
fn has_idle_link(level: &Level) -> bool {
    let budget = &mut Budget::new(WORK);
    let win = Solver::new(level, budget).and_then(|solver| solver.shortest(budget));
    win.ok().flatten().is_some_and(|win| !links::compete(level, &win, budget))
}

/// The parts of one of the shorter wins that a little more wire would allow.
fn restocked(draft: &Draft, random: &mut Random) -> Option<Inventory> {
    let mut generous = draft.clone();
    for part in [Part::Straight, Part::Curve] {
        generous.inventory[part] = generous.inventory[part].saturating_add(SPARE);
    }
    Some(some_win(&Level::new(generous).ok()?, random)?.iter().map(|it| it.part).collect())
}

fn some_part(level: &Level, random: &mut Random) -> Option<Placement> {
    some_win(level, random).and_then(|win| random.pick(&win).copied())
}

fn some_win(level: &Level, random: &mut Random) -> Option<Vec<Placement>> {
    let (budget, most) = (&mut Budget::new(WORK), 1 + random.below(ROUTES));
    Solver::new(level, budget).ok()?.wins(most, budget).ok()?.pop()
}
