//! Each lesson is small, hides nothing, and does what its text says.

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::ice::{Event, Level, Move, PartKind};
use blockade_gen::engine::session::Game;
use blockade_gen::family::Family;
use blockade_gen::{Entry, Ice, Mechanic, Recipe};

use super::generated::make;

fn lessons(recipe: Recipe) -> Vec<Entry<Ice>> {
    let levels = make(&recipe.effort(1).campaign());
    levels.into_iter().filter(|level| !level.info.text.is_empty()).collect()
}

fn cell_of(level: &Level, is_wanted: fn(&PartKind) -> bool) -> Cell {
    level.circuit.parts.iter().map(|part| part.kind).find(is_wanted).unwrap().cell().unwrap()
}

/// Whether some move of `solution` leaves the switch and enters the door.
fn steps_off(level: &Level, solution: &[Move]) -> bool {
    let switch = cell_of(level, |kind| matches!(kind, PartKind::Switch { .. }));
    let door = cell_of(level, |kind| matches!(kind, PartKind::Door { .. }));
    let mut state = level.start();
    solution.iter().any(|&step| {
        let leaves = level.cells_of(&state, step.piece).any(|cell| cell == switch);
        let Event::Slid { dir, steps, .. } = level.play(&mut state, step).unwrap()[0] else {
            panic!()
        };
        leaves && (1..=steps).any(|steps| switch.stepped(dir, steps) == door)
    })
}

#[test]
fn every_lesson_is_small_and_hides_nothing() {
    let lessons = lessons(Recipe::new("small").count(40).size(7, 7));
    assert!(lessons.len() >= 20);
    for Entry { info, puzzle, solution, .. } in lessons {
        assert!(Ice::LESSONS.iter().any(|lesson| lesson.text == info.text));
        assert!(puzzle.board.floor_count() <= 25 && solution.unwrap().len() <= 8, "{info:?}");
        assert_eq!((puzzle.board.width(), puzzle.board.height()), (7, 7));
        assert!(puzzle.fixtures().all(|cell| puzzle.block_at(&puzzle.start(), cell).is_none()));
        let has_gate = puzzle.circuit.parts.iter().any(|part| part.kind == PartKind::Or);
        assert_eq!(info.text.contains("An OR gate"), has_gate);
    }
}

#[test]
fn doors_and_the_two_tricks_each_have_a_lesson() {
    for seed in 0..8 {
        let lessons = lessons(Recipe::new(seed).count(8).only(&[Mechanic::Door]).moves(2..=9));
        let [first, stopping, door, trick] = &lessons[..] else { panic!("{}", lessons.len()) };
        let solution = |level: &Entry<Ice>| level.solution.clone().unwrap();
        assert_eq!(first.puzzle.pieces.len(), 1);

        let (level, mut state) = (&stopping.puzzle, stopping.puzzle.start());
        assert!(solution(stopping).into_iter().any(|step| {
            level.play(&mut state, step).unwrap();
            let ahead = level.cells_of(&state, step.piece).next().unwrap().step(step.dir);
            level.block_at(&state, ahead).is_some()
        }));

        assert_eq!(door.puzzle.start().circuit().on(), 0);
        assert!(!steps_off(&door.puzzle, &solution(door)));
        assert!(steps_off(&trick.puzzle, &solution(trick)));
    }
}

#[test]
fn one_piece_skips_the_lesson_that_needs_two() {
    let lessons = lessons(Recipe::new("solo").count(4).only(&[]).pieces(1).moves(2..=8));
    assert_eq!(lessons.len(), 1);
}
