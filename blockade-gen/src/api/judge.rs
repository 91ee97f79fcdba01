//! Solving, rating and verifying. The answers are the command's `--json` lines.

use std::cell::LazyCell;

use blockade_engine::internal::{Attempt, Unproven, map_win};
use blockade_engine::search::Outcome;
use blockade_engine::session::Game;
use blockade_engine::wire::Solver;
use serde::Serialize;

use super::error::{Error, ErrorKind};
use super::moves::Move;
use super::options::{Options, SessionOptions};
use super::session::{AnyPlay, Play, Playable, play_all};
use crate::builtin::{Level, Pack};
use crate::model::family::Figures;
use crate::model::{Band, Entry, Fault, PackLevel, Report, parallel};

/// How a search for a win ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SearchStatus"))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// There is a win.
    #[default]
    Solved,
    /// There is proven to be none.
    Unsolvable,
    /// The budget ran out first.
    GaveUp,
}

impl<T> From<&Outcome<T>> for Status {
    fn from(outcome: &Outcome<T>) -> Self {
        match outcome {
            Outcome::Solved(_) => Self::Solved,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp => Self::GaveUp,
        }
    }
}

/// What solving a level found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solved {
    /// The level's name.
    pub name: String,
    /// The hash of its puzzle.
    pub id: String,
    /// How the search ended.
    pub status: Status,
    /// When solved, the fewest moves that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    /// When the search gave up, a number of moves that no win beats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<usize>,
    /// When solved, a shortest win. When the search gave up, the shortest that it found, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Move>>,
}

/// Finds a shortest win, ignoring any stored one. With moves in `after`, it finds what remains once
/// they are made, as a session's hints would, and fails if one of them is illegal.
///
/// If the exact search of an ice or traffic level gives up, as much work again goes on finding a
/// win that is merely short.
pub fn solve(level: &Level, after: &[Move], options: &Options) -> Result<Solved, Error> {
    fn plain<M>(attempt: Attempt<M>, wrap: fn(M) -> Move) -> Attempt<Move> {
        map_win(attempt, |win| win.into_iter().map(wrap).collect())
    }
    let (mut budget, unknown) = (options.budget(), Err(Unproven { at_least: 0, best: None }));
    let attempt = match level {
        Level::Ice(it) => {
            search(it, after, options, |from| plain(it.puzzle.attempt(from, budget), Move::Ice))
        }
        Level::Traffic(it) => {
            search(it, after, options, |from| plain(it.puzzle.attempt(from, budget), Move::Traffic))
        }
        // The solver starts only from an empty board.
        Level::Wire(it) => search(it, after, options, |_| {
            let solver = after.is_empty().then(|| Solver::new(&it.puzzle, &mut budget).ok());
            solver
                .flatten()
                .map_or(unknown, |solver| plain(solver.attempt(&mut budget), Move::Place))
        }),
    };
    let (status, at_least, solution) = match attempt? {
        Ok(None) => (Status::Unsolvable, None, None),
        Ok(win) => (Status::Solved, None, win),
        Err(Unproven { at_least, best: Some(win) }) if win.len() == at_least => {
            (Status::Solved, None, Some(win))
        }
        Err(Unproven { at_least, best }) => (Status::GaveUp, Some(at_least), best),
    };
    let moves = solution.as_ref().filter(|_| status == Status::Solved).map(Vec::len);
    let (name, id) = (level.info().name.clone(), level.id().to_string());
    Ok(Solved { name, id, status, moves, at_least, solution })
}

/// Plays `after`, and asks the hints for the rest. With no moves to play, or if the hints give up,
/// it has `attempt` search from there. A win that is not proven shortest is played to check it.
fn search<F: Playable>(
    entry: &Entry<F>,
    after: &[Move],
    options: &Options,
    attempt: impl FnOnce(&<F::Puzzle as Game>::State) -> Attempt<Move>,
) -> Result<Attempt<Move>, Error> {
    let options = SessionOptions { budget: options.budget, past_win: true };
    let mut play = LazyCell::new(|| Play::new(entry, &options));
    let attempt = if after.is_empty() {
        attempt(&entry.puzzle.start())
    } else {
        play_all(&mut *play, after)?;
        play.way_to_win().settled().or_else(|_| attempt(play.now()))
    };
    Ok(attempt.map_err(|Unproven { at_least, best }| Unproven {
        at_least: at_least.max(usize::from(!play.is_won())),
        best: best.filter(|win| play_all(&mut *play, win).is_ok() && play.is_won()),
    }))
}

/// What rating a level found. Only a solved level has figures, and only those of its family. One
/// that the budget did not reach is null.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rated {
    /// The level's name.
    pub name: String,
    /// The hash of its puzzle.
    pub id: String,
    /// How the search ended.
    pub status: Status,
    /// The proven optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    /// The difficulty, from 0 to 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u8>,
    /// The most moves that earn three stars, and two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<[u32; 2]>,
    /// Whether the score rests on the optimum alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
    /// The band of the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub band: Option<Band>,
    /// Whether every element matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tight: Option<Option<bool>>,
    /// Ice: whether the player can reach a position that cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_ends: Option<Option<bool>>,
    /// Traffic: how many positions can be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<Option<u64>>,
    /// Traffic: the greatest optimum among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Option<u32>>,
    /// Wire: how many routes win, exact up to 1,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<Option<u32>>,
}

/// Rates a level and tests its tightness, ignoring anything stored.
pub fn rate(level: &Level, options: &Options) -> Rated {
    let outcome = level.rate(options.budget());
    let (name, id, status) = (level.info().name.clone(), level.id().to_string(), (&outcome).into());
    let mut rated = Rated { name, id, status, ..Rated::default() };
    if let Outcome::Solved(Report { rating, tight, figures }) = outcome {
        (rated.moves, rated.score) = (Some(rating.moves), Some(rating.score));
        (rated.stars, rated.estimated) = (rating.stars, rating.estimated);
        (rated.band, rated.tight) = (Some(rating.band()), Some(tight));
        match figures {
            Figures::OneWay { dead_ends } => rated.dead_ends = Some(dead_ends),
            Figures::Reversible { positions, hardest } => {
                (rated.positions, rated.hardest) = (Some(positions), Some(hardest));
            }
            Figures::Placement { routes } => rated.routes = Some(routes),
        }
    }
    rated
}

/// The level with its solution, rating, id and mechanics stored afresh, as one from a code or an
/// editor needs. It fails if no win is found.
pub fn prove(level: &Level, options: &Options) -> Result<Level, Error> {
    let mut level = level.clone();
    let proof = level.prove(&mut options.budget()).settled()?;
    proof.map(|_| level).ok_or_else(|| Error::new(ErrorKind::Unsolvable, "the level cannot be won"))
}

/// What verifying a level found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verdict {
    /// The level's name.
    pub name: String,
    /// The hash of its puzzle.
    pub id: String,
    /// Whether it has no fault.
    pub ok: bool,
    /// Everything that is wrong with it, in words.
    pub faults: Vec<String>,
}

impl Verdict {
    /// The verdict on a level that has these faults.
    pub fn new(level: &Level, faults: Vec<String>) -> Self {
        let (name, id) = (level.info().name.clone(), level.id().to_string());
        Self { name, id, ok: faults.is_empty(), faults }
    }
}

/// For each level, whether it is solvable and no repeat, and all that is stored about it holds.
pub fn verify(pack: &Pack, options: &Options) -> Vec<Verdict> {
    let threads = options.threads();
    let levels: Vec<_> = pack.levels.iter().zip(pack.repeats(threads)).collect();
    parallel::map(&levels, threads, |&(level, repeat)| {
        let faults =
            level.verify(&mut options.budget()).into_iter().chain(repeat.map(Fault::Repeat));
        Verdict::new(level, faults.map(|fault| fault.to_string()).collect())
    })
}
