//! Rewriting a file keeps what a person put in it, and hands out no proof of another puzzle.

use blockade_gen::PackLevel;

use crate::shell::{QUICK, Shell};

const NOTE: &str = "// playtested; keep this note\n    ice(\n      name: \"My Own Name\"";
const ART: &str = r#"<objectgroup id="99" name="art"><object id="999" name="tree" x="1" y="1" width="5" height="5"/></objectgroup>"#;

#[test]
fn solving_in_place_keeps_names_text_stars_boards_and_comments() {
    let shell = Shell::reported("edits");
    let before = shell.pack("hand-edits.ron");
    shell.ok("solve hand-edits.ron -o hand-edits.ron");
    let (text, after) = (shell.read("hand-edits.ron"), shell.pack("hand-edits.ron"));
    assert!(text.contains(NOTE) && text.contains("slot: 2, text: \"Hint: go left\","), "{text}");
    for (old, new) in before.levels.iter().zip(&after.levels) {
        assert_eq!((old.id(), &old.info().name), (new.id(), &new.info().name));
    }
    assert_eq!(after.levels[0].info().rating.unwrap().stars, Some([5, 9]));
    shell.ok("verify hand-edits.ron");
}

#[test]
fn a_comment_follows_its_level_through_every_command() {
    let shell = Shell::reported("edits");
    for command in [
        "convert hand-edits.ron --levels 3,1",
        "convert pasted.json hand-edits.ron",
        "curate hand-edits.ron",
        "rate hand-edits.ron --format ron",
        "generate --recipe hand-edits.ron --count 8",
    ] {
        assert!(shell.ok(command).contains(NOTE), "{command}");
    }
    assert!(!shell.ok("convert hand-edits.ron --levels 3").contains("playtested"));
    shell.edit("hand-edits.ron", "slot: 3,", "slot: 3, // too easy");
    shell.ok("generate --recipe hand-edits.ron --replace 3 -o hand-edits.ron");
    let text = shell.read("hand-edits.ron");
    assert!(text.contains("// too easy") && !text.contains("Early Cloister"), "{text}");
}

#[test]
fn no_export_has_the_par_of_a_puzzle_that_was_changed() {
    let shell = Shell::reported("edits");
    let table = shell.ok("convert stale-rating.json --format csv");
    assert_eq!(table.lines().nth(1).unwrap().split(',').nth(5), Some("8"));
    for file in ["out.ron", "out.json", "out.tmx"] {
        shell.ok(&format!("convert stale-rating.json -o {file}"));
        let level = shell.pack(file).levels.remove(0);
        assert_eq!(
            (level.trusted_rating().unwrap().moves, level.solution().unwrap().len()),
            (8, 8)
        );
        assert!(level.info().edited);
    }
    shell.ok("convert pinned-unwinnable.ron -o unwinnable.json");
    let pinned =
        shell.pack("unwinnable.json").levels.into_iter().find(|it| it.info().pinned).unwrap();
    assert_eq!((pinned.info().rating, pinned.solution()), (None, None));
}

#[test]
fn meta_goes_through_every_command_and_format() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 2 {QUICK} -o pack.ron"));
    shell.edit("pack.ron", "levels: [", "meta: World(z: 1, a: 2), levels: [");
    shell.edit("pack.ron", "slot: 1,", "slot: 1, meta: (boss: Golem(3), tint: (1, 2)),");
    let metas = |file: &str| {
        shell.ok(&format!("convert {file} --format json -o read.json --force"));
        let pack = shell.pack("read.json");
        let own = pack.levels.iter().map(|level| &level.info().meta);
        own.chain([&pack.meta]).flatten().map(|it| it.as_json().to_owned()).collect::<Vec<_>>()
    };
    let expected = [r#"{"boss":{"Golem":3},"tint":[1,2]}"#, r#"{"World":{"z":1,"a":2}}"#];
    for command in
        ["convert", "solve", "curate", "convert --levels 1", "generate --count 3 --recipe"]
    {
        for file in ["out.ron", "out.json", "maps/"] {
            shell.ok(&format!("{command} pack.ron -o {file}"));
            assert_eq!(metas(file), expected, "{command} to {file}");
        }
    }
    assert!(shell.ok("convert maps").contains("meta: (boss: Golem(3), tint: (1, 2)),"));
}

#[test]
fn a_map_keeps_the_games_own_layer() {
    let shell = Shell::reported("files/tiled");
    let original = shell.read("art.tmx");
    shell.ok("solve art.tmx -o art.tmx");
    assert_eq!(shell.read("art.tmx"), original);

    shell.edit("art.tmx", "1,2,2,2,1", "1,2,2,2,2");
    shell.edit("art.tmx", "<properties>", r#"<properties><property name="Music" value="cave"/>"#);
    shell.ok("solve art.tmx -o art.tmx");
    shell.ok("verify art.tmx");
    let solved = shell.read("art.tmx");
    assert!(solved.contains(ART) && solved.contains("\"Music\"") && solved.contains("\"edited\""));
    assert_eq!(shell.ok("convert art.tmx --format tmx"), solved);

    shell.write("art.tmx", &original);
    shell.run(&format!("generate --count 1 {QUICK} -o art.tmx")).ends(2, &["layer \"art\""]);
}

#[test]
fn art_moves_with_its_level_through_a_folder() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 3 {QUICK} -o pack.ron"));
    shell.ok("convert pack.ron -o maps/");
    shell.edit("maps/level-003.tmx", "</map>", &format!("{ART}</map>"));
    let has_art = || {
        let maps = shell.list("maps").into_iter().filter(|name| name.ends_with(".tmx"));
        maps.map(|name| shell.read(&format!("maps/{name}")).contains(ART)).collect::<Vec<_>>()
    };
    shell.ok("convert maps --levels 1,3,2 -o maps/");
    assert_eq!(has_art(), [false, true, false]);
    shell.ok("convert pack.ron -o maps/");
    assert_eq!(has_art(), [false, false, true]);
    shell.run("convert maps --levels 1,2 -o maps/").ends(2, &["layer \"art\""]);
    shell.ok("convert pack.ron --levels 3,2 -o maps/");
    assert_eq!(has_art(), [true, false]);

    // The puzzle is changed in the pack, and exported again.
    let text = shell.read("pack.ron").replace("kind: standard, color: red", "kind: wildcard");
    shell.write("pack.ron", text);
    shell.ok("convert pack.ron -o maps/");
    assert_eq!(has_art(), [false, false, true]);
    assert_eq!(
        shell.ok("convert maps --format codes"),
        shell.ok("convert pack.ron --format codes")
    );
}

#[test]
fn maps_keep_the_names_that_a_designer_gave_their_files() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 2 {QUICK} -o maps/"));
    std::fs::rename(shell.path("maps/level-001.tmx"), shell.path("maps/cave.tmx")).unwrap();
    let names = shell.list("maps");
    shell.ok("solve maps -o maps/");
    assert_eq!(shell.list("maps"), names);
}
