//! Any text, through every reader of levels.
#![no_main]

use blockade_gen::formats;

libfuzzer_sys::fuzz_target!(|text: &str| {
    formats::read_walls(text).ok();
    if let Ok(loaded) = formats::read(text) {
        loaded.pack.levels.iter().take(2).for_each(blockade_fuzz::exercise);
    }
});
