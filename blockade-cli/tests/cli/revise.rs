//! Making a pack again, replacing levels, pinning and excluding.

use blockade_gen::{Level, PackLevel};

use crate::shell::{QUICK, Shell, repository};

fn with_pack() -> Shell {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 7 --count 6 {QUICK} -o pack.ron"));
    shell
}

fn differing(one: &[Level], other: &[Level]) -> Vec<usize> {
    assert_eq!(one.len(), other.len());
    (1..=one.len()).filter(|number| one[number - 1] != other[number - 1]).collect()
}

#[test]
fn an_untouched_pack_comes_out_byte_for_byte_whichever_generator_made_it() {
    let shell = with_pack();
    assert_eq!(shell.ok("generate --recipe pack.ron"), shell.read("pack.ron"));
    shell.edit("pack.ron", "generator: ", "generator: 90");
    assert_eq!(shell.ok("generate --recipe pack.ron"), shell.read("pack.ron"));
}

#[test]
fn replacing_changes_only_those_levels_and_is_recorded() {
    let shell = with_pack();
    shell.ok("generate --recipe pack.ron --replace 2,5 -o new.ron");
    assert_eq!(differing(&shell.pack("pack.ron").levels, &shell.pack("new.ron").levels), [2, 5]);
    assert_eq!(shell.ok("generate --recipe new.ron"), shell.read("new.ron"));
    shell.run("generate --recipe pack.ron --replace 7").ends(2, &["levels 1 to 6"]);

    let aimed = shell.run("generate --recipe pack.ron --replace 1,3..4 --moves 9 -o aimed.ron");
    aimed.ends(0, &["dropped level 1 (", "dropped level 4 (", "replaced"]);
    let (before, after) = (shell.pack("pack.ron"), shell.pack("aimed.ron"));
    assert_eq!(differing(&before.levels, &after.levels), [1, 3, 4]);
    assert_eq!(after.levels[2].info().rating.unwrap().moves, 9);
    assert_eq!(after.recipe.unwrap().sections, before.recipe.unwrap().sections);
}

#[test]
fn a_pinned_level_stays_as_and_where_it_is() {
    let shell = with_pack();
    shell.edit("pack.ron", "slot: 3,", "slot: 3, pinned: true,");
    let (text, pinned) = (shell.read("pack.ron"), shell.pack("pack.ron").levels.remove(2));
    for command in [
        "generate --recipe pack.ron --seed other",
        "generate --recipe pack.ron --replace 4",
        "curate pack.ron --count 4 --curve waves",
        "convert pack.ron",
        "rate pack.ron",
    ] {
        shell.ok(&format!("{command} -o out.json"));
        assert_eq!(shell.pack("out.json").levels[2], pinned, "{command}");
    }
    shell.run("generate --recipe pack.ron --replace 3").ends(2, &["pinned"]);

    for command in [&format!("generate --count 1 {QUICK}"), "convert pack.ron --levels 1"] {
        shell.run(&format!("{command} -o pack.ron")).ends(2, &["pinned level 3", "--force"]);
        assert_eq!(shell.read("pack.ron"), text);
    }
    shell.ok("convert pack.ron --levels 1 -o pack.ron --force");
    assert_eq!(shell.pack("pack.ron").levels.len(), 1);
}

#[test]
fn an_update_repeats_nothing_of_any_excluded_file() {
    let shell = with_pack();
    shell.ok("convert pack.ron --levels 1..3 -o first.codes");
    shell.ok("convert pack.ron --levels 4.. -o rest/");
    let exclude = "--exclude first.codes --exclude rest";
    shell.ok(&format!("generate --seed 7 --count 6 {QUICK} {exclude} -o update.ron"));
    let old: Vec<_> = shell.pack("pack.ron").levels.iter().map(|it| it.identity().puzzle).collect();
    assert!(shell.pack("update.ron").levels.iter().all(|it| !old.contains(&it.identity().puzzle)));
    assert_eq!(shell.ok("generate --recipe update.ron"), shell.read("update.ron"));
}

/// The pack that a command writes, which has to verify and so has no repeat.
fn written(shell: &Shell, command: &str) -> Vec<Level> {
    shell.ok(&format!("{command} -o out.ron --force"));
    shell.ok("verify out.ron");
    shell.pack("out.ron").levels
}

#[test]
fn the_reported_packs_grow_around_what_they_have() {
    let shell = Shell::reported("edits");
    for (file, options, count) in [
        ("pin.ron", "--count 8", 8),
        ("pin-then-grow-section.ron", "", 9),
        ("replace-then-grow-section.ron", "", 9),
        ("pasted.json", "", 8),
    ] {
        let before = shell.pack(file).levels;
        let mut after = written(&shell, &format!("generate --recipe {file} {options}"));
        assert_eq!(after.len(), count, "{file}");
        if file.contains("section") {
            assert_eq!(after[5..], before[4..], "{file}");
        }
        after.retain(|level| before.contains(level));
        assert_eq!(after, before, "{file}");
    }
    assert_eq!(shell.ok("generate --recipe hand-edits.ron"), shell.read("hand-edits.ron"));
}

#[test]
fn a_released_pack_verifies_and_is_known_to_be_generated() {
    let shell = Shell::new();
    shell.write("old.ron", std::fs::read(repository("tests/data/format-1/revised.ron")).unwrap());
    shell.ok("verify old.ron");
    assert_eq!(shell.ok("generate --recipe old.ron"), shell.read("old.ron"));
    let old = shell.pack("old.ron");
    assert_eq!(old.designers_levels(), [false; 14]);
    let new = written(&shell, "generate --recipe old.ron --replace 1..2,9,13");
    assert_eq!(differing(&old.levels, &new), [1, 2, 9, 13]);
}

#[test]
fn curating_trusts_no_stale_rating_and_proves_the_pins() {
    let shell = Shell::reported("edits");
    let kept = written(&shell, "curate stale-rating.json --moves 8");
    assert_eq!(kept.iter().map(|it| it.info().rating.unwrap().moves).collect::<Vec<_>>(), [8]);
    shell.run("curate pinned-unwinnable.ron").ends(1, &["level 1", "pinned", "cannot be won"]);
}

#[test]
fn verify_reports_a_repeat_and_does_not_blame_a_score_for_a_small_budget() {
    let shell = with_pack();
    shell.ok("convert pack.ron --levels 5,1,3 -o part.ron");
    let (pack, part) = (shell.pack("pack.ron").levels, shell.pack("part.ron").levels);
    assert_eq!(part, [4, 0, 2].map(|index| pack[index].clone()));
    shell
        .run("verify pack.ron part.ron")
        .ends(1, &["3 of 9"])
        .prints(&["level 7", "repeats level 5"]);

    let faults =
        (4..14).map(|bits| shell.run(&format!("verify pack.ron --budget {}", 1 << bits)).out);
    let faults: String = faults.collect();
    assert!(!faults.is_empty() && faults.lines().all(|line| line.contains("gave up")), "{faults}");
}
