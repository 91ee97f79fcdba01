//! Boards so small that the generator lists their levels.

use std::collections::HashSet;

use blockade_gen::engine::grid::{Board, Dir};
use blockade_gen::engine::traffic::{Axis, Car, Draft, Level};
use blockade_gen::family::Family;
use blockade_gen::{Cause, FamilyKind, Fingerprint, PackLevel, Recipe, Traffic};

use super::simple::Game;

fn small(seed: &str) -> Recipe {
    Recipe::new(seed).family(FamilyKind::Traffic).size(4, 4)
}

/// Adds the identity of every tight level of two moves or more that has these cars, and any others
/// from the cell numbered `first` on.
fn collect(draft: &mut Draft, first: usize, found: &mut HashSet<Fingerprint>) {
    let Ok(level) = Level::new(draft.clone()) else { return };
    let game = Game::new(&level);
    if game.optimum() >= Some(2) && game.idle_cars().is_empty() {
        found.insert(Traffic::identity(&level).puzzle);
    }
    for (number, at) in level.board.cells().enumerate().skip(first) {
        for (axis, length) in
            [Axis::Horizontal, Axis::Vertical].map(|it| [(it, 2), (it, 3)]).concat()
        {
            draft.cars.push(Car { at, length, axis });
            collect(draft, number + 1, found);
            draft.cars.pop();
        }
    }
}

#[test]
fn a_pack_can_have_every_level_that_exists_and_a_refusal_counts_them() {
    let mut all = HashSet::new();
    for offset in 0..2 {
        let cars = vec![Car::in_lane(Axis::Horizontal, 1, offset, 2)];
        collect(
            &mut Draft { board: Board::open(4, 4).unwrap(), cars, exit: Dir::Right },
            0,
            &mut all,
        );
    }
    let error = small("all").count(100).generate().unwrap_err();
    assert!(matches!(error.cause, Cause::UsedUp { exist, .. } if exist == all.len()), "{error}");
    assert!(error.to_string().contains(&format!("only {} different", all.len())), "{error}");
    let made: HashSet<_> = error.partial.levels.iter().map(|it| it.identity().puzzle).collect();
    assert_eq!(made, all);
}

#[test]
fn a_default_ramp_spans_what_exists_and_differs_by_seed() {
    let [one, other] =
        ["one", "other"].map(|seed| small(seed).count(20).generate().unwrap().levels);
    for levels in [&one, &other] {
        let moves: Vec<_> = levels.iter().map(|it| it.info().rating.unwrap().moves).collect();
        assert!(moves[0] <= 3 && moves[19] >= 6, "{moves:?}");
    }
    assert!(one.iter().zip(&other).any(|(one, other)| one.identity() != other.identity()));
}

#[test]
fn a_length_that_no_level_has_is_refused_as_such() {
    let refusal = small("long").moves(8..).generate().unwrap_err().to_string();
    assert!(
        refusal.contains("there is none") && refusal.contains("closest had 7 moves"),
        "{refusal}"
    );
}
