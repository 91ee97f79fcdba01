//! What a family must say to be played.

use blockade_engine::session::{Game, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::input::Input;
use crate::draw::Scene;

/// What to tell the player, if anything. It names only what the screen shows.
pub type Reply = Option<String>;

pub type Action<C> = <<C as Controls>::Level as Game>::Action;
type State<C> = <<C as Controls>::Level as Game>::State;

/// How to play a family.
pub struct Help {
    /// Its own keys, each with what it does.
    pub keys: &'static [[&'static str; 2]],
    /// What to do with a mouse or a finger.
    pub gestures: &'static str,
}

/// How a family turns input into moves.
pub trait Controls: Default {
    type Level: Game<Action: PartialEq + Serialize + DeserializeOwned> + Clone;

    const HELP: Help;

    /// What wins, for a level that has no text of its own.
    fn goal(level: &Self::Level) -> String;

    /// What a key does in this family alone.
    fn key(key: &str) -> Option<Input>;

    fn input(&mut self, session: &mut Session<Self::Level>, input: Input) -> Reply;

    /// The action that a hint shows.
    fn hint(session: &mut Session<Self::Level>) -> Option<Action<Self>> {
        session.hint()
    }

    /// Selects what `action` needs, and describes it.
    fn suggest(&mut self, level: &Self::Level, action: Action<Self>) -> String;

    /// Plays a hint as the player would have.
    fn play(&mut self, session: &mut Session<Self::Level>, action: Action<Self>) {
        session.play(action).ok();
    }

    /// The actions to store, which bring the level back to where it stands.
    fn position(session: &Session<Self::Level>) -> Vec<Action<Self>> {
        session.history().to_vec()
    }

    fn scene<'a>(&self, session: &'a Session<Self::Level>, hint: Option<Action<Self>>)
    -> Scene<'a>;

    /// Drops any gesture, and catches up with a state that is new or was changed from outside.
    fn refresh(&mut self, session: &Session<Self::Level>);

    /// Hears of each input once it is dealt with: the state before it, and the action that it
    /// played, if it played one.
    fn follow(&mut self, _input: Input, _before: State<Self>, _played: Option<Action<Self>>) {}

    fn is_running(&self) -> bool {
        false
    }
}
