//! Small random levels that are often solvable, and often in odd ways.

use blockade_gen::Random;
use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::wire::{Cause, Draft, Fault, Inventory, Level, Part, Placement};
use blockade_gen::engine::wire::{Signal, Terminal, Verdict};

/// Lays parts wherever sparks run out until a circuit works, then spoils the level a little.
pub fn random_level(seed: u64, most_parts: usize) -> Level {
    let random = &mut Random::new(&["wire"], &[seed]);
    let wanted = 2 + random.below(most_parts - 1);
    let mut draft = std::iter::repeat_with(|| working_circuit(random, most_parts))
        .flatten()
        .find(|draft| (wanted..=most_parts).contains(&draft.fixed.len()))
        .unwrap();
    let (kept, loose) = draft.fixed.iter().partition::<Vec<_>, _>(|_| random.chance(20));
    draft.inventory = loose.into_iter().map(|it: Placement| it.part).collect();
    draft.fixed = kept;
    for _ in 0..random.below(4) {
        let part = *random.pick(&Part::ALL).unwrap();
        let free = draft.board.floor().filter(|&at| draft.fixture_at(at).is_none());
        match (random.below(6), random.choose(free)) {
            (0, _) => draft.inventory[part] = draft.inventory[part].saturating_sub(1),
            (1, Some(at)) => draft.fixed.push(Placement::new(at, part, any_dir(random))),
            (2, Some(at)) => draft.board.set_wall(at, true),
            (3, _) if draft.inventory.straight > 0 => {
                draft.inventory.straight -= 1;
                draft.inventory[*random.pick(&[Part::Diode, Part::Not]).unwrap()] += 1;
            }
            _ => draft.inventory[part] += 1,
        }
    }
    Level::new(draft).unwrap()
}

fn any_dir(random: &mut Random) -> Dir {
    Dir::ALL[random.below(4)]
}

/// A level that its fixed parts win.
fn working_circuit(random: &mut Random, most_parts: usize) -> Option<Draft> {
    let board = Board::open(3 + random.below(3), 3 + random.below(2)).unwrap();
    let terminal = |at: Cell, facing, random: &mut Random| Terminal {
        at,
        facing,
        current: if random.chance(10) { 2 } else { 1 },
        signal: Signal::new(random.word() as u8, 4).unwrap(),
    };
    let anywhere = |random: &mut Random| {
        let at = random.choose(board.cells()).unwrap();
        let inward = Dir::ALL.into_iter().filter(|&dir| board.contains(at.step(dir)));
        terminal(at, random.choose(inward).unwrap(), random)
    };
    let sources = (0..=random.below(3)).map(|_| anywhere(random)).collect();
    // A level needs a receiver from the start. This one lies outside the circuit, and is dropped.
    let mut tall = Board::open(board.width().into(), usize::from(board.height()) + 1).unwrap();
    (1..board.width()).for_each(|x| tall.set_wall(Cell::new(x, board.height()), true));
    let receivers = vec![terminal(Cell::new(0, board.height()), Dir::Down, random)];
    let inventory = Inventory::default();
    let mut draft = Draft { board: tall, sources, receivers, fixed: vec![], inventory };
    let mut run = Level::new(draft.clone()).ok()?.run(&[]);
    for _ in 0..4 * most_parts {
        let Verdict::Fault(Fault { at, cause: Cause::EmptyCell }) = run.verdict else { break };
        let side = run.sparks().find(|spark| spark.to() == at)?.dir.opposite();
        let mut next = draft.clone();
        match random.weighted(&[4, 8, 9, 5, 2, 2, 2].into_iter().zip(Part::ALL).collect::<Vec<_>>())
        {
            Some(part)
                if random.chance(if draft.fixed.len() < most_parts - 2 { 92 } else { 40 }) =>
            {
                let placements = Dir::ALL.map(|facing| Placement::new(at, part, facing));
                let leads_on = |it: &Placement| {
                    it.opening(side).is_some()
                        && it.open_sides().all(|dir| board.contains(at.step(dir)))
                };
                let Some(part) = random.choose(placements.into_iter().filter(leads_on)) else {
                    continue;
                };
                next.fixed.push(part);
            }
            _ => next.receivers.push(terminal(at, side, random)),
        }
        let next_run = Level::new(next.clone()).ok()?.run(&[]);
        if !matches!(next_run.verdict, Verdict::Fault(it) if it.cause != Cause::EmptyCell) {
            (draft, run) = (next, next_run);
        }
    }
    draft.receivers.remove(0);
    draft.board = board;
    for receiver in &mut draft.receivers {
        let arriving = run.sparks().filter(|spark| spark.to() == receiver.at);
        receiver.current = arriving.clone().next()?.current;
        receiver.signal = arriving.map(|spark| spark.signal).reduce(|a, b| a | b)?;
    }
    Level::new(draft.clone()).ok()?.run(&[]).is_won().then_some(draft)
}
