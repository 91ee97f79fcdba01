//! A pack in play, with no screen of its own. The terminal and browser players pass it input and
//! time, draw its scene and status, and store its save and its journal.

mod active;
mod controls;
mod ice;
mod input;
mod journal;
mod par;
mod save;
mod status;
mod story;
mod timeline;
mod traffic;
mod visit;
mod wire;

use std::time::Duration;

pub use input::{Input, Spot, TICK_MILLIS};
pub use journal::Journal;
use par::Par;
pub use save::{Save, SaveError};
pub use status::{Standing, Status};
use visit::Visit;

use crate::builtin::Level;
use crate::draw::{Card, Scene, printable, words};
use crate::model::{Fingerprint, PackLevel, Rating};

const COMMON_KEYS: &[[&str; 2]] =
    &[["u", "undo"], ["y", "redo"], ["r", "reset"], ["h", "hint"], ["n p", "level"]];

/// Some levels, one of which is being played.
pub struct Player {
    levels: Vec<Level>,
    ids: Vec<Fingerprint>,
    pars: Vec<Par>,
    index: usize,
    visit: Visit,
    message: String,
    save: Save,
    journal: Journal,
}

impl Player {
    /// Opens the first level that has not been won. `None` if there are no levels.
    pub fn new(levels: Vec<Level>, save: Save) -> Option<Self> {
        Self::resume(levels, save, Journal::new(0))
    }

    /// Opens the level that `journal` saw last, as it was left. If it was left won, that is the next
    /// one not won.
    pub fn resume(levels: Vec<Level>, save: Save, mut journal: Journal) -> Option<Self> {
        let ids: Vec<_> = levels.iter().map(Level::id).collect();
        let seen = ids.iter().enumerate().filter_map(|(at, &id)| Some((at, journal.bookmark(id)?)));
        let index = match seen.rev().max_by_key(|(_, bookmark)| bookmark.turn) {
            Some((last, bookmark)) if !bookmark.won => last,
            last => {
                let last = last.map_or(0, |(last, _)| last);
                let mut onward = (last..ids.len()).chain(0..last);
                onward.find(|&index| !is_won(ids[index], &save, &journal)).unwrap_or(last)
            }
        };
        let visit = Visit::begin(levels.get(index)?, ids[index], &mut journal);
        let (pars, message) = (vec![Par::default(); levels.len()], String::new());
        Some(Self { levels, ids, pars, index, visit, message, save, journal })
    }

    /// Adds a level at the end, for a pack that is played while it is being made.
    pub fn add(&mut self, level: Level) {
        self.ids.push(level.id());
        self.pars.push(Par::default());
        self.levels.push(level);
    }

    /// All the levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Their ids.
    pub fn ids(&self) -> &[Fingerprint] {
        &self.ids
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// The progress, which changes with each better win.
    pub const fn save(&self) -> &Save {
        &self.save
    }

    /// The log of plays, and where each level stands. It changes with each move.
    pub const fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Takes in what has been stored meanwhile, as by another window.
    pub fn merge(&mut self, save: &Save, journal: &Journal) {
        self.save.merge(save);
        self.journal.merge(journal);
    }

    /// Changes the tester's name in the journal.
    pub fn rename(&mut self, tester: &str) {
        self.journal.rename(tester);
    }

    /// Counts `time` toward the play that is going on. Pass only time in which the level was on screen.
    pub fn elapse(&mut self, time: Duration) {
        self.visit.elapse(time, &mut self.journal);
    }

    /// Whether a level of any pack has been won, with hints or without.
    pub fn has_won(&self, id: Fingerprint) -> bool {
        is_won(id, &self.save, &self.journal)
    }

    /// How each level stands.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |(index, &id): (usize, &Fingerprint)| {
            let earned = self.save.best(id).map(|moves| stars(self.rating(index), moves));
            let helped = earned.is_none() && self.has_won(id);
            let begun = self.journal.bookmark(id).is_some_and(|it| !it.position.is_empty());
            Standing { stars: earned.unwrap_or(helped.into()), helped, begun }
        };
        self.ids.iter().enumerate().map(standing).collect()
    }

    /// The stars of the best win of each level, 0 where there is none.
    pub fn stars(&self) -> Vec<u8> {
        self.standings().iter().map(|standing| standing.stars).collect()
    }

    fn rating(&self, index: usize) -> Option<Rating> {
        self.pars[index].of(&self.levels[index], self.save.best(self.ids[index]).is_some())
    }

    /// What a key does now. Keys are named as in a browser's `KeyboardEvent`: `r`, `ArrowUp`.
    pub fn key(&self, key: &str) -> Option<Input> {
        let progress = self.visit.level.progress();
        if key == "Enter" && progress.won && !progress.running {
            return Some(Input::Next);
        }
        self.visit.level.key(key)
    }

    /// Acts on one input.
    pub fn input(&mut self, input: Input) {
        let (reply, has_moved) = match input {
            Input::Next => (self.open(Some(self.index + 1), "This is the last level."), false),
            Input::Previous => {
                (self.open(self.index.checked_sub(1), "This is the first level."), false)
            }
            Input::Open(index) => (self.open(Some(index), "There is no such level."), false),
            _ => self.visit.input(input, &mut self.journal),
        };
        if reply.is_some() || has_moved || !input.is_passive() {
            self.message = reply.unwrap_or_default();
        }
        let progress = self.visit.level.progress();
        if progress.won && progress.hints == 0 {
            self.save.record(self.ids[self.index], progress.moves as u32);
        }
    }

    fn open(&mut self, index: Option<usize>, refusal: &str) -> Option<String> {
        let Some(index) = index.filter(|&index| index < self.levels.len()) else {
            return Some(refusal.into());
        };
        if index != self.index || self.visit.level.progress().won {
            self.visit.end(&mut self.journal);
            self.visit = Visit::begin(&self.levels[index], self.ids[index], &mut self.journal);
            self.index = index;
        }
        None
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene<'_> {
        self.visit.level.scene()
    }

    /// Everything else to show.
    pub fn status(&self) -> Status {
        let (level, info, progress) =
            (self.level(), self.level().info(), self.visit.level.progress());
        let (rating, band) = (self.rating(self.index), level.trusted_rating().map(|it| it.band()));
        let chapter = Some(&*info.chapter).filter(|it| !it.eq_ignore_ascii_case(level.family()));
        let about =
            [chapter.unwrap_or_default(), level.family(), band.map_or("", |band| band.name())];
        let about: Vec<_> = about.into_iter().filter(|it| !it.is_empty()).collect();
        let card = Card::new(level, self.index + 1);
        let text =
            if info.text.is_empty() { self.visit.level.goal() } else { story::retold(&info.text) };
        let (is_over, helped) = (progress.won && !progress.running, progress.hints > 0);
        let mut message = self.message.clone();
        if is_over && message.is_empty() {
            let is_par = rating.is_some_and(|rating| progress.moves <= rating.moves as usize);
            let praise = match progress.hints as usize {
                0 if is_par => ": perfect!".into(),
                0 => ".".into(),
                hints => format!(", helped by {}.", words::counted(hints, "hint")),
            };
            message = format!("Solved in {}{praise}", card.moves(progress.moves));
        }
        Status {
            index: self.index,
            total: self.levels.len(),
            title: card.title(),
            about: printable(&about.join(" · ")),
            text: text.split_whitespace().map(printable).collect::<Vec<_>>().join(" "),
            unit: if matches!(level, Level::Wire(_)) { "Parts" } else { "Moves" },
            moves: progress.moves,
            par: rating.map(|rating| rating.moves),
            best: self.save.best(self.ids[self.index]),
            stars: is_over.then(|| stars(rating.filter(|_| !helped), progress.moves as u32)),
            helped,
            running: progress.running,
            can_undo: progress.can_undo,
            can_redo: progress.can_redo,
            message,
            keys: [progress.help.keys, COMMON_KEYS].concat(),
            gestures: progress.help.gestures,
        }
    }
}

fn is_won(id: Fingerprint, save: &Save, journal: &Journal) -> bool {
    save.best(id).is_some() || journal.bookmark(id).is_some_and(|bookmark| bookmark.helped)
}

/// With no par to go by, a win earns one star.
fn stars(rating: Option<Rating>, moves: u32) -> u8 {
    rating.map_or(1, |rating| rating.stars_for(moves))
}
