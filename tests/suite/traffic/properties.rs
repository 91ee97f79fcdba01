//! Random levels of every shape: the engine against the simple rules, and what must not change.

use blockade_gen::engine::grid::{Board, Cell, Dir, Symmetry};
use blockade_gen::engine::internal::{Explore, Layers, Rules, with_rules};
use blockade_gen::engine::search::{Budget, GaveUp, Outcome, Table, reachable};
use blockade_gen::engine::session::{Game as _, Refused, Session};
use blockade_gen::engine::traffic::{Axis, Car, Draft, Event, IllegalMove, Level, Move};
use blockade_gen::family::{Family, Figures};
use blockade_gen::{Random, Traffic};

use super::board;
use super::simple::Game;

/// Any board up to `side` cells each way, with walls and cars of any length up to 4.
fn scatter(random: &mut Random, side: u32, tries: u32) -> Level {
    let (width, height) = (random.within(1..=side), random.within(1..=side));
    let cell = |random: &mut Random| {
        Cell::new(random.below(width as usize) as u8, random.below(height as usize) as u8)
    };
    let mut board = Board::open(width as usize, height as usize).unwrap();
    (0..width * height / 12).for_each(|_| board.set_wall(cell(random), true));
    let mut draft = Draft { board, cars: Vec::new(), exit: Dir::ALL[random.below(4)] };
    for _ in 0..tries {
        let axis = [Axis::Horizontal, Axis::Vertical][random.below(2)];
        draft.cars.push(Car { at: cell(random), length: random.within(1..=4) as u8, axis });
        if Level::new(draft.clone()).is_err() {
            draft.cars.pop();
        }
    }
    Level::new(draft).unwrap_or_else(|_| scatter(random, side, tries))
}

/// Levels with few enough positions for the simple rules: sparse small ones, and packed large ones
/// that need wider positions.
fn samples(name: &str) -> impl Iterator<Item = Level> {
    let mut random = Random::new(&[name], &[]);
    let kinds = [(6, 25, 250), (9, 150, 80), (16, 1500, 60)];
    let kinds =
        kinds.into_iter().flat_map(|(side, tries, count)| (0..count).map(move |_| (side, tries)));
    let is_small = |level: &Level| {
        with_rules!(level, |rules| reachable(&rules, &mut Budget::new(3_000)).is_ok())
    };
    kinds.map(move |(side, tries)| scatter(&mut random, side, tries)).filter(is_small)
}

#[test]
fn the_engine_agrees_with_the_simple_rules() {
    let (budget, mut solved, mut widest) = (&mut Budget::default(), 0, 0);
    for level in samples("agreement") {
        let game = Game::new(&level);
        let (positions, hardest) = with_rules!(&level, |rules| {
            let table = Table::explore(&rules, budget).unwrap();
            assert_eq!(reachable(&rules, budget).unwrap().len(), table.positions().len());
            (table.positions().len(), table.hardest())
        });
        assert_eq!((positions, hardest), (game.positions().len(), game.hardest()), "{level:?}");
        widest = widest.max(level.cars.len());

        let solution = level.solve(budget).settled().unwrap();
        assert_eq!(solution.as_ref().map(|it| it.len() as u32), game.optimum(), "{level:?}");
        let Some(solution) = solution.filter(|it| !it.is_empty()) else { continue };
        assert_eq!(Traffic::replay(&level, &solution), Ok(()));
        let idle: Vec<_> = level.idle_cars(&solution, budget).map(|it| it.unwrap().piece).collect();
        assert_eq!(idle, game.idle_cars(), "{level:?}");
        solved += 1;
    }
    assert!(solved > 20 && widest > 32, "{solved} solved, {widest} cars at most");
}

#[test]
fn layers_have_the_distances_of_a_table_and_stop_early_where_told() {
    let (layers, budget, mut winnable) = (&mut Layers::default(), &mut Budget::default(), 0);
    for rules in samples("layers").filter_map(|level| Rules::<2>::new(&level)) {
        let table = Table::explore(&rules, budget).unwrap();
        let count = table.positions().len();
        let Some(optimum) = table.distance(0) else {
            assert_eq!(rules.explore(layers, 0, count, budget), Ok(false));
            continue;
        };
        assert_eq!(rules.explore(layers, optimum + 1, count, budget), Ok(false));
        assert_eq!(rules.explore(layers, 0, count - 1, budget), Err(GaveUp));
        assert_eq!(rules.explore(layers, optimum, count, budget), Ok(true));
        assert_eq!((layers.positions().len(), Some(layers.hardest())), (count, table.hardest()));
        for distance in 0..=layers.hardest() {
            for position in layers.layer(distance) {
                assert_eq!(table.distance(table.node(position).unwrap()), Some(distance));
                assert_eq!(layers.solution(&rules, position).unwrap().len() as u32, distance);
            }
        }
        winnable += 1;
    }
    assert!(winnable > 20, "{winnable}");
}

#[test]
fn legal_moves_are_those_that_play_accepts() {
    for level in samples("moves") {
        let legal = level.actions(&level.cars);
        for (piece, dir) in
            (0..=level.cars.len()).flat_map(|piece| Dir::ALL.map(|dir| (piece, dir)))
        {
            for step in (0..=16).chain([255]).map(|steps| Move { piece, dir, steps }) {
                assert_eq!(level.play(&mut level.start(), step).is_ok(), legal.contains(&step));
            }
        }
    }
}

fn jam() -> Level {
    board("BBoooCDooEoCDAAEoCDooEooFoooGGFoHHHo")
}

#[test]
fn score_and_identity_ignore_how_a_level_is_written() {
    let mut random = Random::new(&["images"], &[]);
    let analyze = |level: &Level| {
        let analysis = Traffic::analyze(level, &mut Budget::default()).solved()?;
        assert_eq!(Traffic::replay(level, &analysis.solution), Ok(()));
        Some((analysis.score, analysis.interest, analysis.shape, analysis.figures))
    };
    for level in samples("images").step_by(3).chain([jam()]) {
        let expected = (analyze(&level), Traffic::identity(&level));
        for symmetry in Symmetry::ALL {
            let mut image = Draft::from(level.transformed(symmetry));
            random.shuffle(&mut image.cars[1..]);
            let image = Level::new(image).unwrap();
            assert_eq!((analyze(&image), Traffic::identity(&image)), expected, "{level:?}");
        }
    }
}

#[test]
fn identity_follows_reachability() {
    let mut random = Random::new(&["walks"], &[]);
    for level in samples("walks").step_by(3) {
        let mut draft = Draft::clone(&level);
        for _ in 0..10 {
            if let Some(&step) = random.pick(&level.actions(&draft.cars)) {
                level.play(&mut draft.cars, step).unwrap();
            }
        }
        assert_eq!(Traffic::identity(&Level::new(draft).unwrap()), Traffic::identity(&level));
    }
    // The same lanes, but the long car cannot pass the player.
    let [before, after] = ["ooBooooBooAABooooBooooBoo", "ooBooooBooooBAAooBooooBoo"]
        .map(|it| Traffic::identity(&board(it)));
    assert_ne!(before.puzzle, after.puzzle);
    assert_eq!(before.looks, after.looks);
}

#[test]
fn boards_one_car_apart_look_alike() {
    let looks = Traffic::identity(&jam()).looks;
    let alike = |line| Traffic::identity(&board(line)).looks.iter().any(|it| looks.contains(it));
    assert!(alike("BBoooCDooEoCDAAEoCDooEooooooGGooHHHo"));
    assert!(alike("BBoooCDooEoCDAAEoCDooEoooFooGGoFHHHo"));
    assert!(!alike("ooBBoCDooEoCDAAEoCDooEoooFGooooFGooo"));
}

#[test]
fn a_session_hints_its_way_out_and_says_what_slid() {
    let mut session = Session::new(jam());
    assert_eq!(session.par(), Outcome::Solved(8));
    let step = Move { piece: 1, dir: Dir::Right, steps: 3 };
    let slid = Event::Slid { piece: 1, from: Cell::new(0, 0), to: Cell::new(3, 0) };
    assert_eq!(session.play(step), Ok(vec![slid]));
    let blocked = IllegalMove::Blocked { piece: 1, other: 2, at: Cell::new(5, 0) };
    assert_eq!(session.play(Move { steps: 1, ..step }), Err(Refused::Illegal(blocked)));
    let mut events = Vec::new();
    for left in (1..=session.distance().solved().unwrap()).rev() {
        assert_eq!(session.distance(), Outcome::Solved(left));
        let hint = session.hint().unwrap();
        events = session.play(hint).unwrap();
    }
    assert_eq!(events.last(), Some(&Event::Won));
}

#[test]
fn a_level_too_large_for_a_table_gets_an_estimate() {
    let analysis = Traffic::analyze(&jam(), &mut Budget::new(4_000)).solved().unwrap();
    assert!(analysis.estimated);
    assert_eq!(analysis.solution.len(), 8);
    assert_eq!(analysis.figures, Figures::Reversible { positions: None, hardest: None });
    assert_eq!(Traffic::analyze(&jam(), &mut Budget::new(10)), Outcome::GaveUp);
}
