//! Validation says what is wrong and where.

use blockade_gen::engine::grid::Board;
use blockade_gen::engine::ice::Level;
use serde_json::{Value, json};

fn valid() -> Value {
    json!({
        "board": ["....#", ".....", "....."],
        "pieces": [{"blocks": [{"at": [0, 0], "kind": "standard", "color": "red"}]},
                   {"blocks": [{"at": [1, 2], "kind": "hollow"}, {"at": [2, 2], "kind": "wildcard"}]}],
        "plates": [{"at": [4, 1], "color": "red"}],
        "circuit": {
            "parts": [{"id": "s", "kind": "switch", "at": [3, 0]}, {"id": "t", "kind": "countdown", "moves": 3},
                      {"id": "g", "kind": "and"}, {"id": "d", "kind": "door", "at": [4, 2]}],
            "wires": [{"from": "s", "to": "t"}, {"from": "t", "to": "g", "port": "a"}, {"from": "g", "to": "d"}]}
    })
}

/// Each fault puts a value at a place in `valid`, and the error must hold some words.
fn assert_each_is_named<const N: usize>(valid: &Value, faults: [(&str, Value, &str); N]) {
    for (place, value, expected) in faults {
        let mut puzzle = valid.clone();
        *puzzle.pointer_mut(place).unwrap() = value;
        let message = serde_json::from_value::<Level>(puzzle).unwrap_err().to_string();
        assert!(message.contains(expected), "{place}: {message}");
    }
}

#[test]
fn each_fault_is_named() {
    serde_json::from_value::<Level>(valid()).unwrap();
    let faults = [
        ("/pieces", json!([]), "no pieces"),
        ("/plates", json!([]), "no plate and no victory block"),
        ("/pieces/0/blocks", json!([]), "piece 0 has no blocks"),
        ("/pieces/0/blocks/0/at", json!([4, 0]), "piece 0 at [4, 0] is in a wall"),
        ("/pieces/0/blocks/0/at", json!([0, 3]), "piece 0 at [0, 3] is outside"),
        ("/pieces/0/blocks/0/at", json!([1, 2]), "piece 1 at [1, 2] shares its cell"),
        ("/pieces/1/blocks/1/at", json!([3, 2]), "piece 1 are not all joined"),
        ("/pieces/0/blocks/0/color", json!(null), "block at [0, 0] needs a `color`"),
        (
            "/pieces/0/blocks/0/kind",
            json!("hollow"),
            "hollow block at [0, 0] cannot have a `color`",
        ),
        ("/plates/0/at", json!([3, 0]), "switch `s` at [3, 0] shares its cell"),
        ("/circuit/parts/1/id", json!("s"), "two parts have the id `s`"),
        ("/circuit/parts/1/moves", json!(256), "`t` has `moves` 256; it must be 1 to 255"),
        ("/circuit/parts/1/kind", json!("not"), "`t` has `moves`, which no not has"),
        ("/circuit/parts/2/kind", json!("door"), "`g` needs `at`"),
        ("/circuit/wires/0/to", json!("x"), "wire 0 names `x`"),
        ("/circuit/wires/0/from", json!("d"), "wire 0 starts at door `d`, which has no output"),
        ("/circuit/wires/0/to", json!("s"), "wire 0 ends at switch `s`, which has no input"),
        ("/circuit/wires/1/port", json!("s"), "needs the `port` to be `a` or `b`"),
        ("/circuit/wires/1/to", json!("d"), "takes no `port`"),
        ("/circuit/wires/1/from", json!("g"), "and `g` is in a loop of gates"),
    ];
    assert_each_is_named(&valid(), faults);
}

#[test]
fn each_fault_of_terrain_is_named() {
    let valid = json!({
        "board": ["..>.:", "o.#..", "..x.."],
        "pieces": [{"blocks": [{"at": [0, 0], "kind": "hollow"}, {"at": [1, 0], "kind": "wildcard"}], "passive": false},
                   {"blocks": [{"at": [3, 1], "kind": "lightweight"}], "passive": true}],
        "fences": [{"at": [0, 1], "side": "up"}], "portals": [[[0, 2], [4, 2]]], "gems": [[3, 2]], "paint": false
    });
    serde_json::from_value::<Level>(valid.clone()).unwrap();
    let faults = [
        ("/board/0", json!("..?.:"), "cell [2, 0] is '?'; use '.' (ice), '#' (wall), ':' (rough)"),
        ("/gems", json!([]), "nothing to win"),
        ("/paint", json!(true), "both `gems` and `paint`"),
        ("/gems/0", json!([0, 1]), "gem 0 at [0, 1] is in a pit"),
        ("/gems/0", json!([4, 2]), "portal 0 at [4, 2] shares its cell"),
        ("/portals/0/1", json!([0, 2]), "portal 0 at [0, 2] shares its cell"),
        ("/portals/0/1", json!([2, 2]), "portal 0 at [2, 2] is on `x`"),
        ("/portals/0", json!([[0, 2]]), "portals come in pairs"),
        ("/fences/0/at", json!([5, 0]), "fence 0 at [5, 0] is outside"),
        ("/fences/0", json!({"at": [1, 0], "side": "left"}), "between two blocks of piece 0"),
        ("/pieces/1/blocks/0/at", json!([0, 1]), "piece 1 at [0, 1] is in a pit"),
        ("/pieces/0/passive", json!(true), "piece 0 is `passive`"),
        ("/pieces", json!([valid["pieces"][1]]), "every piece is `passive`"),
    ];
    assert_each_is_named(&valid, faults);
}

#[test]
fn only_ice_boards_take_terrain() {
    let error = serde_json::from_value::<Board>(json!(["..", ".:"])).unwrap_err().to_string();
    assert!(error.contains("[1, 1] is ':'; use '.' for floor and '#' for wall"), "{error}");
}

#[test]
fn limits_hold_on_both_sides() {
    let level = |pieces: u8, parts: u8| {
        let piece = |n| json!({"blocks": [{"at": [n % 32, n / 32], "kind": "wildcard"}]});
        serde_json::from_value::<Level>(json!({
            "board": vec![".".repeat(64); 64],
            "pieces": (0..pieces).map(piece).collect::<Value>(),
            "circuit": {"parts": (0..parts).map(|n| json!({"id": n.to_string(), "kind": "victory"})).collect::<Value>()}
        }))
    };
    assert!(level(32, 64).is_ok());
    assert!(level(33, 64).unwrap_err().to_string().contains("limit of 32"));
    assert!(level(32, 65).unwrap_err().to_string().contains("limit of 64"));
}
