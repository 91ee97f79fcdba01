//! What a solution is like to play: its interest and its shape.

use blockade_engine::internal::CompactSort;
use blockade_engine::search::Puzzle;

use super::ideas::Idea;
use super::{MoveFeatures, PlayerModel};

// The points of interest, out of 100. Pieces that take turns to help are what these games are about,
// and earn all theirs once two moves in three do so.
const COOPERATION: usize = 30;
const RETREAT: usize = 15;
const TEMPTATION: usize = 15;
const BOTTLENECK: usize = 15;
const CHOICE: usize = 10;
/// For not repeating moves. All are lost once one move in three is a repeat.
const FRESHNESS: usize = 15;
/// More moves to choose from than this make a position no more interesting.
const ENOUGH_CHOICES: usize = 6;

/// A solution as the player sees it: each move, and how many there were to choose from.
pub(super) struct Character(Vec<(MoveFeatures, usize)>);

impl Character {
    pub fn of<Z>(puzzle: &Z, model: &impl PlayerModel<Z>, solution: &[Z::Move]) -> Self
    where
        Z: Puzzle<Move: PartialEq>,
    {
        let mut position = puzzle.start();
        let see = |&step: &Z::Move| {
            let (before, mut choices) = (position.clone(), 0);
            puzzle.moves(&before, |legal, next| {
                choices += 1;
                if legal == step {
                    position = next;
                }
            });
            (model.features(puzzle, &before)(step, &position), choices)
        };
        Self(solution.iter().map(see).collect())
    }

    /// Each move after the first, with the one before it.
    fn pairs(&self) -> impl Iterator<Item = (&MoveFeatures, &MoveFeatures)> {
        self.0.windows(2).map(|pair| (&pair[1].0, &pair[0].0))
    }

    /// The moves that take up what another piece has just made possible.
    pub fn handovers(&self) -> usize {
        self.pairs().filter(|(features, last)| features.follows(last)).count()
    }

    /// The moves that seem to lead away from the goal.
    pub fn retreats(&self) -> usize {
        self.0.iter().filter(|(features, _)| features.away).count()
    }

    /// The moves that repeat an earlier one exactly.
    pub fn repeats(&self) -> usize {
        let path = |(features, _): &(MoveFeatures, usize)| (features.from, features.to);
        let mut paths: Vec<_> = self.0.iter().map(path).filter(|(from, to)| from != to).collect();
        let all = paths.len();
        paths.short_sort();
        paths.dedup();
        all - paths.len()
    }

    /// From 0 to 100, given the `ideas` of its moves if a table could tell them.
    pub fn interest(&self, ideas: &[Idea]) -> u8 {
        // Points in proportion to the share of the moves that `count` is, and no more than all.
        let share =
            |count: usize, points: usize| (points * count / self.0.len().max(1)).min(points);
        // One such move makes the idea, and a second adds less.
        let first_two = |count: usize, points: usize| points * [0, 2, 3][count.min(2)] / 3;
        let choices: usize = self.0.iter().map(|&(_, it)| it.min(ENOUGH_CHOICES) - 1).sum();
        let temptations = ideas.iter().filter(|idea| idea.resists_temptation).count();
        let points = share(self.handovers() * 3 / 2, COOPERATION)
            + first_two(self.retreats(), RETREAT)
            + first_two(temptations, TEMPTATION)
            + usize::from(ideas.iter().any(|idea| idea.reaches_bottleneck)) * BOTTLENECK
            + share(choices / (ENOUGH_CHOICES - 1), CHOICE)
            + (FRESHNESS - share(self.repeats() * 3, FRESHNESS));
        points as u8
    }

    /// The index of the move on which the level turns, and why: the one with the most to it, and of
    /// those the one that took the simulated player longest, by its `delays`.
    pub fn key_move(&self, ideas: &[Idea], delays: &[f64]) -> Option<(usize, Vec<&'static str>)> {
        let reasons = |(index, (features, _)): (usize, &(MoveFeatures, usize))| {
            let helps = self.0.get(index + 1).is_some_and(|(next, _)| next.follows(features));
            let reasons = [
                (ideas[index].resists_temptation, "passes up a tempting move that fails"),
                (features.away, "seems to lead away from the goal"),
                (helps, "makes the next piece's move possible"),
                (ideas[index].reaches_bottleneck, "reaches a position that every solution passes"),
            ];
            (index, reasons.into_iter().filter_map(|(is_so, why)| is_so.then_some(why)).collect())
        };
        self.0.iter().enumerate().map(reasons).max_by(|a: &(usize, Vec<_>), b| {
            a.1.len().cmp(&b.1.len()).then(delays[a.0].total_cmp(&delays[b.0]))
        })
    }

    /// A token a move: how it relates to the last one, or how many choices there were if the
    /// model does not say what moved.
    pub fn shape(&self) -> Vec<u8> {
        let lasts =
            std::iter::once(MoveFeatures::default()).chain(self.0.iter().map(|step| step.0));
        let token = |(&(features, choices), last): (&(MoveFeatures, usize), MoveFeatures)| {
            // Tokens below 18 are 3 relations × 3 turns × 2 ways; those from 32 count choices.
            let Some(dir) = features.dir() else { return 32 + choices.min(15) as u8 };
            let relation =
                u8::from(features.follows(&last)) + 2 * u8::from(features.continues(&last));
            let turn = match last.dir() {
                Some(last) if last == dir => 0,
                Some(last) if last == dir.opposite() => 1,
                _ => 2,
            };
            relation + 3 * turn + 9 * u8::from(features.away)
        };
        self.0.iter().zip(lasts).map(token).collect()
    }
}
