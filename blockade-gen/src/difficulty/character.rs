//! What a solution is like to play: its interest and its shape.

use blockade_engine::search::Puzzle;

use super::{MoveFeatures, PlayerModel};

/// A solution as the player sees it: each move, and how many there were to choose from.
pub(super) struct Character(Vec<(MoveFeatures, usize)>);

impl Character {
    pub fn of<Z>(puzzle: &Z, habits: &impl PlayerModel<Z>, solution: &[Z::Move]) -> Self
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
            (habits.features(puzzle, &before)(step, &position), choices)
        };
        Self(solution.iter().map(see).collect())
    }

    /// Each move after the first, with the one before it.
    fn pairs(&self) -> impl Iterator<Item = (&MoveFeatures, &MoveFeatures)> {
        self.0.windows(2).map(|pair| (&pair[1].0, &pair[0].0))
    }

    /// The moves that take up what another piece has just made possible.
    pub fn handovers(&self) -> usize {
        self.pairs().filter(|(glance, last)| glance.follows(last)).count()
    }

    /// The moves that seem to lead away from the goal.
    pub fn retreats(&self) -> usize {
        self.0.iter().filter(|(glance, _)| glance.away).count()
    }

    /// The moves that repeat an earlier one exactly.
    pub fn repeats(&self) -> usize {
        let path = |(glance, _): &(MoveFeatures, usize)| (glance.from, glance.to);
        let mut paths: Vec<_> = self.0.iter().map(path).filter(|(from, to)| from != to).collect();
        let all = paths.len();
        paths.sort_unstable();
        paths.dedup();
        all - paths.len()
    }

    /// From 0 to 100: 40 for cooperation, 20 for steps away from the goal, 20 for having real
    /// choices and 20 for not repeating itself.
    pub fn interest(&self) -> u8 {
        let share =
            |count: usize, points: usize| (points * count / self.0.len().max(1)).min(points);
        let choices: usize = self.0.iter().map(|&(_, choices)| choices.min(6) - 1).sum();
        let points = share(self.handovers() * 3 / 2, 40)
            + [0, 14, 20][self.retreats().min(2)]
            + share(choices / 5, 20)
            + (20 - share(self.repeats() * 3, 20));
        points as u8
    }

    /// A token a move: how it relates to the last one, or how many choices there were if the
    /// habits do not say what moved.
    pub fn shape(&self) -> Vec<u8> {
        let lasts =
            std::iter::once(MoveFeatures::default()).chain(self.0.iter().map(|step| step.0));
        let token = |(&(glance, choices), last): (&(MoveFeatures, usize), MoveFeatures)| {
            let Some(dir) = glance.dir() else { return 32 + choices.min(15) as u8 };
            let relation = u8::from(glance.follows(&last)) + 2 * u8::from(glance.continues(&last));
            let turn = match last.dir() {
                Some(last) if last == dir => 0,
                Some(last) if last == dir.opposite() => 1,
                _ => 2,
            };
            relation + 3 * turn + 9 * u8::from(glance.away)
        };
        self.0.iter().zip(lasts).map(token).collect()
    }
}
