//! An ice level as positions and moves, for the searches.

use std::cell::{OnceCell, RefCell};

use super::circuit::{Automaton, CircuitState, Program};
use super::draft::Draft;
use super::fast::{self, Ending, LowerBound, Memo, Mover, Numbers, Scanner, Shortcuts, Symmetries};
use super::key::Key;
use super::level::Level;
use super::rules::{Anchors, MAX_BODIES, Occupants, Powered, Rules, Slide, set_bits};
use super::states::States;
use crate::grid::{Board, Cell, Dir};
use crate::search::{Numbering, Puzzle};

/// A circuit with more bits of state than this can have about as many states as there are
/// positions, so a search is charged for one with each position.
const FEW_STATE_BITS: u32 = 16;

/// The positions of one ice level, with keys of `WORDS` words.
pub struct Space<const WORDS: usize> {
    pub(super) rules: Rules,
    pub(super) shortcuts: Shortcuts,
    /// `None` where that shortcut may not serve.
    scanner: Option<Scanner>,
    /// These two are made when a forward search first asks; the reverse search has no use for them.
    bound: OnceCell<LowerBound>,
    symmetries: OnceCell<Symmetries>,
    /// `None` without a circuit. It only caches, so sharing a space changes no answer.
    automaton: Option<RefCell<Automaton>>,
    states: States,
    /// What a position costs beyond its key.
    state_bytes: usize,
    /// Memory that one position's moves leave to the next's.
    scratch: std::cell::Cell<Option<Box<Scratch>>>,
}

#[derive(Default)]
struct Scratch {
    occupants: Occupants,
    marks: Vec<u64>,
    memo: Memo,
}

/// A [`Space`] with the narrowest keys that fit its level. `with_space!` opens it.
pub enum AnySpace {
    /// Most levels.
    Narrow(Space<1>),
    /// Many pieces, or a large board.
    Wide(Space<3>),
    /// Up to the limits.
    Widest(Space<9>),
}

/// Runs the same code on an `AnySpace` of any width.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_space {
    ($any:expr, |$space:ident| $body:expr) => {
        match $any {
            $crate::internal::AnySpace::Narrow($space) => $body,
            $crate::internal::AnySpace::Wide($space) => $body,
            $crate::internal::AnySpace::Widest($space) => $body,
        }
    };
}
pub use __with_space as with_space;

impl Level {
    /// The level's positions, for any search.
    #[doc(hidden)]
    pub fn space(&self) -> AnySpace {
        AnySpace::new(self, self.program().clone())
    }

    /// The same positions by the rules alone, for holding the shortcuts to them.
    #[doc(hidden)]
    pub fn space_without_shortcuts(&self) -> AnySpace {
        AnySpace::with(Rules::new(self), self.program().clone(), Shortcuts::default())
    }
}

impl AnySpace {
    /// The most pieces that a space can hold on `board`. Past 32 cells a side an index takes up to
    /// 12 bits, so the widest key has room for 5 in each of 8 words.
    pub(super) fn most_pieces(board: &Board) -> usize {
        if board.width().max(board.height()) <= 32 { MAX_BODIES } else { 5 * 8 }
    }

    pub(super) fn new(draft: &Draft, program: Program) -> Self {
        Self::with(Rules::new(draft), program, Shortcuts::allowed(draft))
    }

    fn with(rules: Rules, program: Program, shortcuts: Shortcuts) -> Self {
        let bodies = rules.bodies.len() as u32;
        let state_bits = States::least_bits(rules.floor.mark_count(), !program.is_empty());
        if rules.anchor_bits + state_bits <= 64 {
            Self::Narrow(Space::new(rules, program, shortcuts))
        } else if bodies.div_ceil(64 / rules.index_bits) + state_bits.div_ceil(64) <= 3 {
            Self::Wide(Space::new(rules, program, shortcuts))
        } else {
            Self::Widest(Space::new(rules, program, shortcuts))
        }
    }
}

impl<const WORDS: usize> Space<WORDS> {
    fn new(rules: Rules, program: Program, shortcuts: Shortcuts) -> Self {
        let has_many_states = program.state_bits() > FEW_STATE_BITS;
        let spare_bits = 64 - Key::<WORDS>::state_shift(&rules);
        let states = States::new(rules.floor.mark_count(), !program.is_empty(), spare_bits);
        Self {
            shortcuts,
            scanner: shortcuts.scan.then(|| Scanner::new(&rules)),
            bound: OnceCell::new(),
            symmetries: OnceCell::new(),
            automaton: (!program.is_empty())
                .then(|| RefCell::new(Automaton::new(program, rules.switches.clone()))),
            state_bytes: states.bytes() + if has_many_states { Automaton::STATE_BYTES } else { 0 },
            states,
            scratch: Default::default(),
            rules,
        }
    }

    /// The anchor of each piece. Pieces that no rule can tell apart may change places in the order.
    pub fn anchors(&self, key: &Key<WORDS>) -> impl Iterator<Item = Cell> {
        key.unpack(&self.rules).into_iter().take(self.rules.bodies.len())
    }

    /// How many plates are powered.
    pub fn powered_plates(&self, key: &Key<WORDS>) -> u32 {
        self.powered(key).plates
    }

    /// The parts that are on, as in [`CircuitState::on`].
    #[inline]
    pub fn parts_on(&self, key: &Key<WORDS>) -> u64 {
        let Some(automaton) = &self.automaton else { return 0 };
        automaton.borrow().state(self.read(key, |_, circuit| circuit)).on()
    }

    /// How many gems have yet to be taken.
    #[inline]
    pub fn gems_left(&self, key: &Key<WORDS>) -> u32 {
        self.read(key, |marks, _| self.rules.floor.gems_left(marks))
    }

    /// The cells of those gems.
    pub fn gems(&self, key: &Key<WORDS>) -> Vec<Cell> {
        self.read(key, |marks, _| self.rules.floor.gems(marks).collect())
    }

    /// How many cracked cells have broken.
    pub fn broken_count(&self, key: &Key<WORDS>) -> usize {
        self.read(key, |marks, _| self.rules.floor.broken(marks).count())
    }

    /// Whether some box stands elsewhere in `one` than in `other`.
    pub fn boxes_differ(&self, one: &Key<WORDS>, other: &Key<WORDS>) -> bool {
        let rules = &self.rules;
        let mut boxes = (0..rules.bodies.len()).filter(|&slot| !rules.bodies[slot].pickable);
        boxes.any(|slot| one.field(rules, slot) != other.field(rules, slot))
    }

    /// The position at which a level with its pieces at `anchors` begins.
    pub(super) fn starting_at(&self, anchors: &Anchors) -> Key<WORDS> {
        self.restarted(Key::pack(&self.rules, anchors))
    }

    /// Whether a level can begin at `key`: whether its circuit and its floor are as at a start.
    pub(super) fn can_start_at(&self, key: &Key<WORDS>) -> bool {
        self.restarted(*key) == *key
    }

    #[inline]
    fn restarted(&self, key: Key<WORDS>) -> Key<WORDS> {
        if matches!(self.states, States::Nothing) {
            return key;
        }
        let rules = &self.rules;
        let marks = rules.starting_marks(|slot| rules.cell(key.field(rules, slot)));
        self.with_state(key, &marks, self.circuit_at(&key, Automaton::start))
    }

    /// The position with pieces at `anchors`, these `marks` and the circuit in `state`.
    pub(super) fn position(
        &self,
        anchors: &Anchors,
        marks: &[u64],
        state: CircuitState,
    ) -> Key<WORDS> {
        let key = Key::pack(&self.rules, anchors);
        self.with_state(key, marks, self.circuit_at(&key, |automaton, _| automaton.number(state)))
    }

    /// `key` with every gem put back. Its marks are added to `taken` first.
    pub(super) fn with_gems_restored(&self, key: &Key<WORDS>, taken: &mut [u64]) -> Key<WORDS> {
        let (mut marks, circuit) = self.read(key, |marks, circuit| (marks.to_vec(), circuit));
        taken.iter_mut().zip(&marks).for_each(|(all, marks)| *all |= marks);
        self.rules.floor.restore_gems(&mut marks);
        self.with_state(*key, &marks, circuit)
    }

    /// The position after a tick with no slide.
    pub(super) fn after_pass(&self, key: &Key<WORDS>) -> Key<WORDS> {
        let (marks, circuit) = self.read(key, |marks, circuit| (marks.to_vec(), circuit));
        let ticked = self.circuit_at(key, |automaton, switches| automaton.tick(circuit, switches));
        self.with_state(*key, &marks, ticked)
    }

    /// The number of the circuit's state that `pick` gives for the switches that are powered at `key`.
    #[inline]
    fn circuit_at(&self, key: &Key<WORDS>, pick: impl FnOnce(&mut Automaton, u64) -> u32) -> u32 {
        let pick = |it: &RefCell<_>| pick(&mut it.borrow_mut(), self.powered(key).switches);
        self.automaton.as_ref().map_or(0, pick)
    }

    /// `key` with these `marks`, and the circuit in the state that has this number.
    #[inline]
    fn with_state(&self, key: Key<WORDS>, marks: &[u64], circuit: u32) -> Key<WORDS> {
        self.states.pack(marks, circuit).map_or(key, |state| key.with_state(&self.rules, state))
    }

    /// What `read` makes of a position's marks and the number of its circuit's state.
    #[inline]
    fn read<T>(&self, key: &Key<WORDS>, read: impl FnOnce(&[u64], u32) -> T) -> T {
        self.states.unpack(key.state(&self.rules), read)
    }

    #[inline]
    fn powered(&self, key: &Key<WORDS>) -> Powered {
        self.rules.powered(|slot| key.field(&self.rules, slot))
    }

    #[inline]
    fn symmetries(&self) -> &Symmetries {
        let new = || self.shortcuts.prune.then(|| Symmetries::new(&self.rules));
        self.symmetries.get_or_init(|| new().unwrap_or_default())
    }

    #[inline]
    fn slides(&self, key: &Key<WORDS>, mut visit: impl FnMut(Slide, Key<WORDS>)) {
        let rules = &self.rules;
        let Some(scanner) = &self.scanner else { return self.slides_unscanned(key, &mut visit) };
        let switches = if self.automaton.is_some() { self.powered(key).switches } else { 0 };
        let ticked = |body: &_, slide: Slide, mut next: Key<WORDS>| {
            if let Some(automaton) = &self.automaton {
                // Only the picked body changes a switch: what it pushed is light, and powers nothing.
                let powers = |cell| rules.powered_by(body, rules.index(cell)).switches;
                let switches = switches & !powers(slide.from) | powers(slide.to);
                // Levels that are scanned have no marks, so the state is the circuit's alone.
                let state = automaton.borrow_mut().tick(key.state(rules) as u32, switches);
                next = next.with_state(rules, state.into());
            }
            visit(slide, next);
        };
        scanner.slides(rules, key, self.parts_on(key), |_| u32::MAX, ticked);
    }

    #[inline]
    fn slides_after(&self, last: &Key<WORDS>, key: &Key<WORDS>, mut visit: impl FnMut(Key<WORDS>)) {
        match &self.scanner {
            Some(scanner) if self.shortcuts.prune => {
                let last = fast::slide_between(&self.rules, last, key);
                let symmetries = self.symmetries();
                let is_earlier = |cell, other| symmetries.is_earlier(&self.rules, cell, other);
                let wanted = |from| fast::worth_trying_after(last, from, is_earlier);
                scanner.slides(&self.rules, key, 0, wanted, |_, _, next| visit(next));
            }
            _ => self.moves(key, |_, next| visit(next)),
        }
    }

    /// Wide keys are rare, so their searches share one copy of the moves rather than inline it.
    #[inline(never)]
    pub(super) fn shared_slides(&self, key: &Key<WORDS>, visit: &mut dyn FnMut(Slide, Key<WORDS>)) {
        self.slides(key, visit);
    }

    #[inline(never)]
    fn shared_slides_after(
        &self,
        last: &Key<WORDS>,
        key: &Key<WORDS>,
        visit: &mut dyn FnMut(Key<WORDS>),
    ) {
        self.slides_after(last, key, visit);
    }

    /// The moves of a level that is not scanned: each legal slide and the position after it, by
    /// [`Rules::slide`] or by what it said before. One copy of this serves every search.
    #[inline(never)]
    fn slides_unscanned(&self, key: &Key<WORDS>, visit: &mut dyn FnMut(Slide, Key<WORDS>)) {
        let (rules, mut scratch) = (&self.rules, self.scratch.take().unwrap_or_default());
        let Scratch { occupants, marks, memo } = &mut *scratch;
        let (anchors, parts_on) = (&key.unpack(rules), self.parts_on(key));
        let circuit = self.read(key, |marks, circuit| {
            occupants.fill(rules, anchors, marks, parts_on);
            circuit
        });
        for (slot, body) in rules.bodies.iter().enumerate().filter(|(_, body)| body.pickable) {
            let mover = Mover { rules, anchors, occupants, slot };
            let ways = self.shortcuts.memo.then(|| memo.ways(mover));
            for way in set_bits(ways.map_or(0b1111, |ways| ways.open.into())) {
                let (dir, mut next) = (Dir::ALL[way % 4], *key);
                let ending = ways.map_or(Ending::Varies, |ways| memo.ending(mover, ways, dir));
                // Marks are only ever added: a cell that has broken cannot be entered.
                let (to, added) = match ending {
                    Ending::Illegal => continue,
                    Ending::Stop(to, first) => {
                        next.sort_in(rules, slot, body.twins, rules.index(to));
                        (to, memo.marks(rules, first))
                    }
                    Ending::Varies => {
                        let mut after = *anchors;
                        marks.clear();
                        marks.resize(rules.floor.mark_words(), 0);
                        if rules.slide(occupants, (&mut after, marks), slot, dir, |_| {}).is_err() {
                            continue;
                        }
                        next = Key::pack(rules, &after).with_state_of(rules, key);
                        (after[slot], &marks[..])
                    }
                };
                let ticked = self.circuit_at(&next, |it, switches| it.tick(circuit, switches));
                if let Some(state) = self.states.after(key.state(rules), added, ticked) {
                    next = next.with_state(rules, state);
                }
                visit(Slide { from: anchors[slot], to, dir }, next);
            }
        }
        self.scratch.set(Some(scratch));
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
        self.rules.is_won(self.powered(key).plates, || self.parts_on(key), || self.gems_left(key))
    }

    #[inline]
    fn moves(&self, key: &Key<WORDS>, mut visit: impl FnMut(Slide, Key<WORDS>)) {
        if WORDS == 1 { self.slides(key, visit) } else { self.shared_slides(key, &mut visit) }
    }

    #[inline]
    fn moves_after(&self, last: &Key<WORDS>, key: &Key<WORDS>, mut visit: impl FnMut(Key<WORDS>)) {
        match WORDS {
            1 => self.slides_after(last, key, visit),
            _ => self.shared_slides_after(last, key, &mut visit),
        }
    }

    #[inline]
    fn lower_bound(&self, key: &Key<WORDS>) -> Option<u32> {
        let Self { rules, shortcuts, scanner, bound, .. } = self;
        if !shortcuts.bound {
            return Some(0);
        }
        let new = || LowerBound::new(rules, scanner.as_ref().filter(|_| shortcuts.stoppers));
        bound.get_or_init(new).moves(rules, |slot| key.field(rules, slot))
    }

    fn wins(&self, most: usize) -> Option<Vec<Key<WORDS>>> {
        self.scanner.as_ref().filter(|_| self.shortcuts.backward)?.wins(&self.rules, most)
    }

    #[inline]
    fn undo(&self, key: &Key<WORDS>, next: Option<&Key<WORDS>>, visit: impl FnMut(Key<WORDS>)) {
        if let Some(scanner) = &self.scanner {
            let next = next.filter(|_| self.shortcuts.prune);
            scanner.unslide(&self.rules, key, next, self.symmetries(), visit);
        }
    }

    fn numbering(&self) -> Option<Box<dyn Numbering<Key<WORDS>> + '_>> {
        // A wider key holds too many pieces for a numbering on all but the tiniest of boards.
        if WORDS > 1 || !self.shortcuts.backward {
            return None;
        }
        Some(Box::new(Numbers::new(&self.rules, self.symmetries())?))
    }

    fn position_bytes(&self) -> usize {
        size_of::<Key<WORDS>>() + self.state_bytes
    }
}
