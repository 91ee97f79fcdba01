//! `solve`, `rate` and `verify`.

use serde_json::{Value, json};

use crate::shell::{QUICK, Shell, repository};

const HARDEST: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";

#[test]
fn rate_gives_the_known_answers_in_the_files_order() {
    let shell = Shell::new();
    for family in ["ice", "wire"] {
        let data = |extension| repository(&format!("tests/data/{family}.{extension}"));
        std::fs::copy(data("json"), shell.path("cases")).unwrap();
        let lines = shell.run_on("cases", "rate --json --threads 3 -").ends(1, &[]).json_lines();
        let answers = std::fs::read_to_string(data("answers")).unwrap();
        assert_eq!(lines.len(), answers.lines().count());
        for (line, answer) in lines.iter().zip(answers.lines()) {
            let answer: Value = answer.parse().unwrap();
            let fields = answer.as_object().unwrap().iter().filter(|(field, _)| *field != "why");
            fields.for_each(|(field, value)| assert_eq!(line[field], *value, "{answer}"));
        }
    }
}

#[test]
fn a_typed_board_is_answered_in_its_own_letters() {
    let shell = Shell::new();
    assert_eq!(shell.ok("solve ...QAA.Q........"), "level 1: 2 moves\n  Q+2 A+2\n");
    let line = &shell.run("solve --json ...QAA.Q........").ends(0, &[]).json_lines()[0];
    assert_eq!(line["solution"][0], json!({"piece": 1, "dir": "down", "steps": 2}));
    assert_eq!([&line["status"], &line["notation"]], ["solved", "Q+2 A+2"]);
    shell.run("solve ...QAA.Q.......o.").ends(2, &["17 cells"]);
}

#[test]
fn a_level_code_stands_for_a_file() {
    let shell = Shell::new();
    let code = shell.ok(&format!("convert {HARDEST} --format codes"));
    let line = &shell.run(&format!("rate --json {code}")).ends(0, &[]).json_lines()[0];
    assert_eq!([&line["moves"], &line["positions"], &line["hardest"]], [60, 2332, 60]);
    shell.run(&format!("solve {}", &code[..code.len() - 2])).ends(2, &["mistyped"]);
}

#[test]
fn no_win_is_a_no_and_giving_up_is_told_from_it() {
    let shell = Shell::new();
    let ran = shell.run(&format!("solve --json --budget 40 ooooAAoxoooooooo {HARDEST} AAoo"));
    let statuses: Vec<_> =
        ran.ends(1, &[]).json_lines().iter().map(|it| it["status"].clone()).collect();
    assert_eq!(statuses, ["unsolvable", "gave_up", "solved"]);
    shell.run(&format!("solve --budget 40 {HARDEST}")).ends(1, &[]).prints(&["takes at least"]);
    shell.run(&format!("rate --budget 40 {HARDEST}")).ends(1, &[]).prints(&["raise --budget"]);
}

#[test]
fn explain_says_why_a_level_is_easy() {
    let shell = Shell::new();
    let puzzle = r##"board: ["....", ".#..", "...#"], plates: [(at: (3, 0))],
        pieces: [(blocks: [(at: (1, 2), kind: wildcard)])],
        circuit: (parts: [(id: "d", kind: door, at: (2, 1))])"##;
    shell.write("easy.ron", format!("(format: 1, levels: [ice(puzzle: ({puzzle}))])"));
    let words = ["not tight", "door", "still 3 moves", "1 optimal solution", "simulated player"];
    shell.run("rate --explain easy.ron").ends(0, &[]).prints(&words);
    let line = &shell.run("rate --explain --json easy.ron").json_lines()[0];
    assert!(line["explanation"]["idle"].to_string().contains("still 3 moves"), "{line}");

    shell.edit("easy.ron", "(2, 1)", "(0, 1)");
    shell.edit("easy.ron", "\"....\", \".#..\", \"...#\"", "\"....\", \"....\", \"....\"");
    shell.edit("easy.ron", "(3, 0)", "(1, 0)");
    shell.run("rate --explain easy.ron").prints(&["has dead ends", "way into a dead end: 0 left"]);
}

#[test]
fn verify_finds_each_lie_and_solve_can_put_it_right() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 2 {QUICK} -o good.ron"));
    for (old, new, fault) in [
        ("id: \"", "id: \"0", "stored id"),
        ("(moves: ", "(moves: 1", "rating says"),
        ("(piece: ", "(piece: 9", "no piece"),
    ] {
        shell.write("bad.ron", shell.read("good.ron"));
        shell.edit("bad.ron", old, new);
        shell
            .run("verify bad.ron")
            .ends(1, &["1 of 2 levels failed"])
            .prints(&["level 1 (", fault]);
        shell.ok("solve bad.ron -o bad.ron");
        shell.ok("verify bad.ron");
    }
}

#[test]
fn verify_checks_what_a_game_implements() {
    let shell = Shell::new();
    shell.ok("generate --seed 1 --count 1 --with hollow --colors blue --moves 4..8 -o p.ron");
    shell.ok("verify p.ron --only hollow,door --colors red,blue");
    let ran = shell.run("verify p.ron --only none --colors red --json").ends(1, &[]);
    let faults = ["it uses hollow, beyond --only", "it uses blue, beyond --colors"];
    assert_eq!(ran.json_lines()[0]["faults"], json!(faults));
}

#[test]
fn a_report_can_go_to_a_file() {
    let shell = Shell::new();
    assert_eq!(shell.ok("solve AAoo --json -o out.json"), "");
    assert_eq!(shell.read("out.json"), shell.ok("solve AAoo --json"));
}

#[test]
fn terminal_escapes_in_a_file_are_shown_as_text() {
    let shell = Shell::new();
    shell.ok("convert AAoo -o p.json");
    shell.edit("p.json", "\"puzzle\"", r#""name": "\u001b[2J", "puzzle""#);
    shell.run("solve p.json").prints(&["level 1 (\\u{1b}[2J)"]);
    shell.edit("p.json", "\"name\"", r#""\u001b[2J""#);
    shell.run("solve p.json").ends(2, &["p.json: line", "unknown field `\\u{1b}[2J`"]);
}
