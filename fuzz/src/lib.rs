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
            Format::Ron | Format::Json => assert_eq!(read(), pack),
            // These may renumber cars, or rename a part whose id XML cannot hold.
            Format::Dat | Format::Tmx => assert_eq!(read().levels[0].identity(), level.identity()),
            _ => assert_eq!(read().levels[0].id(), level.id()),
        }
    }
}
