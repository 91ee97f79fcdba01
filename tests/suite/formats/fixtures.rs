//! Files of format 1, which every later release must open. They are never made again.

use blockade_gen::family::Family;
use blockade_gen::{Entry, Level, Mechanic, Mechanics, Pack, PackLevel};

use super::levels;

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
