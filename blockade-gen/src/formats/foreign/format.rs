//! The names of the formats, and telling one from another.

use super::rush_hour::{cars, scan};
use super::{dat, maze, tiled};
use crate::builtin::Level;
use crate::formats::CodeError;
use crate::formats::tidy::tidy;
use crate::model::ParseError;

/// A prefix and a checksum alone take this many characters, so `B1` is a title.
const SHORTEST_CODE: usize = 8;
/// The bytes by which a long text is judged, if they are like any format.
const OPENING: usize = 1 << 20;

/// A way to write levels down. It parses from its name or a file's extension, in any case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseError, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Format {
    /// A pack in RON.
    Ron,
    /// A pack in JSON. A level file of the original Blockade is read as this too.
    Json,
    /// One level code a line.
    #[strum(to_string = "codes", serialize = "code")]
    Codes,
    /// `levels.dat` of the Unblock Me clone.
    Dat,
    /// Lines of the Rush Hour database: optimum, board and positions. Any boards in letters are read
    /// as this, and a pack of ice levels is written as [`Maze`](Self::Maze).
    #[strum(to_string = "txt", serialize = "lines")]
    Lines,
    /// The same boards without their numbers.
    Boards,
    /// Ice mazes drawn in text, each with one block and an exit.
    Maze,
    /// A Tiled map, which is one level. It is read from JSON too.
    /// [`tiled::write_all`](super::tiled::write_all) takes more.
    #[strum(to_string = "tmx", serialize = "tiled")]
    Tmx,
    /// A table of names, bands, par and stars. What is read as this is a list of cars.
    Csv,
    /// Moves with the state after each, to test a port of the rules. It is never read.
    #[strum(to_string = "traces", serialize = "jsonl")]
    Traces,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The format of `text`, judged by the first of its lines that is like any. Failing that it may
    /// be a drawing, which no one line gives away.
    pub fn of(text: &str) -> Option<Self> {
        // Boards in rows would otherwise be searched to the end for a line that tells more.
        let opening = text
            .as_bytes()
            .get(OPENING..)
            .and_then(|rest| rest.iter().position(|it| b"\r\n".contains(it)));
        let format = opening.and_then(|more| Self::of_lines(&text[..OPENING + more]));
        match format.or_else(|| Self::of_lines(text)) {
            Some(Self::Json) if tiled::is_json_map(&tidy(text)) => Some(Self::Tmx),
            format => format,
        }
    }

    fn of_lines(text: &str) -> Option<Self> {
        let text = &*tidy(text);
        match text.lines().map(str::trim).find_map(Self::of_line) {
            None if maze::has_maze(text) => Some(Self::Maze),
            None => text.lines().any(scan::has_car).then_some(Self::Lines),
            format => format,
        }
    }

    fn of_line(line: &str) -> Option<Self> {
        let is_word = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
        let unnamed = line.strip_prefix("Pack").unwrap_or(line).trim_start();
        // As in `(1)` or `(c)`, with which a title may start.
        let label = line.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let is_label = label.is_some_and(|(inside, _)| !inside.is_empty() && !inside.contains(':'));
        let is_code = line.len() >= SHORTEST_CODE && line.chars().all(is_word);
        if !is_label && ["(", "#![", "/*"].iter().any(|start| unnamed.starts_with(start)) {
            Some(Self::Ron)
        } else if line.starts_with('{') {
            Some(Self::Json)
        } else if maze::is_clean_row(line) {
            None
        } else if line.starts_with('<') {
            Some(Self::Tmx)
        } else if line.starts_with("//") {
            None
        } else if dat::is_row(line) && line.contains('&') {
            Some(Self::Dat)
        } else if is_code && Level::from_code(line) != Err(CodeError::NotACode) {
            Some(Self::Codes)
        } else if cars::is_header(line) && !line.starts_with('#') {
            Some(Self::Csv)
        } else {
            scan::has_board(line).then_some(Self::Lines)
        }
    }
}

fn unknown(text: &str) -> ParseError {
    let names: Vec<_> = Format::ALL.iter().map(Format::to_string).collect();
    ParseError::new(text, format!("a format; use {}", names.join(", ")))
}
