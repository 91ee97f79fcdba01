//! What writing over some files would lose.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::de::IgnoredAny;

use super::tiled::{SavedMap, is_json_map};
use super::{Format, Source};
use crate::builtin::{Level, Pack};
use crate::formats::native::syntax::comments;
use crate::formats::tidy::tidy;
use crate::model::{Entry, Fingerprint, Info, PackLevel, Recipe};

/// A file with more levels is not taken stock of, and so nothing makes up for it.
const MOST_LEVELS: usize = 100_000;

/// What people have put into some files: their own levels, edits, pins, comments and art.
///
/// To find out whether files can be written over, [`add`](Self::add) them, then strike off
/// whatever is [`found_in`](Self::found_in) the new texts and in files that stay.
///
/// ```
/// use blockade_gen::formats::{Handiwork, Source};
///
/// let old = r#"(format: 1, levels: [traffic(name: "Mine", puzzle: (
///     board: ["..."], cars: [(at: (0, 0), length: 2, axis: horizontal)], exit: right))])"#;
/// let mut work = Handiwork::default();
/// work.add("pack.ron", Source::new(old));
/// assert_eq!(work.losses().next().unwrap().what, r#"its level 1 "Mine", which is a designer's"#);
/// work.found_in(Source::new(&format!("// Now with a comment.\n{old}")));
/// assert_eq!(work.losses().count(), 0);
/// ```
#[derive(Default)]
pub struct Handiwork {
    /// What has not been found yet, by the numbers that the maps below refer to.
    losses: BTreeMap<usize, Loss>,
    added: usize,
    levels: HashMap<Fingerprint, Vec<(usize, Level)>>,
    notes: HashMap<String, Vec<usize>>,
}

/// Something that a person made, and that would be gone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The name that its file was added under.
    pub file: String,
    /// What it is, such as `its pinned level 3 "Amber Arch"`.
    pub what: String,
    /// Whether it is the game's own part of a map, which rewriting that map may carry over.
    pub is_art: bool,
    /// Whether it is a comment in RON.
    pub is_comment: bool,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "writing {} would lose {}", self.file, self.what)
    }
}

impl Handiwork {
    /// Takes stock of a file, whatever it holds. Nothing makes up for a pack that does not parse.
    pub fn add(&mut self, file: &str, source: Source) {
        let format = Format::of(source.text);
        // Where there are no names, nothing tells who made a level.
        if matches!(format, Some(Format::Codes | Format::Lines | Format::Maze))
            && !is_like_levels(source.text)
        {
            return;
        }
        let (mut levels, mut count) = (Vec::new(), 0);
        let read = source.read_each(|level, _| {
            count += 1;
            levels.extend((count <= MOST_LEVELS).then_some(level));
        });
        let pack = match read {
            Ok(_) if count > MOST_LEVELS => {
                self.lose(file, format!("its {count} levels, which are too many to check"), false);
                return;
            }
            Ok(rest) => Pack { levels, ..rest.pack },
            Err(_) if Recipe::parse(source.text).is_ok() => Pack::new(Vec::new()),
            Err(error)
                if matches!(format, Some(Format::Dat | Format::Csv))
                    || is_json_map(source.text)
                    || is_like_levels(source.text) =>
            {
                self.lose(file, format!("levels that cannot be read ({error})"), false);
                return;
            }
            Err(_) => return,
        };
        let levels = (1..).zip(&pack.levels).zip(pack.designers_levels());
        let mut levels: Vec<_> = levels.filter_map(|(level, is)| is.then_some(level)).collect();
        levels.sort_by_key(|(_, level)| !level.info().pinned);
        for (number, level) in levels {
            let Info { name, pinned, .. } = level.info();
            let name = if name.is_empty() { String::new() } else { format!(" {name:?}") };
            let what = match pinned {
                true => format!("its pinned level {number}{name}"),
                false => format!("its level {number}{name}, which is a designer's"),
            };
            let loss = self.lose(file, what, false);
            self.levels.entry(puzzle_key(level)).or_default().push((loss, level.clone()));
        }
        for (what, text) in notes(source, &pack) {
            let loss = self.lose(file, format!("its {what}"), format == Some(Format::Tmx));
            self.notes.entry(text).or_default().push(loss);
        }
    }

    fn lose(&mut self, file: &str, what: String, is_art: bool) -> usize {
        self.added += 1;
        let is_comment = what.starts_with("its comment");
        self.losses.insert(self.added, Loss { file: file.to_owned(), what, is_art, is_comment });
        self.added
    }

    /// Strikes off whatever `source` has too, unchanged.
    pub fn found_in(&mut self, source: Source) {
        if self.losses.is_empty() {
            return;
        }
        let read = source.read_each(|new, _| self.strike(&new));
        let rest = read.map_or(Pack::new(Vec::new()), |rest| rest.pack);
        for (_, text) in notes(source, &rest) {
            for loss in self.notes.remove(&text).unwrap_or_default() {
                self.losses.remove(&loss);
            }
        }
    }

    fn strike(&mut self, new: &Level) {
        let same = self.levels.get(&puzzle_key(new)).into_iter().flatten();
        for (loss, _) in same.filter(|(_, old)| keeps(new, old)) {
            self.losses.remove(loss);
        }
    }

    /// What has not been struck off, file by file.
    pub fn losses(&self) -> impl Iterator<Item = &Loss> {
        self.losses.values()
    }
}

/// The id of a puzzle, but for the order of its cars, which `levels.dat` does not keep.
fn puzzle_key(level: &Level) -> Fingerprint {
    let Level::Traffic(entry) = level else { return level.id() };
    let mut draft = (*entry.puzzle).clone();
    draft.cars[1..].sort();
    draft.try_into().map_or(level.id(), |sorted| Level::Traffic(Entry::new(sorted)).id())
}

/// Whether `new` has all that a person may have set on `old`, a level with the same puzzle.
fn keeps(new: &Level, old: &Level) -> bool {
    fn is_kept<T: Default + PartialEq>(new: &T, old: &T) -> bool {
        new == old || *old == T::default()
    }
    let (new, old) = (new.info(), old.info());
    let stars = old.rating.and_then(|rating| rating.own_stars());
    // A name in `levels.dat` is one trimmed line.
    let words = |info: &Info| info.name.split_whitespace().collect::<String>();
    is_kept(&words(new), &words(old))
        && is_kept(&new.chapter, &old.chapter)
        && is_kept(&new.text, &old.text)
        && is_kept(&new.pinned, &old.pinned)
        && is_kept(&new.meta, &old.meta)
        && is_kept(&new.rating.and_then(|rating| rating.stars), &stars)
}

/// What a file has of a person's beside its levels: each thing in words, and its text.
fn notes(source: Source, pack: &Pack) -> Vec<(String, String)> {
    let mut notes = match Format::of(source.text) {
        Some(Format::Ron) => {
            let note = |comment: &str| (format!("comment {comment:?}"), comment.replace('\r', ""));
            comments(&tidy(source.text)).map(note).collect()
        }
        Some(Format::Tmx) => {
            let own = SavedMap::read(source).map(|map| map.games_own).unwrap_or_default();
            own.into_iter().map(|(what, xml)| (what, xml.replace('\r', ""))).collect()
        }
        _ => Vec::new(),
    };
    notes.extend(pack.meta.iter().map(|meta| ("`meta`".into(), meta.as_json().into())));
    notes
}

/// Whether text that does not read as levels was meant as a pack or a map. Blockade's own traces,
/// schemas and pictures mention levels and puzzles too, but can be made again.
fn is_like_levels(text: &str) -> bool {
    let text = tidy(text);
    if text.trim_start().starts_with('<') {
        return text.contains("<map");
    }
    let is_export = |json: &str, key| {
        serde_json::from_str::<HashMap<String, IgnoredAny>>(json)
            .is_ok_and(|it| it.contains_key(key))
    };
    let has_field = |name, opening: &[char]| {
        text.split(name).skip(1).any(|rest| {
            let value = rest.trim_start_matches('"').trim_start().strip_prefix(':');
            value.is_some_and(|value| value.trim_start().starts_with(opening))
        })
    };
    (has_field("puzzle", &['(', '{']) || has_field("levels", &['[']) || has_field("Tiles", &['[']))
        && !is_export(text.lines().next().unwrap_or_default(), "wander")
        && !is_export(&text, "$schema")
}
