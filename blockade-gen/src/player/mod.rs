//! A pack in play, with no screen of its own. The terminal and browser players pass it input, and
//! draw its scene and status.

mod active;
mod ice;
mod input;
mod save;
mod traffic;
mod wire;

use std::cell::OnceCell;

use blockade_engine::search::Budget;
use serde::Serialize;

use active::{ActiveLevel, AnyLevel};
pub use input::{Input, Spot, TICK_MILLIS};
pub use save::{Save, SaveError};

use crate::builtin::Level;
use crate::draw::{Card, Scene, printable};
use crate::model::{PackLevel, Rating};

/// The work to spend on the par of a level that has no rating of its own: little enough to go unnoticed.
const PAR_WORK: u64 = 1_000_000;

const COMMON_KEYS: &[[&str; 2]] =
    &[["u", "undo"], ["y", "redo"], ["r", "reset"], ["h", "hint"], ["n p", "level"]];

/// Some levels, one of which is being played.
pub struct Player {
    levels: Vec<Level>,
    index: usize,
    active: Box<dyn AnyLevel>,
    /// For each level, once it has been asked for.
    ratings: Vec<OnceCell<Option<Rating>>>,
    message: String,
    save: Save,
}

/// What to show around the board. Its text is [printable].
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
    /// The fewest that the player has won with.
    pub best: Option<u32>,
    /// The stars earned, 1 to 3, once the level is won and any run has ended.
    pub stars: Option<u8>,
    /// Whether a run is under way, and needs [`Input::Tick`].
    pub running: bool,
    /// Whether there is a move to undo.
    pub can_undo: bool,
    /// The answer to the last input, if any.
    pub message: String,
    /// The keys, each with what it does.
    pub keys: Vec<[&'static str; 2]>,
    /// How to play with a mouse or a finger.
    pub gestures: &'static str,
}

impl Player {
    /// Opens the first level that has not been won. `None` if there are no levels.
    pub fn new(levels: Vec<Level>, save: Save) -> Option<Self> {
        let index = levels.iter().position(|it| save.best(it.id()).is_none()).unwrap_or(0);
        let (active, ratings) = (activate(levels.get(index)?), vec![OnceCell::new(); levels.len()]);
        Some(Self { levels, index, active, ratings, message: String::new(), save })
    }

    /// Adds a level at the end, for a pack that is played while it is being made.
    pub fn add(&mut self, level: Level) {
        self.levels.push(level);
        self.ratings.push(OnceCell::new());
    }

    /// All the levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// The progress, which changes with each better win.
    pub const fn save(&self) -> &Save {
        &self.save
    }

    /// The stars of the best win of each level, 0 where there is none.
    pub fn stars(&self) -> Vec<u8> {
        let best = |index: usize| self.save.best(self.levels[index].id());
        let earned = |index| best(index).map_or(0, |moves| stars(self.rating(index), moves));
        (0..self.levels.len()).map(earned).collect()
    }

    /// The stored rating if it is that puzzle's, and otherwise what a brief search finds.
    fn rating(&self, index: usize) -> Option<Rating> {
        let level = &self.levels[index];
        let afresh = || {
            let par = level.solve(&mut Budget::new(PAR_WORK)).solved()?.len() as u32;
            // A designer's stars still hold if the par does.
            let stored = level.info().rating.filter(|stored| stored.moves == par);
            Some(stored.unwrap_or(Rating::new(par, 0, true)))
        };
        *self.ratings[index].get_or_init(|| level.trusted_rating().or_else(afresh))
    }

    /// What a key does now. Keys are named as in a browser's `KeyboardEvent`: `r`, `ArrowUp`.
    pub fn key(&self, key: &str) -> Option<Input> {
        if key == "Enter" && self.active.progress().won {
            return Some(Input::Next);
        }
        self.active.key(key)
    }

    /// Acts on one input.
    pub fn input(&mut self, input: Input) {
        let before = self.active.progress().moves;
        let reply = match input {
            Input::Next => self.open(Some(self.index + 1), "This is the last level."),
            Input::Previous => self.open(self.index.checked_sub(1), "This is the first level."),
            Input::Open(index) => self.open(Some(index), "There is no such level."),
            _ => self.active.input(input),
        };
        let progress = self.active.progress();
        if reply.is_some() || !input.is_passive() || progress.moves != before {
            self.message = reply.unwrap_or_default();
        }
        if progress.won {
            self.save.record(self.level().id(), progress.moves as u32);
        }
    }

    fn open(&mut self, index: Option<usize>, refusal: &str) -> Option<String> {
        let Some(index) = index.filter(|&index| index < self.levels.len()) else {
            return Some(refusal.into());
        };
        self.index = index;
        self.active = activate(self.level());
        None
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene<'_> {
        self.active.scene()
    }

    /// Everything else to show.
    pub fn status(&self) -> Status {
        let (level, info, progress) = (self.level(), self.level().info(), self.active.progress());
        let (rating, band) = (self.rating(self.index), level.trusted_rating().map(|it| it.band()));
        let about = [&*info.chapter, level.family(), band.map_or("", |band| band.name())];
        let about: Vec<_> = about.into_iter().filter(|it| !it.is_empty()).collect();
        let card = Card::new(level, self.index + 1);
        let text = if info.text.is_empty() { &self.active.goal() } else { &info.text };
        let words =
            wire::story(text).into_iter().chain([text.as_str()]).flat_map(str::split_whitespace);
        let is_over = progress.won && !progress.running;
        let mut message = self.message.clone();
        if is_over && message.is_empty() {
            message = format!("Solved in {}", card.moves(progress.moves));
            message += match rating {
                Some(rating) if progress.moves <= rating.moves as usize => ": perfect!",
                _ => ".",
            };
        }
        Status {
            index: self.index,
            total: self.levels.len(),
            title: card.title(),
            about: printable(&about.join(" · ")),
            text: words.map(printable).collect::<Vec<_>>().join(" "),
            unit: if matches!(level, Level::Wire(_)) { "Parts" } else { "Moves" },
            moves: progress.moves,
            par: rating.map(|rating| rating.moves),
            best: self.save.best(level.id()),
            stars: is_over.then(|| stars(rating, progress.moves as u32)),
            running: progress.running,
            can_undo: progress.can_undo,
            message,
            keys: [progress.help.keys, COMMON_KEYS].concat(),
            gestures: progress.help.gestures,
        }
    }
}

/// With no par to go by, a win earns one star.
fn stars(rating: Option<Rating>, moves: u32) -> u8 {
    rating.map_or(1, |rating| rating.stars_for(moves))
}

fn activate(level: &Level) -> Box<dyn AnyLevel> {
    match level {
        Level::Ice(it) => Box::new(ActiveLevel::<ice::IceControls>::new(&it.puzzle)),
        Level::Traffic(it) => Box::new(ActiveLevel::<traffic::TrafficControls>::new(&it.puzzle)),
        Level::Wire(it) => Box::new(ActiveLevel::<wire::WireControls>::new(&it.puzzle)),
    }
}
