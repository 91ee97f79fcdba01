//! Any puzzle of positions and moves can be played, with no more code.

use super::game::Game;
use crate::search::{Budget, Hints, Outcome, Puzzle};

/// The one event of a [`Puzzle`]'s move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moved<P> {
    /// The position before.
    pub from: P,
    /// The position after.
    pub to: P,
}

/// A move that [`Puzzle::moves`] does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules allow no such move here")]
pub struct IllegalMove;

impl<Z: Puzzle<Move: PartialEq> + Clone> Game for Z {
    type State = Z::Position;
    type Action = Z::Move;
    type Event = Moved<Z::Position>;
    type Illegal = IllegalMove;
    type Guide = Option<Hints<Z>>;

    fn start(&self) -> Z::Position {
        Puzzle::start(self)
    }

    fn actions(&self, position: &Z::Position) -> Vec<Z::Move> {
        let mut moves = Vec::new();
        self.moves(position, |step, _| moves.push(step));
        moves
    }

    fn play(
        &self,
        position: &mut Z::Position,
        step: Z::Move,
    ) -> Result<Vec<Self::Event>, IllegalMove> {
        let mut after = None;
        self.moves(position, |legal, next| {
            if legal == step {
                after.get_or_insert(next);
            }
        });
        let to = after.ok_or(IllegalMove)?;
        Ok(vec![Moved { from: std::mem::replace(position, to.clone()), to }])
    }

    fn going_back(&self, now: &Z::Position, earlier: &Z::Position) -> Vec<Self::Event> {
        Vec::from_iter((now != earlier).then(|| Moved { from: now.clone(), to: earlier.clone() }))
    }

    fn is_won(&self, position: &Z::Position) -> bool {
        Puzzle::is_won(self, position)
    }

    fn way_to_win(
        &self,
        position: &Z::Position,
        guide: &mut Self::Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Z::Move>> {
        guide.get_or_insert_with(|| Hints::new(self.clone())).way_to_win(position.clone(), budget)
    }
}
