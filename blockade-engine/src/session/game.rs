//! What a session needs of a level.

use crate::search::{Budget, Outcome};

/// A level that can be played. Each family's `Level` implements this, and so does any
/// [`Puzzle`](crate::search::Puzzle); games use a [`Session`](super::Session).
pub trait Game {
    /// Everything that changes during play.
    type State: Clone;
    /// What the player does. In ice and traffic it is a move; in wire, placing or taking a part.
    type Action: Copy;
    /// Something that happened, for a game to animate.
    type Event;
    /// Why an action cannot be played.
    type Illegal: std::error::Error;
    /// What the first hint works out and later ones reuse.
    type Guide: Default;

    /// The state in which play begins.
    fn start(&self) -> Self::State;

    /// Every action that [`Game::play`] accepts.
    fn actions(&self, state: &Self::State) -> Vec<Self::Action>;

    /// Applies `action` and says what happened. An illegal action leaves `state` as it was.
    fn play(
        &self,
        state: &mut Self::State,
        action: Self::Action,
    ) -> Result<Vec<Self::Event>, Self::Illegal>;

    /// The same without the events, for a level where they are dear.
    fn apply(&self, state: &mut Self::State, action: Self::Action) -> Result<(), Self::Illegal> {
        self.play(state, action).map(drop)
    }

    /// What a game has to change to show `earlier` again, where it shows `now`.
    fn going_back(&self, _now: &Self::State, _earlier: &Self::State) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Whether `state` wins the level.
    fn is_won(&self, state: &Self::State) -> bool;

    /// The actions of a shortest win from `state`.
    fn way_to_win(
        &self,
        state: &Self::State,
        guide: &mut Self::Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Self::Action>>;

    /// The length of that way and its first action, for a level where the rest is dear.
    fn first_step(
        &self,
        state: &Self::State,
        guide: &mut Self::Guide,
        budget: &mut Budget,
    ) -> Outcome<(usize, Option<Self::Action>)> {
        self.way_to_win(state, guide, budget).map(|way| (way.len(), way.first().copied()))
    }

    /// The count to set against par, once `played` actions have led to `state`.
    fn moves_made(&self, _state: &Self::State, played: usize) -> usize {
        played
    }
}
