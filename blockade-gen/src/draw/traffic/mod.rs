//! Pictures of traffic levels.

#[cfg(feature = "studio")]
pub mod route_svg;
mod svg;
mod text;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Game;
use blockade_engine::traffic;

use super::picture::{Picture, Pose};
use super::svg::{Figure, centre};
use super::text::{Canvas, CellSize, pointer};

#[derive(Clone, Debug)]
pub struct TrafficScene<'a> {
    pub(crate) level: &'a traffic::Level,
    pub(crate) letters: &'a [char],
    pub(crate) cars: Vec<traffic::Car>,
    pub(crate) selected: Option<usize>,
    /// The cells that the selected car has just swept, or should, with the way that it goes.
    pub(crate) trail: Vec<(Cell, Dir)>,
}

impl<'a> TrafficScene<'a> {
    pub(crate) fn new(level: &'a traffic::Level) -> Self {
        Self { level, letters: &[], cars: level.start(), selected: None, trail: Vec::new() }
    }

    /// Plays `step`, and selects the car that it moved.
    pub(crate) fn after(&self, step: traffic::Move) -> Result<Self, traffic::IllegalMove> {
        let mut cars = self.cars.clone();
        self.level.play(&mut cars, step)?;
        let (from, to) = (self.cars[step.piece], cars[step.piece]);
        let swept =
            traffic::Car { at: from.at.min(to.at), length: from.length + step.steps, ..from };
        let trail = swept.cells().map(|cell| (cell, step.dir)).collect();
        Ok(Self { cars, selected: Some(step.piece), trail, ..*self })
    }

    /// A car's letter, as in the Rush Hour database, or its number once the letters run out.
    pub(crate) fn name(&self, car: usize) -> String {
        let letter = self.letters.get(car).copied().or_else(|| ('A'..='Z').nth(car));
        letter.map_or_else(|| car.to_string(), String::from)
    }

    pub(crate) fn caption(&self, step: traffic::Move) -> String {
        format!("{} {} {}", self.name(step.piece), step.dir, step.steps)
    }

    /// Why a move cannot be played, with cars named as they are drawn.
    pub(crate) fn refusal(&self, illegal: traffic::IllegalMove) -> String {
        use traffic::IllegalMove::{Blocked, NoSteps, OffLane, Wall};
        match illegal {
            Blocked { piece, other, .. } => {
                format!("car {} would run into car {}", self.name(piece), self.name(other))
            }
            OffLane { piece, .. } | NoSteps { piece } | Wall { piece } => {
                illegal.to_string().replacen(&piece.to_string(), &self.name(piece), 1)
            }
            _ => illegal.to_string(),
        }
    }

    /// The last cell of the player's lane, before the exit.
    pub(crate) fn exit(&self) -> Cell {
        let (board, exit) = (&self.level.board, self.level.exit);
        let lane = std::iter::successors(Some(self.cars[0].at), |cell| Some(cell.step(exit)));
        lane.take_while(|&cell| board.contains(cell)).last().unwrap_or_default()
    }
}

impl Picture for TrafficScene<'_> {
    fn is_won(&self) -> bool {
        self.level.is_won(&self.cars)
    }

    fn board(&self) -> Figure {
        svg::board(self)
    }

    fn pose(&self) -> Pose {
        Pose { at: self.cars.iter().map(|car| centre(car.at)).collect(), ..Pose::default() }
    }

    fn board_text(&self, size: CellSize) -> Canvas {
        text::board(self, size)
    }

    fn key(&self) -> Vec<String> {
        vec![format!("{} your car", self.name(0)), format!("{} exit", pointer(self.level.exit))]
    }
}
