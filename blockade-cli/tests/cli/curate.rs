use blockade_gen::PackLevel;

use crate::shell::{QUICK, Shell};

fn optima(shell: &Shell, file: &str) -> Vec<u32> {
    shell.pack(file).levels.iter().map(|level| level.info().rating.unwrap().moves).collect()
}

#[test]
fn packs_merge_without_duplicates_into_a_ramp() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 5 {QUICK} -o one.ron"));
    shell.ok(&format!("generate --seed 2 --count 5 {QUICK} -o two.json"));
    shell.ok("convert one.ron -o same.codes");
    shell
        .run("curate one.ron two.json same.codes --moves 1.. -o all.ron")
        .ends(0, &["5 duplicates"]);
    let merged = optima(&shell, "all.ron");
    assert!(merged.len() == 10 && merged.is_sorted(), "{merged:?}");
    shell.run("curate all.ron --exclude same.codes").ends(0, &["kept 5 of 10"]);
}

#[test]
fn database_lines_are_filtered_and_proven_and_too_few_is_a_no() {
    let shell = Shell::new();
    shell.ok("generate --seed 1 --count 12 --moves 3..14 --effort 1 -o rush.txt");
    // The stored optimum is only a hint.
    shell.write("rush.txt", shell.read("rush.txt") + "09 oooBAAoBoooooooo 7\n");
    shell.run_on("rush.txt", "curate - --moves 7..12 --count 3 -o picked.ron").ends(0, &[]);
    let picked = optima(&shell, "picked.ron");
    assert!(picked.len() == 3 && picked.iter().all(|it| (7..=12).contains(it)), "{picked:?}");
    shell.ok("verify picked.ron");

    shell.run("curate rush.txt --moves 7..12 --count 50 -o many.ron").ends(1, &["lower --count"]);
    assert_eq!(shell.list("."), ["many.partial.ron", "picked.ron", "rush.txt"]);
    assert!(!optima(&shell, "many.partial.ron").contains(&2));
}
