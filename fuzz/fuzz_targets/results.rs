//! Any rows under the header of a playtest's results.
#![no_main]

use blockade_gen::difficulty::{Plays, Playtest};
use blockade_gen::{Pack, PackLevel, formats};

libfuzzer_sys::fuzz_target!(|rows: &str| {
    let pack = Pack::parse(include_str!("../../tests/data/tiny.json")).unwrap();
    let rows = rows.replace('@', &pack.levels[0].id().to_string());
    for header in ["player,id,seconds,solved,hints\n", "player;id;seconds;solved\n", ""] {
        let mut plays = Plays::default();
        if formats::read_results(&format!("{header}{rows}"), &mut plays).is_ok() {
            let levels = Playtest::new(&pack, plays, 1).levels;
            assert!(levels.iter().flat_map(|level| level.low).all(f64::is_finite));
        }
    }
});
