//! The controls of a wire level.

mod laying;
mod stroke;
mod words;

use blockade_engine::grid::Cell;
use blockade_engine::session::Session;
use blockade_engine::wire::{Action, Level, Part, Placement, Run};

use self::laying::{is_wire, own_part};
use self::stroke::{Stall, Stroke};
use super::controls::{Controls, Help, Reply};
use super::input::{Input, cycled};
use crate::draw::Scene;
use crate::draw::wire::WireScene;

#[derive(Default)]
pub struct WireControls {
    cursor: Option<Cell>,
    /// The place in the stock of the part in hand. The one after the last is the eraser.
    slot: usize,
    /// Whether the player has chosen that part since last placing one.
    is_chosen: bool,
    /// A way to lie that the player or a hint gave the part. Elsewhere it suits its neighbours.
    turned: Option<Placement>,
    /// Whether a hint holds the cursor, while the pointer makes its way there.
    is_held: bool,
    /// Where the last part went, which a tap turns even if the hand has gone on to another kind.
    placed: Option<Cell>,
    stroke: Option<Stroke>,
    /// Where a stroke ran out of stock.
    stall: Option<Cell>,
    /// The last run, with how many of its steps are shown. One more than it has shows its end.
    run: Option<(Run, usize)>,
}

impl WireControls {
    fn hand(&self, level: &Level) -> Option<Part> {
        level.inventory.iter().nth(self.slot).map(|(part, _)| part)
    }

    /// The part in hand as it would lie on `at`. The ghost shows this, and placing places it.
    fn preview(&self, session: &Session<Level>, at: Cell) -> Option<Placement> {
        let part = self.hand(session.level())?;
        let turned = self.turned.filter(|it| (it.at, it.part) == (at, part));
        turned.or_else(|| Some(laying::fitted(session, at, part)))
    }

    /// Whether a tap on `at` turns the part there, rather than put the one in hand in its place.
    fn tap_turns(&self, session: &Session<Level>, at: Cell) -> bool {
        let Some((own, hand)) = own_part(session, at).zip(self.hand(session.level())) else {
            return false;
        };
        let is_meant =
            self.is_chosen || is_wire(own.part) && !is_wire(hand) && self.placed != Some(at);
        own.part == hand || !is_meant || session.level().stock_left(session.state())[hand] == 0
    }

    /// Makes the player's part on `at` be `wanted`.
    fn set(&mut self, session: &mut Session<Level>, at: Cell, wanted: Option<Placement>) -> Reply {
        let refusal = laying::set(session, at, wanted).err();
        self.refresh(session);
        refusal.map(words::refusal)
    }

    /// Does what the hand does: places its part, or erases.
    fn apply(&mut self, session: &mut Session<Level>, at: Cell) -> Reply {
        let wanted = self.preview(session, at);
        let refusal = self.set(session, at, wanted);
        if refusal.is_none() {
            (self.placed, self.is_chosen) = (Some(at), false);
        }
        self.refill(session);
        refusal
    }

    /// Takes another kind of part in hand, if none of this one is left.
    fn refill(&mut self, session: &Session<Level>) {
        let (level, left) = (session.level(), session.level().stock_left(session.state()));
        if self.hand(level).is_some_and(|part| left[part] == 0) {
            let spare = level.inventory.iter().position(|(part, _)| left[part] > 0);
            (self.slot, self.is_chosen) = (spare.unwrap_or(self.slot), false);
        }
    }

    fn turn(&mut self, session: &mut Session<Level>, at: Cell) -> Reply {
        let turned = |part: Placement| Placement { facing: part.facing.clockwise(), ..part };
        match own_part(session, at) {
            Some(own) => return self.set(session, at, Some(turned(own))),
            None => self.turned = self.preview(session, at).map(turned),
        }
        None
    }

    fn point(&mut self, session: &mut Session<Level>, cell: Cell) -> Reply {
        if !self.is_held {
            self.cursor = Some(cell);
        }
        let (is_eraser, before) = (self.hand(session.level()).is_none(), session.history().len());
        let stroke = self.stroke.as_mut()?;
        let drawn = if is_eraser {
            stroke.erase(session, cell);
            Ok(())
        } else {
            stroke.draw(session, cell)
        };
        if session.history().len() != before {
            self.stall = None;
        }
        self.follow_stroke(session, drawn)
    }

    fn release(&mut self, session: &mut Session<Level>) -> Reply {
        let stroke = self.stroke.take()?;
        match stroke.tapped() {
            Some(at) if self.tap_turns(session, at) => self.turn(session, at),
            Some(at) => self.apply(session, at),
            None => {
                let finished = stroke.finish(session);
                self.follow_stroke(session, finished)
            }
        }
    }

    fn follow_stroke(&mut self, session: &Session<Level>, drawn: Result<(), Stall>) -> Reply {
        if session.is_won() {
            self.refresh(session);
        }
        let (at, why) = drawn.err()?;
        self.stall = Some(at);
        Some(format!("{} The wire stops at the mark.", words::refusal(why)))
    }

    fn tick(&mut self) -> Reply {
        let (run, shown) = self.run.as_mut().filter(|(run, shown)| *shown <= run.steps.len())?;
        *shown += 1;
        words::failure(run.verdict).filter(|_| *shown > run.steps.len())
    }
}

impl Controls for WireControls {
    type Level = Level;

    const HELP: Help = Help {
        keys: &[
            ["arrows", "cursor"],
            ["+ -", "pick a part"],
            ["t", "turn"],
            ["space", "place"],
            ["x", "erase"],
            ["enter", "run"],
        ],
        gestures: "Drag to draw wire. Tap to place the chosen part, and again to turn it.",
    };

    fn goal(_level: &Level) -> String {
        "Feed every receiver its own current and signal, leaving no loose end.".into()
    }

    fn key(key: &str) -> Option<Input> {
        Some(match key.to_ascii_lowercase().as_str() {
            " " => Input::Place,
            "t" => Input::Turn,
            "x" | "backspace" | "delete" => Input::Erase,
            "enter" => Input::Run,
            digit => Input::Pick(digit.parse::<usize>().ok()?.checked_sub(1)?),
        })
    }

    fn input(&mut self, session: &mut Session<Level>, input: Input) -> Reply {
        let (level, cursor) = (session.level(), self.cursor?);
        let kinds = level.inventory.iter().count();
        if !input.is_passive() {
            // The pointer may go by way of the stock, to pick the part that a hint names.
            self.is_held &= input == Input::Pick(self.slot);
            (self.run, self.stall) = (None, None);
        }
        match input {
            Input::Arrow(dir) if level.board.contains(cursor.step(dir)) => {
                self.cursor = Some(cursor.step(dir));
            }
            Input::Cycle(forward) if kinds > 0 => {
                (self.slot, self.is_chosen) =
                    (cycled(self.slot.min(kinds - 1), kinds, forward), true);
            }
            Input::Pick(slot) if slot <= kinds => (self.slot, self.is_chosen) = (slot, true),
            Input::Place => return self.apply(session, cursor),
            Input::Turn => return self.turn(session, cursor),
            Input::Erase => return self.set(session, cursor, None),
            Input::Run => self.run = Some((level.run(session.state()), 0)),
            Input::Tick => return self.tick(),
            Input::Press(spot) if level.board.contains(spot.cell()) => {
                (self.cursor, self.stroke) = (Some(spot.cell()), Some(Stroke::new(spot.cell())));
            }
            Input::Point(spot) if level.board.contains(spot.cell()) => {
                return self.point(session, spot.cell());
            }
            Input::Release => return self.release(session),
            _ => {}
        }
        None
    }

    fn suggest(&mut self, level: &Level, action: Action) -> String {
        let (at, placed) = match action {
            Action::Place(placed) => (placed.at, Some(placed)),
            Action::Take(at) => (at, None),
        };
        let is_other = |&(part, _): &(Part, _)| placed.is_none_or(|it| it.part != part);
        self.slot = level.inventory.iter().take_while(is_other).count();
        (self.cursor, self.turned, self.is_held) = (Some(at), placed, true);
        (self.run, self.stall) = (None, None);
        words::advice(action)
    }

    /// The parts as they lie, without those that came and went.
    fn position(session: &Session<Level>) -> Vec<Action> {
        session.state().iter().copied().map(Action::Place).collect()
    }

    fn scene<'a>(&self, session: &'a Session<Level>, _hint: Option<Action>) -> Scene<'a> {
        let (level, mut scene) = (session.level(), WireScene::new(session.level()));
        scene.placed.clone_from(session.state());
        (scene.cursor, scene.running, scene.fault) = (self.cursor, self.is_running(), self.stall);
        (scene.editing, scene.hinted) = (!session.is_won() && !scene.running, self.is_held);
        let preview = self.cursor.and_then(|at| self.preview(session, at));
        scene.hand = preview.map(|it| (it.part, it.facing));
        let is_drawing = self.stroke.as_ref().is_some_and(|stroke| stroke.tapped().is_none());
        scene.ghost = preview.filter(|it| {
            let is_idle = scene.editing && self.run.is_none() && !is_drawing;
            is_idle && !self.tap_turns(session, it.at) && laying::check(session, *it).is_ok()
        });
        match &self.run {
            Some((run, shown)) => {
                scene.sparks = run.steps.iter().take(*shown).cloned().collect();
                scene.fault = run.verdict.cell().filter(|_| !scene.running);
            }
            None => scene.sparks = level.probe(session.state()),
        }
        Scene::Wire(scene)
    }

    /// A circuit that works runs by itself.
    fn refresh(&mut self, session: &Session<Level>) {
        let level = session.level();
        let first = level.sources[0].at.step(level.sources[0].facing);
        let start = if level.board.contains(first) { first } else { level.sources[0].at };
        if self.cursor.is_none() {
            self.cursor = Some(start);
            self.refill(session);
        }
        (self.stroke, self.stall, self.turned, self.is_held) = (None, None, None, false);
        self.run = Some((level.run(session.state()), 0)).filter(|(run, _)| run.is_won());
    }

    fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|(run, shown)| *shown <= run.steps.len())
    }
}
