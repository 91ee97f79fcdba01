//! Files of format 1, which every later release must open. They are never made again.

use std::collections::BTreeSet;

use blockade_gen::engine::grid::Dir;
use blockade_gen::engine::ice::Color;
use blockade_gen::engine::wire;
use blockade_gen::family::Family;
use blockade_gen::formats::tiled;
use blockade_gen::{Entry, Fingerprint, Level, Mechanic, Mechanics, Pack, PackLevel};
use serde_json::Value;

use super::{arbitrary, levels};

pub fn pack() -> Pack {
    Pack::parse(include_str!("../../data/format-1/pack.ron")).unwrap()
}

#[test]
fn the_pack_keeps_its_ids_and_solutions() {
    fn replay<F: Family>(entry: &Entry<F>) -> Result<(), String> {
        F::replay(&entry.puzzle, entry.solution.as_ref().unwrap())
    }
    let mut mechanics = Mechanics::NONE;
    for level in pack().levels {
        assert_eq!(level.info().id, Some(level.id().to_string()));
        mechanics |= level.mechanics();
        match &level {
            Level::Ice(entry) => replay(entry),
            Level::Traffic(entry) => replay(entry),
            Level::Wire(entry) => replay(entry),
        }
        .unwrap();
    }
    assert_eq!(mechanics, Mechanics::of(&Mechanic::ALL[..22]));
    assert_eq!(Pack::parse(include_str!("../../data/format-1/pack.json")), Ok(pack()));
}

#[test]
fn the_codes_are_those_of_the_pack() {
    let codes = include_str!("../../data/format-1/pack.codes");
    let ids = |levels: Vec<Level>| levels.iter().map(Level::id).collect::<Vec<_>>();
    assert_eq!(ids(levels(codes)), ids(pack().levels));
    assert!(codes.lines().eq(pack().levels.iter().map(Level::code)));
}

#[test]
fn maps_that_tiled_saved_are_levels_of_the_pack() {
    let maps = [
        include_str!("../../data/format-1/ice.tmx"),
        include_str!("../../data/format-1/traffic.tmx"),
        include_str!("../../data/format-1/wire.tmx"),
    ];
    assert!(maps.iter().all(|map| pack().levels.contains(&levels(map)[0])));
}

#[test]
fn the_pack_keeps_its_identities() {
    let own: BTreeSet<_> =
        pack().levels.iter().map(|it| it.identity().puzzle.to_string()).collect();
    assert!(include_str!("../../data/format-1/pack.identities").lines().eq(&own));
}

/// A new colour or part fails this test. Give it a new layout of code and a tile in a new tileset,
/// and a level of its own in a new file.
#[test]
fn every_word_of_format_1_keeps_its_place_in_ids_and_codes() {
    let text = include_str!("../../data/format-1/words.json");
    let mut words = Vec::from(Color::ALL.map(|it| it.to_string()));
    words.extend(wire::Part::ALL.map(|it| it.to_string()));
    words.extend(Dir::ALL.map(|it| it.to_string()));
    assert!(words.iter().all(|word| text.contains(&format!("\"{word}\""))));

    let codes: Vec<_> = include_str!("../../data/format-1/words.codes").lines().collect();
    assert_eq!(codes, levels(text).iter().map(Level::code).collect::<Vec<_>>());
    for (level, code) in levels(text).iter().zip(codes) {
        assert_eq!(level.info().id, Some(Level::from_code(code).unwrap().id().to_string()));
    }
}

/// It fails if a puzzle gains a field that its id leaves out.
#[test]
fn an_id_is_the_hash_of_the_puzzle_as_json() {
    for level in arbitrary::levels(200) {
        let json = match &level {
            Level::Ice(entry) => serde_json::to_string(&entry.puzzle),
            Level::Traffic(entry) => serde_json::to_string(&entry.puzzle),
            Level::Wire(entry) => serde_json::to_string(&entry.puzzle),
        };
        let text = format!("{}:{}", level.family(), json.unwrap());
        assert_eq!(level.id(), Fingerprint::of(&text), "{text}");
    }
}

/// So that a new field cannot slip past the tests that ids, codes and maps keep everything.
#[test]
fn the_random_levels_have_every_field_that_a_puzzle_can() {
    fn check(part: &Value, schema: &Value, all: &str) {
        let fields = part["properties"].as_object().into_iter().flat_map(|it| it.keys());
        fields.for_each(|it| assert!(all.contains(&format!("\"{it}\":")), "none has `{it}`"));
        for reference in part.to_string().split("#/$defs/").skip(1) {
            check(&schema["$defs"][reference.split('"').next().unwrap()], schema, all);
        }
    }
    let schema: Value = include_str!("../../../schema/pack.json").parse().unwrap();
    let all = Pack::new(arbitrary::levels(200).collect()).to_json().unwrap();
    for name in ["ice_level", "traffic_level", "wire_level"] {
        let puzzle = &schema["$defs"][name]["properties"]["puzzle"];
        assert!(puzzle.is_object(), "the schema has no {name}");
        check(puzzle, &schema, &all);
    }
}

#[test]
fn the_tiles_keep_their_numbers() {
    let saved = include_str!("../../data/reported/files/tiled/blockade.tsx");
    let tileset = String::from_utf8(tiled::tileset()[0].1.clone()).unwrap();
    assert!(tileset.lines().eq(saved.lines()));
}
