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
    /// The start, then the state after each action, with whether it wins. Those past `played` were
    /// undone.
    states: Vec<(G::State, bool)>,
    actions: Vec<G::Action>,
    played: usize,
    guide: G::Guide,
    budget: Budget,
    ends_at_win: bool,
}

impl<G: Game> Session<G> {
    /// Starts playing `level`. Nothing is searched until a hint, a distance or par is asked for.
    pub fn new(level: G) -> Self {
        let states = vec![judged(&level, level.start())];
        let (guide, budget) = Default::default();
        Self { level, states, actions: Vec::new(), played: 0, guide, budget, ends_at_win: true }
    }

    /// Sets the work that each hint may take.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets whether play may go on after a win, which it usually may not.
    pub fn past_win(self, allowed: bool) -> Self {
        Self { ends_at_win: !allowed, ..self }
    }

    /// The level being played.
    pub fn level(&self) -> &G {
        &self.level
    }

    /// The current state.
    pub fn state(&self) -> &G::State {
        &self.states[self.played].0
    }

    /// The actions that led to the current state.
    pub fn history(&self) -> &[G::Action] {
        &self.actions[..self.played]
    }

    /// The actions that were undone, in the order in which [`Session::redo`] plays them.
    pub fn undone(&self) -> &[G::Action] {
        &self.actions[self.played..]
    }

    /// What can be played now: nothing, once the level is won.
    pub fn legal_moves(&self) -> Vec<G::Action> {
        if self.is_over() { Vec::new() } else { self.level.actions(self.state()) }
    }

    /// Plays `action`, forgetting anything that was undone, and says what happened.
    pub fn play(&mut self, action: G::Action) -> Result<Vec<G::Event>, Refused<G::Illegal>> {
        if self.is_over() {
            return Err(Refused::Won);
        }
        let mut state = self.state().clone();
        let events = self.level.play(&mut state, action).map_err(Refused::Illegal)?;
        self.actions.truncate(self.played);
        self.actions.push(action);
        self.played += 1;
        self.states.truncate(self.played);
        self.states.push(judged(&self.level, state));
        Ok(events)
    }

    /// Takes back the last action and returns it, if there is one.
    pub fn undo(&mut self) -> Option<G::Action> {
        self.played = self.played.checked_sub(1)?;
        Some(self.actions[self.played])
    }

    /// Undoes up to `count` actions, and says what changed, for a game that follows events.
    pub fn take_back(&mut self, count: usize) -> Vec<G::Event> {
        let now = &self.states[self.played].0;
        self.played = self.played.saturating_sub(count);
        self.level.going_back(now, self.state())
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
        self.states[self.played].1
    }

    fn is_over(&self) -> bool {
        self.ends_at_win && self.is_won()
    }

    /// The moves made, to set against [`Session::par`].
    pub fn moves(&self) -> usize {
        self.level.moves_made(self.state(), self.played)
    }

    /// The level's optimum.
    pub fn par(&mut self) -> Outcome<usize> {
        self.step_from(0).map(|(distance, _)| distance)
    }

    /// The fewest further actions that win.
    pub fn distance(&mut self) -> Outcome<usize> {
        self.first_step().map(|(distance, _)| distance)
    }

    /// The next action of a shortest win. `None` if the level is won or no win was found;
    /// [`Session::distance`] tells which.
    pub fn hint(&mut self) -> Option<G::Action> {
        self.first_step().solved()?.1
    }

    /// The distance and the hint at once.
    pub fn first_step(&mut self) -> Outcome<(usize, Option<G::Action>)> {
        self.step_from(self.played)
    }

    /// Every action of a shortest win from here.
    pub fn way_to_win(&mut self) -> Outcome<Vec<G::Action>> {
        self.level.way_to_win(&self.states[self.played].0, &mut self.guide, &mut { self.budget })
    }

    /// Whether it is proven that only undoing or resetting can still lead to a win.
    pub fn is_stuck(&mut self) -> bool {
        self.distance() == Outcome::Unsolvable
    }

    fn step_from(&mut self, played: usize) -> Outcome<(usize, Option<G::Action>)> {
        self.level.first_step(&self.states[played].0, &mut self.guide, &mut { self.budget })
    }
}

fn judged<G: Game>(level: &G, state: G::State) -> (G::State, bool) {
    let is_won = level.is_won(&state);
    (state, is_won)
}
