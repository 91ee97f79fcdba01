//! Whether a player could say what a circuit does in one sentence.

use blockade_engine::ice::{CircuitState, Level, Link, PartKind};

/// The most parts with one input that may follow each other. "A press opens it for three moves" and
/// "a press shuts it for three moves" are sentences; with a third part the order is anyone's guess.
const LONGEST_CHAIN: usize = 2;

/// Whether the circuit has no part that a change of settings would save, and starts at rest.
pub fn is_clear(level: &Level) -> bool {
    // No block will start on a switch, wherever the blocks are for now.
    !starts_stale(level, &level.program().start(0))
        && !level.links().iter().any(|link| could_be_one_part(level, link))
}

/// Whether more parts with one input follow each other than a player can keep in order.
pub fn has_long_chain(level: &Level) -> bool {
    let is_link = |&part: &usize| {
        let kind = level.circuit.parts[part].kind;
        kind.has_output() && kind.inputs().len() == 1
    };
    let feeder = |&part: &usize| level.links().iter().find(|it| it.to == part).map(|it| it.from);
    (0..level.circuit.parts.len()).any(|last| {
        let mut chain = std::iter::successors(Some(last), feeder).take_while(is_link);
        chain.nth(LONGEST_CHAIN).is_some()
    })
}

/// Whether the parts at the two ends of a wire do together what one part could do.
fn could_be_one_part(level: &Level, link: &Link) -> bool {
    use PartKind::{Countdown, FlipFlop, Latch, Not, Oscillator};
    let (parts, links) = (&level.circuit.parts, level.links());
    let is_only_wire =
        links.iter().filter(|it| it.from == link.from || it.to == link.to).count() == 1;
    is_only_wire
        && matches!(
            (parts[link.from].kind, parts[link.to].kind),
            // The same part with the opposite start, and a latch's inputs exchanged.
            (FlipFlop { .. } | Latch { .. } | Oscillator { .. }, Not)
            // An oscillator with other periods.
            | (Oscillator { .. }, FlipFlop { .. } | Countdown { .. })
        )
}

/// Whether a wire is lit at the `start`, yet the latch or countdown that it feeds has not answered.
/// That is by the rules, as the start gives no signal, but it looks like a fault.
pub fn starts_stale(level: &Level, start: &CircuitState) -> bool {
    let mut lit = level.links().iter().filter(|link| start.is_on(link.from));
    lit.any(|link| match level.circuit.parts[link.to].kind {
        PartKind::Countdown { .. } => true,
        PartKind::Latch { powered } => !powered || link.input != 0,
        _ => false,
    })
}
