//! Any bits as a level code. They get a true checksum, or none would reach the decoder.
#![no_main]

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use blockade_gen::Level;

libfuzzer_sys::fuzz_target!(|bits: &[u8]| {
    let checked = [bits, &crc32fast::hash(bits).to_le_bytes()].concat();
    if let Ok(level) = Level::from_code(&format!("B1{}", BASE64_URL_SAFE_NO_PAD.encode(checked))) {
        blockade_fuzz::exercise(&level);
    }
});
