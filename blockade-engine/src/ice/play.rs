//! Playing an ice level move by move, with pieces keeping their numbers.

use std::sync::Mutex;

use serde::Serialize;

use super::rules::{Anchors, Rules};
use super::{CircuitState, Color, Level, Move, PartKind, Slide, Space};
use crate::grid::{Cell, Dir};
use crate::search::{self, Budget, Hints, Outcome};
use crate::session::Game;
use crate::with_space;

/// Where the pieces stand, and the circuit's state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By piece number.
    anchors: Vec<Cell>,
    circuit: CircuitState,
}

impl State {
    /// The circuit's state.
    pub fn circuit(&self) -> &CircuitState {
        &self.circuit
    }

    fn by_slot(&self, rules: &Rules) -> Anchors {
        let mut anchors = rules.start;
        for (anchor, body) in anchors.iter_mut().zip(&rules.bodies) {
            *anchor = self.anchors[body.piece];
        }
        anchors
    }
}

/// Something that a move did. Slides come first, then what they changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "fields are indices into the level's lists, or explain themselves")]
pub enum Event {
    /// The chosen piece slid `steps` cells.
    Slid { piece: usize, dir: Dir, steps: u8 },
    /// A light piece was pushed `steps` cells, once the chosen piece had slid `after` cells.
    Pushed { piece: usize, dir: Dir, steps: u8, after: u8 },
    /// A plate gained or lost power.
    Plate { plate: usize, on: bool },
    /// A part's output changed, or a door or victory block gained or lost power.
    Part { part: usize, on: bool },
    /// The output that a wire starts from changed.
    Wire { wire: usize, on: bool },
    /// A door opened or shut.
    Door { part: usize, open: bool },
    /// The level is won.
    Won,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Illegal {
    #[error("there is no piece {0}")]
    NoSuchPiece(usize),
    #[error("piece {} cannot move {}", .0.piece, .0.dir)]
    Blocked(Move),
}

impl Level {
    /// A shortest solution.
    pub fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Move>> {
        let slides = with_space!(self.space(), |space| search::solve(&space, budget));
        slides.map(|slides| self.moves_of(&self.start(), &slides))
    }

    /// The slides that a search found from `state`, with their pieces numbered.
    pub fn moves_of(&self, state: &State, slides: &[Slide]) -> Vec<Move> {
        let (rules, mut state) = (Rules::new(self, None), state.clone());
        let number = |slide: &Slide| {
            let piece = state.anchors.iter().position(|&anchor| anchor == slide.from)?;
            let step = Move { piece, dir: slide.dir };
            self.advance(&rules, &mut state, step, |_| {}).ok().map(|()| step)
        };
        slides.iter().map_while(number).collect()
    }

    /// The state after `moves` from the start, or the index of the first illegal one and why.
    /// `watch` sees each slide and push, and the state that it led to.
    pub fn run(
        &self,
        moves: &[Move],
        mut watch: impl FnMut(&[Event], &State),
    ) -> Result<State, (usize, Illegal)> {
        let (rules, mut state, mut events) = (Rules::new(self, None), self.start(), Vec::new());
        for (index, &step) in moves.iter().enumerate() {
            events.clear();
            let played = self.advance(&rules, &mut state, step, |event| events.push(event));
            played.map_err(|illegal| (index, illegal))?;
            watch(&events, &state);
        }
        Ok(state)
    }

    /// The cells of a piece's blocks in `state`, in the order of its `blocks`.
    pub fn cells_of(&self, state: &State, piece: usize) -> impl Iterator<Item = Cell> + Clone {
        let placed = self.pieces.get(piece).zip(state.anchors.get(piece));
        placed.into_iter().flat_map(|(piece, &anchor)| piece.cells_at(anchor))
    }

    /// The piece that covers `cell` in `state`, and the index of its block there.
    pub fn block_at(&self, state: &State, cell: Cell) -> Option<(usize, usize)> {
        (0..self.pieces.len())
            .find_map(|piece| Some((piece, self.cells_of(state, piece).position(|at| at == cell)?)))
    }

    /// Whether a plate is powered in `state`.
    pub fn is_plate_powered(&self, state: &State, plate: usize) -> bool {
        self.plates.get(plate).is_some_and(|plate| self.powers(state, plate.at, plate.color))
    }

    /// Whether `part` is a door that is open in `state`: powered, or stood on.
    pub fn is_door_open(&self, state: &State, part: usize) -> bool {
        let kind = self.circuit.parts.get(part).map(|part| part.kind);
        matches!(kind, Some(PartKind::Door { at })
            if state.circuit.is_on(part) || self.block_at(state, at).is_some())
    }

    fn powers(&self, state: &State, at: Cell, color: Option<Color>) -> bool {
        let block = self.block_at(state, at);
        block.is_some_and(|(piece, block)| self.pieces[piece].blocks[block].kind.powers(color))
    }

    fn powered_switches(&self, state: &State) -> u64 {
        self.circuit.parts.iter().enumerate().fold(0, |mask, (index, part)| match part.kind {
            PartKind::Switch { at, color } => {
                mask | u64::from(self.powers(state, at, color)) << index
            }
            _ => mask,
        })
    }

    /// Slides, pushes and ticks.
    fn advance(
        &self,
        rules: &Rules,
        state: &mut State,
        step @ Move { piece, dir }: Move,
        mut report: impl FnMut(Event),
    ) -> Result<(), Illegal> {
        let slot = rules.bodies.iter().position(|body| body.piece == piece);
        let slot = slot.ok_or(Illegal::NoSuchPiece(piece))?;
        let mut anchors = state.by_slot(rules);
        let (body, from) = (&rules.bodies[slot], anchors[slot]);
        let mut scene = rules.scene(&anchors, state.circuit.on());
        body.toggle(&mut scene, from);
        anchors[slot] = from.stepped(dir, body.gap(&scene, from, dir));
        let mut contacts = Vec::new();
        rules.push(&scene, &mut anchors, slot, dir, |light, now| {
            contacts.push((rules.bodies[light].piece, from.distance(now[slot]) as u8));
        });

        let steps = from.distance(anchors[slot]) as u8;
        if steps == 0 {
            return Err(Illegal::Blocked(step));
        }
        report(Event::Slid { piece, dir, steps });
        for (piece, after) in contacts.into_iter().filter(|&(_, after)| after < steps) {
            report(Event::Pushed { piece, dir, steps: steps - after, after });
        }
        for (body, anchor) in rules.bodies.iter().zip(anchors) {
            state.anchors[body.piece] = anchor;
        }
        state.circuit = self.program().tick(&state.circuit, self.powered_switches(state));
        Ok(())
    }

    fn changes(&self, before: &State, after: &State) -> impl Iterator<Item = Event> {
        let changed = move |read: &dyn Fn(&State) -> bool| {
            Some(read(after)).filter(|&now| now != read(before))
        };
        let plates = (0..self.plates.len()).filter_map(move |plate| {
            Some(Event::Plate { plate, on: changed(&|state| self.is_plate_powered(state, plate))? })
        });
        let parts = (0..self.circuit.parts.len()).filter_map(move |part| {
            Some(Event::Part { part, on: changed(&|state| state.circuit.is_on(part))? })
        });
        let wires = self.links().iter().enumerate().filter_map(move |(wire, link)| {
            Some(Event::Wire { wire, on: changed(&|state| state.circuit.is_on(link.from))? })
        });
        let doors = (0..self.circuit.parts.len()).filter_map(move |part| {
            Some(Event::Door { part, open: changed(&|state| self.is_door_open(state, part))? })
        });
        plates
            .chain(parts)
            .chain(wires)
            .chain(doors)
            .chain(self.is_won(after).then_some(Event::Won))
    }
}

impl Game for Level {
    type State = State;
    type Action = Move;
    type Event = Event;
    type Illegal = Illegal;
    type Guide = Guide;

    fn start(&self) -> State {
        let anchors = self.pieces.iter().map(|piece| piece.anchor()).collect();
        let mut state = State { anchors, circuit: self.program().start(0) };
        state.circuit = self.program().start(self.powered_switches(&state));
        state
    }

    fn actions(&self, state: &State) -> Vec<Move> {
        let rules = Rules::new(self, None);
        let moves =
            (0..self.pieces.len()).flat_map(|piece| Dir::ALL.map(|dir| Move { piece, dir }));
        moves
            .filter(|&step| self.advance(&rules, &mut state.clone(), step, |_| {}).is_ok())
            .collect()
    }

    fn play(&self, state: &mut State, step: Move) -> Result<Vec<Event>, Illegal> {
        let (before, mut events) = (state.clone(), Vec::new());
        self.advance(&Rules::new(self, None), state, step, |event| events.push(event))?;
        events.extend(self.changes(&before, state));
        Ok(events)
    }

    fn is_won(&self, state: &State) -> bool {
        let mut parts = self.circuit.parts.iter().enumerate();
        (0..self.plates.len()).all(|plate| self.is_plate_powered(state, plate))
            && parts
                .all(|(index, part)| part.kind != PartKind::Victory || state.circuit.is_on(index))
    }

    fn way_to_win(
        &self,
        state: &State,
        hints: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Move>> {
        let guide = hints.0.get_or_insert_with(|| {
            with_space!(self.space(), |space| Box::new(Mutex::new(Hints::new(space)))
                as Box<dyn AnyGuide>)
        });
        guide.slides_from(state, budget).map(|slides| self.moves_of(state, &slides))
    }
}

/// What a session remembers between hints.
#[derive(Default)]
pub struct Guide(Option<Box<dyn AnyGuide>>);

/// A guide with keys of any width.
trait AnyGuide: Send + Sync {
    fn slides_from(&mut self, state: &State, budget: &mut Budget) -> Outcome<Vec<Slide>>;
}

// Games keep sessions in shared resources, which must be `Sync`; a space alone is not.
impl<const WORDS: usize> AnyGuide for Mutex<Hints<Space<WORDS>>> {
    fn slides_from(&mut self, state: &State, budget: &mut Budget) -> Outcome<Vec<Slide>> {
        let Ok(guide) = self.get_mut() else { return Outcome::GaveUp };
        let space = guide.puzzle();
        let from = space.position(&state.by_slot(&space.rules), state.circuit);
        guide.way_to_win(from, budget)
    }
}
