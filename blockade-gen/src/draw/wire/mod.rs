//! Pictures of wire levels.

mod svg;
mod text;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::wire::{self, Part, Placement, Run, Signal, Spark};

use super::picture::{Picture, Pose};
use super::svg::Figure;
use super::text::{Canvas, CellSize};

#[derive(Clone, Debug)]
pub struct WireScene<'a> {
    pub(crate) level: &'a wire::Level,
    pub(crate) placed: Vec<Placement>,
    /// Parts that are drawn unseen, for a page to lay one by one.
    pub(crate) to_come: Vec<Placement>,
    /// The steps of a run so far, or all that reach the wires while there is no run.
    pub(crate) sparks: Vec<Vec<Spark>>,
    /// Whether the run is still going.
    pub(crate) running: bool,
    /// Where the run failed.
    pub(crate) fault: Option<Cell>,
    /// A player's cursor.
    pub(crate) cursor: Option<Cell>,
    /// Whether that player can still change the board.
    pub(crate) editing: bool,
    /// The part that the player would place next.
    pub(crate) hand: Option<(Part, Dir)>,
    /// That part, as it would lie under the cursor.
    pub(crate) ghost: Option<Placement>,
    /// Whether the cursor is a hint's.
    pub(crate) hinted: bool,
}

impl<'a> WireScene<'a> {
    pub(crate) fn new(level: &'a wire::Level) -> Self {
        let (placed, sparks, running, fault, cursor, editing, hand) = Default::default();
        let (to_come, ghost, hinted) = Default::default();
        Self {
            level,
            placed,
            to_come,
            sparks,
            running,
            fault,
            cursor,
            editing,
            hand,
            ghost,
            hinted,
        }
    }

    /// Places a part, and runs the circuit if that completes it.
    pub(crate) fn after(&self, placement: Placement) -> Result<Self, wire::Illegal> {
        let mut placed = self.placed.clone();
        self.level.place(&mut placed, placement)?;
        let sparks = Some(self.level.run(&placed)).filter(Run::is_won).map(|run| run.steps);
        Ok(Self { placed, sparks: sparks.unwrap_or_default(), ..Self::new(self.level) })
    }

    /// The current that has crossed one side of a cell, either way.
    pub(crate) fn current(&self, cell: Cell, side: Dir) -> Option<u8> {
        let borders = [(cell, side), (cell.step(side), side.opposite())];
        let mut sparks = self.sparks.iter().flatten();
        sparks.find(|spark| borders.contains(&(spark.from, spark.dir))).map(|spark| spark.current)
    }

    /// The sparks that are on their way.
    pub(crate) fn moving(&self) -> &[Spark] {
        self.sparks.last().filter(|_| self.running).map_or(&[], Vec::as_slice)
    }

    /// What a part sends on, if a spark has left it and the level has more to carry than plain power.
    pub(crate) fn signal(&self, at: Cell) -> Option<Signal> {
        let mut terminals = self.level.sources.iter().chain(&self.level.receivers);
        terminals.find(|terminal| terminal.signal != Signal::ON)?;
        let sparks = self.sparks.iter().flatten().filter(|spark| spark.from == at);
        sparks.map(|spark| spark.signal).reduce(|first, second| first | second)
    }
}

impl Picture for WireScene<'_> {
    fn is_won(&self) -> bool {
        self.level.run(&self.placed).is_won()
    }

    fn board(&self) -> Figure {
        svg::board(self)
    }

    fn panel(&self) -> Option<Figure> {
        (self.level.inventory.total() > 0).then(|| svg::stock(self))
    }

    fn pose(&self) -> Pose {
        let left = self.level.stock_left(&self.placed);
        let laid = (0..self.placed.len()).map(svg::key);
        Pose {
            on: laid.chain(self.is_won().then(|| "won".into())).collect(),
            counts: self.level.inventory.iter().map(|(part, _)| left[part]).collect(),
            ..Pose::default()
        }
    }

    fn board_text(&self, _size: CellSize) -> Canvas {
        text::board(self)
    }

    fn panel_text(&self, _width: usize) -> Option<Canvas> {
        Some(text::panel(self))
    }

    fn key(&self) -> Vec<String> {
        text::key(self)
    }
}
