//! What must hold of any level that passes validation.

use blockade_gen::engine::search::Budget;
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Fault, Level, Pack, PackLevel};

/// No command panics on it, its proof verifies, and what is written reads back.
pub fn exercise(level: &Level) {
    let budget = Budget::new(2_000);
    level.verify(&mut { budget });
    level.identity();
    level.explain(&mut { budget });
    let _ = level.rate(budget);
    let mut proven = level.clone();
    if proven.prove(&mut { budget }).solved().is_some() {
        let faults = proven.verify(&mut { budget });
        assert!(faults.iter().all(|fault| *fault == Fault::GaveUp), "{faults:?}");
    }

    let pack = Pack::new(vec![level.clone()]);
    for &format in Format::ALL {
        let Ok(text) = format.write(&pack, &WriteOptions { budget, ..Default::default() }) else {
            continue;
        };
        let read = || formats::read(&text).unwrap_or_else(|why| panic!("{why}\n{text}")).pack;
        match format {
            Format::Csv | Format::Traces => {}
            // A proof that may be another puzzle's is made afresh.
            Format::Ron | Format::Json if level.is_current() => assert_eq!(read(), pack),
            // A maze has no colours.
            Format::Maze | Format::Lines | Format::Boards if matches!(level, Level::Ice(_)) => {
                assert_eq!(read().levels[0].board(), level.board());
            }
            // These may renumber cars, or rename a part whose id XML cannot hold.
            Format::Dat | Format::Tmx => assert_eq!(read().levels[0].identity(), level.identity()),
            _ => assert_eq!(read().levels[0].id(), level.id()),
        }
    }
}

/// Reads `text`, and exercises its first levels if it has any.
pub fn read(text: &str) {
    if let Ok(loaded) = formats::read(text) {
        loaded.pack.levels.iter().take(2).for_each(exercise);
    }
}

/// Any bytes as text made of `pieces`, so that nearly every input gets past the choice of format.
pub fn spelt_with(pieces: &[&str], bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| pieces[usize::from(byte) % pieces.len()]).collect()
}
