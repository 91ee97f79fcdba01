//! Finishing a draft, and its variants.

use blockade_gen::api::{self, ErrorKind, Options, Rated};
use blockade_gen::engine::grid::Cell;
use blockade_gen::studio::{Draft, Family, Offer, Report, Studio, Variant, View};
use blockade_gen::{FamilyKind, Random, Recipe};
use serde_json::{Value, json};

use super::{FAMILIES, block, drawn, plate, reports, stroke, terminal, wall};

fn offers(view: &View, mut task: Value) -> Result<Vec<Offer>, api::Error> {
    (task["draft"], task["locks"]) = (json!(view.draft), json!(view.locks));
    let offer = |report| if let Report::Offer(offer) = report { offer } else { panic!() };
    let offers: Vec<_> = reports(task)?.into_iter().map(offer).collect();
    assert_eq!(offers.iter().position(|it| it.done), Some(offers.len() - 1));
    assert!(offers.is_sorted_by(|one, next| one.progress <= next.progress));
    Ok(offers)
}

/// What a task finds, each checked against the locks, the command's rating and its own list of changes.
#[track_caller]
fn found(view: &View, task: Value) -> Vec<(Variant, Rated)> {
    let offers = offers(view, task.clone()).unwrap();
    assert_eq!(offers.last().unwrap().failure, None, "{task} of {:?}", view.draft);
    let check = |variant: Variant| {
        let rated = api::rate(&variant.draft.level().unwrap(), &Options::default());
        assert_eq!((rated.moves, rated.score), (Some(variant.moves), Some(variant.score)));
        assert_eq!(variant.draft.board().area(), view.draft.board().area());
        let differs = |&at: &Cell| variant.draft.describe(at) != view.draft.describe(at);
        assert_eq!(view.locks.cells.iter().copied().find(differs), None, "{variant:?}");
        let is_listed = |at: &Cell| {
            variant.changes.iter().any(|it| it.cells.iter().any(|cell| cell.distance(*at) <= 1))
        };
        assert!(view.draft.board().cells().filter(differs).all(|at| is_listed(&at)), "{variant:?}");
        (variant, rated)
    };
    offers.into_iter().filter_map(|it| it.variant).map(check).collect()
}

fn generated(family: Family, seed: u32) -> Studio {
    let family: FamilyKind = family.to_string().parse().unwrap();
    let level =
        Recipe::new(seed.to_string()).family(family).count(1).moves(6..=8).level(0).unwrap();
    Studio::new((&level).into()).unwrap()
}

#[test]
fn finishing_keeps_whatever_is_locked_and_meets_its_target() {
    for (seed, family) in (0..9).zip(FAMILIES.into_iter().cycle()) {
        let (mut studio, mut random) =
            (generated(family, seed), Random::new(&["locks"], &[seed.into()]));
        for at in studio.view().draft.board().cells().filter(|_| random.chance(25)) {
            stroke(&mut studio, json!({"tool": "lock", "at": at, "on": true})).unwrap();
        }
        for (variant, rated) in found(
            &studio.view(),
            json!({"task": "finish", "moves": "5..9", "count": 2, "seed": seed}),
        ) {
            assert!((5..=9).contains(&variant.moves));
            assert!(rated.tight == Some(Some(true)) && rated.dead_ends != Some(Some(true)));
        }
    }
}

#[test]
fn a_few_locked_things_are_enough_to_finish_and_so_are_none() {
    let [lock, empty] =
        [json!({"tool": "lock_drawn"}), json!({"tool": "lock", "at": [2, 2], "on": true})];
    let part = |kind: &str, at: [u8; 2]| json!({"tool": "part", "part": {"id": kind, "kind": kind, "at": at}});
    let door = [
        part("switch", [5, 0]),
        part("door", [3, 3]),
        json!({"tool": "wire", "from": "switch", "to": "door"}),
    ];
    let gate = [("source", 0, "0011"), ("source", 5, "0101"), ("receiver", 2, "0001")].map(
        |(tool, y, signal)| match tool {
            "source" => terminal(tool, 0, y, "right", signal),
            _ => terminal(tool, 5, y, "left", signal),
        },
    );
    let cases = [
        (Family::Ice, json!([block(0, 0, "red"), plate(3, 4, "red"), empty, lock])),
        (Family::Ice, json!([plate(4, 4, "blue"), door[0], door[1], door[2], lock])),
        (
            Family::Ice,
            json!([{"tool": "tile", "at": [3, 1], "tile": "down"}, {"tool": "portal", "from": [1, 4], "to": [4, 2]}, lock]),
        ),
        (
            Family::Traffic,
            json!([{"tool": "car", "from": [3, 0], "to": [3, 2]}, wall(0, 0), empty, lock]),
        ),
        (Family::Wire, json!([terminal("source", 0, 0, "right", "1"), empty, lock])),
        (Family::Ice, json!([block(0, 0, "blue"), {"tool": "rules", "paint": true}, lock])),
        (Family::Ice, json!([plate(1, 1, "red"), plate(4, 5, "blue"), lock])),
        (
            Family::Wire,
            json!([{"tool": "fixed", "placement": {"at": [2, 3], "part": "curve", "facing": "up"}}, lock]),
        ),
        (Family::Wire, json!([gate[0], gate[1], gate[2], lock])),
    ];
    for (family, strokes) in cases.into_iter().chain(FAMILIES.map(|family| (family, json!([])))) {
        let task = json!({"task": "finish", "difficulty": "easy..medium", "count": 1});
        let found = found(&drawn(family, [6, 6], strokes).view(), task);
        assert!(
            found.len() == 1
                && (20..60).contains(&found[0].0.score)
                && found[0].1.tight == Some(Some(true))
        );
    }
}

#[test]
fn a_locked_stock_stays() {
    let stock = |part: &str, count: u8| json!({"tool": "stock", "part": part, "count": count});
    let strokes =
        json!([stock("straight", 3), stock("curve", 4), {"tool": "lock_panel", "on": true}]);
    for (variant, _) in
        found(&drawn(Family::Wire, [5, 5], strokes).view(), json!({"task": "finish"}))
    {
        assert_eq!(json!(variant.draft)["wire"]["inventory"], json!({"straight": 3, "curve": 4}));
    }
}

#[test]
fn variants_are_harder_or_easier_and_near_and_all_differ() {
    for (seed, family) in (0..6).zip(FAMILIES.into_iter().cycle()) {
        let mut studio = generated(family, seed);
        stroke(&mut studio, json!({"tool": "lock", "at": [1, 1], "on": true})).unwrap();
        let view = studio.view();
        let own = api::rate(view.level.as_ref().unwrap(), &Options::default());
        for (kind, side) in
            [("harder", std::cmp::Ordering::Greater), ("easier", std::cmp::Ordering::Less)]
        {
            let task = json!({"task": "variants", "kind": kind, "count": 2});
            let variants = found(&view, task.clone());
            assert_eq!(variants, found(&view, task), "a task gives the same each time");
            for (index, (variant, rated)) in variants.iter().enumerate() {
                assert_eq!(
                    (rated.moves.cmp(&own.moves), rated.score.cmp(&own.score)),
                    (side, side)
                );
                assert!(rated.tight == Some(Some(true)) && rated.dead_ends != Some(Some(true)));
                assert!((1..=4).contains(&variant.changes.len()));
                assert!(variants[..index].iter().all(|it| it.0.draft != variant.draft));
            }
        }
    }
}

#[test]
fn tightening_leaves_nothing_idle() {
    let spare = [
        json!([block(0, 0, "red"), block(1, 2, "blue"), plate(4, 4, "red"), {"tool": "gem", "at": [4, 1]}]),
        json!([{"tool": "car", "from": [3, 1], "to": [3, 2]}, {"tool": "car", "from": [0, 4], "to": [1, 4]}]),
        json!([terminal("source", 0, 0, "right", "1"), terminal("receiver", 3, 3, "up", "1"),
               {"tool": "stock", "part": "straight", "count": 6}, {"tool": "stock", "part": "curve", "count": 5}]),
    ];
    for (family, strokes) in FAMILIES.into_iter().zip(spare) {
        let (view, task) = (
            drawn(family, [5, 5], strokes).view(),
            json!({"task": "variants", "kind": "tightened", "count": 2}),
        );
        assert_eq!(super::answer(&view.draft).tight, Some(false));
        let variants = found(&view, task.clone());
        assert!(variants.iter().all(|(_, rated)| rated.tight == Some(Some(true))));
        let again =
            offers(&Studio::new(variants[0].0.draft.clone()).unwrap().view(), task).unwrap();
        assert!(again[0].failure.as_ref().unwrap().contains("nothing is idle"));
    }
}

#[test]
fn an_impossible_request_ends_and_names_the_closest_result() {
    let strokes = json!([block(0, 0, "red"), plate(2, 2, "red"), {"tool": "lock_drawn"}]);
    let view = drawn(Family::Ice, [3, 3], strokes).view();
    let end = offers(&view, json!({"task": "finish", "moves": "40"})).unwrap().pop().unwrap();
    let (failure, closest) = (end.failure.unwrap(), end.closest.unwrap());
    assert!(
        failure.starts_with(&format!(
            "found no level of 40 moves; the closest had {} moves",
            closest.moves
        )),
        "{failure}"
    );
    assert!(closest.moves >= 4);

    let hopeless =
        drawn(Family::Ice, [3, 3], json!([block(0, 0, "red"), plate(1, 1, "red")])).view();
    let refusal = offers(&hopeless, json!({"task": "variants", "kind": "harder"})).unwrap_err();
    assert_eq!(refusal.kind, ErrorKind::Unsolvable);
    let blank = Studio::new(Draft::blank(Family::Wire, Some(1), Some(1)).unwrap()).unwrap().view();
    let end = offers(&blank, json!({"task": "finish"})).unwrap().pop().unwrap();
    assert!(end.closest.is_none() && end.failure.unwrap().contains("not even a solvable board"));
}
