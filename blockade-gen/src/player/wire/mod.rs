//! The controls of a wire level.

mod laying;
mod story;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Session;
use blockade_engine::wire::{Action, Level, Part, Placement, Run};

use self::laying::own_part;
pub use self::story::story;
use super::active::{Controls, Help, Reply};
use super::input::{Input, cycled, heading};
use crate::draw::wire::WireScene;
use crate::draw::{Scene, words};

#[derive(Default)]
pub struct WireControls {
    cursor: Option<Cell>,
    /// The place in the stock of the part in hand. The one after the last is the eraser.
    slot: usize,
    /// Quarter turns of the part in hand, from facing right as the stock shows it.
    turns: usize,
    /// The cells that the pointer has crossed since it went down.
    stroke: Vec<Cell>,
    /// Whether it has left its first cell, even if only to come back.
    dragged: bool,
    /// The last run, with how many of its steps are shown. One more than it has shows its end.
    run: Option<(Run, usize)>,
}

impl WireControls {
    fn hand(&self, level: &Level) -> Option<(Part, Dir)> {
        let (part, _) = level.inventory.iter().nth(self.slot)?;
        Some((part, Dir::ALL[(self.turns + 1) % 4]))
    }

    const fn face(&mut self, facing: Dir) {
        self.turns = facing as usize + 3;
    }

    /// Makes the player's part on `at` be `wanted`.
    fn set(&mut self, session: &mut Session<Level>, at: Cell, wanted: Option<Placement>) -> Reply {
        let refusal = laying::set(session, at, wanted).err();
        self.refresh(session);
        refusal.map(words::sentence)
    }

    /// Does what the hand does: places its part, or erases.
    fn apply(&mut self, session: &mut Session<Level>, at: Cell) -> Reply {
        let wanted = self.hand(session.level()).map(|(part, dir)| Placement::new(at, part, dir));
        let reply = self.set(session, at, wanted);
        let left = session.level().stock_left(session.state());
        if wanted.is_some_and(|placed| left[placed.part] == 0) {
            let spare = session.level().inventory.iter().position(|(part, _)| left[part] > 0);
            self.slot = spare.unwrap_or(self.slot);
        }
        reply
    }

    fn turn(&mut self, session: &mut Session<Level>, at: Cell) -> Reply {
        let Some(own) = own_part(session, at) else {
            self.turns += 1;
            return None;
        };
        self.set(session, at, Some(Placement { facing: own.facing.clockwise(), ..own }))
    }

    /// Follows the pointer to `cell`, and turns the part in hand to suit its neighbours there.
    fn hover(&mut self, session: &Session<Level>, cell: Cell) {
        if self.cursor.replace(cell) != Some(cell)
            && let Some((part, facing)) = self.hand(session.level())
        {
            self.face(laying::best_facing(session, Placement::new(cell, part, facing)));
        }
    }

    /// Draws wire along the stroke as far as `to`. Going back over it rubs it out.
    fn draw(&mut self, session: &mut Session<Level>, to: Cell) -> Reply {
        let mut reply = None;
        while let Some(&head) = self.stroke.last().filter(|&&head| head != to) {
            let next = head.step(heading(head, to));
            let before = self.stroke.iter().rev().nth(1).copied();
            self.stroke.push(next);
            self.dragged = true;
            if self.hand(session.level()).is_none() {
                self.set(session, head, None);
                self.set(session, next, None);
            } else if before == Some(next) {
                self.stroke.truncate(self.stroke.len() - 2);
                if laying::is_free_for_wire(session, next) {
                    self.set(session, next, None);
                }
            } else if let Some(wire) = laying::wire(session, head, [before, Some(next)]) {
                reply = self.set(session, head, Some(wire)).or(reply);
            }
        }
        reply
    }

    fn release(&mut self, session: &mut Session<Level>) -> Reply {
        match std::mem::take(&mut self.stroke)[..] {
            [] => None,
            [_] if self.dragged => None,
            [at] if self.hand(session.level()).is_some() && own_part(session, at).is_some() => {
                self.turn(session, at)
            }
            [at] => self.apply(session, at),
            [.., before, last] => {
                self.hand(session.level())?;
                let wire = laying::wire(session, last, [Some(before), None])?;
                self.set(session, last, Some(wire))
            }
        }
    }

    fn tick(&mut self) -> Reply {
        let (run, shown) = self.run.as_mut().filter(|(run, shown)| *shown <= run.steps.len())?;
        *shown += 1;
        (*shown > run.steps.len() && !run.is_won()).then(|| words::sentence(run.verdict))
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
            self.run = None;
        }
        match input {
            Input::Arrow(dir) if level.board.contains(cursor.step(dir)) => {
                self.cursor = Some(cursor.step(dir));
            }
            Input::Cycle(forward) if kinds > 0 => self.slot = cycled(self.slot, kinds, forward),
            Input::Pick(slot) if slot <= kinds => self.slot = slot,
            Input::Place => return self.apply(session, cursor),
            Input::Turn => return self.turn(session, cursor),
            Input::Erase => return self.set(session, cursor, None),
            Input::Run => self.run = Some((level.run(session.state()), 0)),
            Input::Tick => return self.tick(),
            Input::Press(spot) if level.board.contains(spot.cell()) => {
                self.hover(session, spot.cell());
                (self.stroke, self.dragged) = (vec![spot.cell()], false);
            }
            Input::Point(spot) if level.board.contains(spot.cell()) => {
                self.hover(session, spot.cell());
                return self.draw(session, spot.cell());
            }
            Input::Release => return self.release(session),
            _ => {}
        }
        None
    }

    fn suggest(&mut self, level: &Level, action: Action) -> String {
        self.run = None;
        match action {
            Action::Place(Placement { at, part, facing }) => {
                self.cursor = Some(at);
                self.slot = level.inventory.iter().position(|it| it.0 == part).unwrap_or_default();
                self.face(facing);
                let gate =
                    if matches!(part, Part::Not | Part::And | Part::Or) { " gate" } else { "" };
                format!("Place one {part}{gate} at the cursor")
            }
            Action::Take(at) => {
                self.cursor = Some(at);
                "Erase the part at the cursor".into()
            }
        }
    }

    fn scene<'a>(&self, session: &'a Session<Level>, hint: Option<Action>) -> Scene<'a> {
        let mut scene = WireScene::new(session.level());
        scene.placed.clone_from(session.state());
        (scene.hand, scene.running) = (self.hand(session.level()), self.is_running());
        (scene.cursor, scene.editing) = (self.cursor, !session.is_won() && !scene.running);
        // A hint stays where it is while the pointer makes its way there.
        match hint {
            Some(Action::Place(Placement { at, part, facing })) => {
                (scene.cursor, scene.hand) = (Some(at), Some((part, facing)));
            }
            Some(Action::Take(at)) => scene.cursor = Some(at),
            None => {}
        }
        if let Some((run, shown)) = &self.run {
            scene.sparks = run.steps.iter().take(*shown).cloned().collect();
            scene.fault = run.verdict.cell().filter(|_| !scene.running);
        }
        Scene::Wire(scene)
    }

    /// A circuit that works runs by itself.
    fn refresh(&mut self, session: &Session<Level>) {
        let level = session.level();
        let first = level.sources[0].at.step(level.sources[0].facing);
        let start = if level.board.contains(first) { first } else { level.sources[0].at };
        self.cursor.get_or_insert(start);
        self.run = Some((level.run(session.state()), 0)).filter(|(run, _)| run.is_won());
        if self.run.is_some() {
            self.stroke.clear();
        }
    }

    fn are_one(first: Action, second: Action) -> bool {
        matches!((first, second), (Action::Take(at), Action::Place(new)) if new.at == at)
    }

    fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|(run, shown)| *shown <= run.steps.len())
    }
}
