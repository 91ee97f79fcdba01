//! A pack in play, with no screen of its own. The terminal and browser players pass it input, and
//! draw its scene and status.

mod ice;
mod input;
mod laying;
mod save;
mod table;
mod traffic;
mod wire;

use blockade_engine::search::Budget;
use serde::Serialize;

pub use input::{Input, Spot, TICK_MILLIS};
pub use save::{Save, SaveError};
use table::{AnyTable, Table};

use super::{Card, Scene, printable};
use crate::builtin::Level;
use crate::model::{PackLevel, Rating};

/// The work to spend on the par of a level that has no rating: little enough to go unnoticed.
const PAR_WORK: u64 = 1_000_000;

const COMMON_KEYS: &[[&str; 2]] =
    &[["u", "undo"], ["y", "redo"], ["r", "reset"], ["h", "hint"], ["n p", "level"]];

/// Some levels, one of which is being played.
pub struct Player {
    levels: Vec<Level>,
    index: usize,
    table: Box<dyn AnyTable>,
    rating: Option<Rating>,
    message: String,
    save: Save,
}

/// What to show around the board. Its text is [printable](super::printable).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
        let (table, rating) = lay_table(levels.get(index)?);
        Some(Self { levels, index, table, rating, message: String::new(), save })
    }

    /// Adds a level at the end, for a pack that is played while it is being made.
    pub fn add(&mut self, level: Level) {
        self.levels.push(level);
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
        let best = |level: &Level| Some(stars(level.info().rating, self.save.best(level.id())?));
        self.levels.iter().map(|level| best(level).unwrap_or(0)).collect()
    }

    /// What a key does now. Keys are named as in a browser's `KeyboardEvent`: `r`, `ArrowUp`.
    pub fn key(&self, key: &str) -> Option<Input> {
        if key == "Enter" && self.table.standing().won {
            return Some(Input::Next);
        }
        self.table.key(key)
    }

    /// Acts on one input.
    pub fn input(&mut self, input: Input) {
        let before = self.table.standing().moves;
        let reply = match input {
            Input::Next => self.open(Some(self.index + 1), "This is the last level."),
            Input::Previous => self.open(self.index.checked_sub(1), "This is the first level."),
            Input::Open(index) => self.open(Some(index), "There is no such level."),
            _ => self.table.input(input),
        };
        let standing = self.table.standing();
        if reply.is_some() || !input.is_passive() || standing.moves != before {
            self.message = reply.unwrap_or_default();
        }
        if standing.won {
            self.save.record(self.level().id(), standing.moves as u32);
        }
    }

    fn open(&mut self, index: Option<usize>, refusal: &str) -> Option<String> {
        let Some(index) = index.filter(|&index| index < self.levels.len()) else {
            return Some(refusal.into());
        };
        self.index = index;
        (self.table, self.rating) = lay_table(self.level());
        None
    }

    /// The board as it stands.
    pub fn scene(&self) -> Scene<'_> {
        self.table.scene()
    }

    /// Everything else to show.
    pub fn status(&self) -> Status {
        let (level, info, standing) = (self.level(), self.level().info(), self.table.standing());
        let about = [&*info.chapter, level.family(), info.rating.map_or("", |it| it.band().name())];
        let about: Vec<_> = about.into_iter().filter(|it| !it.is_empty()).collect();
        let card = Card::new(level, self.index + 1);
        let text = if info.text.is_empty() { standing.help.goal } else { &info.text };
        let is_over = standing.won && !standing.running;
        let mut message = self.message.clone();
        if is_over && message.is_empty() {
            message = format!("Solved in {}", card.moves(standing.moves));
            message += match self.rating {
                Some(rating) if standing.moves <= rating.moves as usize => ": perfect!",
                _ => ".",
            };
        }
        Status {
            index: self.index,
            total: self.levels.len(),
            title: card.title(),
            about: printable(&about.join(" · ")),
            text: text.split_whitespace().map(printable).collect::<Vec<_>>().join(" "),
            unit: if matches!(level, Level::Wire(_)) { "Parts" } else { "Moves" },
            moves: standing.moves,
            par: self.rating.map(|rating| rating.moves),
            best: self.save.best(level.id()),
            stars: is_over.then(|| stars(self.rating, standing.moves as u32)),
            running: standing.running,
            can_undo: standing.can_undo,
            message,
            keys: [standing.help.keys, COMMON_KEYS].concat(),
            gestures: standing.help.gestures,
        }
    }
}

/// With no par to go by, a win earns one star.
fn stars(rating: Option<Rating>, moves: u32) -> u8 {
    rating.map_or(1, |rating| rating.stars_for(moves))
}

fn lay_table(level: &Level) -> (Box<dyn AnyTable>, Option<Rating>) {
    let table: Box<dyn AnyTable> = match level {
        Level::Ice(it) => Box::new(Table::<ice::IceControls>::new(&it.puzzle)),
        Level::Traffic(it) => Box::new(Table::<traffic::TrafficControls>::new(&it.puzzle)),
        Level::Wire(it) => Box::new(Table::<wire::WireControls>::new(&it.puzzle)),
    };
    let rating = level.info().rating.or_else(|| {
        let solution = level.solve(&mut Budget::new(PAR_WORK)).solved()?;
        Some(Rating::new(solution.len() as u32, 0, true))
    });
    (table, rating)
}
