//! Ice mazes drawn in text.
#![no_main]

const PIECES: [&str; 18] =
    ["\n", " ", ",", ".", "...", "#", "0", "S", "E", "F", ":", "o", "x", "^", ">", "v", "<", "é"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    blockade_fuzz::read(&blockade_fuzz::spelt_with(&PIECES, bytes));
});
