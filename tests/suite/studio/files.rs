//! Opening and saving.

use blockade_gen::api::{self, Options};
use blockade_gen::formats::{self, Format, WriteOptions, tiled};
use blockade_gen::studio::{Draft, Family, Saved, Studio};
use blockade_gen::{Pack, PackLevel, Random, Recipe};
use serde_json::json;

use super::strokes::any_edit;
use super::{PACK, block, drawn, edit, file, plate, stroke, wall};

const TYPED: &str = r#"// The top.
(
  format: 1,
  meta: (music: Cave, seed: 12345678901234567890123),
  levels: [
    // About the first.
    ice(name: "One", meta: Boss(3), puzzle: (
      board: ["....", // The top row.
              "....",
              "...."],
      pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)])], // The hero.
      plates: [(at: (3, 2), color: red)],
    ), rating: (moves: 2, score: 9, stars: (2, 9))),
    // About the second.
    traffic(name:"Two",puzzle:(board:["..."],cars:[(at:(0,0),length:2,axis:horizontal)],exit:right)),
  ],
)
"#;

fn opened(name: &str, text: &str) -> Studio {
    Studio::open(vec![file(name, text)]).unwrap()
}

/// As a page does it: from the document's state.
#[track_caller]
fn saved(studio: &Studio, format: Format) -> Saved {
    Studio::restore(&studio.state()).unwrap().save(format, true).unwrap()
}

#[track_caller]
fn verified(text: &str) -> Pack {
    let pack = formats::read(text).unwrap().pack;
    assert_eq!(api::verify(&pack, &Options::default()).into_iter().find(|it| !it.ok), None);
    pack
}

#[test]
fn an_untouched_file_of_any_format_is_saved_byte_for_byte() {
    let files = [
        ("pack.ron", PACK),
        ("typed.ron", TYPED),
        ("pack.json", include_str!("../../data/format-1/pack.json")),
        ("pack.codes", include_str!("../../data/format-1/pack.codes")),
        ("ice.tmx", include_str!("../../data/format-1/ice.tmx")),
        (
            "levels.dat",
            "# One\n&&&&&&&&\n&*****|&\n&*****|&\n&==****^\n&******&\n&******&\n&******&\n&&&&&&&&\n\n\n",
        ),
        ("cards.txt", "Card 7\n...B\nXX.B\n....\n....\n"),
        ("cars.csv", "car,orientation,col,row,length\nA,V,4,1,3\nX,H,1,3,2\n"),
        ("cave.maze", "The cave\n#..E.\nS..:#\n"),
    ];
    for (name, text) in files {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let mut studio = opened(name, &text);
        stroke(&mut studio, json!({"tool": "resize", "right": 1})).unwrap();
        assert!(studio.view().modified);
        stroke(&mut studio, json!({"tool": "resize", "right": -1})).unwrap();
        stroke(&mut studio, json!({"tool": "lock_drawn"})).unwrap();
        assert!(!studio.view().modified);
        let saved = saved(&studio, studio.view().format.parse().unwrap());
        assert_eq!(saved, Saved { name: name.into(), text: Some(text), ..Saved::default() });
    }
}

#[test]
fn an_edited_renamed_and_moved_level_keeps_its_comments_meta_and_stars() {
    let mut studio = opened("typed.ron", TYPED);
    for each in [wall(3, 0), wall(0, 2), wall(1, 1)] {
        stroke(&mut studio, each).unwrap();
    }
    edit(&mut studio, json!({"edit": "label", "key": 0, "name": "Uno"})).unwrap();
    edit(&mut studio, json!({"edit": "reorder", "key": 0, "to": 1})).unwrap();
    let Saved { text: Some(text), losses, unfinished, .. } = saved(&studio, Format::Ron) else {
        panic!()
    };
    assert!(losses.is_empty() && unfinished.is_empty(), "{losses:?} {unfinished:?}");
    let in_order = [
        "// The top.",
        "seed: 12345678901234567890123",
        "// About the second.",
        r#"traffic(name:"Two",puzzle:("#,
        "// About the first.",
        "Uno",
        "Boss(3)",
        "// The top row.",
        "// The hero.",
    ];
    let places = in_order.map(|words| text.find(words));
    assert!(places.is_sorted() && places[0].is_some(), "{text}");
    let level = &verified(&text).levels[1];
    assert_eq!(level.trusted_rating().map(|it| (it.moves, it.stars)), Some((3, Some([3, 10]))));
    assert!(level.trusted_solution().is_some() && level.info().edited);
}

#[test]
fn whatever_is_done_to_a_pack_the_file_verifies_or_the_levels_that_do_not_are_named() {
    let recipe = Recipe::new("saved").count(4).moves(3..=6);
    let text = format!("// Mine.\n{}", recipe.generate().unwrap().to_ron().unwrap());
    let (mut proven, mut named) = (0, 0);
    for seed in 0..30 {
        let (mut studio, mut random) =
            (opened("pack.ron", &text), Random::new(&["saved"], &[seed]));
        for _ in 0..12 {
            studio.select(random.pick(&studio.view().levels).unwrap().key).unwrap();
            let next = any_edit(&studio.view(), &mut random);
            _ = edit(&mut studio, next);
        }
        let (saved, view) = (saved(&studio, Format::Ron), studio.view());
        assert_eq!(
            studio.save(Format::Ron, false).unwrap().text.is_some(),
            saved.unfinished.is_empty()
        );
        let (pack, is_named) = (Pack::parse(saved.text.as_ref().unwrap()).unwrap(), |key| {
            saved.unfinished.iter().any(|it| it.key == key)
        });
        assert!(
            saved.text.as_ref().unwrap().starts_with("// Mine.")
                && pack.recipe.as_ref() == Some(&recipe)
        );
        let (verdicts, designers) =
            (api::verify(&pack, &Options::default()), pack.designers_levels());
        let mut places = 0..pack.levels.len();
        for summary in &view.levels {
            if is_named(summary.key) {
                named += 1;
                continue;
            }
            let place = places
                .find(|&it| verdicts[it].id == summary.id && verdicts[it].name == summary.name)
                .unwrap();
            assert!(verdicts[place].ok, "seed {seed}: {:?}", verdicts[place]);
            assert_eq!(pack.levels[place].info().pinned, summary.pinned);
            if summary.changed {
                assert!(designers[place] && pack.levels[place].trusted_solution().is_some());
                proven += 1;
            }
        }
    }
    assert!(proven > 10 && named > 10, "{proven} {named}");
}

#[test]
fn an_unfinished_level_is_never_lost_in_silence() {
    let mut studio = opened("typed.ron", TYPED);
    stroke(&mut studio, json!({"tool": "erase", "at": [0, 0]})).unwrap();
    let hopeless =
        drawn(Family::Ice, [3, 3], json!([block(0, 0, "red"), plate(1, 1, "red")])).view().draft;
    for draft in [Draft::blank(Family::Wire, None, None).unwrap(), hopeless] {
        edit(&mut studio, json!({"edit": "add", "draft": draft})).unwrap();
    }
    edit(&mut studio, json!({"edit": "duplicate", "key": 1})).unwrap();
    let Saved { text: None, unfinished, .. } = studio.save(Format::Ron, false).unwrap() else {
        panic!()
    };
    let expected = [
        "level 1 \"One\" is not valid (the level has no pieces); the file keeps its puzzle as it was",
        "level 2 \"New level\" is not valid (the level has no source; it needs at least one); it is left out of the file",
        "level 3 \"New level 2\" cannot be won; it is saved with no proof",
        "level 5 \"Two 2\" repeats level 4; both are saved",
    ];
    assert_eq!(Vec::from_iter(unfinished.iter().map(|it| &it.text)), expected);
    let pack = Pack::parse(&saved(&studio, Format::Ron).text.unwrap()).unwrap();
    assert_eq!(
        (pack.levels.len(), pack.levels[0].id()),
        (4, Pack::parse(TYPED).unwrap().levels[0].id())
    );
}

#[test]
fn a_format_says_what_it_loses_or_cannot_hold() {
    let mut studio = opened("typed.ron", TYPED);
    edit(&mut studio, json!({"edit": "label", "key": 1, "pinned": true})).unwrap();
    assert_eq!(saved(&studio, Format::Json).losses, ["5 comments"]);
    assert_eq!(
        saved(&studio, Format::Codes).losses,
        ["names", "pins", "the levels' `meta`", "the pack's `meta`", "5 comments"]
    );
    let refusal = studio.save(Format::Dat, true).unwrap_err().message;
    assert!(
        refusal.starts_with("level 1 cannot be written") && refusal.contains("ice"),
        "{refusal}"
    );
    let written =
        Format::Json.write(&Pack::parse(PACK).unwrap(), &WriteOptions::default()).unwrap();
    let json = saved(&opened("my.pack.ron", PACK), Format::Json);
    assert_eq!((json.name.as_str(), json.text), ("my.pack.json", Some(written)));
    let generated = Recipe::new("merged").count(1).generate().unwrap().to_ron().unwrap();
    let merged = Studio::open(vec![file("a.ron", &generated), file("b.txt", "oooBAAoBoooooooo")]);
    assert_eq!(saved(&merged.unwrap(), Format::Ron).losses, ["the recipe in a.ron"]);
    let refusal =
        Studio::open(vec![file("bad.ron", "(format: 1, levels: [ice(")]).unwrap_err().message;
    assert!(refusal.starts_with("bad.ron: line 1"), "{refusal}");
}

#[test]
fn a_map_keeps_the_games_own_parts_and_a_folder_comes_back_with_its_tilesets() {
    const OWN: &str = r#" <objectgroup id="90" name="lights"><object id="91" name="torch" x="5" y="5"/></objectgroup>"#;
    let levels = Pack::parse(TYPED).unwrap().levels;
    let map = tiled::write(&levels[0]).replace("</map>", &format!("{OWN}\n</map>"));
    let change = |studio: &mut Studio| {
        stroke(studio, wall(1, 1)).unwrap();
        edit(studio, json!({"edit": "label", "key": 0, "name": "Uno"})).unwrap();
    };
    let mut studio = opened("a.tmx", &map);
    change(&mut studio);
    let Saved { text: Some(text), losses, .. } = saved(&studio, Format::Tmx) else { panic!() };
    assert!(text.contains(OWN) && losses.is_empty(), "{losses:?} {text}");
    assert_eq!(verified(&text).levels[0].id().to_string(), studio.view().levels[0].id);
    assert!(saved(&studio, Format::Ron).losses[0].contains("game's own"));

    let mut studio =
        Studio::open(vec![file("b.tmx", &tiled::write(&levels[1])), file("a.tmx", &map)]).unwrap();
    change(&mut studio);
    let Saved { name, zip: Some(zip), .. } = saved(&studio, Format::Tmx) else { panic!() };
    let bytes = base64::Engine::decode(&base64::engine::general_purpose::STANDARD, zip).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let names = Vec::from_iter(zip.file_names());
    assert_eq!((name.as_str(), &names[..2], names.len()), ("pack.zip", &["a.tmx", "b.tmx"][..], 6));
    assert!(names.contains(&"blockade.tsx"));
    assert_eq!(std::io::read_to_string(zip.by_name("a.tmx").unwrap()).unwrap(), text);
}
