//! Whether a solution does what a lesson's text says.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{BlockKind, Event, Level, Move, PartKind, State};
use blockade_engine::session::Game;

use super::lessons::{STEPPING_OFF, STOPPING};
use super::mechanics;
use crate::model::Mechanic::*;
use crate::model::family::Lesson;

/// A solution, played through.
pub struct Demonstration<'a> {
    level: &'a Level,
    steps: Vec<Step>,
}

struct Step {
    played: Move,
    before: State,
    after: State,
    pushes: bool,
}

impl<'a> Demonstration<'a> {
    pub fn of(level: &'a Level, solution: &[Move]) -> Option<Self> {
        let mut steps: Vec<Step> = Vec::new();
        let record = |events: &[Event], after: &State| {
            steps.push(Step {
                played: solution[steps.len()],
                before: steps.last().map_or_else(|| level.start(), |last| last.after.clone()),
                after: after.clone(),
                pushes: events.iter().any(|event| matches!(event, Event::Pushed { .. })),
            });
        };
        level.run(solution, record).ok()?;
        Some(Self { level, steps })
    }

    /// Whether a player who follows it sees the lesson at work, and every circuit part change.
    pub fn shows(&self, lesson: &Lesson) -> bool {
        let Self { level, steps } = self;
        let mut own = self.parts(|kind| mechanics::of_part(kind) == lesson.mechanic);
        let stops_at = |is_stop: fn(BlockKind) -> bool| {
            steps.iter().any(|step| self.blocks_ahead(step).any(is_stop))
        };
        let is_at_work = match lesson.mechanic {
            _ if *lesson == STOPPING => stops_at(|kind| kind != BlockKind::Lightweight),
            _ if *lesson == STEPPING_OFF => self.steps_off(),
            Some(Hollow) => stops_at(|kind| kind == BlockKind::Hollow),
            Some(Lightweight) => steps.iter().any(|step| step.pushes),
            Some(Cluster) => steps.iter().any(|step| level.pieces[step.played.piece].is_cluster()),
            Some(Wildcard) => steps.last().is_some_and(|last| {
                let mut kinds =
                    level.plates.iter().map(|plate| self.kind_at(&last.after, plate.at));
                kinds.any(|kind| kind == Some(BlockKind::Wildcard))
            }),
            Some(WildcardPlate) => level.plates.iter().any(|plate| plate.color.is_none()),
            Some(Door) => self.doors().all(|(door, at)| {
                !level.start().circuit().is_on(door) && steps.iter().any(|it| self.enters(it, at))
            }),
            Some(FlipFlop | Latch | Countdown | Oscillator) => {
                own.all(|part| self.turns(part, true) && self.turns(part, false))
            }
            _ => true,
        };
        let mut visible = self.parts(|kind| kind != PartKind::Victory);
        is_at_work && visible.all(|part| self.turns(part, true) || self.turns(part, false))
    }

    /// Whether it relies on leaving a switch through its own door, which has a lesson of its own.
    /// Where doors are being taught, no other solution may be able to either.
    pub fn has_untaught_trick(&self, lesson: &Lesson) -> bool {
        let faces_a_door = |switch: Cell| {
            let line = |dir| (1..).map(move |steps| switch.stepped(dir, steps));
            let in_sight = |dir| line(dir).take_while(|&cell| self.level.board.is_floor(cell));
            Dir::ALL.into_iter().flat_map(in_sight).any(|cell| self.doors().any(|it| it.1 == cell))
        };
        match lesson.mechanic {
            Some(Door) => self.switches().any(faces_a_door),
            _ => *lesson != STEPPING_OFF && self.steps_off(),
        }
    }

    /// Whether some piece leaves a switch and gets into a door that loses its power by that move.
    fn steps_off(&self) -> bool {
        self.steps.iter().any(|step| {
            let mut cells = self.level.cells_of(&step.before, step.played.piece);
            cells.any(|cell| self.switches().any(|switch| switch == cell))
                && self
                    .doors()
                    .any(|(door, at)| self.enters(step, at) && !step.after.circuit().is_on(door))
        })
    }

    /// Whether the piece that moves slides onto or over `cell`.
    fn enters(&self, step: &Step, cell: Cell) -> bool {
        let cells = |state| self.level.cells_of(state, step.played.piece);
        cells(&step.before).zip(cells(&step.after)).any(|(from, to)| {
            from != cell && from.distance(cell) + cell.distance(to) == from.distance(to)
        })
    }

    /// The blocks of other pieces that the one which moved has come to rest against.
    fn blocks_ahead(&self, Step { played, after, .. }: &Step) -> impl Iterator<Item = BlockKind> {
        let own = self.level.cells_of(after, played.piece);
        let ahead = own.clone().map(|cell| cell.step(played.dir));
        let ahead = ahead.filter(move |&cell| own.clone().all(|it| it != cell));
        ahead.filter_map(|cell| self.kind_at(after, cell))
    }

    fn kind_at(&self, state: &State, cell: Cell) -> Option<BlockKind> {
        let (piece, block) = self.level.block_at(state, cell)?;
        Some(self.level.pieces[piece].blocks[block].kind)
    }

    fn turns(&self, part: usize, on: bool) -> bool {
        let is_so = |state: &State| state.circuit().is_on(part) == on;
        self.steps.iter().any(|step| !is_so(&step.before) && is_so(&step.after))
    }

    fn parts(&self, keep: impl Fn(PartKind) -> bool) -> impl Iterator<Item = usize> {
        let parts = &self.level.circuit.parts;
        (0..parts.len()).filter(move |&part| keep(parts[part].kind))
    }

    /// The number and the cell of each door.
    fn doors(&self) -> impl Iterator<Item = (usize, Cell)> {
        let doors = self.parts(|kind| matches!(kind, PartKind::Door { .. }));
        doors.filter_map(|door| Some((door, self.level.circuit.parts[door].kind.cell()?)))
    }

    fn switches(&self) -> impl Iterator<Item = Cell> {
        let kinds = self.level.circuit.parts.iter().map(|part| part.kind);
        kinds.filter(|kind| kind.has_output()).filter_map(|kind| kind.cell())
    }
}
