//! The bytes of a file as text, up to the limit on its size.

use std::io::Read;

use anyhow::{Result, ensure};

const LIMIT_MIB: u64 = 256;

pub fn check_length(bytes: u64) -> Result<()> {
    ensure!(bytes <= LIMIT_MIB << 20, "it is past the limit of {LIMIT_MIB} MiB a file; split it");
    Ok(())
}

/// A file with more bytes is long: it is in memory only while it is being read.
pub const SHORT: u64 = 4 << 20;

pub fn read(stream: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    stream.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    // The readers take lines that end in CR alone, but would copy the text to do so.
    if bytes.len() as u64 > SHORT && !bytes.contains(&b'\n') && str::from_utf8(&bytes).is_ok() {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    String::from_utf8(bytes).or_else(|error| {
        // Windows PowerShell redirects to UTF-16, which its byte order mark tells apart.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(error.as_bytes());
        let line = || text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        ensure!(!is_garbled, "line {}: it is not UTF-8 text; save it as that", line());
        Ok(text.into_owned())
    })
}
