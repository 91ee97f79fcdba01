//! The results of a playtest, as analytics tools and spreadsheets save them.
//!
//! ```text
//! player,id,seconds,solved,moves,hints
//! ada,3fa85f6457174562,41.5,true,12,0
//! ```

mod cells;

use csv::{ReaderBuilder, StringRecord};

use self::cells::Marks;
use crate::difficulty::{Play, Plays};
use crate::formats::tidy::tidy;
use crate::formats::{ReadError, Warning};

/// The columns that are read. All but the last are needed.
const COLUMNS: [&str; 5] = ["player", "id", "seconds", "solved", "hints"];
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header is looked for among this many lines, below any title.
const TITLE_LINES: usize = 20;

/// Where each of the `COLUMNS` is.
type Places = [Option<usize>; COLUMNS.len()];

/// Adds the rows of a table of results to `plays`, as a log of their own. It gives a warning if some
/// rows have something other than a level's id. If it fails, the rows above the fault have been added.
///
/// ```
/// let mut plays = blockade_gen::difficulty::Plays::default();
/// let table = "Solved;Player;Seconds;ID\nTRUE;Ada;41,5;3fa85f6457174562\n";
/// blockade_gen::formats::read_results(table, &mut plays)?;
/// assert!(!plays.is_empty());
/// # Ok::<(), blockade_gen::formats::ReadError>(())
/// ```
pub fn read_results(text: &str, plays: &mut Plays) -> Result<Vec<Warning>, ReadError> {
    let text = tidy(text);
    let table = Table::find(&text)?;
    // How `1,234` is meant shows only in the other rows.
    let mut marks = Marks::default();
    table.each_row(|[_, _, seconds, ..], _| {
        marks.note(seconds);
        Ok(())
    })?;

    let (mut first_unknown, mut unknown) = (None, 0);
    plays.next_log();
    table.each_row(|[player, id, seconds, solved, hints], line| {
        let Some(id) = cells::id(id) else {
            first_unknown.get_or_insert_with(|| (line(), id.to_owned()));
            unknown += 1;
            return Ok(());
        };
        let fault = |column, cell: &str, wanted| {
            let cell = if cell.is_empty() { "empty".into() } else { format!("{cell:.40?}") };
            ReadError::on_line(line(), format!("`{column}` is {cell}, but must be {wanted}"))
        };
        if player.is_empty() {
            return Err(fault("player", player, "a name or a number"));
        }
        let solved =
            cells::truth(solved).ok_or_else(|| fault("solved", solved, "true or false, 1 or 0"))?;
        // A game that was shut in the middle of a level may have recorded no time.
        let time = if seconds.is_empty() && !solved { Some(0.0) } else { marks.seconds(seconds) };
        let seconds = time.ok_or_else(|| fault("seconds", seconds, "a number, 0 or more"))?;
        let hints = cells::count(hints).ok_or_else(|| fault("hints", hints, "a count"))?;
        plays.add(player, Play { hints, ..Play::new(id, seconds, solved) });
        Ok(())
    })?;
    Ok(Vec::from_iter(first_unknown.map(|(line, id)| {
        let is_rounded = id.contains("E+") || id.contains("e+");
        let why = if is_rounded { "; a spreadsheet rounded it, so import ids as text" } else { "" };
        let cause =
            format!("{id:.40?} is no level's id{why}. Rows like that are left out: {unknown}");
        Warning::on_line(line, cause)
    })))
}

struct Table<'a> {
    text: &'a str,
    /// The offset of the header in `text`.
    start: usize,
    delimiter: u8,
}

impl<'a> Table<'a> {
    fn find(text: &'a str) -> Result<Self, ReadError> {
        let (mut best, mut start) = ((0, 1, Places::default()), 0);
        for (number, line) in (1..=TITLE_LINES).zip(text.split_inclusive('\n')) {
            for delimiter in DELIMITERS {
                let places = places(line.split(char::from(delimiter)));
                let found = places[..4].iter().flatten().count();
                if found == 4 {
                    return Ok(Self { text, start, delimiter });
                } else if found > best.0 {
                    best = (found, number, places);
                }
            }
            start += line.len();
        }
        let needed = "results need the columns `player`, `id`, `seconds` and `solved`";
        Err(match (best, COLUMNS.iter().zip(best.2).find(|(_, place)| place.is_none())) {
            ((1.., line, _), Some((name, _))) => {
                ReadError::on_line(line, format!("there is no column `{name}`; {needed}"))
            }
            _ => ReadError::new(format!("it has no header; {needed}")),
        })
    }

    /// Gives `take` the `COLUMNS` of each row that has any, and a way to find the number of its line.
    fn each_row(
        &self,
        mut take: impl FnMut([&str; 5], &dyn Fn() -> usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut reader = (ReaderBuilder::new().delimiter(self.delimiter))
            .has_headers(false)
            .flexible(true)
            .from_reader(&self.text.as_bytes()[self.start..]);
        let (mut record, mut columns, mut width) = (StringRecord::new(), None::<Places>, 0);
        while reader.read_record(&mut record).map_err(ReadError::new)? {
            let line = || {
                // The reader counts a record from the end of the one before, past any empty lines.
                let from = self.start + record.position().map_or(0, |it| it.byte() as usize);
                let blank = self.text[from..].len() - self.text[from..].trim_start().len();
                1 + self.text[..from + blank].matches('\n').count()
            };
            let cell = |place: Option<usize>| record.get(place?).map(cells::bare);
            let row = columns.unwrap_or_default().map(|it| cell(it).unwrap_or_default());
            // Files that were joined end to end have a header each. No heading begins with a digit.
            if !row[2].starts_with(|it: char| it.is_ascii_digit())
                && let header @ [Some(_), Some(_), Some(_), Some(_), _] = places(record.iter())
            {
                (columns, width) = (Some(header), record.len());
            } else if record.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
                let cause = "the row has more cells than the header; put quotes round any that \
                             holds the separator, as a decimal comma does";
                return Err(ReadError::on_line(line(), cause));
            } else if row.iter().any(|cell| !cell.is_empty()) {
                take(row, &line)?;
            }
        }
        Ok(())
    }
}

fn places<'a>(headings: impl Iterator<Item = &'a str>) -> Places {
    let mut places = Places::default();
    for (place, heading) in headings.enumerate() {
        let heading = cells::bare(heading.trim_start_matches('\u{feff}'));
        if let Some(column) = COLUMNS.iter().position(|name| heading.eq_ignore_ascii_case(name)) {
            places[column].get_or_insert(place);
        }
    }
    places
}
