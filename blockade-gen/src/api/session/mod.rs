//! Playing a level of any family.

mod families;
mod play;

use serde::{Deserialize, Serialize};

pub use self::families::Playable;
pub(super) use self::play::{AnyPlay, Play, play_all};
use super::error::{Error, ErrorKind};
use super::event::Event;
use super::moves::Move;
use super::options::SessionOptions;
use super::state::State;
use crate::builtin::Level;
use crate::model::{Entry, Rating};

/// The version of [`SavedGame`] that this release writes and reads.
const SAVE_FORMAT: u32 = 1;

/// A game in progress, whole: it needs no pack to be resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedGame {
    /// The version of this form.
    pub format: u32,
    /// The level being played.
    pub level: Level,
    /// How the session plays.
    pub options: SessionOptions,
    /// The moves that led to the present state.
    pub moves: Vec<Move>,
    /// The moves that were undone, in the order in which they would be redone.
    pub undone: Vec<Move>,
}

/// One player's game of one level. Nothing is searched until a hint or a rating is asked for; the
/// first hint searches the level, and later ones look the answer up.
pub struct Session {
    level: Level,
    options: SessionOptions,
    play: Box<dyn AnyPlay>,
}

impl Session {
    /// Starts playing `level`.
    pub fn new(level: &Level, options: &SessionOptions) -> Self {
        match level {
            Level::Ice(entry) => Self::of(level, entry, options),
            Level::Traffic(entry) => Self::of(level, entry, options),
            Level::Wire(entry) => Self::of(level, entry, options),
        }
    }

    /// The same for a program that leaves the other families' searches out of its binary.
    pub fn for_family<F: Playable>(level: &Level, options: &SessionOptions) -> Result<Self, Error> {
        let entry = F::entry(level).ok_or_else(|| {
            let message =
                format!("the level is of {}, but only {} is loaded", level.kind(), F::NAME);
            Error::new(ErrorKind::BadInput, message)
        })?;
        Ok(Self::of(level, entry, options))
    }

    fn of<F: Playable>(level: &Level, entry: &Entry<F>, options: &SessionOptions) -> Self {
        Self { level: level.clone(), options: *options, play: Box::new(Play::new(entry, options)) }
    }

    /// Takes up a saved game, with its undo and redo.
    pub fn resume(saved: &SavedGame) -> Result<Self, Error> {
        Self::new(&saved.level, &saved.options).replaying(saved)
    }

    /// The same for a program of one family.
    pub fn resume_for_family<F: Playable>(saved: &SavedGame) -> Result<Self, Error> {
        Self::for_family::<F>(&saved.level, &saved.options)?.replaying(saved)
    }

    fn replaying(mut self, saved: &SavedGame) -> Result<Self, Error> {
        let SavedGame { format, moves, undone, .. } = saved;
        if *format != SAVE_FORMAT {
            let message = format!(
                "this saved game has `format` {format}, but this version of Blockade reads only \
                 format {SAVE_FORMAT}"
            );
            return Err(Error::new(ErrorKind::BadInput, message));
        }
        let played = play_all(&mut *self.play, &[&moves[..], undone].concat());
        played.map_err(|error| Error::new(ErrorKind::BadInput, error.message))?;
        self.play.take_back(undone.len());
        Ok(self)
    }

    /// All that [`Session::resume`] needs.
    pub fn save(&self) -> SavedGame {
        let mut moves = self.play.record();
        let undone = moves.split_off(self.play.depth().0);
        SavedGame {
            format: SAVE_FORMAT,
            level: self.level.clone(),
            options: self.options,
            moves,
            undone,
        }
    }

    /// The level being played.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// The stable hash of its puzzle, on which to key saved progress.
    pub fn level_id(&self) -> String {
        self.play.id().to_string()
    }

    /// All that play can change, as it is now.
    pub fn state(&self) -> State {
        self.play.state()
    }

    /// What can be played now: nothing, once the level is won.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.play.legal_moves()
    }

    /// Plays a move, forgetting any that were undone, and says what happened.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Error> {
        self.play.play(step)
    }

    /// Takes back the last move, if there is one, and says what changed.
    pub fn undo(&mut self) -> Vec<Event> {
        self.play.take_back(1)
    }

    /// Plays the last undone move again, if there is one, and says what happened.
    pub fn redo(&mut self) -> Vec<Event> {
        self.play.redo()
    }

    /// Takes back every move, and says what changed. They can still be redone.
    pub fn reset(&mut self) -> Vec<Event> {
        self.play.take_back(usize::MAX)
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.play.depth().0 > 0
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        self.play.depth().1 > 0
    }

    /// The moves that led to the present state.
    pub fn history(&self) -> Vec<Move> {
        let mut moves = self.play.record();
        moves.truncate(self.play.depth().0);
        moves
    }

    /// Whether the level is won.
    pub fn is_won(&self) -> bool {
        self.play.is_won()
    }

    /// The moves made, to set against par. In wire, the parts on the board.
    pub fn moves(&self) -> usize {
        self.play.moves()
    }

    /// The next move of a shortest win. `None` if the level is won, or can no longer be.
    pub fn hint(&mut self) -> Result<Option<Move>, Error> {
        Ok(self.play.first_step().settled()?.and_then(|(_, step)| step))
    }

    /// The fewest further moves that win. `None` if the level can no longer be won.
    pub fn distance(&mut self) -> Result<Option<usize>, Error> {
        Ok(self.play.first_step().settled()?.map(|(distance, _)| distance))
    }

    /// Whether only undoing or resetting can still lead to a win.
    pub fn is_stuck(&mut self) -> Result<bool, Error> {
        Ok(self.distance()?.is_none())
    }

    /// Every move of a shortest win from here. `None` if there is none.
    pub fn way_to_win(&mut self) -> Result<Option<Vec<Move>>, Error> {
        Ok(self.play.way_to_win().settled()?)
    }

    /// The level's rating: the stored one if that is the puzzle's, and otherwise, as for a level from
    /// a code, one that is worked out once. `None` if the level cannot be won.
    pub fn rating(&mut self) -> Result<Option<Rating>, Error> {
        Ok(self.play.rating(self.options.budget()).settled()?)
    }

    /// The level's optimum. `None` if it cannot be won.
    pub fn par(&mut self) -> Result<Option<usize>, Error> {
        Ok(self.rating()?.map(|rating| rating.moves as usize))
    }

    /// The stars, 1 to 3, that the win earns. `None` until the level is won.
    pub fn stars(&mut self) -> Result<Option<u8>, Error> {
        let rating = if self.is_won() { self.rating()? } else { None };
        Ok(rating.map(|rating| rating.stars_for(self.moves() as u32)))
    }
}
