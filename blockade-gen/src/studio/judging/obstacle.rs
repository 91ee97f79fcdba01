//! Why a level cannot be won, and where.

use blockade_engine::ice;
use blockade_engine::internal::{StartFinder, with_rules};
use blockade_engine::search::{Budget, Outcome, reachable};
use blockade_engine::traffic;
use blockade_engine::wire::{self, Inventory, Part, Solver};

use super::moves::shortest;
use crate::builtin::Level;
use crate::draw::traffic::TrafficScene;
use crate::draw::words::counted;

use crate::studio::drafting::{Layout, Note, Thing};

/// What stands in the way of an unsolvable level, as closely as the budget can tell.
pub fn obstacle(level: &Level, budget: &mut Budget) -> Note {
    let found = match level {
        Level::Ice(entry) => in_ice(&entry.puzzle, &Layout::of(&level.into()), budget),
        Level::Traffic(entry) => in_traffic(&entry.puzzle, budget),
        Level::Wire(entry) => in_wire(&entry.puzzle, budget),
    };
    found.unwrap_or_else(|| Note::new("it cannot be won", []))
}

fn in_ice(level: &ice::Level, layout: &Layout, budget: &mut Budget) -> Option<Note> {
    let blocks = level.pieces.iter().flat_map(|piece| &piece.blocks);
    for &plate in &level.plates {
        let alike =
            || level.plates.iter().filter(|it| plate.color.is_none() || it.color == plate.color);
        let text = match blocks.clone().filter(|it| it.kind.powers(plate.color)).count() {
            0 => format!("no block can power the {}", Thing::Plate(plate).name()),
            few if few < alike().count() => {
                format!("only {} can power these {} plates", counted(few, "block"), alike().count())
            }
            _ => continue,
        };
        return Some(Note::new(text, alike().map(|it| it.at)));
    }
    let goals: Vec<_> = layout.things.iter().filter(|it| it.is_goal()).collect();
    for &goal in goals.iter().filter(|it| matches!(it, Thing::Plate(_) | Thing::Part(_))) {
        let mut alone = layout.clone();
        alone.things.retain(|it| it == goal || !it.is_goal());
        if goals.len() == 1
            || shortest(&alone.draft().level().ok()?, u32::MAX, budget).settled().ok()?.is_none()
        {
            return Some(goal.note(match goal {
                Thing::Plate(_) => {
                    format!("no block that powers the {} can stop on it", goal.name())
                }
                _ => format!("{} can never be powered", goal.noun()),
            }));
        }
    }
    if !level.gem_cells().is_empty() {
        let (missed, _) = StartFinder::default().roam(level, budget.left(), budget).ok()?;
        let what = if level.paint { "cell" } else { "gem" };
        match missed[..] {
            [] => {}
            [at] => {
                return Some(Note::new(format_args!("no move reaches the {what} at {at}"), missed));
            }
            _ => {
                let count = counted(missed.len(), what);
                return Some(Note::new(format_args!("no move reaches these {count}"), missed));
            }
        }
    }
    let cells = goals.iter().flat_map(|goal| goal.cells());
    Some(Note::new("each goal can be met, but not all in one game", cells))
}

fn in_traffic(level: &traffic::Level, budget: &mut Budget) -> Option<Note> {
    let (player, exit) = (level.cars[0], level.exit);
    let beyond = |car: traffic::Car| car.end(exit).step(exit);
    let lane = std::iter::successors(Some(beyond(player)), |at| Some(at.step(exit)));
    for at in lane.take_while(|&at| level.board.contains(at)) {
        let is_there =
            |car: &traffic::Car| car.axis == player.axis && car.cells().any(|it| it == at);
        if !level.board.is_floor(at) {
            return Some(Note::new(format_args!("the wall at {at} shuts the player's lane"), [at]));
        } else if let Some(car) = level.cars.iter().position(is_there) {
            let letter = TrafficScene::new(level).name(car);
            let text = format!("car {letter} can never leave the player's lane");
            return Some(Note::new(text, level.cars[car].cells()));
        }
    }
    let ahead = |car: &traffic::Car| {
        if exit == car.axis.forward() { car.offset() } else { u8::MAX - car.offset() }
    };
    let farthest = with_rules!(level, |rules| {
        let positions = reachable(&rules, budget).ok()?;
        positions.into_iter().filter_map(|it| rules.cars(it).next()).max_by_key(ahead)
    })?;
    let at = beyond(farthest);
    Some(Note::new(format_args!("the way is never clear for the player's car at {at}"), [at]))
}

fn in_wire(level: &wire::Level, budget: &mut Budget) -> Option<Note> {
    let sides = [(&level.sources, &level.receivers), (&level.receivers, &level.sources)];
    for ((own, others), [noun, other]) in
        sides.into_iter().zip([["source", "receiver"], ["receiver", "source"]])
    {
        for &wire::Terminal { at, facing, current, .. } in own {
            let text = if !level.board.is_floor(at.step(facing)) {
                format!("the {noun} at {at} faces a wall")
            } else if others.iter().all(|it| it.current != current) {
                format!("no {other} has current {current}, as the {noun} at {at} does")
            } else {
                continue;
            };
            return Some(Note::new(text, [at]));
        }
    }
    // First with any length of wire, and then with a few of every other part too.
    let (mut generous, terminals) =
        (wire::Draft::clone(level), level.sources.len() + level.receivers.len());
    for (parts, plenty) in
        [(&Part::ALL[..2], level.board.floor_count()), (&Part::ALL[2..], terminals)]
    {
        for &part in parts {
            generous.inventory[part] = generous.inventory[part].max(plenty as u32);
        }
        let roomy = wire::Level::new(generous.clone()).ok()?;
        let search = |budget: &mut Budget| Solver::new(&roomy, budget)?.shortest(budget);
        if let Outcome::Solved(win) = budget.portion(budget.left() / 4, search).into() {
            let needed: Inventory = win.iter().map(|it| it.part).collect();
            let text = format!("the stock cannot build a win; one takes {needed}");
            return Some(Note::new(text, win.iter().map(|it| it.at)));
        }
    }
    Some(Note::new(
        "no circuit of this stock feeds every receiver what it wants",
        level.receivers.iter().map(|it| it.at),
    ))
}
