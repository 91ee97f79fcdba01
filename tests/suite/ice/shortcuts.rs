//! Each of ice's shortcuts, against the rules and the reverse search's exact distances.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::Debug;

use blockade_gen::Random;
use blockade_gen::engine::ice::Level;
use blockade_gen::engine::internal::with_space;
use blockade_gen::engine::search::{Budget, Node, Numbering, Puzzle, Table, solve_from};

use super::conformance::cases;
use super::random_levels::{any_terrain, plain_level, scanned_terrain, symmetric};

fn levels() -> impl Iterator<Item = Level> {
    let mut random = Random::new(&["shortcuts"], &[]);
    let make = move |number: usize| match number % 7 {
        0 | 1 => plain_level(7, 1 + number % 4, &mut random),
        2 => any_terrain(1 + number % 2, &mut random),
        _ => scanned_terrain(1 + number % 4, &mut random),
    };
    cases().into_iter().map(|(entry, _)| entry.puzzle).chain((0..1_400).filter_map(make))
}

/// Each position with its distance, unless there are too many.
fn distances<Z: Puzzle>(puzzle: &Z) -> Option<HashMap<Z::Position, Option<u32>>> {
    let table = Table::explore(puzzle, &mut Budget::new(100_000)).ok()?;
    let distance =
        |(node, position): (Node, &Z::Position)| (position.clone(), table.distance(node));
    Some((0..).zip(table.positions()).map(distance).collect())
}

/// Every move from each of the first positions that play can reach, as text.
fn first_moves<Z: Puzzle<Move: Debug, Position: Debug>>(puzzle: &Z) -> Vec<String> {
    let (mut positions, mut moves) = (vec![puzzle.start()], Vec::new());
    for next in 0..60 {
        let Some(position) = positions.get(next).cloned() else { break };
        puzzle.moves(&position, |step, after| {
            moves.push(format!("{step:?} from {position:?} to {after:?}"));
            if !positions.contains(&after) {
                positions.push(after);
            }
        });
    }
    moves
}

#[test]
fn scanning_and_remembering_give_the_moves_that_the_rules_do() {
    let mut random = Random::new(&["remembered"], &[]);
    let crowded = (0..1_500).filter_map(move |number| any_terrain(1 + number % 4, &mut random));
    for level in levels().chain(crowded) {
        let [scanned, by_rule] = [level.space(), level.space_without_shortcuts()]
            .map(|space| with_space!(space, |space| first_moves(&space)));
        assert_eq!(scanned, by_rule, "{level:?}");
    }
}

#[test]
fn the_lower_bound_never_overshoots() {
    let mut exact = 0;
    for level in levels() {
        with_space!(level.space(), |space| {
            for (position, distance) in distances(&space).into_iter().flatten() {
                let (bound, Some(distance)) = (space.lower_bound(&position), distance) else {
                    continue;
                };
                assert!(bound.is_some_and(|bound| bound <= distance), "{level:?}");
                exact += u32::from(distance > 3 && bound == Some(distance));
            }
        });
    }
    assert!(exact > 1_000, "{exact}");
}

/// Breadth first from `first`, telling `neighbors` where each position was reached from.
fn layers<P: Clone + Eq + std::hash::Hash>(
    first: Vec<P>,
    neighbors: impl Fn(Option<&P>, &P, &mut dyn FnMut(P)),
) -> HashMap<P, u32> {
    let mut depths: HashMap<_, _> = first.iter().map(|position| (position.clone(), 0)).collect();
    let mut queue: Vec<_> = first.into_iter().map(|position| (None, position)).collect();
    let mut next = 0;
    while let Some((source, position)) = queue.get(next).cloned() {
        let depth = depths[&position] + 1;
        neighbors(source.as_ref(), &position, &mut |neighbor| {
            depths.entry(neighbor.clone()).or_insert_with(|| {
                queue.push((Some(position.clone()), neighbor));
                depth
            });
        });
        next += 1;
    }
    depths
}

#[test]
fn skipping_reordered_moves_loses_no_position_and_no_time() {
    for level in levels().filter(|level| level.board.floor_count() < 24) {
        with_space!(level.space(), |space| {
            let search = |skip: bool| {
                layers(vec![space.start()], |last, at, visit| match last.filter(|_| skip) {
                    Some(last) => space.moves_after(last, at, visit),
                    None => space.moves(at, |_, next| visit(next)),
                })
            };
            assert!(search(true) == search(false), "{level:?}");
        });
    }
}

#[test]
fn undoing_from_the_wins_gives_every_distance() {
    let mut checked = 0;
    for level in levels().filter(|level| level.board.floor_count() < 24) {
        with_space!(level.space(), |space| {
            let Some((wins, distances)) = space.wins(5_000).zip(distances(&space)) else {
                continue;
            };
            assert_eq!(wins.iter().collect::<HashSet<_>>().len(), wins.len());
            let depths = layers(wins, |next, at, visit| space.undo(at, next, visit));
            for (position, distance) in distances {
                assert_eq!(depths.get(&position).copied(), distance, "{level:?}");
            }
            checked += 1;
        });
    }
    assert!(checked > 100, "{checked}");
}

/// A puzzle whose positions cost so much that a search turns to both ends at once.
struct Costly<'a, Z> {
    puzzle: &'a Z,
    is_numbered: bool,
}

impl<Z: Puzzle> Puzzle for Costly<'_, Z> {
    type Position = Z::Position;
    type Move = Z::Move;

    fn start(&self) -> Z::Position {
        self.puzzle.start()
    }

    fn is_won(&self, at: &Z::Position) -> bool {
        self.puzzle.is_won(at)
    }

    fn moves(&self, at: &Z::Position, visit: impl FnMut(Z::Move, Z::Position)) {
        self.puzzle.moves(at, visit);
    }

    fn moves_after(&self, last: &Z::Position, at: &Z::Position, visit: impl FnMut(Z::Position)) {
        self.puzzle.moves_after(last, at, visit);
    }

    fn wins(&self, most: usize) -> Option<Vec<Z::Position>> {
        self.puzzle.wins(most)
    }

    fn undo(&self, at: &Z::Position, next: Option<&Z::Position>, visit: impl FnMut(Z::Position)) {
        self.puzzle.undo(at, next, visit);
    }

    fn numbering(&self) -> Option<Box<dyn Numbering<Z::Position> + '_>> {
        self.puzzle.numbering().filter(|_| self.is_numbered)
    }

    fn position_bytes(&self) -> usize {
        1 << 30
    }
}

/// Small levels, and each made symmetric in some way where it can be.
fn mirrored_levels() -> impl Iterator<Item = Level> {
    let mut random = Random::new(&["mirrors"], &[]);
    let small = levels().filter(|level| level.board.floor_count() < 24);
    small.flat_map(move |level| [symmetric(&level, &mut random), Some(level)]).flatten()
}

#[test]
fn both_ends_meet_on_a_shortest_win_with_and_without_a_numbering() {
    let mut solved = 0;
    for level in mirrored_levels() {
        with_space!(level.space(), |space| {
            let Some(table) =
                space.wins(500).and(Table::explore(&space, &mut Budget::default()).ok())
            else {
                continue;
            };
            let starts = (0..).zip(table.positions()).step_by(1 + table.positions().len() / 4);
            for ((node, start), is_numbered) in starts.flat_map(|it| [(it, false), (it, true)]) {
                let puzzle = Costly { puzzle: &space, is_numbered };
                let way = solve_from(&puzzle, *start, u32::MAX, &mut Budget::new(u64::MAX));
                let way = way.settled().unwrap();
                assert_eq!(
                    way.as_ref().map(|it| it.len() as u32),
                    table.distance(node),
                    "{level:?}"
                );
                let Some(way) = way else { continue };
                let play = |at, step| {
                    let mut after = None;
                    space.moves(&at, |own, next| after = after.or((own == step).then_some(next)));
                    after.unwrap()
                };
                solved += u32::from(way.len() > 3);
                assert!(space.is_won(&way.into_iter().fold(*start, play)), "{level:?}");
            }
        });
    }
    assert!(solved > 200, "{solved}");
}

/// The depth of each number, in a search that goes on from only one position of each.
fn numbered_layers<P: Clone>(
    first: &[P],
    numbering: &dyn Numbering<P>,
    neighbors: impl Fn(Option<&P>, &P, &mut dyn FnMut(P)),
) -> HashMap<u32, u32> {
    let mut queue: VecDeque<_> = first.iter().map(|position| (None, position.clone(), 0)).collect();
    let mut depths = HashMap::new();
    while let Some((source, position, depth)) = queue.pop_front() {
        depths.entry(numbering.numbers(std::slice::from_ref(&position))[0]).or_insert_with(|| {
            neighbors(source.as_ref(), &position, &mut |neighbor| {
                queue.push_back((Some(position.clone()), neighbor, depth + 1));
            });
            depth
        });
    }
    depths
}

#[test]
fn visiting_one_position_for_its_mirror_images_loses_none_and_no_time() {
    let mut folded = 0;
    for level in mirrored_levels() {
        with_space!(level.space(), |space| {
            let Some((wins, numbering)) = space.wins(500).zip(space.numbering()) else { continue };
            let number = |position: &_| numbering.numbers(std::slice::from_ref(position))[0];

            let mut nearest = HashMap::new();
            let all =
                layers(vec![space.start()], |_, at, visit| space.moves(at, |_, it| visit(it)));
            for (position, &depth) in &all {
                assert!(number(position) < numbering.count());
                let least = nearest.entry(number(position)).or_insert(depth);
                *least = depth.min(*least);
            }
            let ahead =
                numbered_layers(&[space.start()], &*numbering, |last, at, visit| match last {
                    Some(last) => space.moves_after(last, at, visit),
                    None => space.moves(at, |_, next| visit(next)),
                });
            assert!(ahead == nearest, "{level:?}");
            folded += u32::from(ahead.len() + 20 < all.len());

            let behind =
                numbered_layers(&wins, &*numbering, |next, at, visit| space.undo(at, next, visit));
            for (position, distance) in distances(&space).into_iter().flatten() {
                assert_eq!(behind.get(&number(&position)).copied(), distance, "{level:?}");
            }
        });
    }
    assert!(folded > 30, "{folded}");
}
