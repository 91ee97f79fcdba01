//! Rush Hour boards in letters, on one line or several. Each is written back in its own letters.
#![no_main]

use blockade_gen::PackLevel;
use blockade_gen::formats::{self, Format, WriteOptions};

const PIECES: [&str; 24] = [
    "\n", " ", ".", "..", "o", "x", "#", "/", "_", "7", "A", "AA", "X", "XX", "R", "rr", "P", "PP",
    "K", "B", "BB", "C", "é", "......\n",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(loaded) = formats::read(&blockade_fuzz::spelt_with(&PIECES, bytes)) else { return };
    loaded.pack.levels.iter().take(1).for_each(blockade_fuzz::exercise);
    let (mut options, levels) = (WriteOptions::default(), &loaded.pack.levels);
    levels.iter().zip(&loaded.letters).for_each(|(level, it)| options.keep_letters(level, it));
    if let Ok(text) = Format::Boards.write(&loaded.pack, &options) {
        let read = formats::read(&text).unwrap_or_else(|why| panic!("{why}\n{text}")).pack.levels;
        assert!(read.iter().map(|it| it.id()).eq(levels.iter().map(|it| it.id())), "{text}");
    }
});
