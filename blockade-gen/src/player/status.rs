//! What the screen says around the board.

use serde::Serialize;

/// What to show around the board. Its text is [printable](crate::draw::printable).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// Which level this is, from 0.
    pub index: usize,
    /// How many there are.
    pub total: usize,
    /// The level's number and name.
    pub title: String,
    /// Its chapter, family and band.
    pub about: String,
    /// What it tells the player, such as what a new mechanic does, or else its family's goal.
    pub text: String,
    /// `Moves` or `Parts`.
    pub unit: &'static str,
    /// How many have been used.
    pub moves: usize,
    /// The fewest that win, if that is known.
    pub par: Option<u32>,
    /// The fewest that the player has won with, without hints.
    pub best: Option<u32>,
    /// The stars earned, 1 to 3, once the level is won and any run has ended.
    pub stars: Option<u8>,
    /// Whether a hint has been shown since the last reset. A win then earns one star, and no best.
    pub helped: bool,
    /// Whether a run is under way, and needs [`Input::Tick`](super::Input::Tick).
    pub running: bool,
    /// Whether there is a move or a reset to undo.
    pub can_undo: bool,
    /// Whether there is one to redo.
    pub can_redo: bool,
    /// The answer to the last input, if any.
    pub message: String,
    /// The keys, each with what it does.
    pub keys: Vec<[&'static str; 2]>,
    /// How to play with a mouse or a finger.
    pub gestures: &'static str,
}

/// How well a level has been won, for a list of levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The stars of its best win, 0 where there is none.
    pub stars: u8,
    /// Whether every win of it had hints.
    pub helped: bool,
    /// Whether it was left part of the way through.
    pub begun: bool,
}
