use blockade_gen::{Level, PackLevel, Verdict};

use crate::shell::{Shell, repository};

/// A pack of twelve levels, and plays in which the third is a spike and nobody reaches the last.
fn tested() -> Shell {
    let shell = Shell::new();
    shell.ok("generate --seed 1 --count 12 --moves 4..12 --with none --effort 1 -o pack.ron");
    let mut table = "player,id,seconds,solved\nGone,0123456789abcdef,5,1\n".to_owned();
    for player in 0..12 {
        for (index, level) in shell.pack("pack.ron").levels[..11].iter().enumerate() {
            let score =
                f64::from(level.info().rating.unwrap().score) + f64::from(index == 2) * 40.0;
            let luck = ((player * 7 + index * 3) % 5) as f64 / 10.0;
            let seconds = (1.0 + 0.05 * score + 0.1 * player as f64 + luck).exp();
            table += &format!("p{player},{},{seconds:.1},true\n", level.id());
        }
    }
    shell.write("plays.csv", table);
    shell
}

fn ids(shell: &Shell, file: &str) -> Vec<String> {
    shell.pack(file).levels.iter().map(|level| level.id().to_string()).collect()
}

#[test]
fn the_report_comes_as_a_table_as_json_and_as_a_page() {
    let shell = tested();
    let pack = shell.read("pack.ron");
    (shell.run("playtest pack.ron plays.csv").ends(0, &["left out 1 play of levels"]))
        .prints(&["132 plays by 12 players", "1 harder than rated, 0 easier, 10 as rated"]);

    let lines = shell.run("playtest pack.ron plays.csv --json").ends(0, &[]).json_lines();
    assert_eq!(ids(&shell, "pack.ron"), Vec::from_iter(lines.iter().map(|it| it["id"].clone())));
    assert!(lines[2]["verdict"] == "harder" && lines[0]["verdict"] == "as_rated");
    assert!(lines[2]["low"].as_f64() > lines[2]["score"].as_f64() && lines[2]["plays"] == 12);
    assert!(lines[11]["verdict"] == "too_few" && lines[11]["measured"].is_null());
    // Codes have no ratings, but give the same figures.
    shell.ok("convert pack.ron -o pack.codes");
    let bare = shell.run("playtest pack.codes plays.csv --json").json_lines();
    assert_eq!(bare[2]["measured"], lines[2]["measured"]);

    shell.edit("pack.ron", lines[2]["name"].as_str().unwrap(), "<b>&");
    shell.ok("playtest pack.ron plays.csv -o report.html");
    let page = shell.read("report.html");
    assert!(page.contains("3. &lt;b&gt;&amp;</h3>") && !page.contains("<b>"));
    assert!(page.contains("12 of 12 at level 11") && page.matches("<article>").count() == 1);
    assert!(!pack.contains("measured") && !shell.read("pack.ron").contains("measured"));
}

#[test]
fn a_reordered_pack_keeps_its_comments_and_verifies() {
    let shell = tested();
    let before = ids(&shell, "pack.ron");
    shell.edit("pack.ron", "slot: 3,", "slot: 3, // Too hard?");
    shell.run("playtest pack.ron plays.csv --reorder -o pack.ron").ends(0, &["moved"]);
    assert_eq!(ids(&shell, "pack.ron")[11], before[2]);
    assert!(shell.read("pack.ron").contains("slot: 3, // Too hard?"));
    shell.ok("verify pack.ron");
    assert_eq!(shell.ok("generate --recipe pack.ron"), shell.read("pack.ron"));
}

#[test]
fn the_levels_that_missed_are_replaced_at_once_or_later() {
    let shell = tested();
    shell.run("playtest pack.ron plays.csv --replace -o now.ron").ends(0, &["dropped level 3"]);
    shell.ok("playtest pack.ron plays.csv -o pack.ron");
    let verdict = |level: &Level| level.info().measured.map(|it| it.verdict);
    assert_eq!(verdict(&shell.pack("pack.ron").levels[2]), Some(Verdict::Harder));
    shell.ok("generate --recipe pack.ron --replace missed -o later.ron");
    assert_eq!(shell.read("now.ron"), shell.read("later.ron"));
    let pairs = (1..).zip(ids(&shell, "pack.ron")).zip(ids(&shell, "now.ron"));
    let changed = pairs.filter(|((_, old), new)| old != new).map(|((number, _), _)| number);
    assert_eq!(Vec::from_iter(changed), [3]);
    shell.ok("verify now.ron");
}

#[test]
fn mistakes_are_named_and_cost_nothing() {
    let shell = tested();
    let plays = shell.read("plays.csv");
    shell.ok("generate --seed 2 --count 2 --moves 4..6 -o other.ron");
    shell.write("bad.csv", plays.replacen("true", "won", 1));
    for (arguments, words) in [
        ("pack.ron plays.csv bad.csv", "bad.csv: line 3: `solved` is \"won\""),
        ("other.ron plays.csv", "other.ron has none of the levels"),
        ("pack.ron plays.csv --json -o plays.csv", "-o names a file of results"),
        ("pack.ron plays.csv --json -o pack.ron", "would lose the levels"),
        ("pack.ron plays.csv --reorder -o report.html", "cannot be a page"),
        ("pack.ron plays.csv -o table.csv", "cannot hold measurements"),
    ] {
        shell.run(&format!("playtest {arguments}")).ends(2, &[words]);
    }
    assert_eq!(shell.read("plays.csv"), plays);
    assert_eq!(shell.list("."), ["bad.csv", "other.ron", "pack.ron", "plays.csv"]);
}

#[test]
fn the_manuals_loop_runs_as_written() {
    let page = std::fs::read_to_string(repository("docs/playtests.md")).unwrap();
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let shell = tested();
    std::fs::create_dir(shell.path("plays")).unwrap();
    shell.write("plays/ada.csv", shell.read("plays.csv"));
    shell.script(&blocks.collect::<String>()).ends(0, &["moved", "dropped level 3"]);
}
