use crate::shell::{Shell, repository};

fn with_tiny_pack() -> Shell {
    let shell = Shell::new();
    shell.write("tiny.json", std::fs::read(repository("tests/data/tiny.json")).unwrap());
    shell
}

#[test]
fn a_pipe_gets_no_colour_unless_asked_and_picked_levels_keep_their_numbers() {
    let shell = with_tiny_pack();
    let plain = shell.ok("show tiny.json --levels 2");
    assert!(plain.starts_with("2. Lane\n") && plain.contains("1. B down 1"), "{plain}");
    assert!(!plain.contains(['\x1b']) && !plain.contains("Gate"));
    assert!(shell.ok("show tiny.json --color always").contains("\x1b[38;5;"));
}

#[test]
fn a_solution_is_found_only_on_request_and_in_the_letters_typed() {
    let shell = Shell::new();
    assert!(!shell.ok("show oooQAAoQoooooooo").contains("Solution"));
    shell.run("show oooQAAoQoooooooo --solve").ends(0, &[]).prints(&["1. Q down 2", "╭─Q─╮"]);
    shell.run("show ooooAAoxoooooooo --steps").ends(1, &["cannot be won"]).prints(&["━A━"]);
}

#[test]
fn the_extension_picks_the_form() {
    let shell = with_tiny_pack();
    for (name, start) in [("a.SVG", "<svg"), ("a.html", "<!doctype html>"), ("a.txt", "1. Gate")] {
        assert_eq!(shell.ok(&format!("show tiny.json -o {name}")), "");
        assert!(shell.read(name).starts_with(start));
    }
    assert_eq!(shell.ok("show tiny.json --format svg"), shell.read("a.SVG"));
    let before = shell.read("tiny.json");
    shell.run("show tiny.json -o tiny.json").ends(2, &[".svg, .html or .txt"]);
    assert_eq!(shell.read("tiny.json"), before);
}

#[test]
fn an_edited_puzzle_is_proven_again_before_it_is_drawn() {
    let shell = Shell::new();
    let stale = repository("tests/data/reported/edits/stale-rating.json");
    shell.write("stale.json", std::fs::read(stale).unwrap());
    for format in ["text", "svg", "html"] {
        let drawn = shell.ok(&format!("show stale.json --format {format}"));
        assert!(drawn.contains("8 moves") && !drawn.contains("4 moves"), "{drawn}");
    }
}

#[test]
fn a_playable_file_is_the_template_with_the_picked_levels_and_their_par() {
    let shell = with_tiny_pack();
    shell.write("player.html", r#"<p><script id="pack" type="application/json"></script>end"#);
    shell.ok("show tiny.json --levels 2 --playable --template player.html -o game.html");
    let page = shell.read("game.html");
    assert!(page.starts_with("<p><script") && page.ends_with("</script>end"), "{page}");
    assert!(page.contains(r#""title":"game""#) && page.contains(r#""moves":2"#), "{page}");
    assert!(page.contains("Lane") && !page.contains("Gate"), "{page}");

    let refusals = [
        ("--template player.html -o game.svg", "name it .html"),
        ("--template tiny.json -o game.html", "neither the player's template"),
        ("--template lost.html -o game.html", "the template lost.html"),
    ];
    for (options, cause) in refusals {
        shell.run(&format!("show tiny.json --playable {options}")).ends(2, &[cause]);
    }
    assert_eq!(shell.read("game.html"), page);
}
