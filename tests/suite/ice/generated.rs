//! Generated levels, checked by the simple rules.

use std::collections::{BTreeSet, HashSet};

use blockade_gen::engine::grid::{Board, Symmetry};
use blockade_gen::engine::ice::Color;
use blockade_gen::family::Family;
use blockade_gen::{Curve, Entry, Generator, Ice, Mechanic, Mechanics, PackLevel, Recipe};

use super::simple::Game;

pub fn make(recipe: &Recipe) -> Vec<Entry<Ice>> {
    Generator::<Entry<Ice>>::for_family(recipe).unwrap().threads(2).finish().unwrap().levels
}

pub fn quick(seed: &str) -> Recipe {
    Recipe::new(seed).count(2).effort(1).curve(Curve::Flat).moves(8..=14)
}

/// Checks every guarantee, and gives the names of the level's mechanics.
pub fn check(level: &Entry<Ice>) -> BTreeSet<String> {
    let game = Game::new(&level.puzzle);
    game.assert_guarantees(level.info.rating.unwrap().moves, false);
    assert!(level.puzzle.board.is_connected());
    let names = game.mechanics();
    assert_eq!(names, level.info.mechanics.iter().map(|it| it.to_string()).collect());
    names
}

pub fn check_with(list: &str, needed: &[&str]) {
    let with: Vec<_> = list.parse::<Mechanics>().unwrap().iter().collect();
    let expected = with.iter().map(|it| it.name()).chain(needed.iter().copied());
    let expected: BTreeSet<_> = expected.map(String::from).collect();
    for level in make(&quick(list).with(&with)) {
        assert_eq!(check(&level), expected, "`with` {list}");
        assert!((8..=14).contains(&level.info.rating.unwrap().moves));
    }
}

#[test]
fn each_mechanic_alone_brings_only_what_it_needs() {
    for list in ["none", "colors", "hollow", "lightweight", "cluster", "door", "victory"] {
        check_with(list, &[]);
    }
    for list in ["wildcard", "wildcard-plate"] {
        check_with(list, &["colors"]);
    }
    for list in ["not", "and", "or", "xor", "flip-flop", "latch", "countdown", "oscillator"] {
        check_with(list, &["door"]);
    }
    check_with("feedback", &["latch", "door"]);
    check_with("feedback,flip-flop,or", &["latch", "door"]);
}

#[test]
fn mechanics_combine() {
    for list in [
        "colors,wildcard,wildcard-plate",
        "hollow,cluster,door",
        "lightweight,door,not",
        "and,flip-flop,victory",
        "door,victory,countdown",
        "door,oscillator,or",
        "door,xor,flip-flop,feedback",
        "victory,latch,hollow",
        "victory,latch,feedback,colors,wildcard",
        "victory,not,lightweight",
    ] {
        check_with(list, &[]);
    }
}

#[test]
fn only_and_colors_are_honoured() {
    let (only, colors) =
        ([Mechanic::Colors, Mechanic::Victory, Mechanic::And], [Color::Pink, Color::Cyan]);
    let levels = make(&quick("only").count(8).only(&only).colors(&colors));
    let seen: BTreeSet<_> = levels.iter().flat_map(check).collect();
    assert_eq!(seen, only.map(|it| it.to_string()).into());
    for level in levels {
        let used: Vec<_> = level.puzzle.colors().collect();
        assert!(used == [Color::Pink] || used == [Color::Cyan, Color::Pink], "{used:?}");
    }
}

#[test]
fn contradictions_say_why() {
    use Mechanic::*;
    let refusals = [
        (quick("").with(&[And]).only(&[And]), "and needs door or victory"),
        (
            quick("").with(&[Door]).only(&[Hollow]),
            "`with` asks for door, which `only` does not allow",
        ),
        (quick("").with(&[Wildcard]).colors(&[Color::Red]), "`colors` has one"),
        (
            quick("").with(&[Feedback, Door]).only(&[Feedback, Door, Not]),
            "as a loop runs through memory",
        ),
        (quick("").with(&[Hollow]).pieces(1), "raise `pieces`"),
        (quick("").with(&[Tee]), "ice levels have no mechanic `tee`"),
        (quick("").car_lengths(&[2]), "`car_lengths` does not apply"),
        (quick("").size(17, 4).pieces(2), "up to 16x16"),
        (quick("").size(16, 16).pieces(6), "search budget"),
        (quick("").size(1, 1), "no room"),
    ];
    for (recipe, expected) in refusals {
        let message = recipe.generate().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn size_pieces_and_drawn_walls_are_kept() {
    for level in make(&quick("size").size(5, 8).pieces(3).with(&[])) {
        check(&level);
        let puzzle = level.puzzle;
        assert_eq!((puzzle.board.width(), puzzle.board.height(), puzzle.pieces.len()), (5, 8, 3));
    }
    let board = Board::from_rows(&["##...", "#....", "..#..", "....#", "...##"]).unwrap();
    for level in make(&quick("from").count(4).board(board)) {
        check(&level);
        assert_eq!(level.puzzle.board, board);
    }
}

#[test]
fn dead_ends_come_only_when_allowed() {
    let recipe = quick("risk").count(20).with(&[]).pieces(1);
    let risky =
        |recipe| make(&recipe).iter().filter(|it| Game::new(&it.puzzle).has_dead_end()).count();
    assert_eq!(risky(recipe.clone()), 0);
    assert!(risky(recipe.allow_dead_ends()) > 0);
}

#[test]
fn a_default_pack_has_every_mechanic_many_circuits_and_designed_boards() {
    let levels = make(&Recipe::new("default").count(100));
    let mechanics = levels.iter().fold(Mechanics::NONE, |all, level| all | level.mechanics());
    let taught: Mechanics = Ice::LESSONS.iter().filter_map(|lesson| lesson.mechanic).collect();
    assert_eq!(mechanics, taught - Mechanics::of(Ice::ON_REQUEST));
    assert!(levels.iter().filter_map(PackLevel::motif).collect::<HashSet<_>>().len() >= 25);

    let parts = |levels: &[Entry<Ice>]| {
        levels.iter().map(|it| it.puzzle.circuit.parts.len()).sum::<usize>()
    };
    assert!(parts(&levels[50..]) > parts(&levels[..50]));
    let boards = levels.iter().map(|level| level.puzzle.board);
    let images = |board| Symmetry::ALL.map(|symmetry| symmetry.board(&board));
    assert!(boards.clone().filter(|&board| images(board)[1..].contains(&board)).count() >= 10);
    assert_eq!(
        boards.filter_map(|board| images(board).into_iter().min()).collect::<HashSet<_>>().len(),
        100
    );
}
