//! Level files of the original Blockade.

use blockade_gen::Level;

use super::{assert_says, edited, levels, refusal};

const FILE: &str = r#"{"info": {"name": "Row", "creator-score": {"moves": 9}}, "board": {
  "Tiles": [{"class": "Standard", "position": [-2, 5]}, {"class": "Standard", "position": [-1, 5]},
            {"class": "Standard", "position": [0, 5]}, {"class": "Standard", "position": [0, 6]}],
  "Plates": [{"class": "Standard", "position": [0, 6], "attributes": {"color": -1}},
             {"class": "Standard", "position": [0, 5], "attributes": {"color": 2}}],
  "Blocks": [{"class": "Standard", "position": [-2, 5], "attributes": {"color": 1}},
             {"class": "Standard", "position": [0, 5], "attributes": {"color": -1}},
             {"class": "Hollow", "position": [-1, 5]}]}}"#;

#[test]
fn tiles_become_floor_wherever_they_start() {
    let same = r###"(format: 1, levels: [ice(name: "Row", puzzle: (
        board: ["...", "##."],
        pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)]),
                 (blocks: [(at: (2, 0), kind: wildcard)]),
                 (blocks: [(at: (1, 0), kind: hollow)])],
        plates: [(at: (2, 1)), (at: (2, 0), color: orange)],
    ))])"###;
    assert_eq!(levels(FILE), levels(same));
}

#[test]
fn nothing_unknown_is_passed_over() {
    let fault = |old, new| refusal(&edited(FILE, old, new));
    assert_says(&fault("Hollow", "Heavy"), &["line 8,", "Heavy"]);
    assert_says(&fault("\"color\": 2", "\"color\": 8"), &["line 5,", "colour 8"]);
    assert_says(&fault("\"Plates\"", "\"Doors\": [], \"Plates\""), &["line 4,", "Doors"]);
    assert_says(&fault("[-1, 5]}]", "[-1, 6]}]"), &["block at [-1, 6] is on no tile"]);
    assert_says(&fault("[-2, 5]", "[-2147483648, 5]"), &["limit of 64x64"]);
    assert_says(&fault("]}}", ""), &["line 8,", "EOF"]);
}

#[test]
fn the_first_colours_are_blue_red_orange_and_green() {
    for (number, name) in ["blue", "red", "orange", "green"].into_iter().enumerate() {
        let Level::Ice(entry) =
            &levels(&edited(FILE, "\"color\": 2", &format!("\"color\": {number}.0")))[0]
        else {
            panic!("it is ice")
        };
        assert_eq!(entry.puzzle.plates[1].color.unwrap().to_string(), name);
    }
}
