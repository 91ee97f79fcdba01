//! An ice level as positions and moves, for the searches.

use std::cell::{OnceCell, RefCell};
use std::hash::{Hash, Hasher};

use super::bound::Bound;
use super::circuit::Automaton;
use super::rules::{Anchors, MAX_BODIES, Rules, Sense};
use super::{CircuitState, Level, Program, Slide};
use crate::grid::Cell;
use crate::search::Puzzle;

/// The top bits of a key, which hold the number of the circuit's state.
const STATE_BITS: u32 = 28;

/// A position packed into `WORDS` words: each piece's cell, and the circuit's state. Pieces that no
/// rule can tell apart are kept sorted, so that swapping them makes no new position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Hash for Key<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// The positions of one ice level, with keys of `WORDS` words.
#[derive(Clone, Debug)]
pub struct Space<const WORDS: usize> {
    pub(super) rules: Rules,
    cell_bits: u32,
    /// `None` without a circuit. It only caches, so sharing a space changes no answer.
    pub(super) automaton: Option<RefCell<Automaton>>,
    /// Whether the circuit can have about as many states as there are positions.
    many_states: bool,
    /// Made when a forward search first asks; the reverse search has no use for it.
    bound: OnceCell<Bound>,
}

/// A [`Space`] of the narrowest width that fits its level. See [`with_space!`](crate::with_space).
#[derive(Clone, Debug)]
pub enum AnySpace {
    /// Most levels.
    Narrow(Space<1>),
    /// Many pieces, or a large board.
    Wide(Space<3>),
    /// Up to the limits.
    Widest(Space<9>),
}

/// Runs the same code on an [`AnySpace`](crate::ice::AnySpace) of any width.
#[macro_export]
macro_rules! with_space {
    ($any:expr, |$space:ident| $body:expr) => {
        match $any {
            $crate::ice::AnySpace::Narrow($space) => $body,
            $crate::ice::AnySpace::Wide($space) => $body,
            $crate::ice::AnySpace::Widest($space) => $body,
        }
    };
}

impl Level {
    /// The level's positions, for any search.
    pub fn space(&self) -> AnySpace {
        AnySpace::new(Rules::new(self, None), self.program().clone())
    }
}

impl AnySpace {
    pub(super) fn new(rules: Rules, program: Program) -> Self {
        let cell_bits = rules.cell_indices().next_power_of_two().ilog2().max(1);
        let (bodies, circuits) = (rules.bodies.len() as u32, u32::from(!program.is_empty()));
        if bodies * cell_bits + circuits * STATE_BITS <= 64 {
            Self::Narrow(Space::new(rules, program, cell_bits))
        } else if bodies.div_ceil(64 / cell_bits) + circuits <= 3 {
            Self::Wide(Space::new(rules, program, cell_bits))
        } else {
            Self::Widest(Space::new(rules, program, cell_bits))
        }
    }
}

impl<const WORDS: usize> Space<WORDS> {
    fn new(rules: Rules, program: Program, cell_bits: u32) -> Self {
        let many_states = program.state_bits() > 16;
        let automaton = (!program.is_empty())
            .then(|| RefCell::new(Automaton::new(program, rules.switches.clone())));
        Self { rules, cell_bits, automaton, many_states, bound: OnceCell::new() }
    }

    /// The anchor of each piece, in an order that is the same for every key.
    pub fn anchors(&self, key: &Key<WORDS>) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rules.bodies.len()).map(|slot| self.rules.cell(self.field(key, slot)))
    }

    /// How many plates are powered.
    pub fn powered_plates(&self, key: &Key<WORDS>) -> u32 {
        self.powered(key).plates
    }

    /// The parts that are on, as in [`CircuitState::on`].
    #[inline]
    pub fn parts_on(&self, key: &Key<WORDS>) -> u64 {
        self.automaton.as_ref().map_or(0, |it| it.borrow().state(Self::state(key)).on())
    }

    /// The position at which a level with its pieces at `anchors` begins.
    pub(super) fn starting_at(&self, anchors: &Anchors) -> Key<WORDS> {
        self.wired(self.pack(anchors), Automaton::start)
    }

    /// Whether a level can begin at `key`: whether its circuit is in the starting state.
    pub(super) fn can_start_at(&self, key: &Key<WORDS>) -> bool {
        self.wired(*key, Automaton::start) == *key
    }

    /// The position with pieces at `anchors` and the circuit in `state`.
    pub(super) fn position(&self, anchors: &Anchors, state: CircuitState) -> Key<WORDS> {
        self.wired(self.pack(anchors), |automaton, _| automaton.number(state))
    }

    /// The position after a tick with no slide.
    pub(super) fn after_pass(&self, key: &Key<WORDS>) -> Key<WORDS> {
        self.wired(*key, |automaton, switches| automaton.tick(Self::state(key), switches))
    }

    /// `key` with the circuit state that `state` picks, given the switches that it powers.
    fn wired(&self, key: Key<WORDS>, state: impl FnOnce(&mut Automaton, u64) -> u32) -> Key<WORDS> {
        let Some(automaton) = &self.automaton else { return key };
        Self::with_state(key, state(&mut automaton.borrow_mut(), self.powered(&key).switches))
    }

    #[inline]
    pub(super) fn powered(&self, key: &Key<WORDS>) -> Sense {
        self.rules.powered(|slot| self.field(key, slot))
    }

    /// The word and shift of a body's field. No field spans two words.
    #[inline]
    fn place(&self, slot: usize) -> (usize, u32) {
        let per_word = if WORDS == 1 { usize::MAX } else { 64 / self.cell_bits as usize };
        (slot / per_word, (slot % per_word) as u32 * self.cell_bits)
    }

    /// The index of a body's cell.
    #[inline]
    pub(super) fn field(&self, key: &Key<WORDS>, slot: usize) -> usize {
        let (word, shift) = self.place(slot);
        (key.0[word] >> shift & ((1 << self.cell_bits) - 1)) as usize
    }

    #[inline]
    fn set_field(&self, key: &mut Key<WORDS>, slot: usize, index: usize) {
        let (word, shift) = self.place(slot);
        key.0[word] ^= ((self.field(key, slot) ^ index) as u64) << shift;
    }

    #[inline]
    pub(super) fn state(key: &Key<WORDS>) -> u32 {
        (key.0[WORDS - 1] >> (64 - STATE_BITS)) as u32
    }

    #[inline]
    pub(super) fn with_state(mut key: Key<WORDS>, state: u32) -> Key<WORDS> {
        key.0[WORDS - 1] ^= u64::from(Self::state(&key) ^ state) << (64 - STATE_BITS);
        key
    }

    pub(super) fn has_circuit(&self) -> bool {
        self.automaton.is_some()
    }

    #[inline]
    pub(super) fn unpack(&self, key: &Key<WORDS>) -> Anchors {
        let mut anchors = [Cell::default(); MAX_BODIES];
        anchors.iter_mut().zip(self.anchors(key)).for_each(|(place, anchor)| *place = anchor);
        anchors
    }

    pub(super) fn pack(&self, anchors: &Anchors) -> Key<WORDS> {
        let mut key = Key([0; WORDS]);
        for (slot, body) in self.rules.bodies.iter().enumerate() {
            self.sort_in(&mut key, slot, (body.class.0, slot), self.rules.index(anchors[slot]));
        }
        key
    }

    /// Puts `index` in place of the field `slot`, keeping the fields `first..=last` sorted.
    #[inline]
    pub(super) fn sort_in(
        &self,
        key: &mut Key<WORDS>,
        mut slot: usize,
        (first, last): (usize, usize),
        index: usize,
    ) {
        if WORDS == 1 {
            // Cutting the field out and splicing it back in needs no unpredictable branch.
            let (bits, word) = (self.cell_bits, key.0[0]);
            let below = |slot: usize| (1u64 << (slot as u32 * bits)) - 1;
            key.0[0] = word & below(slot) | word >> bits & !below(slot);
            let rank =
                first + (first..last).filter(|&other| self.field(key, other) < index).count();
            let (low, high) = (key.0[0] & below(rank), key.0[0] & !below(rank));
            key.0[0] = low | (index as u64) << (rank as u32 * bits) | high << bits;
            return;
        }
        while slot > first && self.field(key, slot - 1) > index {
            self.set_field(key, slot, self.field(key, slot - 1));
            slot -= 1;
        }
        while slot < last && self.field(key, slot + 1) < index {
            self.set_field(key, slot, self.field(key, slot + 1));
            slot += 1;
        }
        self.set_field(key, slot, index);
    }
}

impl<const WORDS: usize> Puzzle for Space<WORDS> {
    type Position = Key<WORDS>;
    type Move = Slide;

    fn start(&self) -> Key<WORDS> {
        self.starting_at(&self.rules.start)
    }

    #[inline]
    fn is_won(&self, key: &Key<WORDS>) -> bool {
        self.rules.is_won(self.powered(key).plates, || self.parts_on(key))
    }

    #[inline]
    fn moves(&self, key: &Key<WORDS>, visit: impl FnMut(Slide, Key<WORDS>)) {
        self.slides(key, |_| u32::MAX, visit);
    }

    #[inline]
    fn moves_after(&self, last: &Key<WORDS>, key: &Key<WORDS>, mut visit: impl FnMut(Key<WORDS>)) {
        if self.rules.is_simple && !self.has_circuit() {
            let last = self.slide_between(last, key);
            self.slides(key, |from| last.leaves_fresh(from), |_, next| visit(next));
        } else {
            self.moves(key, |_, next| visit(next));
        }
    }

    #[inline]
    fn lower_bound(&self, key: &Key<WORDS>) -> Option<u32> {
        let bound = self.bound.get_or_init(|| Bound::new(&self.rules));
        bound.moves(&self.rules, |slot| self.field(key, slot))
    }

    fn wins(&self, most: usize) -> Option<Vec<Key<WORDS>>> {
        self.list_wins(most)
    }

    #[inline]
    fn undo(&self, key: &Key<WORDS>, next: Option<&Key<WORDS>>, visit: impl FnMut(Key<WORDS>)) {
        self.unslide(key, next, visit);
    }

    fn position_bytes(&self) -> usize {
        size_of::<Key<WORDS>>() + if self.many_states { Automaton::STATE_BYTES } else { 0 }
    }
}
