//! What is idle in a level, where it lies, and the level without it.

use blockade_engine::ice::{self, BlockKind, KnockOut, PartKind};
use blockade_engine::search::{Budget, GaveUp};
use blockade_engine::wire::{self, IdleElement, Solver};

use super::moves;
use crate::api::Move;
use crate::builtin::Level;
use crate::draw::traffic::TrafficScene;
use crate::draw::words::counted;
use crate::studio::drafting::{Draft, Layout, Note, Thing};

/// One way in which a level is not tight.
pub struct Idle {
    pub note: Note,
    /// The plainest way to be rid of it. That need not be valid, nor keep the optimum.
    pub mended: Option<Draft>,
}

/// The idle things of a level that has this shortest `solution`, each once, and whether those are
/// all. It stops once it has more than `most`.
pub fn idle_things(
    level: &Level,
    solution: &[Move],
    most: usize,
    budget: &mut Budget,
) -> (Vec<Idle>, bool) {
    if solution.is_empty() {
        return (
            vec![Idle { note: Note::new("it is won before any move", []), mended: None }],
            true,
        );
    }
    let (mut found, mut is_complete) = (Vec::<Idle>::new(), true);
    let mut take = |all: &mut dyn Iterator<Item = Result<Idle, GaveUp>>| {
        while found.len() <= most {
            let place = |it: &Idle| (it.note.cells.clone(), it.note.parts.clone());
            match all.next() {
                None => return,
                Some(Err(GaveUp)) => is_complete = false,
                Some(Ok(idle)) if place(&idle) == Default::default() => found.push(idle),
                Some(Ok(idle)) if found.iter().any(|it| place(it) == place(&idle)) => {}
                Some(Ok(idle)) => found.push(idle),
            }
        }
        is_complete = false;
    };
    let (layout, moves) = (Layout::of(&level.into()), solution.len());
    match level {
        Level::Ice(entry) => take(&mut entry.puzzle.knock_outs().into_iter().filter_map(|it| {
            let is_idle = entry.puzzle.is_idle(it, moves as u32, budget);
            is_idle.map(|is| is.then(|| of_ice(&entry.puzzle, &layout, it, moves))).transpose()
        })),
        Level::Traffic(entry) => {
            let solution = moves::of_traffic(solution);
            take(&mut entry.puzzle.idle_cars(&solution, budget).map(|idle| {
                let (piece, still) = (idle?.piece, counted(moves, "move"));
                let letter = TrafficScene::new(&entry.puzzle).name(piece);
                let car = Thing::Car(entry.puzzle.cars[piece]);
                Ok(removal(&layout, &car, format!("car {letter} removed: still {still}")))
            }));
        }
        Level::Wire(entry) => {
            let solution = moves::of_wire(solution);
            let Ok(solver) = Solver::new(&entry.puzzle, budget) else { return (found, false) };
            let idle = solver.idle_elements(&solution, budget);
            take(&mut idle.map(|idle| Ok(of_wire(&entry.puzzle, &layout, idle?, &solution))));
        }
    }
    (found, is_complete)
}

fn removal(layout: &Layout, thing: &Thing, text: String) -> Idle {
    let mut without = layout.clone();
    without.things.retain(|it| it != thing);
    Idle { note: thing.note(text), mended: Some(without.draft()) }
}

fn of_ice(level: &ice::Level, layout: &Layout, knock_out: KnockOut, moves: usize) -> Idle {
    use KnockOut::*;
    let text = level.describe_idle(knock_out, moves as u32);
    let (after, parts) = (level.draft_after(knock_out), &level.circuit.parts);
    let thing = match knock_out {
        Split(piece) | Hollow(piece) => {
            let note = Thing::Piece(level.pieces[piece].clone()).note(text);
            return Idle { note, mended: after.map(Draft::Ice) };
        }
        Remove(piece) | Freeze(piece) => Thing::Piece(level.pieces[piece].clone()),
        Hold(part, _) | AsOr(part) | AsWire(part) | FlipOnce(part) | Endless(part) => {
            Thing::Part(parts[part].clone())
        }
        Pass => {
            let clock = parts.iter().find(|it| matches!(it.kind, PartKind::Oscillator { .. }));
            let Some(clock) = clock else {
                return Idle { note: Note::new(text, []), mended: None };
            };
            Thing::Part(clock.clone())
        }
        RemovePortals(pair) => Thing::Portals(level.portals[pair]),
        RemoveGem(gem) => Thing::Gem(level.gems[gem]),
        AnyColor => {
            let colored = level.plates.iter().filter(|it| it.color.is_some()).map(|it| it.at);
            return Idle { note: Note::new(text, colored), mended: Some(in_one_color(level)) };
        }
        _ => {
            let is_changed =
                |&at: &_| after.as_ref().is_some_and(|it| it.tile(at) != level.tile(at));
            let note = Note::new(text, level.board.cells().filter(is_changed));
            return Idle { note, mended: after.map(Draft::Ice) };
        }
    };
    removal(layout, &thing, text)
}

fn in_one_color(level: &ice::Level) -> Draft {
    let (mut draft, first) = (ice::Draft::clone(level), level.colors().next());
    draft.sensor_colors_mut().for_each(|color| *color = color.and(first));
    for block in draft.pieces.iter_mut().flat_map(|piece| &mut piece.blocks) {
        block.kind = block.kind.color().and(first).map_or(block.kind, BlockKind::Standard);
    }
    Draft::Ice(draft)
}

fn of_wire(
    level: &wire::Level,
    layout: &Layout,
    idle: IdleElement,
    solution: &[wire::Placement],
) -> Idle {
    let (mut draft, mut note) = (wire::Draft::clone(level), Note::new(idle, []));
    match idle {
        IdleElement::IdleFixed(part) => {
            return removal(layout, &Thing::Fixed(part), idle.to_string());
        }
        IdleElement::LeftOver(stock) => {
            note.parts.extend(stock.iter().map(|(part, _)| part.to_string()));
            draft.inventory = solution.iter().map(|it| it.part).collect();
        }
        IdleElement::Swappable(swap) => {
            note.parts.push(swap.from.to_string());
            note.cells.extend(solution.iter().filter(|it| it.part == swap.from).map(|it| it.at));
            draft.inventory = swap.apply(draft.inventory).unwrap_or(draft.inventory);
        }
        _ => {}
    }
    Idle { note, mended: (draft != **level).then_some(Draft::Wire(draft)) }
}
