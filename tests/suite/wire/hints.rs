//! Play, and hints from any placement.

use blockade_gen::Random;
use blockade_gen::engine::grid::{Cell, Dir};
use blockade_gen::engine::search::Outcome;
use blockade_gen::engine::session::{Refused, Session};
use blockade_gen::engine::wire::{Action, Event, Illegal, Part, Placement};

use super::random_levels::random_level;
use super::sketch::sketch;

fn place(x: u8, part: Part, facing: Dir) -> Action {
    Action::Place(Placement::new(Cell::new(x, 0), part, facing))
}

#[test]
fn each_hint_brings_a_win_nearer_from_any_muddle() {
    for seed in 0..300 {
        let mut session = Session::new(random_level(seed, 8));
        let random = &mut Random::new(&["muddle"], &[seed]);
        for _ in 0..random.below(12) {
            let hint = session.hint().filter(|_| random.chance(50));
            if let Some(action) = hint.or(random.pick(&session.legal_moves()).copied()) {
                session.play(action).unwrap();
            }
        }
        let Outcome::Solved(distance) = session.distance() else {
            assert_eq!(session.par(), Outcome::Unsolvable);
            continue;
        };
        for left in (0..distance).rev() {
            let hint = session.hint().unwrap();
            session.play(hint).unwrap();
            assert_eq!(session.distance(), Outcome::Solved(left), "seed {seed}");
        }
        assert!(session.is_won(), "seed {seed}");
    }
}

#[test]
fn a_hint_leaves_a_not_gate_wherever_it_works() {
    for x in 1..=3 {
        let mut session = Session::new(sketch(&["S>01 . . . R<10"], "nss"));
        session.play(place(x, Part::Not, Dir::Right)).unwrap();
        assert_eq!(session.distance(), Outcome::Solved(2));
        session.undo();
        session.play(place(x, Part::Not, Dir::Left)).unwrap();
        assert_eq!(session.hint(), Some(Action::Take(Cell::new(x, 0))));
    }
}

#[test]
fn a_hint_finishes_the_players_own_detour_when_stock_is_plentiful() {
    let rows = [&["S> . . . . . .", "R> . . . . . ."][..], &[". . . . . . ."; 5]].concat();
    let mut session = Session::new(sketch(&rows, &"sc".repeat(20)));
    assert_eq!(session.par(), Outcome::Solved(2));
    for x in 1..6 {
        session.play(place(x, Part::Straight, Dir::Right)).unwrap();
    }
    assert_eq!(session.distance(), Outcome::Solved(3));
    for x in 1..6 {
        let straight = Placement::new(Cell::new(x, 1), Part::Straight, Dir::Left);
        session.play(Action::Place(straight)).unwrap();
    }
    assert_eq!(session.distance(), Outcome::Solved(2));
}

#[test]
fn actions_report_their_events_or_why_they_are_illegal() {
    let mut session = Session::new(sketch(&["S> . . R< #"], "sc"));
    let curve = Placement::new(Cell::new(1, 0), Part::Curve, Dir::Down);
    let events = session.play(Action::Place(curve)).unwrap();
    assert_eq!(events, [Event::Placed(curve), Event::Ran(session.level().run(&[curve]))]);
    for (action, illegal) in [
        (place(4, Part::Straight, Dir::Up), Illegal::NotFloor(Cell::new(4, 0))),
        (place(0, Part::Straight, Dir::Up), Illegal::Occupied(Cell::new(0, 0))),
        (place(1, Part::Straight, Dir::Up), Illegal::Occupied(Cell::new(1, 0))),
        (place(2, Part::Curve, Dir::Up), Illegal::OutOfStock(Part::Curve)),
        (Action::Take(Cell::new(0, 0)), Illegal::NothingToTake(Cell::new(0, 0))),
    ] {
        assert_eq!(session.play(action), Err(Refused::Illegal(illegal)));
    }
    assert_eq!(session.play(Action::Take(curve.at)).unwrap()[0], Event::Removed(curve));
    assert_eq!(session.moves(), 0);
}
