//! The shared searches, against the reverse search's exact distances.

use blockade_gen::Random;
use blockade_gen::engine::search::{Budget, Hints, Outcome, Puzzle, Table, solve, solve_from};

/// A random directed graph whose bound is right but erratic, so that positions are reopened.
#[derive(Debug)]
struct Maze {
    exits: Vec<Vec<u32>>,
    bounds: Vec<Option<u32>>,
}

impl Puzzle for Maze {
    type Position = u32;
    type Move = u32;

    fn start(&self) -> u32 {
        0
    }

    fn is_won(&self, &room: &u32) -> bool {
        room == 1
    }

    fn moves(&self, &room: &u32, mut visit: impl FnMut(u32, u32)) {
        self.exits[room as usize].iter().for_each(|&next| visit(next, next));
    }

    fn lower_bound(&self, &room: &u32) -> Option<u32> {
        self.bounds[room as usize]
    }
}

#[test]
fn any_bound_that_never_overshoots_gives_the_optimum() {
    let (mut random, budget) = (Random::new(&["mazes"], &[]), &mut Budget::default());
    for rooms in (2..3_000).step_by(37) {
        let exits = (0..rooms)
            .map(|_| (0..1 + random.below(3)).map(|_| random.below(rooms) as u32).collect());
        let (mut maze, mut table) =
            (Maze { exits: exits.collect(), bounds: Vec::new() }, Table::default());
        table.refill(&maze, 0..rooms as u32, budget).unwrap();
        maze.bounds =
            (0..rooms as u32).map(|room| Some(random.within(0..=table.distance(room)?))).collect();
        for room in (0..rooms as u32).take(20) {
            let mut within = |moves| solve_from(&maze, room, moves, budget).settled().unwrap();
            let way = within(u32::MAX);
            assert_eq!(way.as_ref().map(|way| way.len() as u32), table.distance(room));
            if let Some(moves @ 1..) = table.distance(room) {
                assert_eq!(way.unwrap().last(), Some(&1));
                assert!(within(moves).is_some() && within(moves - 1).is_none());
            }
        }
    }
}

/// Reach a number from 1 by adding one, doubling or tripling: too wide to search from one end.
#[derive(Debug)]
struct Count(u64);

impl Puzzle for Count {
    type Position = u64;
    type Move = u64;

    fn start(&self) -> u64 {
        1
    }

    fn is_won(&self, &n: &u64) -> bool {
        n == self.0
    }

    fn moves(&self, &n: &u64, mut visit: impl FnMut(u64, u64)) {
        [n + 1, n * 2, n * 3].into_iter().filter(|&it| it <= self.0).for_each(|it| visit(it, it));
    }

    fn wins(&self, _: usize) -> Option<Vec<u64>> {
        Some(vec![self.0])
    }

    fn undo(&self, &n: &u64, _: Option<&u64>, mut visit: impl FnMut(u64)) {
        visit(n - 1);
        [2, 3].into_iter().filter(|by| n % by == 0).for_each(|by| visit(n / by));
    }
}

/// Adding is only ever worth it to reach the next multiple.
fn fewest(n: u64) -> u64 {
    if n < 4 { u64::from(n > 1) } else { 1 + (n % 2 + fewest(n / 2)).min(n % 3 + fewest(n / 3)) }
}

#[test]
fn a_long_search_works_from_both_ends() {
    let count = Count(987_654_323);
    let way = solve(&count, &mut Budget::new(600_000)).solved().unwrap();
    assert_eq!((way.len() as u64, way.last()), (fewest(count.0), Some(&count.0)));
    let shorter = solve_from(&count, 1, way.len() as u32 - 1, &mut Budget::new(600_000));
    assert_eq!(shorter, Outcome::Unsolvable);
    assert_eq!(solve(&count, &mut Budget::new(1_000)), Outcome::GaveUp);
}

#[test]
fn hints_without_a_table_search_again_only_off_their_line() {
    let mut hints = Hints::new(Count(1 << 20));
    let way = hints.way_to_win(1, &mut Budget::new(1_300_000)).solved().unwrap();
    assert_eq!(hints.way_to_win(way[2], &mut Budget::new(0)), Outcome::Solved(way[3..].to_vec()));
    assert_eq!(hints.way_to_win(12_345, &mut Budget::new(0)), Outcome::GaveUp);
}
