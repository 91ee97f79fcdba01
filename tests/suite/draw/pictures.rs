use std::collections::BTreeSet;

use blockade_gen::draw::{self, Card, Layout, Scene, Solutions};
use blockade_gen::engine::search::Budget;
use blockade_gen::player::Player;
use blockade_gen::{Level, PackLevel};
use serde_json::json;

use super::{cases, stale, tiny};

pub fn text(level: &Level, solutions: Solutions) -> String {
    draw::text(&Card::new(level, 1), solutions, Layout::default()).to_string()
}

/// Checks that a picture is XML whose every `<use>` has its shape, and gives its text.
pub fn svg_text(levels: &[Level], solutions: Solutions) -> Vec<String> {
    let svg = draw::svg(&Card::all(levels), solutions);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let all = |name| document.descendants().filter_map(move |node| node.attribute(name));
    let ids: BTreeSet<_> = all("id").collect();
    assert_eq!(all("href").find(|href| !ids.contains(&href[1..])), None);
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn ice_shows_its_circuit_beside_the_board_and_at_each_step() {
    let expected = "\
╭────────────────────╮
│┏0 R┓     ▒▒▒▒▒     │   [s switch * ○]──[t count 0/3 ○]──[d door ○]
│┗━━━┛  ·  ▒▒d▒▒ (R) │
│┏1 *┓     ██████████│
│┗━━━┛ s*  ██████████│
╰────────────────────╯
R red  * wildcard  ( ) plate  ▒ shut door  ● on  ○ off

Solution in 2 moves
                s    t    d
     start      ○    ○    ○
  1. #1 right   ●    ●3   ●
  2. #0 right   ●    ●2   ●
";
    let drawn = text(&tiny()[0], Solutions::Listed);
    assert!(drawn.ends_with(expected), "{drawn}");
    let steps = text(&tiny()[0], Solutions::Steps);
    assert!(steps.contains("[s switch * ●]━━[t count 2/3 ●]━━[d door ●]"), "{steps}");
    assert!(!text(&tiny()[0], Solutions::Hidden).contains("Solution"));
}

#[test]
fn currents_differ_in_line_without_colour() {
    let expected = "\
╭───────────────╮
│ S1 ━━━━━━━━┓  │
│            ┃  │
│ S2    ·   R1  │
│  ║            │
│ [╚]══R2  ▐███▌│
╰───────────────╯
";
    let drawn = text(&tiny()[2], Solutions::Listed);
    assert!(drawn.ends_with(expected), "{drawn}");
}

#[test]
fn a_stored_solution_that_fails_is_not_passed_off() {
    let Level::Traffic(mut entry) = tiny().remove(1) else { unreachable!() };
    entry.solution.as_mut().unwrap().reverse();
    assert!(
        text(&entry.clone().into(), Solutions::Listed)
            .contains("fails at move 1: car A would run into car B.")
    );
    entry.solution.as_mut().unwrap().remove(0);
    assert!(text(&entry.into(), Solutions::Listed).contains("does not win"));
}

#[test]
fn what_was_stored_for_another_puzzle_is_not_drawn() {
    let levels = stale();
    let sheet = draw::html("stale", &Card::all(&levels), Solutions::Listed);
    let picture = svg_text(&levels, Solutions::Listed).concat();
    for drawn in [text(&levels[0], Solutions::Listed), picture, sheet] {
        for figure in ["4 moves", "tutorial 13", "1 tutorial", "#0 down", "<figure"] {
            assert!(!drawn.contains(figure), "{figure} in {drawn}");
        }
    }
}

#[test]
fn every_case_draws_in_every_form() {
    let mut levels = cases();
    levels.iter_mut().for_each(|level| drop(level.prove(&mut Budget::new(100_000))));
    for level in &levels {
        let drawn = draw::text(&Card::new(level, 1), Solutions::Steps, Layout::default());
        assert!(drawn.width() <= Layout::default().width, "{drawn}");
        assert!(!drawn.to_string().contains("stored solution"), "{drawn}");
    }
    assert!(svg_text(&levels, Solutions::Listed).len() > levels.len());
    let sheet = draw::html("cases", &Card::all(&levels), Solutions::Listed);
    assert_eq!(sheet.matches("<article").count(), levels.len());
    assert!(levels.iter().all(|level| sheet.contains(&level.code())));
}

#[test]
fn a_level_at_every_limit_names_all_its_pieces_and_parts() {
    let piece = |x| json!({"blocks": [{"at": [x, 0], "kind": "wildcard"}]});
    let part = |n: usize| match n {
        0..20 => json!({"id": format!("the switch {n}"), "kind": "switch", "at": [n, 31]}),
        20..44 => json!({"id": format!("latch-{n}"), "kind": "latch"}),
        _ => json!({"id": format!("exit-{n}"), "kind": "door", "at": [n - 44, 15]}),
    };
    let id = |n: usize| part(n)["id"].clone();
    let sets = (20..44).map(|n| json!({"from": id(n % 20), "to": id(n), "port": "s"}));
    let ring = (20..44).map(|n| json!({"from": id(20 + (n + 5) % 24), "to": id(n), "port": "r"}));
    let doors = (44..64).map(|n| json!({"from": id(n - 24), "to": id(n)}));
    let level: Level = serde_json::from_value(json!({"ice": {"puzzle": {
        "board": vec![".".repeat(32); 32],
        "pieces": (0..32).map(piece).collect::<Vec<_>>(),
        "plates": [{"at": [31, 31]}],
        "circuit": {
            "parts": (0..64).map(part).collect::<Vec<_>>(),
            "wires": sets.chain(ring).chain(doors).collect::<Vec<_>>(),
        },
    }}}))
    .unwrap();

    let drawn = text(&level, Solutions::Listed);
    for mark in ["┏31*┓", "s20*", "▒d20▒", "l24 latch ← set s4, reset l1»", "d20 is `exit-63`"]
    {
        assert!(drawn.contains(mark), "no {mark} in\n{drawn}");
    }
    let small = Scene::from(&level).text(Layout { width: 80, height: 24 }).to_string();
    assert!(small.contains("[0*][1*]"), "{small}");
    let texts = svg_text(&[level], Solutions::Listed);
    assert_eq!(texts.iter().filter(|text| *text == "latch").count(), 24);
    assert_eq!(texts.iter().filter(|text| *text == "d20").count(), 2);
}

#[test]
fn a_packs_text_stays_text() {
    let name = "</svg><script>\"&\x1b[2J\u{9b}\u{202e}\0";
    let spelt = r#"</svg><script>"&\u{1b}[2J\u{9b}\u{202e}\u{0}"#;
    let quoted = serde_json::to_string(name).unwrap();
    let pack = include_str!("../../data/tiny.json").replace("\"t\"", &quoted);
    let mut levels = blockade_gen::Pack::parse(&pack).unwrap().levels;
    for info in levels.iter_mut().map(Level::info_mut) {
        (info.name, info.chapter, info.text) = (name.into(), name.into(), name.into());
        info.changes = vec![name.into()];
    }

    let drawn = text(&levels[0], Solutions::Steps);
    assert_eq!(drawn.matches(spelt).count(), 5, "{drawn}");
    assert!(!drawn.contains(['\x1b', '\u{9b}', '\u{202e}', '\0']));
    assert!(svg_text(&levels, Solutions::Steps).contains(&format!("1. {spelt}")));
    let sheet = draw::html(name, &Card::all(&levels), Solutions::Listed);
    assert_eq!(sheet.matches("<script").count(), 1);
    assert!(!sheet.contains('\x1b'));
}

#[test]
fn a_switch_is_linked_to_its_doors_and_a_covered_one_keeps_its_shape() {
    let mut player = super::player::playing(0);
    let board = |player: &Player| player.scene().board().to_string();
    // From the switch on (1, 1) to the door on (2, 0), by way of a countdown.
    let link = board(&player).split(r#"class="link indirect" d=""#).nth(1).unwrap().to_owned();
    assert!(link.starts_with("M72 72Q") && link.split('"').next().unwrap().ends_with(" 120 24"));
    assert!(board(&player).contains(r#"class="" data-on="c3,0""#));
    super::player::win(&mut player);
    let shown = board(&player).split(r#"class="on" data-on="c3,0""#).nth(1).unwrap().to_owned();
    assert!(shown.split("</g>").next().unwrap().contains(r##"href="#red""##));
    let compact = player.scene().text(Layout { width: 80, height: 4 }).to_string();
    assert!(compact.contains("[0Rr") && compact.contains("[1**"), "{compact}");
}

#[test]
fn the_sheet_shows_a_broken_solution_before_it_is_opened() {
    let mut levels = tiny();
    let sheet = |levels: &[Level]| draw::html("", &Card::all(levels), Solutions::Listed);
    assert!(!sheet(&levels).contains("broken solution"));
    let Level::Traffic(entry) = &mut levels[1] else { unreachable!() };
    entry.solution.as_mut().unwrap().reverse();
    let sheet = sheet(&levels);
    let card = sheet.split(r#"id="level-2""#).nth(1).unwrap().split("<details").next().unwrap();
    assert!(sheet.contains("1 broken solution") && card.contains("fails at move 1"), "{card}");
}

#[test]
fn a_playable_file_holds_the_levels_as_text_and_can_be_filled_again() {
    let template = r#"<p><script id="pack" type="application/json"></script><script>go()</script>"#;
    let (mut levels, name) = (tiny(), "</script><!--<script>");
    levels[0].info_mut().name = name.into();
    let filled = draw::playable(template, name, &levels).unwrap();
    assert_eq!(filled.matches('<').count(), template.matches('<').count());
    let data = &filled[filled.find('{').unwrap()..=filled.rfind('}').unwrap()];
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let held = blockade_gen::Pack::parse(&data["pack"].to_string()).unwrap().levels;
    assert_eq!((&data["title"], &*held[0].info().name), (&json!(name), name));
    assert!(
        held.iter().zip(&levels).all(|(it, was)| it.id() == was.id() && it.solution().is_none())
    );
    assert_eq!(
        draw::playable(&filled, "b", &levels[1..]),
        draw::playable(template, "b", &levels[1..])
    );
    assert!(draw::playable("<p>", "", &levels).is_err());
}
