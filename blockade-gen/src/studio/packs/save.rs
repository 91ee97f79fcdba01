//! Saving a document as a file, by the writers that the command uses.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::losses::losses;
use super::proofs::{Proven, Unfinished};
use crate::api::{Error, ErrorKind};
use crate::builtin::{Level, Pack};
use crate::formats::{Format, WriteError, WriteOptions, tiled};
use crate::model::PackLevel;
use crate::studio::document::{File, Sheet, Studio};
use crate::studio::drafting::refusal;

/// A document as a file. It has no content if there are `unfinished` levels that were not accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Saved {
    /// The file's name.
    pub name: String,
    /// Its content, unless that is a `zip`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Tiled maps with their tilesets, as a ZIP archive in Base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zip: Option<String>,
    /// What the pack has and the file does not, such as `pins` or `the recipe`.
    pub losses: Vec<String>,
    /// The changed levels that are invalid, unsolvable, unproven or repeats.
    pub unfinished: Vec<Unfinished>,
}

impl Studio {
    /// The pack as a file. Changed levels are proven afresh, and one that has not changed at all is the
    /// text that was opened. It fails if the format cannot hold one of the puzzles.
    pub fn save(&self, format: Format, accept_unfinished: bool) -> Result<Saved, Error> {
        let Proven { pack, sheets, unfinished } = Proven::of(self);
        let mut saved = Saved { name: self.file_name(format), unfinished, ..Saved::default() };
        let is_withheld = !accept_unfinished && !saved.unfinished.is_empty();
        if pack.levels.is_empty() {
            return if is_withheld {
                Ok(saved)
            } else {
                Err(refusal("no level is valid, so there is nothing to save"))
            };
        }
        let library = &self.library;
        let opened = &library.files[..self.opened];
        let is_untouched = self.is_as_opened(&pack)
            && opened.iter().all(|it| it.format == format && format != Format::Csv);

        let mut options = WriteOptions { replaces_sources: true, ..WriteOptions::default() };
        let mut is_used: Vec<_> = (0..library.files.len()).map(|it| it < self.opened).collect();
        for (level, (_, sheet)) in pack.levels.iter().zip(&sheets) {
            let Some(stored) = sheet.original(library) else { continue };
            stored.file.inspect(|&file| is_used[file] = true);
            stored.letters.iter().for_each(|letters| options.keep_letters(level, letters));
            if sheet.draft.is_some() && !sheet.is_copy {
                options.edited.insert(level.id(), stored.level.id());
            }
        }
        let used = library.files.iter().zip(is_used).filter(|it| it.1);
        let files: Vec<_> =
            used.map(|(it, _)| (it, library.tilesets.source(&it.file.text))).collect();
        let sources: Vec<_> = files.iter().map(|it| it.1).collect();

        let is_one_file = format != Format::Tmx
            || pack.levels.len() == 1 && self.file().is_some_and(|it| it.format == format);
        let texts = if is_untouched && (opened.len() == 1 || !is_one_file) {
            opened.iter().map(|it| it.file.text.clone()).collect()
        } else {
            let texts = match is_one_file {
                true => vec![format.rewrite(&pack, &options, &sources).map_err(
                    |error| match error {
                        // The writer does not count the levels that were left out.
                        WriteError::Level { level, format, reason } => {
                            WriteError::Level { level: sheets[level - 1].0, format, reason }
                        }
                        other => other,
                    },
                )?],
                false => options.maps(&pack, &sources, library.tilesets.folder()),
            };
            let written: Vec<_> = texts.iter().map(|it| library.tilesets.source(it)).collect();
            saved.losses = losses(&pack, &files, format, &written);
            if format == Format::Tmx {
                saved.name = with_extension(&saved.name, "tmx");
            }
            texts
        };
        if !is_one_file {
            saved.name = with_extension(&saved.name, "zip");
        }
        match (is_withheld, is_one_file) {
            (true, _) => {}
            (false, true) => saved.text = Some(texts.concat()),
            (false, false) => {
                let own_file = |(&(_, sheet), file): (&(usize, &Sheet), (usize, &File))| {
                    sheet.original(library).is_some_and(|it| it.file == Some(file.0))
                        && file.1.format == format
                };
                // Maps keep their names for as long as those give the right order.
                let keeps_names = sheets.len() == opened.len()
                    && sheets.iter().zip(opened.iter().enumerate()).all(own_file);
                let name = |it: &File| {
                    if is_untouched {
                        it.file.name.clone()
                    } else {
                        with_extension(&it.file.name, "tmx")
                    }
                };
                let names: Vec<_> = match keeps_names {
                    true => opened.iter().map(name).collect(),
                    false => tiled::file_names(texts.len()).collect(),
                };
                let zip = self.zipped(&pack, names.into_iter().zip(texts));
                saved.zip = Some(
                    STANDARD
                        .encode(zip.map_err(|it| Error::new(ErrorKind::Internal, it.to_string()))?),
                );
            }
        }
        Ok(saved)
    }

    fn is_as_opened(&self, pack: &Pack) -> bool {
        let opened =
            self.library.levels.iter().filter(|it| it.file.is_some_and(|it| it < self.opened));
        self.opened > 0
            && self.contents.replaced.is_empty()
            && opened.map(|it| &it.level).eq(&pack.levels)
    }

    /// The maps with their tilesets. One that was opened stays as it is, as it may have a game's own art.
    fn zipped(
        &self,
        pack: &Pack,
        maps: impl Iterator<Item = (String, String)>,
    ) -> ZipResult<Vec<u8>> {
        let own = self.library.tilesets.0.iter().map(|it| (it.name.clone(), it.text.clone()));
        let mut files: Vec<_> =
            maps.chain(own).map(|(name, text)| (name, text.into_bytes())).collect();
        let has_ice = pack.levels.iter().any(|level| matches!(level, Level::Ice(_)));
        for tileset in
            [Some(tiled::tileset()), has_ice.then(tiled::terrain_tileset)].into_iter().flatten()
        {
            if files.iter().all(|(name, _)| *name != tileset[0].0) {
                files.extend(tileset);
            }
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (index, (name, bytes)) in files.iter().enumerate() {
            if files[..index].iter().all(|(earlier, _)| earlier != name) {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn with_extension(name: &str, extension: &str) -> String {
    format!("{}.{extension}", name.rsplit_once('.').map_or(name, |it| it.0))
}
