//! Making a pack again, replacing levels, pinning and excluding.

use blockade_gen::{Level, PackLevel};

use crate::shell::{QUICK, Shell};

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
