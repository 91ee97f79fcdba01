//! One family's session behind an interface that hides the family.

use blockade_engine::search::{Budget, Outcome};
use blockade_engine::session::{Game, Refused, Session};

use super::families::{Plain, Playable};
use crate::api::error::{Error, ErrorKind};
use crate::api::event::Event;
use crate::api::moves::Move;
use crate::api::options::SessionOptions;
use crate::api::state::State;
use crate::model::{Entry, Fingerprint, PackLevel, Rating};

/// What the engine's session does, in plain data.
pub trait AnyPlay: Send + Sync {
    fn id(&self) -> Fingerprint;
    fn state(&self) -> State;
    fn legal_moves(&self) -> Vec<Move>;
    fn play(&mut self, step: Move) -> Result<Vec<Event>, Error>;
    fn take_back(&mut self, count: usize) -> Vec<Event>;
    fn redo(&mut self) -> Vec<Event>;
    /// How many moves can be undone, and how many redone.
    fn depth(&self) -> (usize, usize);
    /// The moves that were played, then those that were undone.
    fn record(&self) -> Vec<Move>;
    fn is_won(&self) -> bool;
    fn moves(&self) -> usize;
    fn first_step(&mut self) -> Outcome<(usize, Option<Move>)>;
    fn way_to_win(&mut self) -> Outcome<Vec<Move>>;
    fn rating(&mut self, budget: Budget) -> Outcome<Rating>;
}

/// Plays `moves` in turn. An error says which of them failed.
pub fn play_all(play: &mut dyn AnyPlay, moves: &[Move]) -> Result<(), Error> {
    let mut numbered = (1..).zip(moves);
    numbered.try_for_each(|(number, &it)| play.play(it).map(drop).map_err(|it| it.in_move(number)))
}

pub struct Play<F: Playable> {
    entry: Entry<F>,
    session: Session<F::Puzzle>,
}

impl<F: Playable> Play<F> {
    pub fn new(entry: &Entry<F>, options: &SessionOptions) -> Self {
        let session = Session::new(entry.puzzle.clone()).with_budget(options.budget());
        Self { entry: entry.clone(), session: session.past_win(options.past_win) }
    }

    /// The state in the family's own form.
    pub fn now(&self) -> &<F::Puzzle as Game>::State {
        self.session.state()
    }

    fn plain(events: Vec<<F::Puzzle as Game>::Event>) -> Vec<Event> {
        events.into_iter().filter_map(F::Puzzle::event).collect()
    }

    fn with_win(&self, events: Vec<<F::Puzzle as Game>::Event>) -> Vec<Event> {
        let mut events = Self::plain(events);
        events.extend(self.is_won().then_some(Event::Won));
        events
    }
}

impl<F: Playable> AnyPlay for Play<F> {
    fn id(&self) -> Fingerprint {
        self.entry.id()
    }

    fn state(&self) -> State {
        self.session.level().plain(self.session.state())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.session.legal_moves().into_iter().map(Into::into).collect()
    }

    fn play(&mut self, step: Move) -> Result<Vec<Event>, Error> {
        let action = F::Puzzle::action(step).ok_or_else(|| {
            Error::new(
                ErrorKind::BadInput,
                format!("a move in {} has {}", F::NAME, F::Puzzle::MOVE),
            )
        })?;
        let events = self.session.play(action).map_err(|refused| {
            let error = Error::new(ErrorKind::IllegalMove, refused.to_string());
            let Refused::Illegal(illegal) = refused else { return error };
            Error { events: Self::plain(F::Puzzle::attempt(illegal)), ..error }
        })?;
        Ok(self.with_win(events))
    }

    fn take_back(&mut self, count: usize) -> Vec<Event> {
        Self::plain(self.session.take_back(count))
    }

    fn redo(&mut self) -> Vec<Event> {
        self.session.redo().map(|events| self.with_win(events)).unwrap_or_default()
    }

    fn depth(&self) -> (usize, usize) {
        (self.session.history().len(), self.session.undone().len())
    }

    fn record(&self) -> Vec<Move> {
        self.session.history().iter().chain(self.session.undone()).map(|&it| it.into()).collect()
    }

    fn is_won(&self) -> bool {
        self.session.is_won()
    }

    fn moves(&self) -> usize {
        self.session.moves()
    }

    fn first_step(&mut self) -> Outcome<(usize, Option<Move>)> {
        self.session.first_step().map(|(distance, action)| (distance, action.map(Into::into)))
    }

    fn way_to_win(&mut self) -> Outcome<Vec<Move>> {
        self.session.way_to_win().map(|way| way.into_iter().map(Into::into).collect())
    }

    fn rating(&mut self, mut budget: Budget) -> Outcome<Rating> {
        if let Some(rating) = self.entry.trusted_rating() {
            return Outcome::Solved(rating);
        }
        let proof = self.entry.prove(&mut budget);
        proof.map(|analysis| self.entry.info.rating.unwrap_or(analysis.rating()))
    }
}
