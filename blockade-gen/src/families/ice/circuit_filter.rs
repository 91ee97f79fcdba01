//! Rules out a circuit on its own, before any board is searched.

use blockade_engine::ice::{KnockOut, Level, PartKind};
use blockade_engine::internal::Program;

/// Enough random ticks to tell apart the small circuits that are generated. A miss only discards
/// a good circuit.
const TICKS: usize = 128;
/// A circuit that has locked up shows nothing more, so the game starts again this often.
const RESTART_EVERY: usize = 16;
/// The ticks at which a knock-out must show. One that shows less often is too subtle to build on.
const LEAST_DIFFERENCES: usize = 6;

/// Whether no part is constant, repeats another or could stand for several, and every knock-out of
/// the circuit, the loss of any wire included, shows at some door or victory block.
pub fn passes(level: &Level) -> bool {
    let parts = &level.circuit.parts;
    let presses = presses(level);
    let run: Vec<_> = outputs(level.program(), &presses).collect();

    // A part's history has one bit a tick, the first tick highest: off, on, on is `0b011`. Two
    // parts behave alike if their histories are equal, and the constants are all 0s and all 1s.
    let history =
        |part: usize| run.iter().fold(0u128, |bits, on| bits << 1 | u128::from(on >> part & 1));
    let (mut histories, mut sinks) = (vec![0, u128::MAX], 0);
    for (index, part) in parts.iter().enumerate() {
        let own = history(index);
        // A sink repeats whatever feeds it, and needs only not to be constant.
        let rivals = if part.kind.has_output() { &histories[..] } else { &histories[..2] };
        if rivals.contains(&own) {
            return false;
        }
        histories.extend(part.kind.has_output().then_some(own));
        sinks |= u64::from(!part.kind.has_output()) << index;
    }

    // Gates that feed a gate must come to more than any single one would: `(a or b) xor (a and b)`
    // is only `a xor b`.
    let is_gate =
        |part: usize| !parts[part].kind.inputs().is_empty() && !parts[part].kind.is_memory();
    let inputs: Vec<_> = (0..parts.len()).filter(|&part| !is_gate(part)).map(history).collect();
    let is_one_gate =
        |own| inputs.iter().any(|a| inputs.iter().any(|b| [a & b, a | b, a ^ b].contains(&own)));
    let mut nested = level.links().iter().filter(|it| is_gate(it.from) && is_gate(it.to));
    if nested.any(|link| parts[link.to].kind.has_output() && is_one_gate(history(link.to))) {
        return false;
    }

    // `a ^ b` has a bit for each part that differs at this tick, of which only sinks can be seen.
    let shows = |program| {
        let differing =
            outputs(&program, &presses).zip(&run).filter(|&(a, b)| (a ^ b) & sinks != 0);
        differing.take(LEAST_DIFFERENCES).count() == LEAST_DIFFERENCES
    };
    let cuts = (0..level.links().len()).map(KnockOut::Cut);
    let mut knock_outs =
        level.knock_outs().into_iter().filter(|it| it.changes_circuit()).chain(cuts);
    knock_outs.all(|knock_out| level.program_after(knock_out).is_none_or(shows))
}

/// The switches that are powered at each tick of one fixed, irregular game with no board: each move
/// takes one of the level's powering blocks to a switch or to nowhere.
fn presses(level: &Level) -> [u64; TICKS] {
    let parts = level.circuit.parts.iter().enumerate();
    let switches: Vec<_> =
        parts.filter(|(_, part)| matches!(part.kind, PartKind::Switch { .. })).collect();
    let blocks = level.pieces.iter().flat_map(|piece| &piece.blocks);
    // More blocks than switches would only keep them all down.
    let movers = blocks.filter(|block| block.kind.powers(None)).count().min(switches.len());
    let mut places = vec![0u64; movers.max(1)];
    let mut noise = 0x2545_f491_4f6c_dd1d_u64;
    std::array::from_fn(|_| {
        // A fixed hash sequence, not the seed's stream: a circuit passes or fails for every seed
        // alike. Its top 16 bits pick the place, and the next 16 the block.
        noise = (noise ^ noise >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let block = usize::from((noise >> 32) as u16) % places.len();
        let place = switches.get(usize::from((noise >> 48) as u16) % (switches.len() + 1));
        places[block] = place.map_or(0, |&(part, _)| 1 << part);
        places.iter().fold(0, |pressed, place| pressed | place)
    })
}

/// What is on at each tick, as a bit for each part.
fn outputs(program: &Program, presses: &[u64]) -> impl Iterator<Item = u64> {
    let mut state = program.start(0);
    presses.iter().enumerate().map(move |(tick, &pressed)| {
        let restarts = tick % RESTART_EVERY == 0;
        state = if restarts { program.start(pressed) } else { program.tick(&state, pressed) };
        state.on()
    })
}
