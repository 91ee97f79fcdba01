//! No write loses a designer's work short of `--force`, and none is refused without cause.

use crate::shell::{QUICK, Shell};

const TRAFFIC: &str = "--family traffic --moves 3..6 --effort 1 --count 3";
const BY_HAND: &str =
    "# Mine\n&&&&&&&&\n&******&\n&****|*&\n&==**|*^\n&******&\n&******&\n&******&\n&&&&&&&&\n";

/// The command is refused with `words`, leaves `file` alone, and goes through with `--force`.
#[track_caller]
fn assert_guarded(shell: &Shell, command: &str, file: &str, words: &[&str]) {
    let before = std::fs::read(shell.path(file)).unwrap();
    shell.run(command).ends(2, words).ends(2, &["--force"]);
    assert_eq!(std::fs::read(shell.path(file)).unwrap(), before, "{command}");
    shell.ok(&format!("{command} --force"));
    assert_ne!(std::fs::read(shell.path(file)).ok().as_ref(), Some(&before), "{command}");
    shell.write(file, before);
}

#[test]
fn every_command_spares_a_pinned_level_and_a_pack_with_a_typo() {
    let shell = Shell::reported("edits");
    shell.ok(&format!("generate --seed other --count 2 {QUICK} -o other.ron"));
    for command in [
        &format!("generate --count 1 {QUICK}"),
        "rate other.ron --json",
        "solve other.ron --json",
        "solve other.ron",
        "curate other.ron",
        "show other.ron --format svg",
        "convert other.ron --format csv",
        "convert other.ron --format traces",
        "convert other.ron --format codes",
        "schema",
    ] {
        for (file, why) in
            [("pin.ron", "pinned level"), ("pin-missing-comma.ron", "cannot be read")]
        {
            assert_guarded(&shell, &format!("{command} -o {file}"), file, &[file, why]);
        }
    }
    for command in
        ["rate --json", "show --format text", "convert --format csv", "convert --format codes"]
    {
        assert_guarded(&shell, &format!("{command} pin.ron -o pin.ron"), "pin.ron", &["pinned"]);
    }
    assert_guarded(&shell, "rate other.ron --json -o other.ron", "other.ron", &["read from it"]);
}

#[test]
fn any_edit_is_a_designers_work() {
    let shell = Shell::new();
    let generate = |seed| format!("generate --seed {seed} --count 2 {QUICK} -o pack.ron");
    for (old, new, what) in [
        ("name: \"", "name: \"My ", "level 1"),
        ("slot: 2,", "slot: 2, text: \"Go left\",", "level 2"),
        ("slot: 2,", "slot: 2, meta: (music: Cave),", "level 2"),
        ("stars: (", "stars: (1", "level 1"),
        ("kind: standard, color: red", "kind: wildcard", "level 1"),
        ("levels: [", "meta: 7, levels: [", "`meta`"),
        ("levels: [", "levels: [ // playtested", "playtested"),
        ("format: 1", "format: 2", "cannot be read"),
        ("(\n  format", "  format", "cannot be read"),
    ] {
        shell.ok(&format!("{} --force", generate(1)));
        shell.edit("pack.ron", old, new);
        assert_guarded(&shell, &generate(2), "pack.ron", &[what]);
    }
    let text = shell.ok(&generate(1).replace("pack.ron", "-"));
    shell.write("pack.ron", [text.as_bytes(), b"// caf\xe9"].concat());
    assert_guarded(&shell, &generate(2), "pack.ron", &["caf"]);
}

#[test]
fn what_can_be_made_again_is_written_over_freely() {
    let shell = Shell::reported("edits");
    shell.write("boards.txt", "oooBAAoBoooooooo\noooBAACBooCooooo\n");
    for seed in 1..=2 {
        for file in ["a.ron", "a.json", "a.dat", "a.txt", "a.codes", "a.csv", "a.jsonl", "maps/"] {
            shell.ok(&format!("generate --seed {seed} {TRAFFIC} -o {file}"));
        }
        shell.ok(&format!("curate boards.txt --moves {} -o best.ron", 1 + seed));
        for file in ["b.ron", "b.json", "b.codes", "b.csv", "b.jsonl", "b.tmx"] {
            shell.ok(&format!("convert hand-edits.ron --levels {seed} -o {file}"));
        }
        for file in ["c.txt", "c.svg", "c.html"] {
            shell.ok(&format!("show hand-edits.ron --levels {seed} -o {file}"));
        }
        shell.ok(&format!("rate hand-edits.ron --json {} -o c.json", ["", "--explain"][seed - 1]));
        shell.ok(&format!("schema {} -o d.json", ["pack", "recipe"][seed - 1]));
    }
}

#[test]
fn levels_dat_by_hand_is_a_designers() {
    let shell = Shell::new();
    shell.write("levels.dat", BY_HAND);
    let generate = format!("generate {TRAFFIC} -o levels.dat");
    assert_guarded(&shell, &generate, "levels.dat", &["\"Mine\""]);
    shell.ok(&format!("generate {TRAFFIC} -o more.dat"));
    shell.ok("convert more.dat levels.dat -o levels.dat");
    assert_eq!(shell.pack("levels.dat").levels.len(), 4);
    shell.edit("levels.dat", "^", "?");
    assert_guarded(&shell, &generate, "levels.dat", &["cannot be read"]);
}

#[test]
fn levels_dat_that_is_cut_off_fails_verification() {
    let shell = Shell::new();
    shell.write("levels.dat", format!("{BY_HAND}\nThe end\n"));
    shell.ok("verify levels.dat");
    for kept in [9, 16, 40] {
        shell.write("levels.dat", format!("{BY_HAND}\n{}", &BY_HAND[..kept]));
        shell.run("verify levels.dat").ends(1, &["cut off inside level 2"]);
    }
}

#[test]
fn a_partial_file_and_standard_input_are_no_way_round() {
    let shell = Shell::reported("edits");
    let pinned = shell.read("pin.ron");
    shell.run_on("pin.ron", "convert - --levels 1 -o pin.ron").ends(2, &["pinned"]);
    shell.write("out.partial.ron", &pinned);
    shell.write("boards.txt", "oooBAAoBoooooooo\n");
    shell.run("curate boards.txt --count 2 -o out.ron").ends(1, &["out.partial.ron would lose"]);
    assert_eq!([shell.read("pin.ron"), shell.read("out.partial.ron")], [&*pinned, &*pinned]);
}

#[test]
fn a_folder_of_maps_is_guarded_as_a_whole() {
    let shell = Shell::reported("edits");
    let generate = format!("generate --count 6 {QUICK} -o maps/");
    shell.ok("convert pin.ron -o maps/");
    shell.ok("convert maps --levels 6,5,4,3,2,1 -o maps/");
    let before = shell.ok("convert maps");
    shell.run(&generate).ends(2, &["pinned", "--force"]);
    shell.run("convert maps --levels 1 -o maps/").ends(2, &["pinned", "--force"]);
    assert_eq!(shell.ok("convert maps"), before);
    shell.ok(&format!("{generate} --force"));
    shell.edit("maps/level-002.tmx", "</map>", "");
    assert_guarded(&shell, &generate, "maps/level-002.tmx", &["cannot be read"]);
}
