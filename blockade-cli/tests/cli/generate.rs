use blockade_gen::{FamilyKind, Mechanic, Mechanics, PackLevel, Recipe};

use crate::shell::{QUICK, Shell};

#[test]
fn the_command_makes_what_the_library_makes_on_any_threads() {
    let shell = Shell::new();
    let recipe = Recipe::new(42).count(6).with(&[]).moves(4..=8).size(6, 6).effort(1);
    let expected = recipe.generate().unwrap();
    for threads in [1, 3] {
        let ran = shell.run(&format!("generate --seed 42 --count 6 {QUICK} --threads {threads}"));
        assert_eq!((ran.out, &*ran.messages), (expected.to_ron().unwrap(), ""));
    }
    shell.ok(&format!("generate --seed 42 --count 6 {QUICK} -o PACK.JSON"));
    assert_eq!(shell.read("PACK.JSON"), expected.to_json().unwrap());
}

#[test]
fn every_family_verifies() {
    let shell = Shell::new();
    for &family in FamilyKind::ALL {
        shell.ok(&format!("generate --family {family} --seed -1 --count 2 --moves 4..8 -o p.ron"));
        assert!(shell.pack("p.ron").levels.iter().all(|level| level.kind() == family));
        shell.run("verify p.ron").ends(0, &["2 levels verified"]);
    }
}

#[test]
fn a_fresh_seed_is_printed_and_recorded() {
    let shell = Shell::new();
    let seeds = ["one.ron", "two.ron"].map(|file| {
        let ran = shell.run(&format!("generate --count 1 {QUICK} -o {file}"));
        let seed = shell.pack(file).recipe.unwrap().seed;
        ran.ends(0, &[&format!("seed: {seed}\n")]);
        seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn a_dat_file_implies_traffic() {
    let shell = Shell::new();
    shell.ok("generate --seed 1 --count 3 --moves 5..9 -o levels.dat");
    let levels = shell.pack("levels.dat").levels;
    assert_eq!(levels.len(), 3);
    assert!(levels.iter().all(|it| !it.info().name.is_empty() && it.mechanics().is_empty()));
}

#[test]
fn an_impossible_target_leaves_the_old_file_alone() {
    let shell = Shell::new();
    shell.write("pack.ron", "precious");
    let ran =
        shell.run("generate --seed 1 --size 3x3 --pieces 1 --moves 40 --with none -o pack.ron");
    ran.ends(1, &["closest", "--moves"]);
    assert_eq!(
        (shell.read("pack.ron"), shell.list(".")),
        ("precious".into(), vec!["pack.ron".into()])
    );
}

#[test]
fn finished_levels_are_saved_when_a_later_one_fails() {
    let shell = Shell::new();
    let sections = r#"(name: "a", count: 2, with: [], moves: "4..6"),
                      (name: "b", count: 1, with: [], moves: 40, size: "3x3", pieces: 1)"#;
    shell.write("recipe.ron", format!("(seed: 1, sections: [{sections}])"));
    shell
        .run("generate --recipe recipe.ron -o v1.2.json")
        .ends(1, &["section \"b\"", "v1.2.partial.json"]);
    assert_eq!(shell.list("."), ["recipe.ron", "v1.2.partial.json"]);
    shell.run("verify v1.2.partial.json").ends(0, &["2 levels"]);
}

#[test]
fn what_could_not_be_written_is_found_before_the_work() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("folder")).unwrap();
    for (options, cause) in [
        ("-o nowhere/pack.ron", "no folder nowhere"),
        ("-o nowhere/maps --format tmx", "no folder nowhere"),
        ("-o folder", "it is a folder"),
        ("-o pack.xyz", "names no format"),
        ("--format tmx", "give -o"),
        ("--family ice -o levels.dat", "--family"),
        ("--size 7x7 -o levels.dat", "--size"),
    ] {
        shell
            .run(&format!("generate --count 9000 --difficulty expert {options}"))
            .ends(2, &[cause]);
    }
    assert_eq!(shell.list("."), ["folder"]);
}

#[test]
fn bad_usage_exits_2_and_names_the_option() {
    let shell = Shell::new();
    for (options, cause) in [
        ("--moves 9..3", "--moves"),
        ("--with teleport", "not a mechanic"),
        ("--colors mauve", "not a colour"),
        ("--count 0", "--count"),
        ("--threads 0", "--threads"),
        ("--family traffic --with door", "no mechanic `door`"),
        ("--replace 1", "--recipe"),
        ("--edits 1", "--from"),
        ("--recipe missing.ron", "missing.ron: there is no such file"),
    ] {
        shell.run(&format!("generate {options}")).ends(2, &[cause]);
    }
}

#[test]
fn options_override_a_recipe() {
    let shell = Shell::new();
    shell.write("r.json", r#"{"sections": [{"name": "Lake", "count": 9, "with": ["hollow"]}]}"#);
    shell.ok("generate --recipe r.json --seed x --count 2 --moves 4..6 --effort 1 -o pack.ron");
    let pack = shell.pack("pack.ron");
    assert_eq!((pack.recipe.unwrap().seed, pack.levels.len()), ("x".into(), 2));
    assert!(
        pack.levels
            .iter()
            .all(|it| it.info().chapter == "Lake" && it.mechanics().has(Mechanic::Hollow))
    );
}

#[test]
fn a_campaign_has_room_for_every_lesson() {
    let shell = Shell::new();
    shell.ok("generate --seed 1 --campaign --only hollow,door --moves 1..9 --effort 1 -o c.ron");
    let taught: Mechanics =
        shell.pack("c.ron").levels.iter().filter_map(|it| it.info().teaches).collect();
    assert_eq!(taught, Mechanics::of(&[Mechanic::Hollow, Mechanic::Door]));
}

#[test]
fn drawn_walls_and_a_levels_walls_are_kept() {
    let shell = Shell::new();
    let rows = ["#....#", "......", "..#...", "......", "#....#"];
    shell.write("walls.txt", rows.join("\r\n"));
    shell.ok("generate --seed 1 --from walls.txt --with none --moves 4..8 --count 2 -o one.ron");
    shell.run("generate --from one.ron").ends(2, &["1 to 2", "--level"]);
    shell.run("generate --from walls.txt --edits 1").ends(2, &["whole level"]);
    shell.ok(
        "generate --seed 2 --from one.ron --level 2 --with none --moves 4..8 --count 2 -o two.ron",
    );
    for level in [shell.pack("one.ron").levels, shell.pack("two.ron").levels].concat() {
        assert_eq!(level.board().unwrap().rows(), rows);
    }
}

#[test]
fn variants_list_their_changes() {
    let shell = Shell::new();
    shell.ok(&format!("generate --seed 1 --count 1 {QUICK} -o one.ron"));
    shell.ok("generate --seed 1 --from one.ron --edits 2 --count 3 -o variants.ron");
    let variants = shell.pack("variants.ron").levels;
    assert_eq!(variants.len(), 3);
    assert!(variants.iter().all(|level| (1..=2).contains(&level.info().changes.len())));
    shell.ok("verify variants.ron");
}

#[test]
fn a_sketch_keeps_its_terrain_start_and_exit() {
    let shell = Shell::new();
    let rows = ["########", "S??????#", "#??:???#", "#?????.#", "#??????#", "#??????E", "########"];
    shell.write("cave.txt", format!("\u{feff}My first cave\r\n\r\n{}\r\n", rows.join("\r\n")));
    shell.ok("generate --seed 1 --from cave.txt --game cave --moves 6..10 --count 3 -o caves.ron");
    shell.ok("verify caves.ron");
    assert_eq!(shell.ok("generate --recipe caves.ron"), shell.read("caves.ron"));
    for level in shell.pack("caves.ron").levels {
        let blockade_gen::Level::Ice(entry) = level else { panic!("not ice") };
        let level = entry.puzzle;
        for (drawn, made) in rows
            .concat()
            .replace('S', ".")
            .replace('E', ":")
            .chars()
            .zip(level.rows().concat().chars())
        {
            assert!(drawn == '?' || drawn == made, "{:#?}", level.rows());
        }
        let cells = (level.pieces[0].anchor(), level.plates[0].at);
        assert_eq!([cells.0.x, cells.0.y, cells.1.x, cells.1.y], [0, 1, 7, 5]);
    }
    shell.run("generate --from cave.txt --only door").ends(2, &["--from has rough", "--only"]);
    shell.run("generate --from cave.txt --family traffic").ends(2, &["--from does not apply"]);
}

#[test]
fn a_sketch_may_have_several_starts_and_plates() {
    let shell = Shell::new();
    shell.write("two.txt", "S???S\n?????\n?E?E?\n?????\n");
    shell.ok("generate --seed 1 --from two.txt --with none --moves 4..9 --count 3 -o two.ron");
    for level in shell.pack("two.ron").levels {
        let blockade_gen::Level::Ice(entry) = level else { panic!("not ice") };
        let level = entry.puzzle.in_reading_order();
        let cells =
            level.pieces.iter().map(|it| it.anchor()).chain(level.plates.iter().map(|it| it.at));
        assert_eq!(
            cells.map(|at| (at.x, at.y)).collect::<Vec<_>>(),
            [(0, 0), (4, 0), (1, 2), (3, 2)]
        );
    }
    shell.run("generate --from two.txt --pieces 1").ends(2, &["2 starts"]);
}
