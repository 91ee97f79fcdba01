//! The tiles of a layer, in any of Tiled's layer formats but Zstandard.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;

use super::xml::children;

/// The global ids of a tile layer, of which there should be `area`.
pub fn gids(data: Node, area: usize) -> Option<Vec<u32>> {
    let text = data.text().unwrap_or_default().trim();
    let packed = match data.attribute("encoding") {
        Some("csv") => return text.split(',').map(|gid| gid.trim().parse().ok()).collect(),
        Some("base64") => BASE64_STANDARD.decode(text).ok()?,
        Some(_) => return None,
        None => {
            let gid = |tile: Node| tile.attribute("gid").unwrap_or("0").parse().ok();
            return children(data, "tile").map(gid).collect();
        }
    };
    let unpacker: Box<dyn Read> = match data.attribute("compression") {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some(_) => return None,
    };
    let mut bytes = Vec::new();
    unpacker.take(4 * (area as u64 + 1)).read_to_end(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}
