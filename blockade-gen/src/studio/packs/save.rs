//! Saving a document as a file, by the writers that the command uses.

use serde::Serialize;

use super::archive::archive;
use super::losses::losses;
use super::proofs::{Proven, Unfinished};
use crate::api::Error;
use crate::formats::{Format, Source, WriteError, WriteOptions, tiled};
use crate::model::PackLevel;
use crate::studio::document::{File, Studio};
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
    /// The pack as a file. Changed levels are proven afresh, and a pack that has not changed at all is
    /// the text that was opened. It fails if the format cannot hold one of the puzzles.
    pub fn save(&self, format: Format, accept_unfinished: bool) -> Result<Saved, Error> {
        let (proven, opened) = (Proven::of(self), &self.library.files[..self.opened]);
        let unfinished = proven.unfinished.clone();
        let is_withheld = !accept_unfinished && !unfinished.is_empty();
        let mut saved = Saved { name: self.file_name(format), unfinished, ..Saved::default() };
        if proven.pack.levels.is_empty() {
            let nothing = || refusal("no level is valid, so there is nothing to save");
            return is_withheld.then_some(saved).ok_or_else(nothing);
        }
        // Only a map that was opened alone is known to have its tilesets beside it.
        let is_own_format = self.file().is_some_and(|it| it.format == format);
        let is_folder = format == Format::Tmx && !(is_own_format && proven.pack.levels.len() == 1);
        let is_untouched = self.is_as_opened(&proven.pack)
            && (is_own_format || is_folder && opened.iter().all(|it| it.format == format));
        let texts = if is_untouched {
            opened.iter().map(|it| it.file.text.clone()).collect()
        } else {
            let (texts, losses) = self.write(&proven, format, is_folder)?;
            saved.losses = losses;
            texts
        };
        match (is_folder, format) {
            (true, _) => saved.name = with_extension(&saved.name, "zip"),
            (false, Format::Tmx) if !is_untouched => {
                saved.name = with_extension(&saved.name, "tmx")
            }
            _ => {}
        }
        match (is_withheld, is_folder) {
            (true, _) => {}
            (false, false) => saved.text = Some(texts.concat()),
            (false, true) => {
                let maps = self.map_names(&proven, is_untouched).into_iter().zip(texts);
                saved.zip = Some(archive(maps, &self.library.tilesets.0, &proven.pack)?);
            }
        }
        Ok(saved)
    }

    /// The one text or each map, written over the files that its levels came from, and what it loses.
    fn write(
        &self,
        proven: &Proven,
        format: Format,
        is_folder: bool,
    ) -> Result<(Vec<String>, Vec<String>), Error> {
        let (library, Proven { pack, sheets, .. }) = (&self.library, proven);
        let mut options = WriteOptions { replaces_sources: true, ..WriteOptions::default() };
        let mut is_used: Vec<_> = (0..library.files.len()).map(|it| it < self.opened).collect();
        for (level, (_, sheet)) in pack.levels.iter().zip(sheets) {
            let Some(stored) = sheet.original(library) else { continue };
            stored.file.inspect(|&file| is_used[file] = true);
            stored.letters.iter().for_each(|letters| options.keep_letters(level, letters));
            if sheet.draft.is_some() && !sheet.is_copy {
                options.edited.insert(level.id(), stored.level.id());
            }
        }
        let used = library.files.iter().zip(is_used).filter(|&(_, is_used)| is_used);
        let files: Vec<_> =
            used.map(|(it, _)| (it, library.tilesets.source(&it.file.text))).collect();
        let sources: Vec<Source> = files.iter().map(|&(_, source)| source).collect();
        let renumbered = |error| match error {
            // The writer does not count the levels that were left out.
            WriteError::Level { level, format, reason } => {
                WriteError::Level { level: sheets[level - 1].0, format, reason }
            }
            other => other,
        };
        let texts = match is_folder {
            true => options.maps(pack, &sources, library.tilesets.folder()),
            false => vec![format.rewrite(pack, &options, &sources).map_err(renumbered)?],
        };
        let written: Vec<_> = texts.iter().map(|text| library.tilesets.source(text)).collect();
        let losses = losses(pack, &files, format, &written);
        Ok((texts, losses))
    }

    /// Maps keep their names for as long as those give the right order.
    fn map_names(&self, Proven { sheets, .. }: &Proven, is_untouched: bool) -> Vec<String> {
        let opened = &self.library.files[..self.opened];
        let files = sheets.iter().map(|(_, sheet)| sheet.original(&self.library)?.file);
        let name = |it: &File| match is_untouched {
            true => it.file.name.clone(),
            false => with_extension(&it.file.name, "tmx"),
        };
        match files.eq((0..opened.len()).map(Some))
            && opened.iter().all(|it| it.format == Format::Tmx)
        {
            true => opened.iter().map(name).collect(),
            false => tiled::file_names(sheets.len()).collect(),
        }
    }
}

fn with_extension(name: &str, extension: &str) -> String {
    format!("{}.{extension}", name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}
