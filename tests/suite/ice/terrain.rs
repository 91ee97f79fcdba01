//! Generated terrain and games, checked by the simple rules.

use blockade_gen::engine::grid::{Cell, Dir};
use blockade_gen::engine::ice::{BlockKind, Color, Level, Tile};
use blockade_gen::family::Family;
use blockade_gen::{Entry, Genre, Ice, Mechanic, Mechanics, PackLevel, Recipe, Sketch};

use super::generated::{check, check_with, make, quick};
use super::simple::Game;

fn is_on_rim(level: &Level, at: Cell) -> bool {
    Dir::ALL.into_iter().any(|dir| !level.board.contains(at.step(dir)))
}

/// How many standard and how many hollow pieces.
fn team(level: &Level) -> [usize; 2] {
    let count = |kind| level.pieces.iter().filter(|it| it.blocks[0].kind == kind).count();
    [count(BlockKind::Standard(Color::Red)), count(BlockKind::Hollow)]
}

/// Levels of a game, with every guarantee checked.
fn levels_of(game: Genre, recipe: Recipe) -> Vec<Level> {
    let allows_dead_ends = matches!(game, Genre::Lockout | Genre::Robots);
    let checked = |Entry { puzzle, info, .. }: Entry<Ice>| {
        Game::new(&puzzle).assert_guarantees(info.rating.unwrap().moves, allows_dead_ends);
        puzzle
    };
    make(&recipe.game(game).count(6)).into_iter().map(checked).collect()
}

#[test]
fn each_terrain_alone_brings_nothing_else() {
    Ice::ON_REQUEST.iter().for_each(|mechanic| check_with(mechanic.name(), &[]));
}

#[test]
fn terrain_combines_with_itself_with_blocks_and_with_circuits() {
    for list in [
        "exit,rough,pit",
        "open-edges,arrow,portal",
        "cracked,gem",
        "fence,box",
        "paint,portal",
        "paint,hollow",
        "gem,door",
        "arrow,cluster",
        "pit,lightweight",
        "exit,colors",
        "portal,door,flip-flop",
        "rough,victory,countdown",
    ] {
        check_with(list, &[]);
    }
}

#[test]
fn a_cave_is_a_field_of_rocks_between_an_entrance_and_an_exit() {
    for level in levels_of(Genre::Cave, quick("cave")) {
        let (start, exit) = (level.pieces[0].anchor(), level.plates[0].at);
        assert_eq!((team(&level), level.plates.len()), ([1, 0], 1));
        assert!(is_on_rim(&level, start) && is_on_rim(&level, exit) && level.is_exit(exit));
        assert!(level.board.walls().any(|at| !is_on_rim(&level, at)));
    }
}

#[test]
fn orbit_gems_and_paint_have_one_block_and_their_own_goal() {
    for level in levels_of(Genre::Orbit, quick("orbit")) {
        assert!(team(&level) == [1, 0] && level.open_edges && level.is_exit(level.plates[0].at));
    }
    for level in levels_of(Genre::Gems, quick("gems")) {
        assert!(level.pieces.len() == 1 && level.plates.is_empty() && level.gems.len() > 1);
    }
    for level in levels_of(Genre::Paint, quick("paint")) {
        assert!(level.pieces.len() == 1 && level.plates.is_empty() && level.paint);
        let square = |at: Cell| [(1, 0), (0, 1), (1, 1)].map(|(x, y)| at.plus(Cell::new(x, y)));
        let is_wide = |at| square(at).into_iter().all(|it| level.board.is_floor(it));
        assert!(!level.board.floor().any(is_wide), "corridors are one cell wide");
    }
}

#[test]
fn lockout_and_robots_have_one_hero_and_hollow_helpers() {
    for level in levels_of(Genre::Lockout, quick("lockout").moves(5..=8)) {
        assert_eq!((level.board.area(), level.board.floor_count()), (25, 25));
        assert!(level.open_edges && level.plates[0].at == Cell::new(2, 2));
        assert_eq!(team(&level), [1, level.pieces.len() - 1]);
    }
    // The simple search is too slow for more moves of four robots.
    for level in levels_of(Genre::Robots, quick("robots").pieces(4).moves(5)) {
        assert_eq!((level.board.floor_count(), team(&level)), (256, [1, 3]));
        let fences = Dir::ALL.into_iter().filter(|&side| level.has_fence(level.plates[0].at, side));
        assert_eq!(fences.count(), 2, "the plate lies in a corner");
    }
}

#[test]
fn other_options_override_a_game() {
    let recipe = quick("own").game(Genre::Cave).size(7, 9).with(&[Mechanic::Portal]);
    for level in make(&recipe) {
        assert_eq!(check(&level), ["exit", "portal"].map(String::from).into());
        assert_eq!((level.puzzle.board.width(), level.puzzle.board.height()), (7, 9));
    }
}

#[test]
fn one_block_has_boards_up_to_32_cells_a_side() {
    for level in make(&quick("wide").game(Genre::Cave).size(32, 32).moves(20..=30)) {
        check(&level);
        assert_eq!(level.puzzle.board.area(), 32 * 32);
    }
    let refusal = quick("wider").game(Genre::Cave).size(33, 8).generate().unwrap_err();
    assert!(refusal.to_string().contains("32x32"), "{refusal}");
}

#[test]
fn each_terrain_has_a_small_lesson() {
    let terrain = Ice::ON_REQUEST;
    let levels = make(&Recipe::new("lessons").effort(1).teach(terrain).count(22).moves(3..=9));
    let lessons: Vec<_> = levels.iter().filter(|level| !level.info.text.is_empty()).collect();
    assert_eq!(lessons.len(), terrain.len());
    for (level, &mechanic) in lessons.into_iter().zip(terrain) {
        assert!(check(level).contains(mechanic.name()), "{mechanic}");
        assert!(level.puzzle.board.floor_count() <= 25, "{mechanic}");
        assert!(level.info.rating.unwrap().moves <= 8, "{mechanic}");
    }
}

#[test]
fn every_game_has_a_campaign_that_keeps_to_its_rules() {
    for (game, rules) in [
        (Genre::Cave, "exit"),
        (Genre::Orbit, "exit,open-edges"),
        (Genre::Gems, "gem"),
        (Genre::Paint, "paint"),
        (Genre::Lockout, "hollow,open-edges"),
        (Genre::Robots, "hollow,fence"),
    ] {
        let levels =
            make(&Recipe::new(rules).game(game).effort(1).count(8).moves(3..=8).campaign());
        let rules: Mechanics = rules.parse().unwrap();
        let opening = levels.iter().take(rules.iter().count());
        assert_eq!(opening.filter_map(|level| level.info.teaches).collect::<Mechanics>(), rules);
        assert!(levels.iter().all(|level| level.mechanics().has_all(rules)), "{rules}");
    }
}

#[test]
fn a_sketch_keeps_all_but_its_question_marks() {
    let rows = ["########", "S??????#", "#??o???#", "#??????#", "#??????#", "#####E##"];
    let sketch = Sketch::from_rows(&rows).unwrap();
    for level in levels_of(Genre::Cave, quick("sketch").sketch(sketch).moves(6..=10)) {
        assert_eq!(level.pieces[0].anchor(), Cell::new(0, 1));
        assert_eq!(level.plates[0].at, Cell::new(5, 5));
        for at in level.board.cells() {
            match rows[usize::from(at.y)].as_bytes()[usize::from(at.x)] {
                b'#' => assert_eq!(level.tile(at), Tile::Wall),
                b'o' => assert_eq!(level.tile(at), Tile::Pit),
                _ => {}
            }
        }
    }
}
