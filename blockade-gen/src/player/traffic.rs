//! The controls of a traffic level.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Session;
use blockade_engine::traffic::{Axis, Car, Level, Move};

use super::active::{Controls, Help, Reply};
use super::input::{Input, Spot, cycled, heading};
use crate::draw::Scene;
use crate::draw::traffic::TrafficScene;

#[derive(Default)]
pub struct TrafficControls {
    car: usize,
    /// Where the pointer took hold of the selected car, and that car's offset then.
    grip: Option<(Spot, u8)>,
}

impl TrafficControls {
    /// Drives the selected car toward `offset` in its lane, as far as it can go. If the last move
    /// was this car's too, the two become one, so that driving cell by cell costs nothing extra.
    fn drive(&self, session: &mut Session<Level>, offset: i32) -> Reply {
        let (piece, car) = (self.car, session.state()[self.car]);
        let forward = car.axis.forward();
        let end = |from: u8, step: &Move| {
            i32::from(from) + i32::from(step.steps) * if step.dir == forward { 1 } else { -1 }
        };
        let own = |session: &Session<Level>| {
            session.legal_moves().into_iter().filter(move |step| step.piece == piece)
        };
        let now = i32::from(car.offset());
        let ends = own(session).map(|step| end(car.offset(), &step)).chain([now]);
        let goal = ends.min_by_key(|end| end.abs_diff(offset))?;
        if goal == now {
            return (offset != now && self.grip.is_none()).then(|| "That way is blocked.".into());
        }
        if session.history().last().is_some_and(|last| last.piece == piece) {
            session.undo();
        }
        let from = session.state()[piece].offset();
        let step = own(session).find(|step| end(from, step) == goal)?;
        session.play(step).err().map(|refused| refused.to_string())
    }

    /// Selects the nearest car that lies toward `dir`.
    fn hop(&mut self, cars: &[Car], dir: Dir) {
        let cost = |from: Cell, to: Cell| {
            let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
            let (ahead, aside) = if dir.is_horizontal() { (across, down) } else { (down, across) };
            (from.step(dir).distance(to) < from.distance(to)).then_some(ahead + 2 * aside)
        };
        let cells = cars[self.car].cells();
        let nearness = |car: Car| {
            car.cells().flat_map(|to| cells.clone().filter_map(move |from| cost(from, to))).min()
        };
        let ahead = (0..cars.len()).filter_map(|car| Some((nearness(cars[car])?, car)));
        self.car = ahead.min().map_or(self.car, |(_, car)| car);
    }
}

impl Controls for TrafficControls {
    type Level = Level;

    const HELP: Help = Help {
        keys: &[["arrows", "drive or change car"], ["space A-Z", "pick a car"]],
        gestures: "Drag cars along their lanes. Yours has the star.",
    };

    fn goal(_level: &Level) -> String {
        "Get car A out through the exit.".into()
    }

    fn key(key: &str) -> Option<Input> {
        let letter = key.parse::<char>().ok()?;
        ('A'..='Z').position(|it| it == letter).map(Input::Pick)
    }

    fn input(&mut self, session: &mut Session<Level>, input: Input) -> Reply {
        let (cars, car) = (session.state(), session.state()[self.car]);
        let (offset, forward) = (i32::from(car.offset()), car.axis.forward());
        match input {
            Input::Arrow(dir) if Axis::of(dir) != car.axis => self.hop(cars, dir),
            Input::Arrow(dir) => {
                return self.drive(session, offset + if dir == forward { 1 } else { -1 });
            }
            Input::Cycle(forward) => self.car = cycled(self.car, cars.len(), forward),
            Input::Pick(car) if car < cars.len() => self.car = car,
            Input::Press(spot) => {
                let cell = spot.cell();
                let tapped = Car { at: cell, ..car };
                if let Some(car) = cars.iter().position(|car| car.cells().any(|it| it == cell)) {
                    (self.car, self.grip) = (car, Some((spot, cars[car].offset())));
                } else if tapped.lane() == car.lane() && session.level().board.contains(cell) {
                    let body = if heading(car.at, cell) == forward { car.length - 1 } else { 0 };
                    return self.drive(session, i32::from(tapped.offset() - body));
                }
            }
            Input::Point(spot) => {
                let (grip, from) = self.grip?;
                let goal = f32::from(from) + spot.beyond(grip, forward);
                return self.drive(session, goal.round() as i32);
            }
            Input::Release => self.grip = None,
            _ => {}
        }
        None
    }

    fn suggest(&mut self, level: &Level, step: Move) -> String {
        self.car = step.piece;
        format!("Drive {}", TrafficScene::new(level).caption(step))
    }

    fn scene<'a>(&self, session: &'a Session<Level>, hint: Option<Move>) -> Scene<'a> {
        let (level, cars) = (session.level(), session.state().clone());
        let selected = (!session.is_won()).then_some(self.car);
        let scene = TrafficScene { level, letters: &[], cars, selected, trail: Vec::new() };
        let trail =
            hint.and_then(|hint| scene.after(hint).ok()).map(|it| it.trail).unwrap_or_default();
        Scene::Traffic(TrafficScene { trail, ..scene })
    }

    fn refresh(&mut self, _session: &Session<Level>) {
        self.grip = None;
    }
}
