//! Playing a level of any family: moves, undo, hints and events.

mod any_puzzle;
mod game;
mod replay;

pub use any_puzzle::{IllegalMove, Moved};
pub use game::Game;
pub use replay::{ReplayError, replay};

use crate::search::{Budget, Outcome};

/// Why a [`Session`] did not play an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused<E> {
    /// A win ends the session, until it is undone or reset.
    #[error("the level is already won")]
    Won,
    /// The rules forbid the action.
    #[error(transparent)]
    Illegal(E),
}

/// One player's game of one level, with its history. The level is of a built-in family, or is any
/// [`Puzzle`](crate::search::Puzzle) that can be cloned.
pub struct Session<G: Game> {
    level: G,
    /// The start, then the state after each action. Those past `played` were undone.
    states: Vec<G::State>,
    actions: Vec<G::Action>,
    played: usize,
    guide: G::Guide,
    budget: Budget,
}

impl<G: Game> Session<G> {
    /// Starts playing `level`. Nothing is searched until a hint, a distance or par is asked for.
    pub fn new(level: G) -> Self {
        let states = vec![level.start()];
        let (guide, budget) = Default::default();
        Self { level, states, actions: Vec::new(), played: 0, guide, budget }
    }

    /// Sets the work that each hint may take.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The level being played.
    pub fn level(&self) -> &G {
        &self.level
    }

    /// The current state.
    pub fn state(&self) -> &G::State {
        &self.states[self.played]
    }

    /// The actions that led to the current state.
    pub fn history(&self) -> &[G::Action] {
        &self.actions[..self.played]
    }

    /// What can be played now: nothing, once the level is won.
    pub fn legal_moves(&self) -> Vec<G::Action> {
        if self.is_won() { Vec::new() } else { self.level.actions(self.state()) }
    }

    /// Plays `action`, forgetting anything that was undone, and says what happened.
    pub fn play(&mut self, action: G::Action) -> Result<Vec<G::Event>, Refused<G::Illegal>> {
        if self.is_won() {
            return Err(Refused::Won);
        }
        let mut state = self.state().clone();
        let events = self.level.play(&mut state, action).map_err(Refused::Illegal)?;
        self.actions.truncate(self.played);
        self.actions.push(action);
        self.played += 1;
        self.states.truncate(self.played);
        self.states.push(state);
        Ok(events)
    }

    /// Takes back the last action and returns it, if there is one.
    pub fn undo(&mut self) -> Option<G::Action> {
        self.played = self.played.checked_sub(1)?;
        Some(self.actions[self.played])
    }

    /// Plays the last undone action again and says what happened, if there is one.
    pub fn redo(&mut self) -> Option<Vec<G::Event>> {
        let action = *self.actions.get(self.played)?;
        let events = self.level.play(&mut self.state().clone(), action).ok()?;
        self.played += 1;
        Some(events)
    }

    /// Returns to the start. [`Session::redo`] can still replay what was played.
    pub fn reset(&mut self) {
        self.played = 0;
    }

    /// Whether the level is won.
    pub fn is_won(&self) -> bool {
        self.level.is_won(self.state())
    }

    /// The moves made, to set against [`Session::par`].
    pub fn moves(&self) -> usize {
        self.level.moves_made(self.state(), self.played)
    }

    /// The level's optimum.
    pub fn par(&mut self) -> Outcome<usize> {
        self.way_from(0).map(|way| way.len())
    }

    /// The fewest further actions that win.
    pub fn distance(&mut self) -> Outcome<usize> {
        self.way_from(self.played).map(|way| way.len())
    }

    /// The next action of a shortest win. `None` if the level is won or no win was found;
    /// [`Session::distance`] tells which.
    pub fn hint(&mut self) -> Option<G::Action> {
        self.way_from(self.played).solved()?.first().copied()
    }

    /// Whether it is proven that only undoing or resetting can still lead to a win.
    pub fn is_stuck(&mut self) -> bool {
        self.distance() == Outcome::Unsolvable
    }

    fn way_from(&mut self, played: usize) -> Outcome<Vec<G::Action>> {
        self.level.way_to_win(&self.states[played], &mut self.guide, &mut { self.budget })
    }
}
