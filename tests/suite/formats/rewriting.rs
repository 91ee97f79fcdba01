//! Writing a pack over the text that it came from.

use blockade_gen::engine::search::Budget;
use blockade_gen::formats::{Format, Source, WriteOptions};
use blockade_gen::{Meta, Pack, PackLevel, Random};

use super::{arbitrary, edited, fixtures};

const TYPED: &str = r#"/* World 1 */ Pack(
    levels: [ // in the order of play
        // The opener.
        ice(name: "One // two", pinned: false, puzzle: (
            board: ["...",   // top
                    "..."],  // bottom
            pieces: [(blocks: [(at: (0, 0), kind: wildcard)])], plates: [(at: (2, 1))],
        )), // too easy?

        ice(puzzle: (board: [r"..."], plates: [(at: (2, 0))],
                     pieces: [(blocks: [(at: (0, 0), kind: wildcard)])]),
            rating: Some(moves: 9, /* a guess */ score: 1) // check
        )
        // More to come.
    ],
    format: 1
) // The end.
"#;

fn rewritten(pack: &Pack, format: Format, sources: &[&str]) -> String {
    let sources: Vec<_> = sources.iter().map(|text| Source::new(text)).collect();
    let options = WriteOptions { replaces_sources: true, ..Default::default() };
    format.rewrite(pack, &options, &sources).unwrap()
}

fn proven(text: &str) -> Pack {
    let mut pack = Pack::parse(text).unwrap();
    pack.levels.iter_mut().for_each(|level| drop(level.prove(&mut Budget::default())));
    pack
}

#[test]
fn a_pack_that_has_not_changed_is_the_same_text() {
    let ron = rewritten(&proven(TYPED), Format::Ron, &[TYPED]);
    let json: serde_json::Value = serde_json::to_value(fixtures::pack()).unwrap();
    for (format, text) in [
        (Format::Ron, format!("\u{feff}{}", ron.replace('\n', "\r\n"))),
        (Format::Ron, edited(TYPED, "moves: 9, /* a guess */ score: 1", "moves: 1, score: 0")),
        (Format::Json, json.to_string()),
        (Format::Json, format!("{json:#}")),
    ] {
        assert_eq!(rewritten(&Pack::parse(&text).unwrap(), format, &[&text]), text);
    }
}

#[test]
fn only_what_changed_is_written_anew_in_either_style() {
    let long = edited(&edited(TYPED, "ice(name", "ice((name"), "        )), //", "        ))), //");
    let long = edited(
        &edited(&long, "ice(puzzle", "ice((puzzle"),
        "check\n        )",
        "check\n        ))",
    );
    let long = edited(&edited(&long, "Some(", "Some(("), "score: 1)", "score: 1))");
    for typed in [TYPED, &long, &TYPED.replace('\n', "\r\n")] {
        let mut pack = proven(typed);
        pack.levels.reverse();
        pack.levels.push(fixtures::pack().levels.remove(0));
        let text = rewritten(&pack, Format::Ron, &[typed]);
        assert_eq!(Pack::parse(&text).as_ref(), Ok(&pack), "{text}");
        assert_eq!(ron::from_str(&text), Ok(pack), "{text}");
        assert_eq!(text.contains('\r'), typed.contains('\r'));
        let mut rest = &text[..];
        for kept in [
            "/* World 1 */ Pack(",
            "// in the order of play",
            "[r\"...\"]",
            "(moves: 1, /* a guess */ score: 0",
            "// check",
            "// The opener.",
            "pinned: false",
            "board: [\"...\",   // top",
            "), // too easy?",
            "// More to come.",
            "// The end.",
        ] {
            rest =
                rest.split_once(kept).unwrap_or_else(|| panic!("no {kept} in order in\n{text}")).1;
        }
    }
}

#[test]
fn comments_anywhere_survive_any_change() {
    let all = fixtures::pack().levels;
    for seed in 0..60 {
        let random = &mut Random::new(&["comments"], &[seed]);
        let mut levels = all.clone();
        random.shuffle(&mut levels);
        let (mut notes, mut files) = (Vec::new(), Vec::new());
        for own in levels.chunks(3).take(2) {
            let plain = Pack::new(own.to_vec()).to_ron().unwrap();
            let (mut text, mut is_quoted) = (String::new(), false);
            for symbol in plain.split_once('\n').unwrap().1.chars() {
                text.push(symbol);
                is_quoted ^= symbol == '"';
                if !is_quoted && "([,:)]\n".contains(symbol) && random.chance(5) {
                    let note = format!("<{}>", notes.len());
                    text += &if random.chance(50) {
                        format!("// {note}\n")
                    } else {
                        format!("/*{note}*/")
                    };
                    notes.push(note);
                }
            }
            files.push(text);
        }
        levels.truncate(7);
        random.shuffle(&mut levels);
        levels.truncate(random.below(8));
        for level in &mut levels {
            let info = level.info_mut();
            info.pinned = random.chance(50);
            info.slot = info.slot.filter(|_| random.chance(50));
            info.rating = info.rating.filter(|_| random.chance(50));
            info.changes = vec!["moved".into(); random.below(3)];
        }
        let pack = Pack::new(levels);
        let text = rewritten(&pack, Format::Ron, &[&files[0], &files[1]]);
        assert!(text.starts_with("#![enable"), "the comments were moved to the top:\n{text}");
        assert_eq!(Pack::parse(&text), Ok(pack), "{text}");
        assert!(notes.iter().all(|note| text.matches(note).count() == 1), "{files:#?}\n{text}");
    }
}

#[test]
fn meta_of_any_shape_is_kept() {
    let big = "123456789012345678901234567890123456789012";
    for (ron, json) in [
        (
            r#"(z: 1, a: [true, None], m: Some("é\u{1}"))"#,
            r#"{"z":1,"a":[true,null],"m":"é\u0001"}"#,
        ),
        (
            "[Boss, Gold(3), Rgb(1, 2, 3), Golem(hp: 1), (), (1,)]",
            r#"["Boss",{"Gold":3},{"Rgb":[1,2,3]},{"Golem":{"hp":1}},null,[1]]"#,
        ),
        ("{(0, 1): 'x', 2: {}, Up: []} /* why */", r#"{"[0,1]":"x","2":{},"Up":[]}"#),
        (&format!("[{big}, 0.10, 0xff, 1_000, .5]"), &format!("[{big},0.10,255,1000,0.5]")),
        ("(\n  levels: r#\"a \"//\" b\"#, // note\n)", r#"{"levels":"a \"//\" b"}"#),
    ] {
        let text = edited(TYPED, "format: 1", &format!("format: 1, meta: {ron}"));
        let pack = proven(&edited(&text, "pinned: false", &format!("meta: {ron}")));
        let as_json = pack.to_json().unwrap();
        let back = Pack::parse(&as_json).unwrap().to_ron().unwrap();
        for text in [&pack.to_ron().unwrap(), &as_json, &back] {
            let read = Pack::parse(text).unwrap();
            for meta in [&read.meta, &read.levels[0].info().meta] {
                assert_eq!(meta.as_ref().map(Meta::as_json), Some(json), "{text}");
            }
        }
        let typed = ron.trim_end_matches(" /* why */");
        assert_eq!(pack.to_ron().unwrap().matches(typed).count(), 2);
    }
}

#[test]
fn a_changed_puzzle_goes_into_the_map_that_the_game_has_added_to() {
    let theirs = [
        r#"<tileset firstgid="1" source="../grass.tsx"/>"#,
        r#"<imagelayer id="40" name="sky"><image source="sky.png"/></imagelayer>"#,
        r#"<object id="70" name="tree" gid="5" x="1" y="1"/>"#,
        r#"<property name="Music" value="loud"/>"#,
        r#"<property name="meta" type="class"><properties><property name="a" value="1"/></properties></property>"#,
    ];
    let board = r#"<layer id="1" name="board" width="2" height="1"><data encoding="csv">501,501</data></layer>"#;
    let map = format!(
        r#"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <properties>{}{}<property name="name" value="Pond"/><property name="music" value="cave"/></properties>
        {}<tileset firstgid="501" source="blockade.tsx"/>{}<group id="2">{board}<objectgroup id="3">{}
        <object id="1" gid="503" x="0" y="16"/><object id="2" gid="514" x="16" y="16"/>
        </objectgroup></group></map>"#,
        theirs[3], theirs[4], theirs[0], theirs[1], theirs[2]
    );
    for mut level in arbitrary::levels(20) {
        level.info_mut().name = "Pond".into();
        let text = rewritten(&Pack::new(vec![level.clone()]), Format::Tmx, &[&map]);
        assert!(
            theirs.iter().all(|part| text.contains(part)) && text.contains("\"music\""),
            "{text}"
        );
        assert_eq!(super::levels(&text), [level]);
    }
}
