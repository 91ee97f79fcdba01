//! Playing an ice level move by move, with pieces keeping their numbers.

use std::sync::Mutex;

use super::circuit::{CircuitState, PartKind, as_parts};
use super::event::{Event, Illegal, Move};
use super::level::Level;
use super::path::Path;
use super::rules::{Anchors, Failure, Occupants, Rules, Slide};
use super::space::{Space, with_space};
use super::terrain::Tile;
use crate::grid::{Cell, Dir};
use crate::search::beam::{self, Attempt};
use crate::search::{self, Budget, Hints, Outcome};
use crate::session::Game;

/// A position: where the pieces stand, the circuit's state, and what is left of the floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By piece number.
    anchors: Vec<Cell>,
    circuit: CircuitState,
    gems: Vec<Cell>,
    broken: Vec<Cell>,
    is_won: bool,
}

impl State {
    /// The state with these `anchors` and `marks`, and what `circuit` makes of their switches.
    fn new(
        rules: &Rules,
        anchors: &Anchors,
        marks: &[u64],
        circuit: impl FnOnce(u64) -> CircuitState,
    ) -> Self {
        let powered = rules.powered(|slot| rules.index(anchors[slot]));
        let circuit = circuit(as_parts(powered.switches, &rules.switches));
        let mut by_piece = vec![Cell::default(); rules.bodies.len()];
        rules.bodies.iter().zip(anchors).for_each(|(body, &anchor)| by_piece[body.piece] = anchor);
        Self {
            anchors: by_piece,
            circuit,
            gems: rules.floor.gems(marks).collect(),
            broken: rules.floor.broken(marks).collect(),
            is_won: rules.is_won(powered.plates, || circuit.on(), || rules.floor.gems_left(marks)),
        }
    }

    /// The circuit's state.
    pub fn circuit(&self) -> &CircuitState {
        &self.circuit
    }

    /// The gems that are left, in reading order. With paint, these are the unpainted cells.
    pub fn gems(&self) -> &[Cell] {
        &self.gems
    }

    /// The cracked cells that have become pits, in reading order.
    pub fn broken(&self) -> &[Cell] {
        &self.broken
    }

    /// The anchors and the marks, as the rules take them.
    fn for_rules(&self, rules: &Rules) -> (Anchors, Vec<u64>) {
        let mut anchors = rules.start;
        for (anchor, body) in anchors.iter_mut().zip(&rules.bodies) {
            *anchor = self.anchors[body.piece];
        }
        (anchors, rules.floor.marks(&self.gems, &self.broken))
    }
}

impl Level {
    /// A shortest solution.
    pub fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Move>> {
        let slides = with_space!(self.space(), |space| search::solve(&space, budget));
        slides.map(|slides| self.moves_of(&self.start(), &slides))
    }

    /// A shortest win from `state`. If that search gives up, a second `budget` goes on finding a
    /// short one.
    #[doc(hidden)]
    pub fn attempt(&self, state: &State, budget: Budget) -> Attempt<Move> {
        let slides = with_space!(self.space(), |space| {
            let (anchors, marks) = state.for_rules(&space.rules);
            beam::attempt(&space, space.position(&anchors, &marks, state.circuit), budget)
        });
        beam::map_win(slides, |slides| self.moves_of(state, &slides))
    }

    /// The slides that a search found from `state`, with their pieces numbered.
    #[doc(hidden)]
    pub fn moves_of(&self, state: &State, slides: &[Slide]) -> Vec<Move> {
        let (rules, mut state) = (Rules::new(self), state.clone());
        let number = |slide: &Slide| {
            let piece = state.anchors.iter().position(|&anchor| anchor == slide.from)?;
            let step = Move { piece, dir: slide.dir };
            state = self.advance(&rules, &state, step).ok()?.0;
            Some(step)
        };
        slides.iter().map_while(number).collect()
    }

    /// The state after `moves` from the start, or the index of the first illegal one and why.
    /// `watch` sees the path of each move, and the state that it led to.
    pub fn run(
        &self,
        moves: &[Move],
        mut watch: impl FnMut(&[Event], &State),
    ) -> Result<State, (usize, Illegal)> {
        let (rules, mut state) = (Rules::new(self), self.start());
        for (index, &step) in moves.iter().enumerate() {
            let events;
            (state, events) = self.advance(&rules, &state, step).map_err(|why| (index, why))?;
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

    /// The tile at `cell` in `state`, where cracked floor that has broken is a pit.
    pub fn tile_in(&self, state: &State, cell: Cell) -> Tile {
        if state.broken.binary_search(&cell).is_ok() { Tile::Pit } else { self.tile(cell) }
    }

    /// Whether a plate is powered in `state`.
    pub fn is_plate_powered(&self, state: &State, plate: usize) -> bool {
        self.plates.get(plate).is_some_and(|plate| {
            let found = self.block_at(state, plate.at);
            found.is_some_and(|(it, block)| self.pieces[it].blocks[block].kind.powers(plate.color))
        })
    }

    /// Whether `part` is a door that is open in `state`: powered, or stood on.
    pub fn is_door_open(&self, state: &State, part: usize) -> bool {
        let kind = self.circuit.parts.get(part).map(|part| part.kind);
        matches!(kind, Some(PartKind::Door { at })
            if state.circuit.is_on(part) || self.block_at(state, at).is_some())
    }

    /// Slides and ticks. Gives the state after the move, and the events of its path.
    fn advance(
        &self,
        rules: &Rules,
        state: &State,
        step @ Move { piece, dir }: Move,
    ) -> Result<(State, Vec<Event>), Illegal> {
        let slot = rules.bodies.iter().position(|body| body.piece == piece);
        let slot = slot.ok_or(Illegal::NoSuchPiece(piece))?;
        if !rules.bodies[slot].pickable {
            return Err(Illegal::Passive(piece));
        }
        let ((mut anchors, mut marks), mut occupants) =
            (state.for_rules(rules), Occupants::default());
        occupants.fill(rules, &anchors, &marks, state.circuit.on());
        let mut path = Path::new(rules, slot);
        let slid =
            rules.slide(&occupants, (&mut anchors, &mut marks), slot, dir, |it| path.add(it));
        let tick = |switches| self.program().tick(&state.circuit, switches);
        match slid {
            Ok(()) => Ok((State::new(rules, &anchors, &marks, tick), path.into_events())),
            Err(Failure::Blocked) => Err(Illegal::Blocked(step)),
            Err(Failure::Falls) => Err(Illegal::Falls { step, path: path.into_events() }),
            Err(Failure::Endless) => Err(Illegal::Endless(step)),
        }
    }

    /// The events that follow a slide: what differs between the states before and after it.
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
        let broken = beyond(&after.broken, &before.broken).map(|at| Event::Broke { at });
        let won = after.is_won.then_some(Event::Won);
        broken.chain(plates).chain(parts).chain(wires).chain(doors).chain(won)
    }
}

/// The cells of `these` that `those`, which are sorted, lack.
fn beyond(these: &[Cell], those: &[Cell]) -> impl Iterator<Item = Cell> {
    these.iter().copied().filter(|at| those.binary_search(at).is_err())
}

impl Game for Level {
    type State = State;
    type Action = Move;
    type Event = Event;
    type Illegal = Illegal;
    type Guide = Guide;

    fn start(&self) -> State {
        let rules = Rules::new(self);
        let marks = rules.starting_marks(|slot| rules.start[slot]);
        State::new(&rules, &rules.start, &marks, |switches| self.program().start(switches))
    }

    fn actions(&self, state: &State) -> Vec<Move> {
        let rules = Rules::new(self);
        let moves =
            (0..self.pieces.len()).flat_map(|piece| Dir::ALL.map(|dir| Move { piece, dir }));
        moves.filter(|&step| self.advance(&rules, state, step).is_ok()).collect()
    }

    fn play(&self, state: &mut State, step: Move) -> Result<Vec<Event>, Illegal> {
        let (after, mut events) = self.advance(&Rules::new(self), state, step)?;
        events.extend(self.changes(state, &after));
        *state = after;
        Ok(events)
    }

    fn going_back(&self, now: &State, earlier: &State) -> Vec<Event> {
        let pieces = (0..self.pieces.len()).filter_map(|piece| {
            let (from, to) = self.cells_of(now, piece).zip(self.cells_of(earlier, piece)).next()?;
            (from != to).then_some(Event::Returned { piece, from, to })
        });
        let gems = beyond(&earlier.gems, &now.gems).map(|at| Event::Restored { at });
        let floor = beyond(&now.broken, &earlier.broken).map(|at| Event::Mended { at });
        let rest = self.changes(now, earlier).filter(|&event| event != Event::Won);
        pieces.chain(gems).chain(floor).chain(rest).collect()
    }

    fn is_won(&self, state: &State) -> bool {
        state.is_won
    }

    fn way_to_win(
        &self,
        state: &State,
        hints: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Move>> {
        hints.opening(self, state, usize::MAX, budget).map(|(_, way)| way)
    }

    fn first_step(
        &self,
        state: &State,
        hints: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<(usize, Option<Move>)> {
        hints.opening(self, state, 1, budget).map(|(distance, mut way)| (distance, way.pop()))
    }
}

/// What a session remembers between hints.
#[derive(Default)]
pub struct Guide(Option<Box<dyn AnyGuide>>);

impl Guide {
    /// The length of a shortest win, and its first `count` moves.
    fn opening(
        &mut self,
        level: &Level,
        state: &State,
        count: usize,
        budget: &mut Budget,
    ) -> Outcome<(usize, Vec<Move>)> {
        let guide = self.0.get_or_insert_with(|| {
            with_space!(level.space(), |space| Box::new(Mutex::new(Hints::new(space)))
                as Box<dyn AnyGuide>)
        });
        let slides = guide.opening(state, count, budget);
        slides.map(|(distance, slides)| (distance, level.moves_of(state, &slides)))
    }
}

type Opening = Outcome<(usize, Vec<Slide>)>;

/// A guide with keys of any width.
trait AnyGuide: Send + Sync {
    fn opening(&mut self, state: &State, count: usize, budget: &mut Budget) -> Opening;
}

// Games keep sessions in shared resources, which must be `Sync`; a space alone is not.
impl<const WORDS: usize> AnyGuide for Mutex<Hints<Space<WORDS>>> {
    fn opening(&mut self, state: &State, count: usize, budget: &mut Budget) -> Opening {
        let Ok(guide) = self.get_mut() else { return Outcome::GaveUp };
        let space = guide.puzzle();
        let (anchors, marks) = state.for_rules(&space.rules);
        let from = space.position(&anchors, &marks, state.circuit);
        guide.opening(from, count, budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::level;

    fn events(row: &str) -> Vec<Event> {
        let level = level(&[row]);
        level.play(&mut level.start(), Move { piece: 0, dir: Dir::Right }).unwrap()
    }

    #[test]
    fn a_slide_is_followed_by_its_pushes_and_then_by_what_it_changed() {
        let expected = [
            Event::Slid { piece: 0, dir: Dir::Right, steps: 3 },
            Event::Pushed { piece: 1, dir: Dir::Right, steps: 2, after: 1 },
            Event::Plate { plate: 0, on: true },
            Event::Won,
        ];
        assert_eq!(events("R . L r ."), expected);
    }

    #[test]
    fn a_path_has_a_leg_between_each_turn_or_jump_and_the_next() {
        let (piece, cell) = (0, |x| Cell::new(x, 0));
        let expected = [
            Event::Slid { piece, dir: Dir::Right, steps: 2 },
            Event::Gem { piece, at: cell(4), after: 1 },
            Event::Turned { piece, at: cell(5), dir: Dir::Left },
            Event::Slid { piece, dir: Dir::Left, steps: 3 },
            Event::Jumped { piece, from: cell(2), to: cell(8) },
            Event::Slid { piece, dir: Dir::Left, steps: 1 },
            Event::Broke { at: cell(3) },
            Event::Won,
        ];
        assert_eq!(events(". . @ Rx * < # . @"), expected);
    }

    #[test]
    fn a_fall_changes_nothing_and_tells_its_path() {
        let (level, step) = (level(&["R * X o"]), Move { piece: 0, dir: Dir::Right });
        let path = vec![
            Event::Slid { piece: 0, dir: Dir::Right, steps: 2 },
            Event::Gem { piece: 0, at: Cell::new(1, 0), after: 1 },
            Event::Pushed { piece: 1, dir: Dir::Right, steps: 1, after: 1 },
            Event::Fell { piece: 1 },
        ];
        let mut state = level.start();
        assert_eq!(level.play(&mut state, step), Err(Illegal::Falls { step, path }));
        assert_eq!(level.play(&mut state, Move { piece: 1, ..step }), Err(Illegal::Passive(1)));
        assert_eq!(state, level.start());
    }

    #[test]
    fn a_switch_reports_its_wire_and_its_door() {
        let expected = [
            Event::Part { part: 0, on: true },
            Event::Part { part: 1, on: true },
            Event::Wire { wire: 0, on: true },
            Event::Door { part: 1, open: true },
        ];
        assert_eq!(events("R s D r")[1..], expected);
    }
}
