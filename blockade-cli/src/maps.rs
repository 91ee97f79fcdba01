//! Tiled maps on disk: one map with the tileset beside it, or a folder of them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blockade_gen::Level;
use blockade_gen::formats::tiled;

use crate::output;
use crate::terminal::{counted, say};

fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx")) && !path.is_dir()
}

/// The maps of a folder, in the order of their names.
pub fn inside(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| is_map(path));
    paths.sort();
    Ok(paths)
}

/// Where several levels go: the folder that `-o` names, or `NAME/` for `NAME.tmx`.
pub fn folder_for(path: &Path) -> PathBuf {
    if is_map(path) { path.with_extension("") } else { path.components().collect() }
}

/// Finds out before the work whether [`write`] could write there.
pub fn check(path: &Path) -> Result<()> {
    let folder = folder_for(path);
    anyhow::ensure!(is_map(path) || !folder.is_file(), "{} is not a folder", folder.display());
    let probe = if folder.is_dir() { folder.join("map") } else { folder.with_extension("tmx") };
    output::check(Some(&probe))
}

/// Writes the maps, and returns the file or the folder that has them.
pub fn write(path: &Path, levels: &[Level]) -> Result<PathBuf> {
    if let (true, [level]) = (is_map(path), levels) {
        add_tileset(path.parent().unwrap_or(path))?;
        output::write(Some(path), tiled::write(level))?;
        return Ok(path.to_owned());
    }
    let folder = folder_for(path);
    fs::create_dir_all(&folder).with_context(|| output::cannot_write(&folder))?;
    add_tileset(&folder)?;
    for (name, map) in tiled::write_all(levels) {
        let path = folder.join(name);
        if !(path.is_file() && fs::read(&path).is_ok_and(|old| old == map.as_bytes())) {
            output::write(Some(&path), map)?;
        }
    }
    if let others @ 1.. = inside(&folder)?.len().saturating_sub(levels.len()) {
        let (folder, others) = (folder.display(), counted(others, "other map"));
        say(format_args!("warning: {folder} also has {others}, which will be read with these"));
    }
    Ok(folder.join(""))
}

/// One that is already there stays, as a game may have put its own art in it.
fn add_tileset(folder: &Path) -> Result<()> {
    let files = tiled::tileset().map(|(name, bytes)| (folder.join(name), bytes));
    let mut missing = files.into_iter().filter(|(path, _)| !path.exists());
    missing.try_for_each(|(path, bytes)| output::write(Some(&path), bytes))
}
