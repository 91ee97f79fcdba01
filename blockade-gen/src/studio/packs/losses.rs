//! What a pack has, and the text that was written for it has not.

use crate::builtin::{Level, Pack};
use crate::draw::words::counted;
use crate::formats::{Format, Handiwork, Source};
use crate::model::{Info, PackLevel};
use crate::studio::document::File;

/// What a format may not keep of a level, and a test of whether a level that was read back has it.
type Field = (&'static str, fn(&Level, &Level) -> bool);

const FIELDS: [Field; 7] = [
    ("names", |old, new| keeps(old, new, |it| it.name.split_whitespace().collect::<String>())),
    ("chapters", |old, new| keeps(old, new, |it| it.chapter.clone())),
    ("texts for the player", |old, new| keeps(old, new, |it| it.text.clone())),
    ("pins", |old, new| keeps(old, new, |it| it.pinned)),
    ("solutions and ratings", |old, new| {
        old.trusted_rating().is_none_or(|it| Some(it) == new.trusted_rating())
    }),
    ("playtest measurements", |old, new| {
        old.trusted_measurement().is_none() || new.info().measured.is_some()
    }),
    ("the levels' `meta`", |old, new| keeps(old, new, |it| it.meta.clone())),
];

fn keeps<T: Default + PartialEq>(old: &Level, new: &Level, field: impl Fn(&Info) -> T) -> bool {
    let old = field(old.info());
    old == T::default() || old == field(new.info())
}

/// What `written`, the texts of `pack` in `format`, lack of it and of the `files` that it came from. It
/// goes by reading them back, and so holds for whatever the writers do.
pub fn losses(
    pack: &Pack,
    files: &[(&File, Source)],
    format: Format,
    written: &[Source],
) -> Vec<String> {
    if matches!(format, Format::Csv | Format::Traces) {
        return vec![
            "the pack itself, as this format is an export that cannot be opened again".into(),
        ];
    }
    let read: Vec<_> = written.iter().filter_map(|it| it.read().ok()).map(|it| it.pack).collect();
    let pairs = || pack.levels.iter().zip(read.iter().flat_map(|it| &it.levels));
    let lost = FIELDS.iter().filter(|(_, is_kept)| !pairs().all(|(old, new)| is_kept(old, new)));
    let mut losses: Vec<_> = lost.map(|&(name, _)| name.to_owned()).collect();
    let mut lose = |is_lost: bool, what: String| losses.extend(is_lost.then_some(what));
    lose(pack.recipe.is_some() && read.iter().all(|it| it.recipe.is_none()), "the recipe".into());
    lose(
        pack.meta.is_some() && read.iter().all(|it| it.meta.is_none()),
        "the pack's `meta`".into(),
    );

    let mut work = Handiwork::default();
    files.iter().for_each(|&(file, source)| work.add(&file.file.name, source));
    written.iter().for_each(|&source| work.found_in(source));
    let comments = work.losses().filter(|it| it.is_comment).count();
    lose(comments > 0, counted(comments, "comment"));
    let art = work.losses().filter(|it| it.is_art).count();
    lose(
        art > 0,
        format!("{art} of the game's own layers, tilesets, objects and properties in its maps"),
    );
    for (File { file, format, rest, has_warnings }, _) in files {
        lose(
            rest.recipe.is_some() && pack.recipe.is_none(),
            format!("the recipe in {}", file.name),
        );
        let has_comments =
            *format != Format::Dat && file.text.lines().any(|it| it.starts_with("# "));
        let is_original = *format == Format::Json && Pack::parse(&file.text).is_err();
        lose(is_original, format!("the original game's form of {}, which is only read", file.name));
        let is_list = matches!(
            format,
            Format::Codes | Format::Dat | Format::Lines | Format::Boards | Format::Maze
        );
        lose(
            is_list && (*has_warnings || has_comments),
            format!("the titles and comments in {}", file.name),
        );
    }
    losses
}
