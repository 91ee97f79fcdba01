//! The full reverse search of 8×8 boards, beside breadth-first search with `std`'s `HashMap`.

use std::collections::{HashMap, VecDeque};

use blockade_gen::Random;
use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::ice::{BlockKind, Color, Draft, Level, Piece, Plate};
use blockade_gen::engine::internal::StartFinder;
use blockade_gen::engine::search::Budget;

use crate::generating::seed;
use crate::library::timed;
use crate::report;

/// Twelve walls, three blocks of different colours, and a plate for the first.
fn board(random: &mut Random) -> Level {
    let mut draft = Draft::new(Board::open(8, 8).unwrap());
    let mut cells: Vec<_> = draft.board.cells().collect();
    random.shuffle(&mut cells);
    cells[..12].iter().for_each(|&cell| draft.board.set_wall(cell, true));
    let blocks = cells[12..15].iter().zip(Color::ALL);
    draft.pieces.extend(blocks.map(|(&at, color)| Piece::single(at, BlockKind::Standard(color))));
    draft.plates.push(Plate { at: cells[15], color: Some(Color::Red) });
    Level::new(draft).unwrap()
}

/// The distance of every position that can be won.
fn distances(level: &Level) -> HashMap<[Cell; 3], u32> {
    let floor: Vec<_> = level.board.floor().collect();
    let wins = floor.iter().flat_map(|&b| floor.iter().map(move |&c| [level.plates[0].at, b, c]));
    let mut queue: VecDeque<_> = wins.filter(|[a, b, c]| a != b && a != c && b != c).collect();
    let mut distances: HashMap<_, _> = queue.iter().map(|&win| (win, 0)).collect();
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position] + 1;
        let is_free = |cell| level.board.is_floor(cell) && !position.contains(&cell);
        for (block, dir) in (0..3).flat_map(|block| Dir::ALL.map(|dir| (block, dir))) {
            let mut before = position;
            let stopped = !is_free(position[block].step(dir));
            while stopped && is_free(before[block].step(dir.opposite())) {
                before[block] = before[block].step(dir.opposite());
                distances.entry(before).or_insert_with(|| {
                    queue.push_back(before);
                    distance
                });
            }
        }
    }
    distances
}

pub fn compare() {
    let (mut random, mut finder) = (Random::new(&[&seed()], &[]), StartFinder::default());
    let (mut ours, mut theirs, mut positions) = (Vec::new(), Vec::new(), 0);
    for _ in 0..100 {
        let level = board(&mut random);
        timed(&mut ours, || finder.search(&level, 0, &mut Budget::default())).unwrap();
        let expected = timed(&mut theirs, || distances(&level));
        positions += expected.len();
        assert_eq!(Some(&finder.hardest()), expected.values().max());
        let mut starts = Vec::new();
        (1..=finder.hardest()).for_each(|distance| finder.starts_at(distance, &mut starts));
        assert_eq!(starts.len(), expected.values().filter(|&&distance| distance > 0).count());
    }
    let [ours, theirs] =
        [ours, theirs].map(|times| positions as f64 / times.iter().sum::<f64>() / 1e6);
    let figures =
        format!("{ours:.0} M positions a second; textbook {theirs:.1} M, {:.0}x", ours / theirs);
    report("8x8, 12 walls, 3 blocks", figures);
}
