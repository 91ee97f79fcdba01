//! RON and JSON as people type them.

use blockade_gen::formats::RecipeFile;
use blockade_gen::{Band, Pack, PackLevel, PickError, Recipe, Span};

use super::{arbitrary, assert_says, edited, levels, optimum, refusal};

const RON: &str = r#"// Typed by hand.
(format: 1, levels: [
  ice(
    name: "Gate",
    puzzle: (
      board: ["....",
              "...."],
      pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)])],
      plates: [(at: (3, 1))],
      circuit: (
        parts: [(id: "n", kind: not), (id: "d", kind: door, at: (3, 0))],
        wires: [(from: "n", to: "d")],
      ),
    ),
  ),
])"#;

#[test]
fn ron_reads_in_either_style() {
    let terse = levels(RON);
    assert_eq!(optimum(&terse[0]), Some(2));
    let plain = edited(&edited(RON, "ice(", "ice(("), "  ),\n])", "  )),\n])");
    let plain = edited(&edited(&plain, "color: red", "color: Some(red)"), "(0, 0)", "[0, 0]");
    assert_eq!(levels(&plain), terse);
    assert_eq!(levels(&edited(&plain, "// Typed by hand.\n", "Pack")), terse);
    assert_says(&refusal(&edited(&plain, "red", "mauve")), &["line 8,", "mauve"]);
}

#[test]
fn faults_have_their_place_and_cause_in_both_syntaxes() {
    let json = Pack::new(levels(RON)).to_json().unwrap();
    let faults = [
        ("plates", "plaets", "plaets", [9, 13]),
        ("red", "mauve", "mauve", [8, 12]),
        ("\"....\"", "\"...\"", "board row 1 has 4 cells", [7, 11]),
        ("to: \"d\"", "to: \"x\"", "no part has that id", [14, 22]),
        ("to: \"d\"", "to: \"n\"", "loop of gates", [14, 22]),
    ];
    for (old, new, cause, [ron_line, json_line]) in faults {
        let in_ron = refusal(&edited(RON, old, new));
        assert_says(&in_ron, &[&format!("line {ron_line},"), "level 1: ", cause]);
        let [old, new] = [old, new].map(|text| text.replace("to:", "\"to\":"));
        let in_json = refusal(&edited(&json, &old, &new));
        assert_says(&in_json, &[&format!("line {json_line},"), "level 1: ", cause]);
    }
    assert_says(&refusal(&edited(RON, "format: 1", "format: 2")), &["line 2,", "format` 2"]);
    assert_says(&refusal(&edited(RON, "name:", "name: \"\", name:")), &["line 4,", "name"]);
    assert_says(&refusal(&format!("{json}{json}")), &["trailing characters"]);
    assert_says(&refusal(&format!("// Mine (new)\n{json}")), &["line 1:", "no comment"]);
}

#[test]
fn misplaced_quotes_are_named() {
    let quoted = refusal(&edited(RON, "color: red", "color: \"red\""));
    assert_says(&quoted, &["line 8,", "writes red without quotes"]);
    assert_says(&refusal(&edited(RON, "\"Gate\"", "Gate")), &["line 4,", "\"Gate\" in quotes"]);
}

#[test]
fn a_whole_number_in_json_may_have_a_fraction_of_zero() {
    let json = r#"{"format": 1.0, "meta": [2.0], "levels": [{"traffic": {"name": "1.0", "puzzle": {"board": ["..."],
        "cars": [{"at": [-0.0, 0e3], "length": 20e-1, "axis": "horizontal"}], "exit": "right"}}}]}"#;
    let pack = Pack::parse(json).unwrap();
    assert_eq!((optimum(&pack.levels[0]), &*pack.levels[0].info().name), (Some(1), "1.0"));
    assert_eq!(pack.meta.unwrap().as_json(), "[2.0]");
    assert_says(&refusal(&edited(json, "20e-1", "2.5")), &["line 2, column 50", "2.5"]);
    assert_eq!(
        Recipe::parse(r#"{"seed": 7.0, "sections": [{"count": 3.0}]}"#),
        Ok(Recipe::new(7).count(3))
    );
}

#[test]
fn what_is_not_levels_is_called_what_it_is() {
    assert_eq!(refusal(" \n"), "it is empty");
    for (text, closest, why) in [
        ("Dear diary", "a Rush Hour board", "no rows"),
        ("#####\n#.@.#\n#####", "an ice maze", "line 2: there is '@'"),
        ("S....\n..0..", "an ice maze", "one exit"),
        ("..#\n...", "an ice maze", "one start"),
        ("format: 1, levels: [ice(puzzle: ())])", "a pack", "line 1"),
        (r#"{"grid": [[0, 1]]}"#, "a pack", "`grid`"),
        ("C18a7Rj2LR93phm4A8", "a level code", "start with B1"),
    ] {
        assert_says(&refusal(text), &["no format", &format!("closest to {closest}"), why]);
    }
    assert_says(&refusal("(sections: [(count: 3)])"), &["it is a recipe"]);
}

#[test]
fn deep_nesting_is_an_error_rather_than_a_crash() {
    let recipe = "recipe: (sections: [(original: ice(puzzle: (pieces: [(blocks: [(at: ";
    for start in [format!("({recipe}"), r#"{"board": "#.into(), "(recipe: (seed: ".into()] {
        for bracket in ["[", "("] {
            refusal(&(start.clone() + &bracket.repeat(100_000)));
        }
    }
    assert_says(&refusal(&"<map>".repeat(100_000)), &["line 1"]);
}

#[test]
fn a_recipe_file_is_a_recipe_or_a_pack() {
    let recipe = Recipe::new(7).count(3).difficulty(Band::Easy);
    let typed = "(seed: 7, sections: [(count: 3, difficulty: \"easy\")])";
    for text in [typed, &recipe.to_ron().unwrap(), &recipe.to_json().unwrap()] {
        assert_eq!(RecipeFile::parse(text), Ok(RecipeFile::Recipe(recipe.clone())));
    }
    assert_eq!(RecipeFile::parse(RON), Ok(RecipeFile::Pack(Pack::new(levels(RON)))));
    let fault = |text: &str| RecipeFile::parse(text).unwrap_err().to_string();
    assert_says(&fault(&edited(typed, "count", "cuont")), &["section 1: ", "cuont"]);
    assert_says(&fault(&edited(RON, "red", "mauve")), &["level 1: ", "mauve"]);
}

#[test]
fn part_of_a_pack_is_picked_by_chapter_and_number() {
    let mut pack = Pack::new(arbitrary::levels(2).collect::<Vec<_>>());
    for (number, level) in (1..).zip(&mut pack.levels) {
        level.info_mut().name = number.to_string();
        level.info_mut().chapter = if number <= 3 { "Lake" } else { "Cave" }.into();
    }
    let pick = |chapters: &[&str], numbers: &[Span]| {
        let chapters: Vec<_> = chapters.iter().map(|&it| it.to_owned()).collect();
        let part = pack.clone().pick(&chapters, numbers)?;
        Ok(part.levels.iter().map(|level| level.info().name.clone()).collect::<String>())
    };
    assert_eq!(pick(&["cave"], &[]), Ok("456".into()));
    assert_eq!(pick(&[], &[(5..).into(), 1.into()]), Ok("561".into()));
    assert_eq!(pick(&["Lake"], &[(3..=4).into()]), Ok("3".into()));
    assert_eq!(pick(&["Lake"], &[4.into()]), Err(PickError::Nothing));
    assert_eq!(pick(&[], &[(2..=7).into()]), Err(PickError::NoSuchLevel { level: 7, count: 6 }));
    assert_says(&pick(&["Sea"], &[]).unwrap_err().to_string(), &["Sea", "Lake", "Cave"]);
}
