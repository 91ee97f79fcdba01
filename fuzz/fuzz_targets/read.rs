//! Any text, through every reader of levels.
#![no_main]

use blockade_gen::formats;

libfuzzer_sys::fuzz_target!(|text: &str| {
    formats::read_sketch(text).ok();
    blockade_fuzz::read(text);
});
