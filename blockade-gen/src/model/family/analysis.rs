//! What a family finds out about a finished puzzle.

use serde::Serialize;

use crate::model::Fingerprint;

/// A solved puzzle, rated.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<M> {
    /// A shortest solution.
    pub solution: Vec<M>,
    /// The difficulty, from 0 to 100.
    pub score: u8,
    /// Whether the score had to rest on the optimum alone.
    pub estimated: bool,
    /// How much there is to enjoy for the length, from 0 to 100: pieces that cooperate, steps away
    /// from the goal, no long shuffles.
    pub interest: u8,
    /// The solution as a string of small tokens that do not depend on orientation or numbering,
    /// such as "same piece, turning" or "another piece". Curation compares these for variety.
    pub shape: Vec<u8>,
    /// The family's own figures.
    pub figures: Figures,
}

impl<M> Analysis<M> {
    /// The same analysis with its solution written in other moves.
    pub fn map_solution<N>(self, rewrite: impl FnOnce(Vec<M>) -> Vec<N>) -> Analysis<N> {
        let Self { solution, score, estimated, interest, shape, figures } = self;
        Analysis { solution: rewrite(solution), score, estimated, interest, shape, figures }
    }
}

/// The figures that each family reports. `None` is one that the budget did not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Figures {
    /// Of a puzzle whose moves cannot always be undone, such as ice.
    OneWay {
        /// Whether the player can reach a position that cannot be won.
        dead_ends: Option<bool>,
    },
    /// Of a puzzle whose moves can all be undone, such as traffic.
    Reversible {
        /// How many positions can be reached from the start.
        positions: Option<u64>,
        /// The greatest optimum among them.
        hardest: Option<u32>,
    },
    /// Of a placement puzzle, such as wire.
    Placement {
        /// How many routes win, exact up to 1,000.
        routes: Option<u32>,
    },
}

impl Figures {
    /// Whether the player can reach a position that cannot be won, if the budget reached that.
    pub const fn dead_ends(self) -> Option<bool> {
        match self {
            Self::OneWay { dead_ends } => dead_ends,
            Self::Reversible { .. } | Self::Placement { .. } => Some(false),
        }
    }
}

/// Why a level is as easy or as hard as it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation<M> {
    /// How many different shortest solutions there are, if the budget reached that.
    pub solutions: Option<u64>,
    /// The shortest way into a dead end, if one was found.
    pub dead_end: Option<Vec<M>>,
    /// The move on which the level turns, if the family can tell.
    pub key_move: Option<KeyMove<M>>,
    /// What drives the score, a sentence each.
    pub drivers: Vec<String>,
}

/// The move of a shortest solution that a player is least likely to think of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeyMove<M> {
    /// The moves from the start, of which the key move is the last.
    pub line: Vec<M>,
    /// What it does, worded to follow "it".
    pub why: String,
}

impl<M> Explanation<M> {
    /// The same explanation with each line from the start written in other moves.
    pub fn map_moves<N>(self, rewrite: impl Fn(Vec<M>) -> Vec<N>) -> Explanation<N> {
        let Self { solutions, dead_end, key_move, drivers } = self;
        let key_move = key_move.map(|KeyMove { line, why }| KeyMove { line: rewrite(line), why });
        Explanation { solutions, dead_end: dead_end.map(rewrite), key_move, drivers }
    }
}

impl<M> Default for Explanation<M> {
    fn default() -> Self {
        Self { solutions: None, dead_end: None, key_move: None, drivers: Vec::new() }
    }
}

/// What tells a puzzle from the others of its family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// Equal for duplicates, of which a pack never holds two. Recipes store it, so it must not
    /// change between releases.
    pub puzzle: Fingerprint,
    /// Two levels that share any of these look alike, such as by having the same walls. The
    /// generator takes the second only when it finds nothing fresher.
    pub looks: Vec<Fingerprint>,
}
