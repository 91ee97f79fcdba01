//! Ids, numbers and truth values as spreadsheets write them.

use crate::model::Fingerprint;

/// A spreadsheet keeps this many digits of a number.
const KEPT_DIGITS: usize = 15;

/// A cell without the spaces and quotes round it, or the marks that make a spreadsheet keep it as text.
pub fn bare(cell: &str) -> &str {
    cell.trim().trim_start_matches(['=', '\'']).trim_matches('"').trim()
}

/// An id, from which a spreadsheet may have dropped a leading zero or two.
pub fn id(cell: &str) -> Option<Fingerprint> {
    let is_number = || cell.bytes().all(|it| it.is_ascii_digit());
    match cell.len() {
        length if (KEPT_DIGITS - 1..=KEPT_DIGITS).contains(&length) && is_number() => {
            format!("{cell:0>16}").parse().ok()
        }
        _ => cell.parse().ok(),
    }
}

/// A spreadsheet writes these in its own language.
pub fn truth(cell: &str) -> Option<bool> {
    const TRUE: [&str; 10] =
        ["1", "true", "yes", "y", "t", "1.0", "1,0", "wahr", "vrai", "verdadero"];
    const FALSE: [&str; 10] =
        ["0", "false", "no", "n", "f", "0.0", "0,0", "falsch", "faux", "falso"];
    let is_in = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    is_in(&TRUE).then_some(true).or_else(|| is_in(&FALSE).then_some(false))
}

/// A count that may be missing, or be only a yes or a no.
pub fn count(cell: &str) -> Option<u32> {
    let is_missing =
        ["", "-", "na", "n/a", "nan", "null"].iter().any(|it| cell.eq_ignore_ascii_case(it));
    let whole = cell.split(['.', ',']).next().unwrap_or_default();
    if is_missing { Some(0) } else { whole.parse().ok().or_else(|| truth(cell).map(u32::from)) }
}

/// How a column uses points and commas.
#[derive(Default)]
pub struct Marks {
    numbers: usize,
    /// For the point and the comma: the numbers in which it is the last mark, and whether any of
    /// those can only be read with it as the decimal mark.
    last: [(usize, bool); 2],
}

impl Marks {
    pub fn note(&mut self, cell: &str) {
        self.numbers += 1;
        if let Some(at) = cell.rfind(['.', ',']) {
            let (uses, is_decimal) = &mut self.last[usize::from(cell.as_bytes()[at] == b',')];
            let could_group = cell.len() - at == 4 && at <= 3 && !cell.starts_with('0');
            (*uses, *is_decimal) = (*uses + 1, *is_decimal || !could_group);
        }
    }

    /// A time in seconds, or as `1:05` or `0:01:05`.
    ///
    /// A mark groups thousands if it comes before another. So does a last one that always has three
    /// digits after it and that most of the column goes without, as in `58`, `240` and `1,234`.
    pub fn seconds(&self, cell: &str) -> Option<f64> {
        let number = |text: &str| {
            let decimal = text.rfind(['.', ',']).filter(|&at| {
                let (uses, is_decimal) = self.last[usize::from(text.as_bytes()[at] == b',')];
                is_decimal || 2 * uses >= self.numbers
            });
            let (whole, fraction) = decimal.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
            let mut groups = whole.split(['.', ',', ' ', '\'', '\u{a0}', '\u{202f}']);
            let mut digits = groups.next()?.to_owned();
            groups.try_for_each(|group| (group.len() == 3).then(|| digits.push_str(group)))?;
            digits.extend(decimal.map(|_| '.').into_iter().chain(fraction.chars()));
            digits.parse().ok().filter(|it| (0.0..f64::INFINITY).contains(it))
        };
        let parts = cell.split(':');
        (parts.clone().count() <= 3).then_some(())?;
        parts.map(number).try_fold(0.0, |sum, part| Some(60.0 * sum + part?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn column(cells: &[&str]) -> Vec<Option<f64>> {
        let mut marks = Marks::default();
        cells.iter().for_each(|cell| marks.note(cell));
        cells.iter().map(|cell| marks.seconds(cell)).collect()
    }

    #[test]
    fn a_column_shows_how_its_marks_are_meant() {
        let read = |cells: &[&str]| column(cells).into_iter().flatten().collect::<Vec<_>>();
        assert_eq!(read(&["12,5", "1,234", "7", "1.000,25"]), [12.5, 1.234, 7.0, 1000.25]);
        assert_eq!(read(&["58", "240", "1,234"]), [58.0, 240.0, 1234.0]);
        assert_eq!(read(&["12.5", "3.25", "1,234"]), [12.5, 3.25, 1234.0]);
        assert_eq!(read(&["12.345", "1.125"]), [12.345, 1.125]);
        assert_eq!(read(&["1:05", "1:00:01.5", "1 200", "1.5e2"]), [65.0, 3601.5, 1200.0, 150.0]);
        assert_eq!(column(&["-1", "NaN", "inf", "", "12 5", "1.2.3", "1:1:1:1"]), [None; 7]);
    }
}
