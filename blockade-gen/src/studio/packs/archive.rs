//! A folder of Tiled maps as one file, since a page can hand over no more.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::api::Error;
use crate::builtin::{Level, Pack};
use crate::formats::tiled;
use crate::studio::document::TextFile;
use crate::studio::drafting::refusal;

/// A ZIP archive in Base64 of the `maps` of `pack`, each with its name, and their tilesets. One of the
/// `opened` tilesets stays as it is, as it may have a game's own art.
pub fn archive(
    maps: impl Iterator<Item = (String, String)>,
    opened: &[TextFile],
    pack: &Pack,
) -> Result<String, Error> {
    let has_ice = pack.levels.iter().any(|level| matches!(level, Level::Ice(_)));
    let own = [Some(tiled::tileset()), has_ice.then(tiled::terrain_tileset)].into_iter().flatten();
    let missing = own.filter(|[(name, _), _]| opened.iter().all(|it| it.name != *name));
    let mut tilesets: BTreeMap<_, _> = missing.flatten().collect();
    tilesets.extend(opened.iter().rev().map(|it| (it.name.clone(), it.text.clone().into_bytes())));
    let files = maps.map(|(name, text)| (name, text.into_bytes())).chain(tilesets);
    zipped(files).map(|bytes| STANDARD.encode(bytes)).map_err(refusal)
}

fn zipped(files: impl Iterator<Item = (String, Vec<u8>)>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
