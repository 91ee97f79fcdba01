//! Rules out a circuit on its own, before any board is searched.

use blockade_engine::ice::{KnockOut, Level, PartKind, Program};

/// Enough random ticks to tell apart the small circuits that are generated. A miss only discards
/// a good circuit.
const TICKS: usize = 96;
const RESTART_EVERY: usize = 24;

/// Whether no part is constant or repeats another, and every knock-out of the circuit, the loss of
/// any wire included, shows at some door or victory block.
pub fn is_sound(level: &Level) -> bool {
    let parts = &level.circuit.parts;
    let mask = |is: fn(PartKind) -> bool| {
        parts
            .iter()
            .enumerate()
            .fold(0, |mask, (index, part)| mask | u64::from(is(part.kind)) << index)
    };
    let (switches, sinks) =
        (mask(|it| matches!(it, PartKind::Switch { .. })), mask(|it| !it.has_output()));
    let run: Vec<_> = outputs(level.program(), switches).collect();

    let history =
        |part: usize| run.iter().fold(0u128, |bits, on| bits << 1 | u128::from(on >> part & 1));
    let mut histories = vec![0, u128::MAX >> (128 - TICKS)];
    for (index, part) in parts.iter().enumerate() {
        let own = history(index);
        // A sink repeats whatever feeds it, and needs only not to be constant.
        let rivals = if part.kind.has_output() { &histories[..] } else { &histories[..2] };
        if rivals.contains(&own) {
            return false;
        }
        histories.extend(part.kind.has_output().then_some(own));
    }

    let cuts = (0..level.links().len()).map(KnockOut::Cut);
    level.knock_outs().into_iter().filter(|it| it.changes_circuit()).chain(cuts).all(|knock_out| {
        let differs =
            |program| outputs(&program, switches).zip(&run).any(|(a, b)| (a ^ b) & sinks != 0);
        level.program_after(knock_out).is_none_or(differs)
    })
}

/// What is on at each tick of one fixed, irregular run of the switches.
fn outputs(program: &Program, switches: u64) -> impl Iterator<Item = u64> {
    let (mut noise, mut pressed, mut state) = (0x2545_f491_4f6c_dd1d_u64, 0, program.start(0));
    (0..TICKS).map(move |tick| {
        noise = (noise ^ noise >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // A switch changes at one tick in three or so, which lets countdowns run out.
        pressed ^= noise >> 16 & (noise >> 32 | noise >> 48) & switches;
        state = if tick % RESTART_EVERY == 0 {
            program.start(pressed)
        } else {
            program.tick(&state, pressed)
        };
        state.on()
    })
}
