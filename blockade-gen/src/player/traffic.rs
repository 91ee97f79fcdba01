//! The controls of a traffic level.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::search::Outcome;
use blockade_engine::session::Session;
use blockade_engine::traffic::{Axis, Car, Level, Move};

use super::controls::{Controls, Help, Reply};
use super::input::{Input, Spot, cycled, finger, heading, nearest};
use crate::draw::Scene;
use crate::draw::traffic::TrafficScene;

#[derive(Default)]
pub struct TrafficControls {
    car: usize,
    /// Where the pointer took hold of the selected car, and that car's offset then.
    grip: Option<(Spot, u8)>,
    /// Where the pointer went down on no car, until that proves to be a tap or a drag.
    press: Option<Spot>,
}

impl TrafficControls {
    /// Drives the selected car toward `offset` in its lane, as far as it can go. If the last move
    /// was this car's too, the two become one, so that driving cell by cell costs nothing extra.
    fn drive(&self, session: &mut Session<Level>, offset: i32) -> Reply {
        let (piece, car) = (self.car, session.state()[self.car]);
        let own = |session: &Session<Level>| {
            session.legal_moves().into_iter().filter(move |step| step.piece == piece)
        };
        let now = i32::from(car.offset());
        let ends = own(session).map(|step| end(car, step)).chain([now]);
        let goal = ends.min_by_key(|end| end.abs_diff(offset))?;
        if goal == now {
            return (offset != now && self.grip.is_none()).then(|| "That way is blocked.".into());
        }
        if session.history().last().is_some_and(|last| last.piece == piece) {
            session.undo();
        }
        let from = session.state()[piece];
        let step = own(session).find(|&step| end(from, step) == goal)?;
        session.play(step).err().map(|refused| refused.to_string())
    }

    /// Takes hold of the car that is within `reach` cells of `spot`, if there is one.
    fn grasp(&mut self, cars: &[Car], spot: Spot, reach: f32) -> Option<()> {
        let cells =
            cars.iter().enumerate().flat_map(|(car, it)| it.cells().map(move |at| (car, at)));
        self.car = nearest(spot, reach, cells)?;
        self.grip = Some((spot, cars[self.car].offset()));
        Some(())
    }

    /// A tap on the selected car's lane drives it there.
    fn tap(&self, session: &mut Session<Level>, cell: Cell) -> Reply {
        let car = session.state()[self.car];
        let tapped = Car { at: cell, ..car };
        if tapped.lane() != car.lane() || !session.level().board.contains(cell) {
            return None;
        }
        let body = if heading(car.at, cell) == car.axis.forward() { car.length - 1 } else { 0 };
        self.drive(session, i32::from(tapped.offset() - body))
    }

    /// A drag moves the car that it starts on or just beside.
    fn drag(&mut self, session: &mut Session<Level>, spot: Spot) -> Reply {
        let board = &session.level().board;
        if let Some(press) = self.press.take_if(|press| spot.swipe_from(*press, board).is_some()) {
            self.grasp(session.state(), press, finger(board) / 2.0);
        }
        let ((grip, from), forward) = (self.grip?, session.state()[self.car].axis.forward());
        self.drive(session, (f32::from(from) + spot.beyond(grip, forward)).round() as i32)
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

/// The offset in its lane at which `step` leaves `car`.
fn end(car: Car, step: Move) -> i32 {
    let sign = if step.dir == car.axis.forward() { 1 } else { -1 };
    i32::from(car.offset()) + sign * i32::from(step.steps)
}

impl Controls for TrafficControls {
    type Level = Level;

    const HELP: Help = Help {
        keys: &[
            ["arrows", "drive or change car"],
            ["space", "next car"],
            ["shift+letter", "pick a car"],
        ],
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
                self.grip = None;
                self.press = self.grasp(cars, spot, 0.0).is_none().then_some(spot);
            }
            Input::Point(spot) => return self.drag(session, spot),
            Input::Release => {
                self.grip = None;
                let press = self.press.take()?;
                return self.tap(session, press.cell());
            }
            _ => {}
        }
        None
    }

    /// Driving the last car further is free, so that is the best move whenever it is a good one.
    fn hint(session: &mut Session<Level>) -> Option<Move> {
        let (hint, left) = (session.hint()?, session.distance().solved()?);
        let last = session.history().last().map(|last| last.piece).filter(|&it| it != hint.piece);
        for step in session.legal_moves().into_iter().filter(|step| Some(step.piece) == last) {
            session.play(step).ok()?;
            let distance = session.distance();
            session.undo();
            match distance {
                Outcome::Solved(distance) if distance < left => return Some(step),
                Outcome::GaveUp => break,
                _ => {}
            }
        }
        Some(hint)
    }

    fn play(&mut self, session: &mut Session<Level>, step: Move) {
        self.car = step.piece;
        self.drive(session, end(session.state()[step.piece], step));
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
        (self.grip, self.press) = (None, None);
    }
}
