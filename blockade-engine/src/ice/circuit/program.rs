//! A circuit compiled into a list of steps over bit masks, and its tick.

use super::Circuit;
use super::graph::{CircuitError, Link, evaluation_order, late_links};
use super::part::PartKind;

/// The most parts that a circuit can have: a set of them is one word.
pub const MAX_PARTS: usize = 64;

/// What a part does: as written, or knocked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ice) enum Behavior {
    Part(PartKind),
    Held(bool),
    /// Passes its first input on.
    PlainWire,
    FlipOnce {
        powered: bool,
    },
    /// A countdown that never runs out.
    Endless,
}

/// One part, with the sources of each of its two inputs as a mask of parts. An AND of parts 0
/// and 2 has `prompt` `[0b001, 0b100]`, and an input is on if its mask meets the parts that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    part: usize,
    behavior: Behavior,
    /// The sources that are read at this tick.
    prompt: [u64; 2],
    /// Those that are read as they were at the last one.
    late: [u64; 2],
}

/// A compiled circuit. Sets of parts are masks in which bit `n` is part `n`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    steps: Vec<Step>,
}

/// Everything that a circuit remembers between ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CircuitState {
    on: u64,
    /// The memory parts whose first and second inputs were on, by which signals are told.
    fed: [u64; 2],
    counts: [u8; MAX_PARTS],
}

impl CircuitState {
    /// The parts whose output is on, and the doors and victory blocks that are powered.
    pub const fn on(&self) -> u64 {
        self.on
    }

    /// Whether `part`'s output is on; for a door or victory block, whether it is powered.
    pub const fn is_on(&self, part: usize) -> bool {
        part < MAX_PARTS && self.on >> part & 1 == 1
    }

    /// The moves left on a countdown, or until an oscillator flips.
    pub fn count(&self, part: usize) -> u8 {
        self.counts.get(part).copied().unwrap_or(0)
    }
}

impl Circuit {
    pub(in crate::ice) fn behaviors(&self) -> Vec<Behavior> {
        self.parts.iter().map(|part| Behavior::Part(part.kind)).collect()
    }

    pub(in crate::ice) fn compile(&self, links: &[Link]) -> Result<Program, CircuitError> {
        Program::compile(&self.behaviors(), links)
            .map_err(|part| CircuitError::GateLoop(self.parts[part].clone()))
    }
}

impl Program {
    /// Compiles parts and their links, or names a part in a loop that has no memory.
    pub(in crate::ice) fn compile(parts: &[Behavior], links: &[Link]) -> Result<Self, usize> {
        let is_memory = |part| matches!(parts[part], Behavior::Part(kind) if kind.is_memory());
        let late = late_links(links, is_memory);
        let step = |(part, &behavior)| Step { part, behavior, prompt: [0; 2], late: [0; 2] };
        let mut steps: Vec<_> = parts.iter().enumerate().map(step).collect();
        for (link, &late) in links.iter().zip(&late) {
            let step = &mut steps[link.to];
            let sources = if late { &mut step.late } else { &mut step.prompt };
            sources[link.input] |= 1 << link.from;
        }
        let prompt = links.iter().zip(&late).filter(|(_, late)| !**late).map(|(link, _)| link);
        let order = evaluation_order(parts.len(), prompt)?;
        Ok(Self { steps: order.into_iter().map(|part| steps[part]).collect() })
    }

    /// The same wiring, with one part behaving otherwise.
    pub(in crate::ice) fn with(&self, part: usize, behavior: Behavior) -> Self {
        let change =
            |&step: &Step| if step.part == part { Step { behavior, ..step } } else { step };
        Self { steps: self.steps.iter().map(change).collect() }
    }

    pub(in crate::ice) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// A bound on the bits that it takes to tell the circuit's states apart.
    pub(in crate::ice) fn state_bits(&self) -> u32 {
        let bits = |step: &Step| match step.behavior {
            Behavior::Part(PartKind::Oscillator { on, off, .. }) => on.max(off).ilog2() + 2,
            Behavior::Part(PartKind::Countdown { moves }) => moves.ilog2() + 1,
            Behavior::Part(PartKind::Switch { .. }) => 1,
            _ => step.logic(0, [false; 2]).is_none().into(),
        };
        let late = |step: &Step| u32::from(step.late[0] != 0) + u32::from(step.late[1] != 0);
        self.steps.iter().map(|step| bits(step) + late(step)).sum()
    }

    /// Whether some wire is late, closing a loop.
    pub fn has_late_wire(&self) -> bool {
        self.steps.iter().any(|step| step.late != [0; 2])
    }

    /// The state at the start, with blocks powering `switches`.
    pub fn start(&self, switches: u64) -> CircuitState {
        let mut state = CircuitState { on: 0, fed: [0; 2], counts: [0; MAX_PARTS] };
        for step in &self.steps {
            let on = step.logic(switches, step.prompt.map(|sources| state.on & sources != 0));
            let on = on.unwrap_or_else(|| match step.behavior {
                Behavior::Part(PartKind::Oscillator { on, off, powered }) => {
                    state.counts[step.part] = if powered { on } else { off }.get();
                    powered
                }
                Behavior::Part(kind) => kind.starts_powered(),
                Behavior::FlipOnce { powered } => powered,
                _ => false,
            });
            state.on |= u64::from(on) << step.part;
        }
        for step in self.steps.iter().filter(|step| step.logic(0, [false; 2]).is_none()) {
            for input in 0..2 {
                let fed = state.on & (step.prompt[input] | step.late[input]) != 0;
                state.fed[input] |= u64::from(fed) << step.part;
            }
        }
        state
    }

    /// The state one tick after `before`, with blocks now powering `switches`.
    pub fn tick(&self, before: &CircuitState, switches: u64) -> CircuitState {
        let mut state = CircuitState { on: 0, fed: [0; 2], counts: before.counts };
        for step in &self.steps {
            let inputs = [0, 1].map(|i| state.on & step.prompt[i] | before.on & step.late[i] != 0);
            let on = step.logic(switches, inputs).unwrap_or_else(|| {
                let signals = [0, 1].map(|input| {
                    state.fed[input] |= u64::from(inputs[input]) << step.part;
                    inputs[input] && before.fed[input] >> step.part & 1 == 0
                });
                step.remember(before.is_on(step.part), signals, &mut state.counts[step.part])
            });
            state.on |= u64::from(on) << step.part;
        }
        state
    }
}

impl Step {
    /// The output of a part that keeps no state, or `None` for one that does.
    #[inline]
    fn logic(&self, switches: u64, [a, b]: [bool; 2]) -> Option<bool> {
        Some(match self.behavior {
            Behavior::Held(on) => on,
            Behavior::Part(PartKind::Switch { .. }) => switches >> self.part & 1 == 1,
            Behavior::Part(PartKind::Not) => !a,
            Behavior::Part(PartKind::And) => a && b,
            Behavior::Part(PartKind::Or) => a || b,
            Behavior::Part(PartKind::Xor) => a != b,
            Behavior::Part(PartKind::Door { .. } | PartKind::Victory) | Behavior::PlainWire => a,
            _ => return None,
        })
    }

    /// The output of a part that keeps state.
    #[inline]
    fn remember(&self, was_on: bool, [signal, reset]: [bool; 2], count: &mut u8) -> bool {
        match self.behavior {
            Behavior::Part(PartKind::Oscillator { on, off, .. }) => {
                let flips = *count <= 1;
                *count = if flips { if was_on { off } else { on }.get() } else { *count - 1 };
                was_on != flips
            }
            Behavior::Part(PartKind::Countdown { moves }) => {
                *count = if signal { moves.get() } else { count.saturating_sub(1) };
                *count > 0
            }
            Behavior::Part(PartKind::FlipFlop { .. }) => was_on != signal,
            Behavior::FlipOnce { powered } => was_on != (signal && was_on == powered),
            // A latch, or an endless countdown, which is a latch with no reset.
            _ => (was_on || signal) && !reset,
        }
    }
}
