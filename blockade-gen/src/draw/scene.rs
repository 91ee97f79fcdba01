//! One moment of a level: all that a picture shows.

use std::collections::BTreeSet;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Game;
use blockade_engine::wire::{Part, Placement, Run, Spark};
use blockade_engine::{ice, traffic, wire};

use crate::builtin::Level;

/// One moment of a level, ready to draw. A [`Level`] converts into the scene of its start.
#[derive(Clone, Debug)]
pub enum Scene<'a> {
    /// An ice level.
    Ice(IceScene<'a>),
    /// A traffic level.
    Traffic(TrafficScene<'a>),
    /// A wire level.
    Wire(WireScene<'a>),
}

#[derive(Clone, Debug)]
pub struct IceScene<'a> {
    pub(super) level: &'a ice::Level,
    pub(super) state: ice::State,
    pub(super) selected: Option<usize>,
    /// The way that the selected piece has just gone, or should go.
    pub(super) trail: Option<Trail>,
}

#[derive(Clone, Debug)]
pub struct TrafficScene<'a> {
    pub(super) level: &'a traffic::Level,
    pub(super) letters: &'a [char],
    pub(super) cars: Vec<traffic::Car>,
    pub(super) selected: Option<usize>,
    /// The way that the selected piece has just gone, or should go.
    pub(super) trail: Option<Trail>,
}

#[derive(Clone, Debug)]
pub struct WireScene<'a> {
    pub(super) level: &'a wire::Level,
    pub(super) placed: Vec<Placement>,
    /// The steps of a run so far.
    pub(super) sparks: Vec<Vec<Spark>>,
    /// Whether the run is still going.
    pub(super) running: bool,
    /// Where the run failed.
    pub(super) fault: Option<Cell>,
    /// A player's cursor.
    pub(super) cursor: Option<Cell>,
    /// Whether that player can still change the board.
    pub(super) editing: bool,
    /// The part that the player would place next.
    pub(super) hand: Option<(Part, Dir)>,
}

/// The cells that a piece sweeps over.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub cells: Vec<Cell>,
    pub dir: Dir,
}

impl Trail {
    pub fn new(from: impl Iterator<Item = Cell>, dir: Dir, steps: u8) -> Self {
        let swept = from.flat_map(|cell| (0..=steps).map(move |steps| cell.stepped(dir, steps)));
        Self { cells: swept.collect::<BTreeSet<_>>().into_iter().collect(), dir }
    }
}

impl<'a> IceScene<'a> {
    pub(super) fn new(level: &'a ice::Level) -> Self {
        Self { level, state: level.start(), selected: None, trail: None }
    }

    /// Plays `step`, and selects the piece that it moved.
    pub(super) fn after(&self, step: ice::Move) -> Result<Self, ice::Illegal> {
        let mut state = self.state.clone();
        let steps = match self.level.play(&mut state, step)?[..] {
            [ice::Event::Slid { steps, .. }, ..] => steps,
            _ => 0,
        };
        let trail = Trail::new(self.level.cells_of(&self.state, step.piece), step.dir, steps);
        Ok(Self { level: self.level, state, selected: Some(step.piece), trail: Some(trail) })
    }
}

impl<'a> TrafficScene<'a> {
    pub(super) fn new(level: &'a traffic::Level) -> Self {
        Self { level, letters: &[], cars: level.start(), selected: None, trail: None }
    }

    /// Plays `step`, and selects the car that it moved.
    pub(super) fn after(&self, step: traffic::Move) -> Result<Self, traffic::IllegalMove> {
        let mut cars = self.cars.clone();
        self.level.play(&mut cars, step)?;
        let trail = Trail::new(self.cars[step.piece].cells(), step.dir, step.steps);
        Ok(Self { cars, selected: Some(step.piece), trail: Some(trail), ..*self })
    }

    /// A car's letter, as in the Rush Hour database, or its number once the letters run out.
    pub(super) fn name(&self, car: usize) -> String {
        let letter = self.letters.get(car).copied().or_else(|| ('A'..='Z').nth(car));
        letter.map_or_else(|| car.to_string(), String::from)
    }

    pub(super) fn caption(&self, step: traffic::Move) -> String {
        format!("{} {} {}", self.name(step.piece), step.dir, step.steps)
    }

    /// The last cell of the player's lane, before the exit.
    pub(super) fn exit(&self) -> Cell {
        let (board, exit) = (&self.level.board, self.level.exit);
        let lane = std::iter::successors(Some(self.cars[0].at), |cell| Some(cell.step(exit)));
        lane.take_while(|&cell| board.contains(cell)).last().unwrap_or_default()
    }
}

impl<'a> WireScene<'a> {
    pub(super) fn new(level: &'a wire::Level) -> Self {
        let (placed, sparks, running, fault, cursor, editing, hand) = Default::default();
        Self { level, placed, sparks, running, fault, cursor, editing, hand }
    }

    /// Places a part, and runs the circuit if that completes it.
    pub(super) fn after(&self, placement: Placement) -> Result<Self, wire::Illegal> {
        let mut placed = self.placed.clone();
        self.level.place(&mut placed, placement)?;
        let sparks = Some(self.level.run(&placed)).filter(Run::is_won).map(|run| run.steps);
        Ok(Self { placed, sparks: sparks.unwrap_or_default(), ..Self::new(self.level) })
    }

    /// The current that has crossed one side of a cell, either way.
    pub(super) fn current(&self, cell: Cell, side: Dir) -> Option<u8> {
        let borders = [(cell, side), (cell.step(side), side.opposite())];
        let mut sparks = self.sparks.iter().flatten();
        sparks.find(|spark| borders.contains(&(spark.from, spark.dir))).map(|spark| spark.current)
    }

    /// The sparks that are on their way.
    pub(super) fn moving(&self) -> &[Spark] {
        self.sparks.last().filter(|_| self.running).map_or(&[], Vec::as_slice)
    }

    /// The part in hand, as it would lie under the cursor.
    pub(super) fn ghost(&self) -> Option<Placement> {
        let (at, (part, facing)) =
            self.cursor.zip(self.hand).filter(|_| self.editing && self.sparks.is_empty())?;
        let ghost = Placement::new(at, part, facing);
        self.level.place(&mut self.placed.clone(), ghost).ok().map(|()| ghost)
    }
}

impl Scene<'_> {
    pub(super) fn is_won(&self) -> bool {
        match self {
            Self::Ice(scene) => scene.level.is_won(&scene.state),
            Self::Traffic(scene) => scene.level.is_won(&scene.cars),
            Self::Wire(scene) => scene.level.is_won(&scene.placed),
        }
    }
}

impl<'a> From<&'a Level> for Scene<'a> {
    fn from(level: &'a Level) -> Self {
        match level {
            Level::Ice(entry) => Self::Ice(IceScene::new(&entry.puzzle)),
            Level::Traffic(entry) => Self::Traffic(TrafficScene::new(&entry.puzzle)),
            Level::Wire(entry) => Self::Wire(WireScene::new(&entry.puzzle)),
        }
    }
}
