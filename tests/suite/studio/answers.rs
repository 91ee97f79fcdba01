//! The answer to a stroke, and the map of walls.

use std::collections::BTreeSet;

use blockade_gen::api::{self, Options, Session, SessionOptions};
use blockade_gen::engine::search::Budget;
use blockade_gen::family::Family as _;
use blockade_gen::studio::{Draft, Family, Locks, Report, Standing};
use blockade_gen::{Entry, Ice, Level, PackLevel, Random};
use serde_json::{Value, json};

use super::{answer, block, drawn, plate, reports, stored, terminal, wall};

#[test]
fn an_answer_is_what_the_command_says() {
    let mut dead_ends = 0;
    for level in stored() {
        let (answer, rated) = (answer(&(&level).into()), api::rate(&level, &Options::default()));
        assert_eq!((&answer.id, json!(answer.status)), (&rated.id, json!(rated.status)));
        assert_eq!(
            (answer.moves, answer.score, answer.band),
            (rated.moves, rated.score, rated.band)
        );
        assert_eq!(answer.tight, rated.tight.flatten());
        assert_eq!(answer.reason.is_some(), answer.status != Standing::Solved);
        assert_eq!(answer.dead_end.is_some(), rated.dead_ends == Some(Some(true)));
        let after = |moves: Vec<_>| {
            let mut session = Session::new(&level, &SessionOptions::default());
            moves.into_iter().for_each(|step| drop(session.play(step).unwrap()));
            session
        };
        assert!(answer.solution.is_none_or(|moves| after(moves).is_won()));
        dead_ends += usize::from(answer.dead_end.is_some());
        assert!(answer.dead_end.is_none_or(|moves| after(moves).is_stuck().unwrap()));
    }
    assert!(dead_ends > 0);
}

fn car(from: [u8; 2], to: [u8; 2]) -> Value {
    json!({"tool": "car", "from": from, "to": to})
}

#[test]
fn what_is_wrong_is_said_with_its_place() {
    let link = [terminal("source", 0, 0, "right", "1"), terminal("receiver", 3, 0, "left", "1")];
    let cases = [
        (Family::Ice, json!([plate(3, 3, "red")]), "no pieces", json!([])),
        (
            Family::Ice,
            json!([{"tool": "box", "at": [1, 1]}, plate(3, 3, "red")]),
            "passive",
            json!([[1, 1]]),
        ),
        (
            Family::Ice,
            json!([block(0, 0, "red"), plate(3, 3, "blue")]),
            "no block can power",
            json!([[3, 3]]),
        ),
        (
            Family::Ice,
            json!([block(0, 0, "red"), plate(3, 3, "red"), plate(0, 3, "red")]),
            "only 1 block",
            json!([[3, 3], [0, 3]]),
        ),
        (
            Family::Ice,
            json!([block(0, 0, "red"), plate(1, 1, "red"), {"tool": "gem", "at": [3, 0]}]),
            "can stop on it",
            json!([[1, 1]]),
        ),
        (
            Family::Ice,
            json!([block(0, 0, "red"), plate(3, 3, "red"), {"tool": "gem", "at": [2, 1]}]),
            "reaches the gem",
            json!([[2, 1]]),
        ),
        (Family::Traffic, json!([wall(3, 1)]), "shuts the player's lane", json!([[3, 1]])),
        (
            Family::Traffic,
            json!([car([2, 1], [3, 1])]),
            "car B can never leave",
            json!([[2, 1], [3, 1]]),
        ),
        (Family::Traffic, json!([car([3, 0], [3, 2])]), "never clear", json!([[3, 1]])),
        (Family::Wire, json!([link[0]]), "no receiver", json!([])),
        (Family::Wire, json!([link[0], link[1], wall(2, 0)]), "faces a wall", json!([[3, 0]])),
        (Family::Wire, json!(link), "one takes 2 straight", json!([[1, 0], [2, 0]])),
    ];
    for (family, strokes, words, cells) in cases {
        let reason = answer(&drawn(family, [4, 4], strokes).view().draft).reason.unwrap();
        assert!(reason.text.contains(words), "{reason:?}");
        assert_eq!(json!(reason.cells), cells, "{reason:?}");
    }
}

#[test]
fn each_idle_thing_is_marked_once_where_it_lies() {
    let idle = |family, strokes| {
        let idle = answer(&drawn(family, [4, 4], strokes).view().draft).idle;
        json!(Vec::from_iter(idle.into_iter().map(|it| (it.cells, it.parts))))
    };
    let door = json!({"tool": "part", "part": {"id": "", "kind": "door", "at": [1, 2]}});
    let pit = |x: u8| json!({"tool": "tile", "at": [x, 3], "tile": "pit"});
    let strokes = json!([block(0, 0, "red"), plate(3, 0, "red"), door, pit(2), pit(3)]);
    assert_eq!(idle(Family::Ice, strokes), json!([[[[1, 2]], ["d1"]], [[[2, 3], [3, 3]], []]]));
    assert_eq!(
        idle(Family::Traffic, json!([car([0, 3], [1, 3])])),
        json!([[[[0, 3], [1, 3]], []]])
    );
    let fixed =
        json!({"tool": "fixed", "placement": {"at": [3, 3], "part": "curve", "facing": "up"}});
    let stock = json!({"tool": "stock", "part": "straight", "count": 2});
    let strokes = json!([
        terminal("source", 0, 0, "right", "1"),
        terminal("receiver", 2, 0, "left", "1"),
        fixed,
        stock
    ]);
    assert_eq!(idle(Family::Wire, strokes), json!([[[], ["straight"]], [[[3, 3]], []]]));
}

#[test]
fn the_optimum_comes_first_and_a_search_that_cannot_finish_says_so() {
    let strokes =
        json!([block(0, 0, "red"), block(7, 0, "blue"), block(0, 7, "green"), plate(3, 4, "red")]);
    let draft = drawn(Family::Ice, [8, 8], strokes).view().draft;
    let first = |budget: u32| {
        json!(reports(json!({"task": "answer", "draft": draft, "budget": budget})).unwrap()[0])
    };
    let [quick, starved] = [1_000_000, 10].map(first);
    assert!(
        quick["moves"].is_u64() && quick["score"].is_null() && quick["done"] == false,
        "{quick}"
    );
    assert_eq!((&starved["status"], &starved["done"]), (&json!("gave_up"), &json!(true)));
    assert!(starved["reason"]["text"].as_str().unwrap().contains("budget"));
}

#[test]
fn the_map_of_walls_agrees_with_drawing_and_solving_each() {
    let optimum = |draft: &Draft| {
        Some(draft.level().unwrap().solve(&mut Budget::default()).solved()?.len() as u32)
    };
    let mut differing = 0;
    for level in stored().iter().step_by(2) {
        let draft = Draft::from(level);
        let Some(Report::Walls(map)) =
            reports(json!({"task": "walls", "draft": draft})).unwrap().pop()
        else {
            panic!()
        };
        assert!(map.done && map.moves == optimum(&draft));
        let is_plain = |&at: &_| {
            draft
                .describe(at)
                .split(", ")
                .all(|it| ["floor", "wall"].contains(&it) || it.starts_with("fence"))
        };
        assert!(draft.board().cells().filter(is_plain).eq(map.cells.iter().map(|it| it.at)));
        for effect in map.cells {
            let stroke = json!({"tool": "tile", "at": effect.at, "tile": if effect.added { "wall" } else { "floor" }});
            let (changed, _) =
                draft.after(&serde_json::from_value(stroke).unwrap(), &Locks::default()).unwrap();
            assert!(
                changed != draft && effect.moves == optimum(&changed),
                "{effect:?} of {draft:?}"
            );
            assert_eq!(effect.status == Standing::Unsolvable, effect.moves.is_none());
            differing += usize::from(effect.moves != map.moves);
        }
    }
    assert!(differing > 50);
}

#[test]
fn the_quick_searches_of_small_plain_boards_agree_with_the_plain_ones() {
    let (mut random, mut seen) = (Random::new(&["quick"], &[]), BTreeSet::new());
    for _ in 0..300 {
        let (size, pieces) =
            ([3, 3].map(|least| random.within(least..=7) as u8), random.within(2..=3));
        let stroke = |nth: u32| {
            let [x, y] = size.map(|side| random.below(side.into()) as u8);
            match (nth.saturating_sub(4), ["red", "blue"][random.below(2)]) {
                (0, _) => wall(x, y),
                (nth, color) if nth <= pieces => block(x, y, color),
                (_, color) => plate(x, y, color),
            }
        };
        let strokes: Value = (0..pieces + 7).map(stroke).collect();
        let Some(level @ Level::Ice(Entry { puzzle, .. })) =
            &drawn(Family::Ice, size, strokes).view().level
        else {
            continue;
        };
        let (rated, budget) = (api::rate(level, &Options::default()), &mut Budget::default());
        let solution = puzzle.solve_within(u32::MAX, budget).solved();
        assert_eq!(solution.as_ref().map(|it| it.len() as u32), rated.moves, "{puzzle:?}");
        if let Some(solution) = solution.filter(|it| !it.is_empty()) {
            assert_eq!(Ice::replay(puzzle, &solution), Ok(()));
            assert_eq!(puzzle.solve_within(solution.len() as u32 - 1, budget).solved(), None);
            let risk = puzzle.has_dead_end_at_a_glance(budget);
            assert!(risk.is_none() || Some(risk) == rated.dead_ends, "{puzzle:?}");
            seen.insert((risk, solution.len() > 8));
        }
    }
    assert!([true, false].iter().all(|&risk| seen.contains(&(Some(risk), true))));
}
