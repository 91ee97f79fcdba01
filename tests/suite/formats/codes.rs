//! Level codes.

use blockade_gen::formats::{self, CodeError};
use blockade_gen::{Level, PackLevel};

use super::{arbitrary, assert_says, levels, refusal};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[test]
fn every_slip_of_the_finger_is_refused() {
    for code in arbitrary::levels(6).map(|level| level.code()).filter(|code| code.len() < 200) {
        assert!(code.chars().all(|symbol| ALPHABET.contains(symbol)), "{code}");
        for at in 0..code.len() {
            let (before, from) = code.split_at(at);
            let (own, after) = from.split_at(1);
            let (next, rest) = after.split_at(after.len().min(1));
            let mut slips =
                vec![before.into(), [before, after].concat(), [before, next, own, rest].concat()];
            for symbol in ALPHABET.chars() {
                slips.extend([
                    format!("{before}{symbol}{after}"),
                    format!("{before}{symbol}{from}"),
                ]);
            }
            for slip in slips.iter().filter(|&slip| *slip != code) {
                assert!(Level::from_code(slip).is_err(), "{slip} for {code}");
            }
        }
    }
}

#[test]
fn a_lone_part_may_have_any_number_of_wires() {
    let wires = r#"(from: "t", to: "t"),"#.repeat(500);
    let level = &levels(&format!(
        r#"(format: 1, levels: [ice(puzzle: (board: ["."], plates: [(at: (0, 0))],
            pieces: [(blocks: [(at: (0, 0), kind: hollow)])],
            circuit: (parts: [(id: "t", kind: flip_flop)], wires: [{wires}])))])"#
    ))[0];
    assert_eq!(Level::from_code(&level.code()).as_ref(), Ok(level));
}

#[test]
fn a_usual_level_is_short() {
    let hardest = &levels("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM")[0];
    assert!(hardest.code().len() <= 40, "{}", hardest.code());
}

#[test]
fn a_file_of_codes_may_have_a_title_but_no_bad_code() {
    let code = arbitrary::levels(1).next().unwrap().code();
    let loaded = formats::read(&format!("Daily puzzles\n\n# Monday\n{code}\n{code}\n")).unwrap();
    assert_eq!((loaded.pack.levels.len(), loaded.warnings[0].line), (2, Some(1)));
    assert_says(&refusal(&format!("{code}\n{code}A")), &["line 2", "mistyped"]);
    assert_says(&refusal(&format!("{code}\nX{code}")), &["line 2", "start with B1"]);
    assert_says(&refusal(&format!("X{code}\n{code}")), &["line 1"]);
    assert_says(&refusal(&code.to_lowercase()), &["letter case"]);
    assert_eq!(Level::from_code(&code.replacen("B1", "B2", 1)), Err(CodeError::Newer));
}

#[test]
fn terrain_keeps_its_code_and_its_id() {
    let level = &levels(
        r#"(format: 1, levels: [ice(puzzle: (board: [":ox^>v<#", "........"], open_edges: true,
            pieces: [(blocks: [(at: (0, 1), kind: wildcard)]),
                     (blocks: [(at: (1, 1), kind: lightweight)], passive: true)],
            fences: [(at: (7, 0), side: down)], portals: [[(3, 1), (2, 1)]], gems: [(4, 1)]))])"#,
    )[0];
    assert_eq!(
        (&*level.code(), &*level.id().to_string()),
        ("B144NBAGwOniAAkkbSLWyeV0sQihDqGA", "d434cb90d73a1ace")
    );
    assert_eq!(Level::from_code(&level.code()).as_ref(), Ok(level));
}
