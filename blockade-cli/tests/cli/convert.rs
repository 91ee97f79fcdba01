//! `convert`, `schema` and `completions`.

use std::fs;

use blockade_gen::PackLevel;

use crate::shell::{Shell, repository};

fn with_fixture() -> Shell {
    let shell = Shell::new();
    fs::copy(repository("tests/data/format-1/pack.ron"), shell.path("pack.ron")).unwrap();
    shell
}

#[test]
fn a_pack_survives_json_byte_for_byte_whatever_the_file_is_called() {
    let shell = with_fixture();
    shell.ok("convert pack.ron --format json -o levels.dat");
    assert_eq!(shell.ok("convert levels.dat"), shell.ok("convert pack.ron -o -"));
    assert!(shell.read("levels.dat").starts_with('{'));
}

#[test]
fn a_pack_becomes_a_folder_of_maps_and_a_level_one_map() {
    let shell = with_fixture();
    shell.run("convert pack.ron -o maps.tmx").ends(0, &["to maps"]);
    assert_eq!(shell.list("maps")[..3], ["blockade.png", "blockade.tsx", "level-001.tmx"]);
    shell.ok("convert maps -o back.ron");
    assert_eq!(shell.pack("back.ron").levels, shell.pack("pack.ron").levels);

    shell.write("maps/blockade.png", "a game's own art");
    shell.run("convert pack.ron --levels 1,2 -o maps/ --force").ends(0, &["other maps"]);
    assert_eq!(shell.read("maps/blockade.png"), "a game's own art");

    shell.ok("convert pack.ron --levels 2 -o one.tmx");
    assert_eq!(shell.read("one.tmx"), shell.read("maps/level-002.tmx"));
    assert!(shell.path("blockade.tsx").is_file() && shell.path("blockade.png").is_file());
}

#[test]
fn part_of_a_pack_is_picked_out() {
    let shell = with_fixture();
    let all = shell.pack("pack.ron").levels;
    let chapter = &all.last().unwrap().info().chapter;
    shell.ok(&format!("convert pack.ron --chapter {chapter} -o part.ron"));
    let own: Vec<_> = all.iter().filter(|it| it.info().chapter == *chapter).cloned().collect();
    assert_eq!(shell.pack("part.ron"), blockade_gen::Pack::new(own));
    assert_eq!(shell.ok("convert pack.ron --levels 1,3..4 --format csv").lines().count(), 4);
    shell.run("convert pack.ron --levels 999").ends(2, &["no level 999"]);
}

#[test]
fn a_level_that_the_format_cannot_hold_leaves_the_old_file_alone() {
    let shell = with_fixture();
    shell.write("levels.dat", "precious");
    shell.run("convert pack.ron -o levels.dat").ends(2, &["level 1", "not traffic"]);
    assert_eq!(shell.read("levels.dat"), "precious");
}

#[test]
fn text_is_utf_8_or_what_powershell_redirects() {
    let shell = with_fixture();
    let marked = format!("\u{feff}{}", shell.read("pack.ron"));
    shell.write("wide.ron", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(shell.ok("convert wide.ron"), shell.ok("convert pack.ron"));
    shell.write("latin.txt", b"AAoo\n# caf\xe9\n");
    shell.run("convert latin.txt").ends(2, &["latin.txt: line 2", "UTF-8"]);
}

#[test]
fn the_committed_schemas_are_fresh() {
    for subject in ["pack", "recipe", "api"] {
        let file = format!("schema/{subject}.json");
        let committed = fs::read_to_string(repository(&file)).unwrap();
        let is_fresh = Shell::new().ok(&format!("schema {subject}")).lines().eq(committed.lines());
        assert!(is_fresh, "run `cargo run -- schema {subject} -o {file}`");
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Shell::new().run(&format!("completions {shell}")).ends(0, &[]).prints(&["allow-dead-ends"]);
    }
}
