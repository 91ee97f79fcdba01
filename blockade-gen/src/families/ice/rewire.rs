//! Small changes to a circuit's graph and settings.

use std::num::NonZeroU8;

use blockade_engine::ice::{Level, Link, PartKind};

use super::mechanics::{self, MEMORY};
use super::wiring;
use crate::model::Mechanic::*;
use crate::model::{Mechanics, Random};

/// The longest period that a mutation gives. Longer ones are tedious to count.
const LONGEST_PERIOD: u8 = 6;
/// How often a rewiring exchanges two sources. That keeps every output in use, which moving one
/// wire seldom does.
const EXCHANGE_PERCENT: u32 = 60;

/// The part with one period or its starting state changed.
pub fn retuned(kind: PartKind, random: &mut Random) -> Option<PartKind> {
    let (up, which) = (random.chance(50), random.below(3));
    let nudged = |moves: NonZeroU8| match up {
        true => moves.checked_add(1).filter(|it| it.get() <= LONGEST_PERIOD),
        false => NonZeroU8::new(moves.get() - 1),
    };
    Some(match kind {
        PartKind::FlipFlop { powered } => PartKind::FlipFlop { powered: !powered },
        PartKind::Latch { powered } => PartKind::Latch { powered: !powered },
        PartKind::Countdown { moves } => {
            // For one move only, it would be a flash too brief to plan with.
            PartKind::Countdown { moves: nudged(moves).filter(|it| it.get() > 1)? }
        }
        PartKind::Oscillator { on, off, powered } => match which {
            0 => PartKind::Oscillator { on: nudged(on)?, off, powered },
            1 => PartKind::Oscillator { on, off: nudged(off)?, powered },
            _ => PartKind::Oscillator { on, off, powered: !powered },
        },
        _ => return None,
    })
}

/// The circuit's parts with one gate or memory swapped for an `allowed` one that has as many inputs.
pub fn swap_a_gate(
    level: &Level,
    allowed: Mechanics,
    random: &mut Random,
) -> Option<(Vec<PartKind>, Vec<Link>)> {
    let mut kinds = kinds(level);
    let gates = Mechanics::of(&[Not, And, Or, Xor]) | MEMORY;
    let is_gate = |&it: &usize| mechanics::of_part(kinds[it]).is_some_and(|it| gates.has(it));
    let gate = random.choose((0..kinds.len()).filter(is_gate))?;
    let other = wiring::part(random.choose((allowed & gates).iter())?, random)?;
    (other.name() != kinds[gate].name() && other.inputs().len() == kinds[gate].inputs().len())
        .then_some(())?;
    kinds[gate] = other;
    Some((kinds, level.links().to_vec()))
}

/// The circuit with one wire started from another output, or two wires' sources exchanged.
pub fn rewire(level: &Level, random: &mut Random) -> Option<(Vec<PartKind>, Vec<Link>)> {
    let (kinds, mut links) = (kinds(level), level.links().to_vec());
    let (wire, other) = (random.below(links.len()), random.below(links.len()));
    let (old, new) = (links.get(wire)?.from, links[other].from);
    links[wire].from = new;
    if random.chance(EXCHANGE_PERCENT) {
        links[other].from = old;
    }
    (old != new).then_some((kinds, links))
}

fn kinds(level: &Level) -> Vec<PartKind> {
    level.circuit.parts.iter().map(|part| part.kind).collect()
}
