//! A circuit's states, numbered as a search meets them, with their ticks remembered.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::program::{CircuitState, Program};
use crate::search::WordHasher;

/// With more switches than this, a row of remembered ticks is mostly waste.
const MOST_CACHED_SWITCHES: usize = 4;
const UNKNOWN: u32 = u32::MAX;

/// Lets a position hold its circuit as one small number, and makes a tick one look-up.
///
/// Here a set of switches is a mask in which bit `n` is the `n`th switch, not the `n`th part.
#[derive(Clone, Debug)]
pub(in crate::ice) struct Automaton {
    program: Program,
    /// The part number of each switch.
    switches: Vec<usize>,
    states: Vec<CircuitState>,
    numbers: HashMap<CircuitState, u32, BuildHasherDefault<WordHasher>>,
    /// For each state, the next state for each set of switches.
    ticks: Vec<u32>,
    /// The starting state for each set of switches.
    starts: [Option<u32>; 1 << MOST_CACHED_SWITCHES],
}

impl Automaton {
    /// The most bytes that one more state can take, in the list, the map and the ticks.
    pub const STATE_BYTES: usize = 384;

    pub fn new(program: Program, switches: Vec<usize>) -> Self {
        let (states, numbers, ticks) = Default::default();
        Self { program, switches, states, numbers, ticks, starts: [None; _] }
    }

    #[inline]
    pub fn state(&self, number: u32) -> &CircuitState {
        &self.states[number as usize]
    }

    pub fn start(&mut self, switches: u64) -> u32 {
        let place = usize::try_from(switches).unwrap_or(usize::MAX);
        if let Some(&Some(number)) = self.starts.get(place) {
            return number;
        }
        let number = self.number(self.program.start(as_parts(switches, &self.switches)));
        if let Some(known) = self.starts.get_mut(place) {
            *known = Some(number);
        }
        number
    }

    #[inline]
    pub fn tick(&mut self, number: u32, switches: u64) -> u32 {
        match self.place(number, switches).map(|place| self.ticks[place]) {
            None | Some(UNKNOWN) => self.first_tick(number, switches),
            Some(next) => next,
        }
    }

    #[cold]
    fn first_tick(&mut self, number: u32, switches: u64) -> u32 {
        let next =
            self.number(self.program.tick(self.state(number), as_parts(switches, &self.switches)));
        if let Some(place) = self.place(number, switches) {
            self.ticks[place] = next;
        }
        next
    }

    pub fn number(&mut self, state: CircuitState) -> u32 {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            if self.switches.len() <= MOST_CACHED_SWITCHES {
                self.ticks.resize(self.states.len() << self.switches.len(), UNKNOWN);
            }
            self.states.len() as u32 - 1
        })
    }

    /// Where in `ticks` a tick is remembered, if this circuit remembers any.
    #[inline]
    fn place(&self, number: u32, switches: u64) -> Option<usize> {
        let count = self.switches.len();
        (count <= MOST_CACHED_SWITCHES).then(|| (number as usize) << count | switches as usize)
    }
}

/// A mask of switches as a mask of parts, given the part number of each switch. If the switches are
/// parts 1 and 4, then `0b10` becomes `0b10000`.
pub fn as_parts(switches: u64, parts: &[usize]) -> u64 {
    (0..).zip(parts).map(|(switch, part)| (switches >> switch & 1) << part).sum()
}
