//! One level in play: what all families share, over each family's own controls.

use blockade_engine::search::{Budget, Outcome};
use blockade_engine::session::{Game, Session};

use super::input::Input;
use crate::draw::Scene;

/// The work that a hint may take: a few seconds at worst, since the player waits for it.
const HINT_WORK: u64 = 20_000_000;

/// What to tell the player, if anything.
pub type Reply = Option<String>;

/// How to play a family.
pub struct Help {
    /// Its own keys, each with what it does.
    pub keys: &'static [[&'static str; 2]],
    /// What to do with a mouse or a finger.
    pub gestures: &'static str,
}

/// How a family turns input into moves.
pub trait Controls: Default {
    type Level: Game + Clone;

    const HELP: Help;

    /// What wins, for a level that has no text of its own.
    fn goal(level: &Self::Level) -> String;

    /// What a key does in this family alone.
    fn key(key: &str) -> Option<Input>;

    fn input(&mut self, session: &mut Session<Self::Level>, input: Input) -> Reply;

    /// Selects what `action` needs, and describes it.
    fn suggest(&mut self, level: &Self::Level, action: Action<Self>) -> String;

    fn scene<'a>(&self, session: &'a Session<Self::Level>, hint: Option<Action<Self>>)
    -> Scene<'a>;

    /// Catches up with a state that has changed, or is new.
    fn refresh(&mut self, _session: &Session<Self::Level>) {}

    /// Hears of each input once it is dealt with: the state before it, and the action that it
    /// played, if it played one.
    fn follow(&mut self, _input: Input, _before: State<Self>, _played: Option<Action<Self>>) {}

    /// Whether two actions in a row are one thing to undo.
    fn are_one(_first: Action<Self>, _second: Action<Self>) -> bool {
        false
    }

    fn is_running(&self) -> bool {
        false
    }
}

type Action<C> = <<C as Controls>::Level as Game>::Action;
type State<C> = <<C as Controls>::Level as Game>::State;

pub struct ActiveLevel<C: Controls> {
    session: Session<C::Level>,
    controls: C,
    hint: Option<Action<C>>,
}

/// An [`ActiveLevel`] of any family.
pub trait AnyLevel {
    fn key(&self, key: &str) -> Option<Input>;
    fn input(&mut self, input: Input) -> Reply;
    fn scene(&self) -> Scene<'_>;
    fn goal(&self) -> String;
    fn progress(&self) -> Progress;
}

/// How a game stands.
pub struct Progress {
    pub moves: usize,
    pub won: bool,
    pub running: bool,
    pub can_undo: bool,
    pub help: Help,
}

impl<C: Controls> ActiveLevel<C> {
    pub fn new(level: &C::Level) -> Self {
        let session = Session::new(level.clone()).with_budget(Budget::new(HINT_WORK));
        let mut controls = C::default();
        controls.refresh(&session);
        Self { session, controls, hint: None }
    }

    fn ends_in_a_pair(&self) -> bool {
        matches!(*self.session.history(), [.., first, second] if C::are_one(first, second))
    }

    fn undo(&mut self) {
        for _ in 0..=u8::from(self.ends_in_a_pair()) {
            self.session.undo();
        }
    }

    fn redo(&mut self) {
        self.session.redo();
        if self.session.redo().is_some() && !self.ends_in_a_pair() {
            self.session.undo();
        }
    }

    fn act(&mut self, input: Input) -> Reply {
        let hint = if input.is_passive() { self.hint } else { self.hint.take() };
        match (input, hint) {
            (Input::Undo, _) => self.undo(),
            (Input::Redo, _) => self.redo(),
            (Input::Reset, _) => self.session.reset(),
            (Input::Hint, Some(hint)) => drop(self.session.play(hint)),
            (Input::Hint, None) => return self.advise(),
            _ if self.session.is_won() && input != Input::Tick => return None,
            _ => return self.controls.input(&mut self.session, input),
        }
        self.controls.refresh(&self.session);
        None
    }

    fn advise(&mut self) -> Reply {
        let left = match self.session.distance() {
            Outcome::Solved(left) => left,
            Outcome::Unsolvable if self.session.history().is_empty() => {
                return Some("This level cannot be won.".into());
            }
            Outcome::Unsolvable => return Some("No win is left from here: undo or reset.".into()),
            Outcome::GaveUp => return Some("This position is too large for a hint.".into()),
        };
        let hint = *self.hint.insert(self.session.hint()?);
        let advice = self.controls.suggest(self.session.level(), hint);
        Some(format!("{advice} ({left} to go). Another hint plays it."))
    }
}

impl<C: Controls> AnyLevel for ActiveLevel<C> {
    fn key(&self, key: &str) -> Option<Input> {
        C::key(key).or_else(|| Input::of_key(key))
    }

    fn input(&mut self, input: Input) -> Reply {
        let (before, played) = (self.session.state().clone(), self.session.history().len());
        let reply = self.act(input);
        self.controls.follow(input, before, self.session.history().get(played).copied());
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
            won: self.session.is_won(),
            running: self.controls.is_running(),
            can_undo: !self.session.history().is_empty(),
            help: C::HELP,
        }
    }
}
