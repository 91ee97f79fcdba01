//! The time spent at one level, as it is written into the journal.

use std::time::Duration;

use super::active::{ActiveLevel, AnyLevel};
use super::controls::Reply;
use super::ice::IceControls;
use super::input::Input;
use super::journal::{Journal, Play};
use super::traffic::TrafficControls;
use super::wire::WireControls;
use crate::builtin::Level;
use crate::model::Fingerprint;

/// A shorter look, with no move and no hint, is someone on the way to another level.
const GLANCE_MILLIS: u64 = 5000;

pub struct Visit {
    pub level: Box<dyn AnyLevel>,
    id: Fingerprint,
    /// There is none from a win until the board is back at its start.
    play: Option<Play>,
}

impl Visit {
    /// Opens a level where it was left. A play that was cut off, as by a reload, goes on.
    pub fn begin(level: &Level, id: Fingerprint, journal: &mut Journal) -> Self {
        let bookmark = journal.bookmark(id).cloned().unwrap_or_default();
        let (position, hints) = (&bookmark.position, bookmark.hints);
        let level: Box<dyn AnyLevel> = match level {
            Level::Ice(it) => {
                Box::new(ActiveLevel::<IceControls>::new(&it.puzzle, position, hints))
            }
            Level::Traffic(it) => {
                Box::new(ActiveLevel::<TrafficControls>::new(&it.puzzle, position, hints))
            }
            Level::Wire(it) => {
                Box::new(ActiveLevel::<WireControls>::new(&it.puzzle, position, hints))
            }
        };
        let play = bookmark.play.and_then(|turn| journal.play(turn, id)).filter(|it| !it.solved);
        let visit = Self { level, id, play: play.or_else(|| Some(new_play(id, journal))) };
        visit.bookmark(journal);
        visit
    }

    /// Ends the play, which is a give-up unless it was won.
    pub fn end(&self, journal: &mut Journal) {
        journal.mark(self.id).play = None;
    }

    pub fn elapse(&mut self, time: Duration, journal: &mut Journal) {
        let progress = self.level.progress();
        let Some(play) = self.play.as_mut().filter(|_| !progress.won) else { return };
        play.millis = play.millis.saturating_add(time.as_millis().try_into().unwrap_or(u64::MAX));
        play.moves = progress.moves as u32;
        if play.millis >= GLANCE_MILLIS || journal.play(play.turn, play.id).is_some() {
            journal.log(*play);
        }
    }

    /// Acts on an input, and says too whether that changed the board.
    pub fn input(&mut self, input: Input, journal: &mut Journal) -> (Reply, bool) {
        let (before, position) = (self.level.progress(), self.level.position());
        let reply = self.level.input(input);
        let (after, has_moved) = (self.level.progress(), self.level.position() != position);
        let is_hinted = input == Input::Hint && after.hints > before.hints;
        if !has_moved && !is_hinted {
            return (reply, false);
        }
        match &mut self.play {
            // A win that is undone and redone is not won anew.
            Some(_) if after.won && matches!(input, Input::Undo | Input::Redo) => self.play = None,
            Some(play) => {
                (play.solved, play.moves) = (after.won, after.moves as u32);
                play.hints = play.hints.saturating_add(is_hinted.into());
                journal.log(*play);
                self.play.take_if(|play| play.solved);
            }
            None if after.moves == 0 => self.play = Some(new_play(self.id, journal)),
            None => {}
        }
        self.bookmark(journal);
        (reply, has_moved)
    }

    fn bookmark(&self, journal: &mut Journal) {
        let (progress, bookmark) = (self.level.progress(), journal.mark(self.id));
        (bookmark.position, bookmark.hints) =
            if progress.won { (Vec::new(), 0) } else { (self.level.position(), progress.hints) };
        bookmark.won = progress.won;
        bookmark.helped |= progress.won && progress.hints > 0;
        bookmark.play = self.play.map(|play| play.turn);
    }
}

const fn new_play(id: Fingerprint, journal: &mut Journal) -> Play {
    Play { turn: journal.next_turn(), id, millis: 0, solved: false, moves: 0, hints: 0 }
}
