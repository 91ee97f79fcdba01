//! The simulated player.

use std::ops::Range;

use blockade_engine::search::{Node, Puzzle, Table};

use super::{MoveFeatures, PlayerModel};
use crate::model::Random;

// The logarithms of the odds that people give a move, from a model of Rush Hour players.
/// For getting closer to a win; divided by the distance left.
const CLOSER: f32 = 5.14;
/// For taking up what the last move made possible.
const FOLLOWS: f32 = 1.64;
/// For moving the same piece again.
const CONTINUES: f32 = -0.48;

/// The moves without new progress after which the player takes a hint. It caps every run.
const PATIENCE: u32 = 60;
/// The moves that it takes to see that a position is a dead end and start again.
const RESTART: u32 = 6;

/// Runs go on until they have made this many moves between them, within `RUNS`.
const SAMPLE: u32 = 3_000;
const RUNS: Range<u32> = 8..300;

const UNSEEN: u32 = u32::MAX;

/// How a simulated player fared on a level, over many runs from a fixed random stream.
///
/// The player picks each move at random, favouring those that people favour. The result depends on
/// the order of [`Puzzle::moves`], so put a level in a canonical form first.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    /// The fewest moves that win.
    pub optimum: u32,
    /// The geometric mean of the moves that a run took.
    pub moves: f64,
    /// The mean number of dead ends that a run met.
    pub restarts: f64,
    /// The mean number of moves that a run spent on finding each move of a solution, in order.
    pub delays: Vec<f64>,
}

impl Simulation {
    /// Plays from the node `start` of `puzzle`'s table, unless that cannot be won.
    pub fn run<Z: Puzzle>(
        puzzle: &Z,
        habits: &impl PlayerModel<Z>,
        table: &Table<Z::Position>,
        start: Node,
    ) -> Option<Self> {
        let optimum = table.distance(start)?;
        let mut player = Player {
            puzzle,
            habits,
            table,
            random: Random::new(&["player"], &[]),
            firsts: vec![UNSEEN; table.positions().len()],
            choices: Vec::with_capacity(4 * SAMPLE as usize),
            totals: Vec::new(),
            factors: [1.0, odds(FOLLOWS), odds(CONTINUES)],
            restarts: 0,
        };
        let mut delays = vec![0; optimum as usize];
        let (mut runs, mut sampled, mut logs) = (0, 0, 0.0);
        while runs < RUNS.start || (runs < RUNS.end && sampled < SAMPLE) {
            let moves = player.play(start, &mut delays);
            logs += libm::log(f64::from(moves.max(1)));
            sampled = moves.saturating_add(sampled);
            runs += 1;
        }
        let mean = |total: u32| f64::from(total) / f64::from(runs);
        Some(Self {
            optimum,
            moves: libm::exp(logs / f64::from(runs)),
            restarts: mean(player.restarts),
            delays: delays.into_iter().map(mean).collect(),
        })
    }

    /// What the score measures: the geometric mean of the moves played and the moves needed.
    /// Length is the best single guide to people's times, and the player adds what it misses.
    pub fn effort(&self) -> f64 {
        libm::sqrt(self.moves * f64::from(self.optimum))
    }
}

/// Nearly `exp(weight)`, by repeated squaring: quick, and the same on every platform.
#[inline]
fn odds(weight: f32) -> f32 {
    (0..10).fold(1.0 + weight.clamp(-20.0, 20.0) / 1024.0, |power, _| power * power)
}

struct Choice {
    odds: f32,
    glance: MoveFeatures,
}

struct Player<'a, Z: Puzzle, H> {
    puzzle: &'a Z,
    habits: &'a H,
    table: &'a Table<Z::Position>,
    random: Random,
    /// Where each node's moves begin in `choices`, once the player has been there.
    firsts: Vec<u32>,
    choices: Vec<Choice>,
    /// The running sum of the odds of the moves being chosen among.
    totals: Vec<f32>,
    /// What the last move does to the odds of one that is unrelated, follows it or continues it.
    factors: [f32; 3],
    restarts: u32,
}

impl<Z: Puzzle, H: PlayerModel<Z>> Player<'_, Z, H> {
    /// One run to a win. Gives its moves, and adds to `delays` those that each step forward took.
    fn play(&mut self, start: Node, delays: &mut [u32]) -> u32 {
        let (mut node, mut last, mut total) = (start, MoveFeatures::default(), 0);
        for (left, delay) in (0..delays.len() as u32).rev().zip(delays) {
            let (nearest, mut moves) = (node, 0);
            while self.table.distance(node) != Some(left) {
                moves += 1;
                (node, last) = if moves >= PATIENCE {
                    (self.table.line(nearest).nth(1).unwrap_or(nearest), MoveFeatures::default())
                } else if self.table.distance(node).is_none() {
                    self.restarts += 1;
                    moves += RESTART;
                    (start, MoveFeatures::default())
                } else {
                    self.choose(node, &last)
                };
            }
            *delay += moves;
            total += moves;
        }
        total
    }

    /// Picks a move from `node`, which can be won and so has one.
    fn choose(&mut self, node: Node, last: &MoveFeatures) -> (Node, MoveFeatures) {
        if self.firsts[node as usize] == UNSEEN {
            self.look_around(node);
        }
        let successors = self.table.successors(node);
        let choices = &self.choices[self.firsts[node as usize] as usize..][..successors.len()];
        let mut total = 0.0;
        self.totals.resize(choices.len(), 0.0);
        for (sum, Choice { odds, glance }) in self.totals.iter_mut().zip(choices) {
            let relation =
                usize::from(glance.follows(last)) + 2 * usize::from(glance.continues(last));
            total += odds * self.factors[relation];
            *sum = total;
        }
        let draw = total * (self.random.word() >> 8) as f32 / (1 << 24) as f32;
        let passed = self.totals.iter().filter(|&&sum| sum <= draw).count();
        let index = passed.min(choices.len() - 1);
        (successors[index], choices[index].glance)
    }

    fn look_around(&mut self, node: Node) {
        let Self { puzzle, table, choices, .. } = self;
        self.firsts[node as usize] = choices.len() as u32;
        let position = &table.positions()[node as usize];
        let describe = self.habits.features(puzzle, position);
        let distance = table.distance(node).unwrap_or(u32::MAX);
        let mut successors = table.successors(node).iter();
        puzzle.moves(position, |step, next| {
            let glance = describe(step, &next);
            let closer =
                successors.next().and_then(|&next| table.distance(next)) == Some(distance - 1);
            let sense = if closer { CLOSER / distance as f32 } else { 0.0 };
            choices.push(Choice { odds: odds(glance.appeal + sense), glance });
        });
    }
}
