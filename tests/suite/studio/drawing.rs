//! Strokes, and pictures of what they draw.

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::ice::Tile;
use blockade_gen::engine::traffic::Axis;
use blockade_gen::studio::{Draft, Family, Show, Studio};
use blockade_gen::{PackLevel, Random};
use serde_json::{Value, json};

use super::strokes::any_stroke;
use super::{FAMILIES, answer, block, drawn, plate, stored, stroke, terminal, wall};

fn at(studio: &Studio, x: u8, y: u8) -> String {
    studio.view().draft.describe(Cell::new(x, y))
}

#[test]
fn random_strokes_change_nothing_when_refused_and_leave_drafts_that_draw_and_answer() {
    let (mut refused, mut invalid, mut wired) = (0, 0, 0);
    for (seed, family) in (0..60).zip(FAMILIES.into_iter().cycle()) {
        let (mut random, mut studio) =
            (Random::new(&["strokes"], &[seed]), drawn(family, [5, 4], json!([])));
        for _ in 0..150 {
            let before = studio.view();
            let next = any_stroke(&before.draft, &mut random);
            let (result, after) = (stroke(&mut studio, next.clone()), studio.view());
            let is_changed = (&before.draft, &before.locks) != (&after.draft, &after.locks);
            assert_eq!(result.clone().unwrap_or(false), is_changed, "{next}");
            assert!(
                after.locks.cells.iter().all(|&cell| after.draft.board().contains(cell)),
                "{next}"
            );
            let picture = after.draft.picture(&Show::default()).unwrap();
            for svg in picture.panel.iter().chain([&picture.board]) {
                roxmltree::Document::parse(svg).unwrap();
            }
            if let Draft::Ice(ice) = &after.draft {
                let counts = [ice.circuit.parts.len(), ice.circuit.wires.len()];
                assert_eq!([picture.parts.len(), picture.wires.len()], counts, "{next}");
                wired += counts[1].min(1);
            }
            refused += usize::from(result.is_err());
            invalid += usize::from(after.level.is_none());
        }
        let task = json!({"task": "answer", "draft": studio.view().draft, "budget": 20_000});
        assert!(!super::reports(task).unwrap().is_empty());
    }
    assert!(
        [refused, invalid, wired].iter().all(|count| (300..6000).contains(count)),
        "{refused} {invalid} {wired}"
    );
}

/// The strokes that draw a puzzle, worked out from its JSON.
fn strokes_of(draft: &Draft) -> Vec<Value> {
    let all = json!(draft);
    let puzzle = &all[draft.family().to_string()];
    let list = |field: &Value| field.as_array().cloned().unwrap_or_default();
    let mut strokes = Vec::new();
    if let Draft::Traffic(traffic) = draft {
        for (number, car) in traffic.cars.iter().enumerate() {
            let to = car.cells().last();
            strokes.push(json!({"tool": "car", "from": car.at, "to": to, "player": number == 0}));
            let is_upright = car.length == 1 && car.axis == Axis::Vertical;
            strokes.extend(is_upright.then(|| json!({"tool": "turn", "at": car.at})));
        }
        strokes.push(json!({"tool": "exit", "side": traffic.exit}));
    }
    for at in draft.board().cells() {
        let tile = match draft {
            Draft::Ice(ice) => ice.tile(at),
            _ if draft.board().is_floor(at) => Tile::Ice,
            _ => Tile::Wall,
        };
        let name = if let Tile::Arrow(dir) = tile { dir.name() } else { tile.name() };
        strokes
            .extend((tile != Tile::Ice).then(|| json!({"tool": "tile", "at": at, "tile": name})));
    }
    if let Draft::Ice(ice) = draft {
        strokes.push(json!({"tool": "rules", "paint": ice.paint, "open_edges": ice.open_edges}));
        for piece in &ice.pieces {
            let (mut left, mut done) = (piece.blocks.clone(), Vec::<Cell>::new());
            while !left.is_empty() {
                let joins = |at: Cell| done.iter().copied().find(|it| it.distance(at) == 1);
                let block =
                    left.remove(left.iter().position(|it| joins(it.at).is_some()).unwrap_or(0));
                strokes.push(match piece.passive {
                    true => json!({"tool": "box", "at": block.at, "joins": joins(block.at)}),
                    false => json!({"tool": "block", "block": block, "joins": joins(block.at)}),
                });
                done.push(block.at);
            }
        }
        strokes.extend(
            ice.plates.iter().map(|it| json!({"tool": "plate", "at": it.at, "color": it.color})),
        );
        strokes.extend(ice.gems.iter().map(|at| json!({"tool": "gem", "at": at})));
        strokes.extend(
            ice.portals.iter().map(|[from, to]| json!({"tool": "portal", "from": from, "to": to})),
        );
        strokes.extend(
            ice.fences
                .iter()
                .map(|it| json!({"tool": "fence", "at": it.at, "side": it.side, "on": true})),
        );
        strokes.extend(ice.circuit.parts.iter().map(|part| json!({"tool": "part", "part": part})));
        strokes.extend(
            ice.circuit
                .wires
                .iter()
                .map(|it| json!({"tool": "wire", "from": it.from, "to": it.to, "port": it.port})),
        );
    }
    for (field, tool, name) in [
        ("sources", "source", "terminal"),
        ("receivers", "receiver", "terminal"),
        ("fixed", "fixed", "placement"),
    ] {
        strokes.extend(list(&puzzle[field]).iter().map(|it| json!({"tool": tool, name: it})));
    }
    let stock = puzzle["inventory"].as_object().into_iter().flatten();
    strokes
        .extend(stock.map(|(part, count)| json!({"tool": "stock", "part": part, "count": count})));
    strokes
}

#[test]
fn the_tools_can_draw_every_stored_level() {
    for level in stored() {
        let draft = Draft::from(&level);
        let size = [draft.board().width(), draft.board().height()];
        let redrawn = drawn(draft.family(), size, strokes_of(&draft).into()).view().level.unwrap();
        assert_eq!(redrawn.identity().puzzle, level.identity().puzzle, "{draft:?}");
    }
}

#[test]
fn erasing_goes_from_the_top_and_breaks_a_cluster_up() {
    let joined = |x: u8| json!({"tool": "block", "block": {"at": [x, 0], "kind": "hollow"}, "joins": [x - 1, 0]});
    let exit = json!({"tool": "plate", "at": [1, 0], "exit": true});
    let mut studio =
        drawn(Family::Ice, [4, 1], json!([block(0, 0, "red"), joined(1), joined(2), exit]));
    for expected in
        ["cluster of 3, wildcard plate, rough floor", "wildcard plate, rough floor", "rough floor"]
    {
        assert_eq!(at(&studio, 1, 0), expected);
        assert_eq!(stroke(&mut studio, json!({"tool": "erase", "at": [1, 0]})), Ok(true));
    }
    assert_eq!([0, 1, 2].map(|x| at(&studio, x, 0)), ["red block", "floor", "hollow block"]);
    assert_eq!(stroke(&mut studio, json!({"tool": "erase", "at": [1, 0]})), Ok(false));
}

#[test]
fn a_lock_follows_its_thing_through_a_move_and_a_resize() {
    let lock = json!({"tool": "lock", "at": [0, 0], "on": true});
    let mut studio = drawn(
        Family::Ice,
        [4, 2],
        json!([block(0, 0, "red"), plate(3, 1, "red"), wall(2, 0), lock]),
    );
    let refusal =
        stroke(&mut studio, json!({"tool": "move", "from": [0, 0], "to": [2, 0]})).unwrap_err();
    assert_eq!(refusal.message, "the wall at [2, 0] is in the way");
    stroke(&mut studio, json!({"tool": "move", "from": [0, 0], "to": [1, 1]})).unwrap();
    stroke(&mut studio, json!({"tool": "resize", "left": 2, "top": -1, "right": -1})).unwrap();
    assert_eq!(json!(studio.view().locks.cells), json!([[3, 0]]));
    let block = json!({"at": [3, 0], "kind": "standard", "color": "red"});
    assert_eq!(
        json!(studio.view().draft),
        json!({"ice": {"board": ["....."], "pieces": [{"blocks": [block]}]}})
    );
}

#[test]
fn the_players_car_is_never_lost_and_signals_keep_one_length() {
    let mut studio = drawn(Family::Traffic, [4, 4], json!([]));
    for harm in
        [wall(1, 1), json!({"tool": "erase", "at": [0, 1]}), json!({"tool": "resize", "left": -1})]
    {
        assert!(stroke(&mut studio, harm).unwrap_err().message.contains("player's car"));
    }
    stroke(&mut studio, json!({"tool": "turn", "at": [1, 1]})).unwrap();
    assert_eq!(at(&studio, 1, 0), "player's car (exit down)");

    let terminals = json!([
        terminal("source", 0, 0, "right", "01"),
        terminal("receiver", 2, 0, "left", "10101")
    ]);
    assert_eq!(
        at(&drawn(Family::Wire, [3, 1], terminals), 0, 0),
        "source (facing right, current 1, signal 01010)"
    );
}

#[test]
fn wires_find_free_inputs_and_lie_where_the_picture_says() {
    let part = |kind: &str| json!({"tool": "part", "part": {"id": "", "kind": kind}});
    let wire = |from: &str, to: &str| json!({"tool": "wire", "from": from, "to": to});
    let strokes = json!([
        part("not"),
        part("latch"),
        part("and"),
        wire("n1", "a1"),
        wire("l1", "a1"),
        wire("a1", "l1")
    ]);
    let mut studio = drawn(Family::Ice, [3, 3], strokes);
    assert!(stroke(&mut studio, wire("a1", "n1")).unwrap_err().message.contains("loop of gates"));
    let picture = studio.view().draft.picture(&Show::default()).unwrap();
    let ends = |wire: usize| {
        (picture.wires[wire].points.first().copied(), picture.wires[wire].points.last().copied())
    };
    let pins = |from: usize, to: usize, input: usize| {
        (picture.parts[from].output, Some(picture.parts[to].inputs[input].at))
    };
    assert_eq!([ends(0), ends(1), ends(2)], [pins(0, 2, 0), pins(1, 2, 1), pins(2, 1, 0)]);
    assert_eq!(Vec::from_iter(picture.wires.iter().map(|it| it.late)), [false, false, true]);
    for place in &picture.parts {
        let (x, y) = place.at;
        assert!(
            picture
                .panel
                .as_ref()
                .unwrap()
                .contains(&format!("translate({x} {y})\"><title>{}<", place.id))
        );
    }
    stroke(&mut studio, json!({"tool": "remove_part", "id": "l1"})).unwrap();
    assert_eq!(
        json!(studio.view().draft)["ice"]["circuit"]["wires"],
        json!([{"from": "n1", "to": "a1", "port": "a"}])
    );
}

#[test]
fn a_picture_is_the_players_and_shows_a_solution_whole_or_a_move_at_a_time() {
    for level in stored() {
        let draft = Draft::from(&level);
        let bare = draft.picture(&Show::default()).unwrap();
        assert_eq!(bare.board, blockade_gen::draw::Scene::from(&level).board().to_string());
        assert!(bare.board.contains(&format!(
            "translate({} {})\"><rect class=\"frame\"",
            bare.origin.0, bare.origin.1
        )));
        let Some(moves) = answer(&draft).solution.filter(|it| !it.is_empty()) else { continue };
        let board = |after| draft.picture(&Show { moves: moves.clone(), after }).unwrap().board;
        assert_eq!(board(Some(0)), bare.board);
        assert!(board(None) != bare.board && board(Some(1)) != bare.board);
    }
}
