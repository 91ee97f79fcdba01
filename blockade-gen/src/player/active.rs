//! One level in play: what all families share, over each family's own controls.

use blockade_engine::search::{Budget, Outcome};
use blockade_engine::session::Session;
use serde::Deserialize;
use serde_json::Value;

use super::controls::{Action, Controls, Help, Reply};
use super::input::Input;
use super::timeline::Timeline;
use crate::draw::Scene;

/// The work that a hint may take: a few seconds at worst, since the player waits for it.
pub const HINT_WORK: u64 = 20_000_000;

pub struct ActiveLevel<C: Controls> {
    session: Session<C::Level>,
    timeline: Timeline<Action<C>>,
    controls: C,
    hint: Option<Action<C>>,
    /// Whether the pointer is down. What it does becomes one step when it comes up.
    is_pressed: bool,
}

/// An [`ActiveLevel`] of any family.
pub trait AnyLevel {
    fn key(&self, key: &str) -> Option<Input>;
    fn input(&mut self, input: Input) -> Reply;
    fn scene(&self) -> Scene<'_>;
    fn goal(&self) -> String;
    fn progress(&self) -> Progress;
    /// The actions that [`ActiveLevel::new`] goes on from.
    fn position(&self) -> Vec<Value>;
}

/// How a game stands.
pub struct Progress {
    pub moves: usize,
    /// The hints shown since the last reset.
    pub hints: u32,
    pub won: bool,
    pub running: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub help: Help,
}

impl<C: Controls> ActiveLevel<C> {
    /// Goes on from as much of a stored position as can be played.
    pub fn new(level: &C::Level, position: &[Value], hints: u32) -> Self {
        let mut session = Session::new(level.clone()).with_budget(Budget::new(HINT_WORK));
        let play = |action| session.play(Deserialize::deserialize(action).ok()?).ok().map(drop);
        position.iter().try_for_each(play);
        let (timeline, mut controls) = (Timeline::new(session.history(), hints), C::default());
        controls.refresh(&session);
        Self { session, timeline, controls, hint: None, is_pressed: false }
    }

    fn act(&mut self, input: Input) -> Reply {
        let hint = if input.is_passive() { self.hint } else { self.hint.take() };
        match (input, hint) {
            (Input::Undo, _) => drop(self.timeline.undo()),
            (Input::Redo, _) => self.timeline.redo(),
            (Input::Reset, _) => self.timeline.reset(),
            (Input::Cancel, _) => {}
            (Input::Hint, Some(hint)) => {
                self.controls.play(&mut self.session, hint);
                self.timeline.commit(self.session.history());
            }
            (Input::Hint, None) => return self.advise(),
            _ if self.session.is_won() && input != Input::Tick => return None,
            _ => return self.controls.input(&mut self.session, input),
        }
        self.timeline.restore(&mut self.session);
        self.controls.refresh(&self.session);
        None
    }

    fn advise(&mut self) -> Reply {
        let left = match self.session.distance() {
            Outcome::Solved(0) => return None,
            Outcome::Solved(left) => left,
            Outcome::Unsolvable if self.session.history().is_empty() => {
                return Some("This level cannot be won.".into());
            }
            Outcome::Unsolvable => return Some("No win is left from here: undo or reset.".into()),
            Outcome::GaveUp => return Some("This position is too large for a hint.".into()),
        };
        let hint = *self.hint.insert(C::hint(&mut self.session)?);
        self.timeline.count_hint();
        let advice = self.controls.suggest(self.session.level(), hint);
        Some(format!("{advice} ({left} to go). Another hint plays it."))
    }
}

impl<C: Controls> AnyLevel for ActiveLevel<C> {
    fn key(&self, key: &str) -> Option<Input> {
        C::key(key).or_else(|| Input::of_key(key))
    }

    fn input(&mut self, input: Input) -> Reply {
        if input == Input::Cancel && !self.is_pressed {
            return None;
        }
        if !input.is_passive() && input != Input::Cancel {
            self.timeline.commit(self.session.history());
            // It ends any gesture, whose release may never come.
            if self.is_pressed {
                self.controls.refresh(&self.session);
            }
        }
        let (before, played) = (self.session.state().clone(), self.session.history().len());
        let reply = self.act(input);
        self.is_pressed = match input {
            _ if self.session.is_won() => false,
            Input::Press(_) => true,
            Input::Point(_) | Input::Tick => self.is_pressed,
            _ => false,
        };
        if !self.is_pressed {
            self.timeline.commit(self.session.history());
        }
        let played = match self.session.history().get(played..) {
            Some(&[action]) => Some(action),
            _ => None,
        };
        self.controls.follow(input, before, played);
        reply
    }

    fn scene(&self) -> Scene<'_> {
        self.controls.scene(&self.session, self.hint)
    }

    fn goal(&self) -> String {
        C::goal(self.session.level())
    }

    fn progress(&self) -> Progress {
        Progress {
            moves: self.session.moves(),
            hints: self.timeline.hints(),
            won: self.session.is_won(),
            running: self.controls.is_running(),
            can_undo: self.timeline.can_undo() || !self.session.history().is_empty(),
            can_redo: self.timeline.can_redo(),
            help: C::HELP,
        }
    }

    fn position(&self) -> Vec<Value> {
        C::position(&self.session).iter().filter_map(|it| serde_json::to_value(it).ok()).collect()
    }
}
