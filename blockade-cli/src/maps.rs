//! Tiled maps on disk: one map with the tileset beside it, or a folder of them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blockade_gen::formats::{Format, WriteOptions, tiled};
use blockade_gen::{Fingerprint, Level, Pack, PackLevel};

use crate::guard::Guard;
use crate::input::{Input, OnDisk, is_map, maps_in};
use crate::output::{self, Content};
use crate::terminal::{counted, say};

/// Where several levels go: the folder that `-o` names, or `NAME/` for `NAME.tmx`.
fn folder_for(path: &Path) -> PathBuf {
    if is_map(path) { path.with_extension("") } else { path.components().collect() }
}

/// The files that `count` levels usually go to.
pub fn files_for(path: &Path, count: usize) -> Vec<PathBuf> {
    if is_map(path) && count == 1 {
        return vec![path.to_owned()];
    }
    let folder = folder_for(path);
    tiled::file_names(count).map(|name| folder.join(name)).collect()
}

/// Finds out before the work whether [`write`] could write there.
pub fn check(path: &Path) -> Result<()> {
    let folder = folder_for(path);
    anyhow::ensure!(is_map(path) || !folder.is_file(), "{} is not a folder", folder.display());
    let probe = if folder.is_dir() { folder.join("map") } else { folder.with_extension("tmx") };
    output::check(Some(&probe))
}

/// A map that is there before the write.
struct OldMap {
    path: PathBuf,
    text: Option<(String, Input)>,
    id: Option<Fingerprint>,
}

impl OldMap {
    fn open(path: PathBuf) -> Self {
        let input = path.is_file().then(|| Input::open(&path).ok()).flatten();
        let text = input.and_then(|it| Some((it.text().ok()?.into_owned(), it)));
        let pack =
            text.as_ref().and_then(|(text, it)| it.source(text).read().ok()).map(|it| it.pack);
        Self { path, text, id: pack.and_then(|pack| pack.levels.first().map(Level::id)) }
    }

    fn has_usual_name(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        stem.strip_prefix("level-").is_some_and(|number| number.parse::<u32>().is_ok())
    }
}

/// Writes the maps, and returns the file or the folder that has them.
pub fn write(path: &Path, pack: &Pack, options: &WriteOptions, guard: &Guard) -> Result<PathBuf> {
    let mut paths = files_for(path, pack.levels.len());
    let is_single = paths == [path];
    let folder = if is_single { path.with_file_name("") } else { folder_for(path) };
    let there = if is_single { paths.clone() } else { maps_in(&folder).unwrap_or_default() };
    let mut old: Vec<_> = there.into_iter().map(OldMap::open).collect();

    let maps = guard.with_sources(
        |text| Format::Tmx.excerpt(pack, options, text),
        |sources| {
            let unread =
                old.iter().filter(|map| !guard.is_input(&map.path)).flat_map(|map| &map.text);
            let sources = sources.into_iter().chain(unread.map(|(text, input)| input.source(text)));
            options.maps(pack, &sources.collect::<Vec<_>>(), Some(&OnDisk(folder.clone())))
        },
    )?;

    // A folder that was read as a pack is rewritten as one. Its maps keep their own names for as
    // long as those give the right order.
    let is_rewritten = old.iter().all(|map| guard.is_input(&map.path));
    let ids = || pack.levels.iter().map(|level| Some(level.id()));
    if old.iter().map(|map| map.id).eq(ids()) && old.iter().all(|map| is_map(&map.path)) {
        paths = old.iter().map(|map| map.path.clone()).collect();
    }
    let (written, ids): (HashSet<_>, HashSet<_>) = (paths.iter().collect(), ids().collect());
    old.retain(|map| !written.contains(&map.path));
    // The old map of a level that has moved would be read as a repeat.
    let (removed, others): (Vec<_>, Vec<_>) =
        old.iter().partition(|map| is_rewritten || (map.has_usual_name() && ids.contains(&map.id)));

    // A tileset that is already there stays, as a game may have put its own art in it.
    let has_ice = pack.levels.iter().any(|level| matches!(level, Level::Ice(_)));
    let tilesets =
        [Some(tiled::tileset()), has_ice.then(tiled::terrain_tileset)].into_iter().flatten();
    let tilesets: Vec<_> =
        tilesets.flatten().map(|(name, bytes)| (folder.join(name), bytes)).collect();
    let missing = tilesets.iter().filter(|(path, _)| !path.exists());
    let mut files: Vec<_> = missing.map(|(path, bytes)| (&**path, Content::Bytes(bytes))).collect();
    files.extend(
        paths.iter().zip(&maps).map(|(path, map)| (&**path, Content::Bytes(map.as_bytes()))),
    );
    fs::create_dir_all(&folder).with_context(|| output::cannot_write(&folder))?;
    output::write_all(&files, &removed.iter().map(|map| &*map.path).collect::<Vec<_>>(), guard)?;

    if !removed.is_empty() {
        say(format_args!(
            "removed {} whose levels have moved or left",
            counted(removed.len(), "map")
        ));
    }
    if !others.is_empty() {
        let (folder, others) = (folder.display(), counted(others.len(), "other map"));
        say(format_args!("warning: {folder} also has {others}, which will be read with these"));
    }
    Ok(if is_single { path.to_owned() } else { folder.join("") })
}
