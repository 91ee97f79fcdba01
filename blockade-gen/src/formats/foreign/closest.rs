//! Telling someone what a file in no known format came closest to, and why it is not that.

use super::rush_hour::scan;
use super::{dat, maze};
use crate::builtin::{Level, Pack};
use crate::formats::ReadError;

/// How much of a file is looked at.
const MOST_LINES: usize = 200;

type Reader = fn(&str) -> Result<(), ReadError>;

/// Each format's name, the characters that are typical of it, and its reader. The last wins a tie.
const FORMATS: [(&str, &str, Reader); 5] = [
    ("a pack", "(){}[]:,\"", |text| Pack::parse(text).map(drop)),
    ("levels.dat", "&*^=|", |text| dat::read(text).map(drop)),
    ("a level code", "123456789", |text| {
        Level::from_code(text.split_whitespace().next().unwrap_or_default())
            .map(drop)
            .map_err(ReadError::new)
    }),
    ("an ice maze", ".#0S", |text| {
        maze::read(text, drop)?;
        Err(ReadError::new("it has no rows of . for ice and # or 0 for rock, with S and E"))
    }),
    ("a Rush Hour board", ".oABCDEFGHIJKLMNOPQRTUVWXYZ", |text| {
        scan::read(text, None, |_, _| {})?;
        Err(ReadError::new("it has no rows of . for floor and letters for cars"))
    }),
];

pub fn error(text: &str) -> ReadError {
    let symbols = || text.lines().take(MOST_LINES).flat_map(str::chars);
    let likeness = |typical: &str| symbols().filter(|&it| typical.contains(it)).count();
    let (name, _, read) = FORMATS.into_iter().max_by_key(|it| likeness(it.1)).unwrap_or(FORMATS[0]);
    not_quite(name, read(text).err().unwrap_or_else(|| ReadError::new("other text is before it")))
}

/// The error of a file that is most like `format`, but is not that because of `why`.
pub fn not_quite(format: &str, why: ReadError) -> ReadError {
    let cause =
        format!("it is in no format that Blockade reads, and comes closest to {format}: {why}");
    ReadError::of_kind(why.kind, cause)
}
