//! The files that people really keep, from `tests/data/reported/files`.

use blockade_gen::PackLevel;
use serde_json::Value;

use crate::shell::{Ran, Shell, repository};

#[test]
fn each_has_its_optimum() {
    let shell = Shell::new();
    for (file, moves, player) in [
        ("x-red-wrong.txt", Some(5), Some("X")),
        ("x-red-refused.txt", Some(7), Some("X")),
        ("grid-x.txt", Some(9), Some("X")),
        ("grid-k-top.txt", Some(6), Some("P")),
        ("cars.csv", Some(6), Some("X")),
        ("extra-number.txt", Some(8), Some("A")),
        ("ice-grid-s-f.txt", Some(5), None),
        ("goal-stops-longer.txt", Some(4), None),
        ("ice-wide.json", Some(2), None),
        ("float-ice.json", Some(2), None),
        ("tiled/resize-a-before.tmx", Some(8), None),
        ("tiled/hidden-layer.tmx", Some(1), None),
        ("tiled/topleft/ice.tmx", None, None),
        ("tiled/ice.tmj", Some(2), None),
    ] {
        let path = repository("tests/data/reported/files").join(file);
        let ran: Ran = shell.command("solve --json").arg(path).output().unwrap().into();
        let said = player.filter(|&it| it != "A").map(|it| format!("took {it} for the red car"));
        let line =
            ran.ends(i32::from(moves.is_none()), said.as_deref().as_slice()).json_lines().remove(0);
        assert_eq!((line["moves"].as_u64(), line["player"].as_str()), (moves, player), "{file}");
    }
}

#[test]
fn answers_and_written_boards_keep_the_users_letters() {
    let shell = Shell::reported("files");
    assert!(shell.ok("solve cars.csv").trim_end().rsplit(' ').next().unwrap().starts_with("X+"));
    for command in ["convert", "curate"] {
        assert_eq!(
            shell.ok(&format!("{command} grid-x.txt --format boards")),
            "oooEEoJJJoooCXXoDFCoooDFHooIIFHBBGGG\n"
        );
    }
    shell.ok("convert grid-k-top.txt -o again.txt");
    assert_eq!(shell.ok("solve again.txt"), shell.ok("solve grid-k-top.txt"));
}

#[test]
fn where_two_cars_could_be_red_the_user_says_which() {
    let shell = Shell::new();
    shell.write("two.txt", "XX.B\nAA.B\n....\n....");
    shell.run("solve two.txt").ends(2, &["line 1", "A or X", "--player"]);
    shell.run("solve two.txt --player X").ends(0, &["took X"]).prints(&["X+2"]);
    shell.run("solve two.txt --player a").ends(0, &[]).prints(&["A+2"]);
    shell.run("solve two.txt --player Q").ends(2, &["no car Q"]);
}

#[test]
fn curate_believes_no_number_beside_a_board() {
    let shell = Shell::reported("files");
    let kept = |file| shell.ok(&format!("curate {file} --moves 7 --format boards"));
    let numbered = shell.read("numbered-a.txt");
    let (seven, other) = (&numbered[3..40], "oooBAAoBoooooooo");
    assert_eq!(kept("numbered-a.txt"), seven);

    // In a long file the numbers spare proofs only if those that are checked are right.
    for (stated, found) in [(2, false), (3, true)] {
        shell.write(
            "long.txt",
            format!("{}{stated} {seven}", format!("{stated} {other}\n").repeat(1_100)),
        );
        let ran = shell.run("curate long.txt --moves 7 --format boards");
        assert_eq!(ran.out == seven, found, "{ran:?}");
    }
}

#[test]
fn a_spreadsheet_shows_the_whole_id_and_the_name() {
    let shell = Shell::reported("files");
    let id = shell.pack("csv-digits-a.json").levels[0].id();
    assert!(id.to_string().parse::<f64>().is_ok());
    assert!(
        shell
            .ok("convert csv-digits-a.json --format csv")
            .contains(&format!("\n1,\"=\"\"{id}\"\"\","))
    );
    let table = shell.ok("convert csv-name-a.json --format csv");
    assert!(table.starts_with("\u{feff}index,") && table.contains(",Glacière,"));
}

#[test]
fn gates_are_written_where_resize_map_leaves_them() {
    let shell = Shell::reported("files/tiled");
    shell.ok("convert resize-a-before.tmx -o pack.ron");
    shell.ok("convert pack.ron -o fresh.tmx");
    shell.ok("convert resize-a-before.tmx -o resize-a-before.tmx");
    for file in ["fresh.tmx", "resize-a-before.tmx"] {
        let map = shell.read(file);
        let gate = map.lines().find(|line| line.contains(r#"name="victory""#)).unwrap();
        let pixels = |name| {
            gate.split(name).nth(1).unwrap().split('"').next().unwrap().parse::<u32>().unwrap()
        };
        assert!(pixels(" x=\"") < 6 * 32 && (1..=5 * 32).contains(&pixels(" y=\"")), "{gate}");
        shell.run(&format!("solve {file}")).ends(0, &[]).prints(&["8 moves"]);
    }
}

#[test]
fn maps_are_aligned_for_the_folder_that_they_go_to() {
    let shell = Shell::reported("files/tiled/topleft");
    let code = shell.ok("convert ice.tmx --format codes");
    shell.ok("convert ice.tmx -o elsewhere/");
    shell.ok(&format!("convert {} -o fresh.tmx", code.trim()));
    assert_eq!(shell.ok("convert elsewhere fresh.tmx --format codes"), code.repeat(2));
}

#[test]
fn an_ice_maze_is_written_as_text() {
    let shell = Shell::reported("files");
    shell.ok("solve ice-grid-s-f.txt -o maze.txt");
    assert_eq!(
        shell.read("maze.txt"),
        shell.read("ice-grid-s-f.txt").replace('0', "#").replace('F', "E")
    );
}

#[test]
fn the_schemas_have_nothing_that_a_strict_validator_refuses_or_only_rust_reads() {
    for subject in ["pack", "recipe", "api"] {
        let text = Shell::new().ok(&format!("schema {subject}"));
        assert_eq!(
            text.parse::<Value>().unwrap()["$schema"],
            "http://json-schema.org/draft-07/schema#"
        );
        assert!(["\"format\": \"", "prefixItems", "```", "::"].iter().all(|it| !text.contains(it)));
    }
}

#[test]
fn no_pieces_are_not_too_many() {
    Shell::new().run("generate --pieces 0").ends(2, &["--pieces must be at least 1"]);
}
