//! Counts what is idle in a level, with as few searches as it can.

use blockade_engine::ice::{KnockOut, Level, PartKind};
use blockade_engine::internal::CompactSort;
use blockade_engine::search::{Budget, GaveUp};

/// Sets `idle` to the knock-outs, the loss of each wire included, that leave the optimum as it is.
/// Those already in `idle` are tried first, and it stops once it has more than `most`.
pub fn find(
    level: &Level,
    optimum: u32,
    most: usize,
    idle: &mut Vec<KnockOut>,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let mut all = level.knock_outs();
    all.extend((0..level.links().len()).map(KnockOut::Cut));
    all.retain(|&knock_out| !repeats_another(level, knock_out));
    all.short_sort_by_key(|knock_out| !idle.contains(knock_out));
    idle.clear();
    for knock_out in all {
        if idle.len() <= most && level.is_idle(knock_out, optimum, budget)? {
            idle.push(knock_out);
        }
    }
    Ok(())
}

/// Whether a knock-out needs no search of its own, because it makes the very same game as another.
fn repeats_another(level: &Level, knock_out: KnockOut) -> bool {
    let links = level.links();
    let only_wire_from = |part| {
        let mut wires = links.iter().filter(|link| link.from == part);
        wires.next().filter(|_| wires.next().is_none())
    };
    match knock_out {
        // The same as holding its source off, unless it changes which wires are late.
        KnockOut::Cut(wire) => {
            only_wire_from(links[wire].from).is_some() && !level.program().has_late_wire()
        }
        // The same as holding the one part that it feeds.
        KnockOut::Hold(part, on) => only_wire_from(part).is_some_and(|wire| {
            let alone =
                links.iter().filter(|it| (it.to, it.input) == (wire.to, wire.input)).count() == 1;
            match level.circuit.parts[wire.to].kind {
                PartKind::Door { .. } | PartKind::Not => on || alone,
                PartKind::And => !on && alone,
                PartKind::Or => on,
                _ => false,
            }
        }),
        _ => false,
    }
}
