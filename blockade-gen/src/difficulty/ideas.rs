//! What gives a level an idea beyond its length: a temptation, and a position that must be passed.

use blockade_engine::search::{Node, Puzzle, Table};

use super::PlayerModel;

/// How much better than the right move a wrong one must look to count as tempting: twice the odds.
const TEMPTING: f32 = 0.7;
/// The moves that a tempting one must lose to count as a failure, and not just as a detour.
const SETBACK: u32 = 2;
/// A position this near the start or a win is on every solution for want of any other.
const TRIVIAL_MOVES: usize = 1;

/// What the table shows about one move of its first shortest solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Idea {
    /// Whether the move that looks best instead of it fails.
    pub resists_temptation: bool,
    /// Whether it reaches a position that every solution passes, however long.
    pub reaches_bottleneck: bool,
}

/// One for each move of the solution from node 0.
pub(super) fn ideas<Z: Puzzle>(
    puzzle: &Z,
    model: &impl PlayerModel<Z>,
    table: &Table<Z::Position>,
) -> Vec<Idea> {
    let line: Vec<_> = table.line(0).collect();
    let bottlenecks = bottlenecks(table, &line);
    let idea = |(index, nodes): (usize, &[Node])| Idea {
        resists_temptation: is_tempted(puzzle, model, table, nodes[0], nodes[1]),
        reaches_bottleneck: bottlenecks.contains(&(index + 1)),
    };
    line.windows(2).enumerate().map(idea).collect()
}

/// Whether the most appealing move from `node` looks clearly better than that to `right`, and fails.
fn is_tempted<Z: Puzzle>(
    puzzle: &Z,
    model: &impl PlayerModel<Z>,
    table: &Table<Z::Position>,
    node: Node,
    right: Node,
) -> bool {
    let position = &table.positions()[node as usize];
    let (describe, mut appeals) = (model.features(puzzle, position), Vec::new());
    puzzle.moves(position, |step, next| appeals.push(describe(step, &next).appeal));
    let moves = appeals.into_iter().zip(table.successors(node).iter().copied());
    let right_appeal = moves.clone().find(|&(_, next)| next == right).map_or(0.0, |it| it.0);
    moves.max_by(|a, b| a.0.total_cmp(&b.0)).is_some_and(|(appeal, next)| {
        let distances = table.distance(next).zip(table.distance(right));
        appeal >= right_appeal.max(0.0) + TEMPTING
            && distances.is_none_or(|(wrong, right)| wrong >= right + SETBACK)
    })
}

/// The places in `line`, a shortest solution, of the positions that no solution can go round.
///
/// It walks along the line, and from each position follows every way that leaves it until that
/// meets the line again. A position that none of those from before it gets past is a bottleneck.
/// No node is visited twice, and the first way round to a win ends the search.
fn bottlenecks<P: Clone + Eq + std::hash::Hash>(table: &Table<P>, line: &[Node]) -> Vec<usize> {
    let moves = line.len().saturating_sub(1);
    let mut seen = vec![false; table.positions().len()];
    let (mut found, mut farthest) = (Vec::new(), 0);
    for (place, &from) in line.iter().enumerate().take(moves.saturating_sub(TRIVIAL_MOVES)) {
        if farthest == place && place > TRIVIAL_MOVES {
            found.push(place);
        }
        let mut open = vec![from];
        while let Some(node) = open.pop().filter(|_| farthest < moves) {
            for &next in table.successors(node) {
                let Some(distance) = table.distance(next) else { continue };
                // The line has one position at each distance, so that says where to look for it.
                let on_line = moves.checked_sub(distance as usize);
                match on_line.filter(|&place| distance == 0 || line[place] == next) {
                    Some(place) => farthest = farthest.max(place),
                    None if std::mem::replace(&mut seen[next as usize], true) => {}
                    None => open.push(next),
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use blockade_engine::search::Budget;

    use super::*;
    use crate::difficulty::MoveFeatures;

    /// Walks along one-way paths from 0 to 9. A step to 7 looks good.
    struct Paths(&'static [(u8, u8)]);

    impl Puzzle for Paths {
        type Position = u8;
        type Move = u8;

        fn start(&self) -> u8 {
            0
        }

        fn is_won(&self, at: &u8) -> bool {
            *at == 9
        }

        fn moves(&self, at: &u8, mut visit: impl FnMut(u8, u8)) {
            self.0.iter().filter(|path| path.0 == *at).for_each(|&(_, to)| visit(to, to));
        }
    }

    impl PlayerModel<Self> for Paths {
        fn features(&self, _: &Self, _: &u8) -> impl Fn(u8, &u8) -> MoveFeatures {
            |to, _| MoveFeatures { appeal: f32::from(to == 7), ..MoveFeatures::default() }
        }
    }

    /// The moves, counted from 1, that resist a temptation and that reach a bottleneck.
    fn found(paths: &'static [(u8, u8)]) -> [Vec<usize>; 2] {
        let paths = Paths(paths);
        let ideas = ideas(&paths, &paths, &Table::explore(&paths, &mut Budget::default()).unwrap());
        let numbers =
            |has: fn(&Idea) -> bool| (1..=ideas.len()).filter(|it| has(&ideas[it - 1])).collect();
        [numbers(|it| it.resists_temptation), numbers(|it| it.reaches_bottleneck)]
    }

    #[test]
    fn a_longer_way_round_rules_out_a_bottleneck() {
        assert_eq!(found(&[(0, 1), (1, 2), (2, 3), (3, 4), (4, 9)]), [vec![], vec![2, 3]]);
        let round_2 = &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 9), (1, 5), (5, 6), (6, 3)];
        assert_eq!(found(round_2), [vec![], vec![3]]);
    }

    #[test]
    fn a_move_that_looks_good_tempts_only_if_it_fails() {
        assert_eq!(found(&[(0, 1), (1, 2), (2, 9), (1, 7), (7, 0)]), [vec![2], vec![]]);
        assert_eq!(found(&[(0, 1), (1, 2), (2, 9), (1, 7), (7, 2)]), [[0_usize; 0]; 2]);
    }
}
