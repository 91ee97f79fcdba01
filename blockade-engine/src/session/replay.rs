//! Checking a solution by playing it.

use super::game::Game;

/// Why some actions are not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The rules forbid one of them.
    #[error("move {number} is illegal: {why}")]
    Illegal {
        /// Which one, counted from 1.
        number: usize,
        /// The rule, in words.
        why: String,
    },
    /// They are all legal, but do not end in a win.
    #[error("the moves do not win")]
    NoWin,
}

impl From<ReplayError> for String {
    fn from(error: ReplayError) -> Self {
        error.to_string()
    }
}

/// Plays `actions` from the start of `level`, and checks that they end in a win.
pub fn replay<G: Game>(
    level: &G,
    actions: impl IntoIterator<Item = G::Action>,
) -> Result<(), ReplayError> {
    let mut state = level.start();
    for (number, action) in (1..).zip(actions) {
        let played = level.apply(&mut state, action);
        played.map_err(|why| ReplayError::Illegal { number, why: why.to_string() })?;
    }
    if level.is_won(&state) { Ok(()) } else { Err(ReplayError::NoWin) }
}
