//! A table of a pack, for a spreadsheet or a level-select screen.

use blockade_engine::search::Budget;

use crate::builtin::Level;
use crate::formats::WriteError;
use crate::model::{PackLevel, Rating};

const HEADINGS: [&str; 10] = [
    "index",
    "id",
    "name",
    "chapter",
    "band",
    "par",
    "three_stars",
    "two_stars",
    "score",
    "family",
];

/// A level with no proven rating is rated now. If it cannot be won, those columns are empty.
/// Rows that follow `before` others have no headings, and no byte order mark.
pub fn write(
    levels: &[Level],
    before: usize,
    has_mark: bool,
    budget: Budget,
    threads: usize,
) -> Result<String, WriteError> {
    let ratings = crate::model::parallel::map(levels, threads, |level| {
        let stored = level.trusted_rating().filter(|rating| !rating.estimated);
        stored.or_else(|| Some(level.clone().prove(&mut { budget }).solved()?.rating()))
    });
    let mut text = Vec::new();
    let mut table = csv::Writer::from_writer(&mut text);
    let rows =
        (before + 1..).zip(levels).zip(ratings).map(|((index, level), it)| row(index, level, it));
    let mut rows = (before == 0).then(|| HEADINGS.map(String::from)).into_iter().chain(rows);
    let written = rows.try_for_each(|row| table.write_record(row));
    written.map_err(|error| WriteError::Pack(error.to_string()))?;
    drop(table);
    let mark = if has_mark && before == 0 { "\u{feff}" } else { "" };
    Ok(format!("{mark}{}", String::from_utf8_lossy(&text)))
}

/// Without a byte order mark Excel garbles accents. Plain ASCII goes without, as it may trip a script.
pub fn needs_mark(level: &Level) -> bool {
    [&level.info().name, &level.info().chapter].iter().any(|it| !inert(it).is_ascii())
}

fn row(index: usize, level: &Level, rating: Option<Rating>) -> [String; HEADINGS.len()] {
    let figures = rating.map(|rating| {
        let usual = Rating::new(rating.moves, rating.score, false);
        let [three, two] = rating.stars.or(usual.stars).unwrap_or_default();
        [rating.moves, three, two, rating.score.into()].map(|figure| figure.to_string())
    });
    let [par, three, two, score] = figures.unwrap_or_default();
    let band = rating.map(|rating| rating.band().to_string()).unwrap_or_default();
    let [name, chapter] = [&level.info().name, &level.info().chapter].map(|it| inert(it));
    let (id, family) = (inert(&level.id().to_string()), level.family().to_owned());
    [index.to_string(), id, name, chapter, band, par, three, two, score, family]
}

/// Text that no spreadsheet takes for a formula, a number or a date, and no terminal for an escape.
fn inert(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // It would round the id 1234567890123456, or 12345678901234e5, and make a date of the name 1-2.
    let is_figure = |part: &str| {
        part.starts_with(|it: char| it.is_ascii_digit())
            && part.chars().all(|it| it.is_ascii_digit() || ".,-/: ".contains(it))
    };
    if is_formula {
        format!("'{text}")
    } else if text.splitn(2, ['e', 'E']).all(is_figure) {
        format!("=\"{text}\"")
    } else {
        text
    }
}
