//! Files with one level a line.

use crate::formats::{ReadError, Warning};

/// More lines than this before the first level are no title.
const MOST_TITLES: usize = 5;

/// Gives `read` each line that is not blank or a `#` comment. Titles and column headings, which
/// are the lines before the first that `is_level`, are passed over with a warning.
pub fn read_lines<E: ToString>(
    text: &str,
    is_level: impl Fn(&str) -> bool,
    mut read: impl FnMut(&str) -> Result<(), E>,
) -> Result<Vec<Warning>, ReadError> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).peekable();
    let titles =
        std::iter::from_fn(|| lines.next_if(|(_, line)| !is_level(line))).take(MOST_TITLES);
    let warnings = titles.map(|(number, _)| Warning::passed_over(number));
    let warnings = warnings.collect();
    for (number, line) in lines {
        read(line).map_err(|cause| ReadError::on_line(number, cause))?;
    }
    Ok(warnings)
}
