//! Maps for the editor [Tiled](https://www.mapeditor.org), which makes it Blockade's level editor.
//!
//! A map is a tile layer of floor and wall, with everything else as tile objects on it. A circuit
//! part names the parts that feed it in object properties, which Tiled draws as arrows.

mod art;
mod compose;
mod data;
mod ice;
mod info;
mod json;
mod level;
mod map;
mod paint;
mod parse;
mod properties;
mod saved;
mod settings;
mod terrain;
mod tile;
mod tileset;
mod traffic;
mod wire;
mod xml;

use std::collections::{HashMap, HashSet};

pub(super) use self::json::is_map as is_json_map;
pub(super) use self::saved::SavedMap;
pub use self::tileset::{terrain_tileset, tileset};
use super::{Folder, Source};
use crate::builtin::{Level, Pack};
use crate::formats::{ReadError, Warning};
use crate::model::{Fingerprint, PackLevel};

/// A level's map. It refers to the files of [`tileset`], and with terrain to those of
/// [`terrain_tileset`], which belong in the same folder.
pub fn write(level: &Level) -> String {
    compose::new_file(&level::to_map(level, None), None).to_string()
}

/// A folder of maps: each level's file name and map.
pub fn write_all(levels: &[Level]) -> impl Iterator<Item = (String, String)> {
    file_names(levels.len()).zip(levels.iter().map(write))
}

/// Names for `count` maps, which sort in the levels' order.
pub fn file_names(count: usize) -> impl Iterator<Item = String> {
    let digits = count.to_string().len().max(3);
    (1..=count).map(move |number| format!("level-{number:0digits$}.tmx"))
}

/// The map of each level, written into the map among `sources` that has its puzzle or its name.
pub(super) fn rewrite(
    pack: &Pack,
    sources: &[Source],
    folder: Option<&dyn Folder>,
    id_as_read: &dyn Fn(&Level) -> Fingerprint,
) -> Vec<String> {
    let mut saved: Vec<_> = sources.iter().filter_map(|&it| SavedMap::read(it).ok()).collect();
    // Of several maps of one level, the first that has something to keep is taken, so it goes last.
    saved.reverse();
    saved.sort_by_key(|map| !map.games_own.is_empty());
    let ids: HashSet<_> = pack.levels.iter().map(id_as_read).collect();
    let (mut by_id, mut by_name) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
    for map in &saved {
        let (id, name) = (map.level().id(), &map.level().info().name);
        if ids.contains(&id) {
            by_id.entry(id).or_default().push(map);
        } else if !name.is_empty() && !map.games_own.is_empty() {
            by_name.insert(name, map);
        }
    }
    let write = |level: &Level| {
        let (map, name) = (level::to_map(level, pack.meta.as_ref()), &level.info().name);
        let same = by_id.get_mut(&id_as_read(level)).and_then(Vec::pop);
        // A map of the level before its puzzle was changed may have more to keep.
        let bases = match same {
            Some(same) if !same.games_own.is_empty() => [Some(same), None],
            _ => [by_name.remove(name), same],
        };
        let rewritten =
            bases.into_iter().flatten().find_map(|base| base.rewrite(level, &map, folder));
        rewritten.unwrap_or_else(|| compose::new_file(&map, folder).to_string())
    };
    pack.levels.iter().map(write).collect()
}

/// Reads a map as Tiled saves it. If the puzzle was edited, its old solution and rating are dropped.
pub fn read(text: &str) -> Result<(Level, Vec<Warning>), ReadError> {
    let saved = SavedMap::read(Source::new(text))?;
    Ok((saved.level().clone(), saved.warnings))
}
