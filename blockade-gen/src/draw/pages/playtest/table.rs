//! A playtest in rows and words, for the terminal and the page.

use crate::difficulty::{LevelResult, Playtest};
use crate::draw::words::{counted, printable};
use crate::model::Verdict;

pub const HEADINGS: [&str; 9] =
    ["level", "score", "measured", "90% interval", "players", "won", "quit", "verdict", "name"];
/// A table of more levels than this lists only those that missed by most.
const MOST_ROWS: usize = 30;

/// A short table of a playtest, and a line that sums it up.
pub fn playtest_text(playtest: &Playtest) -> String {
    let mut levels: Vec<_> = (1..).zip(&playtest.levels).collect();
    let mut note = String::new();
    if levels.len() > MOST_ROWS {
        levels = misses(playtest);
        levels.truncate(MOST_ROWS);
        levels.sort_by_key(|&(number, _)| number);
        note = format!("Listed: the {} furthest off.\n", counted(levels.len(), "level"));
    }
    if levels.is_empty() {
        return summary(playtest) + "\n";
    }
    let rows = levels.into_iter().map(|(number, level)| row(number, level));
    let rows: Vec<_> = std::iter::once(HEADINGS.map(String::from)).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..HEADINGS.len()).map(width).collect();
    let line = |[figures @ .., verdict, name]: &[String; 9]| {
        let figures = figures.iter().zip(&widths).map(|(it, width)| format!("{it:>width$}  "));
        let line = format!("{}{verdict:1$}  {name}", figures.collect::<String>(), widths[7]);
        format!("{}\n", line.trim_end())
    };
    format!("{}\n{}\n{note}", rows.iter().map(line).collect::<String>(), summary(playtest))
}

/// The cells under the [`HEADINGS`].
pub fn row(number: usize, level: &LevelResult) -> [String; 9] {
    let whole = |figure: f64| (libm::round(figure) as i64).to_string();
    let interval = level.low.zip(level.high).map(|(low, high)| whole(low) + " to " + &whole(high));
    let [score, measured, interval] =
        [level.score.map(|it| it.to_string()), level.measured.map(whole), interval]
            .map(|cell| cell.unwrap_or("-".into()));
    let [players, wins, quits] = [level.players, level.wins, level.quits].map(|it| it.to_string());
    let (verdict, name) = (level.verdict.to_string(), printable(&level.name));
    [number.to_string(), score, measured, interval, players, wins, quits, verdict, name]
}

pub fn summary(playtest: &Playtest) -> String {
    let count = |verdict| playtest.levels.iter().filter(|it| it.verdict == verdict).count();
    format!(
        "{} by {}. Of {}: {} harder than rated, {} easier, {} as rated, {} with too few plays to judge.",
        counted(playtest.plays as usize, "play"),
        counted(playtest.players as usize, "player"),
        counted(playtest.levels.len(), "level"),
        count(Verdict::Harder),
        count(Verdict::Easier),
        count(Verdict::AsRated),
        count(Verdict::TooFew),
    )
}

/// The levels that missed their place, with their numbers, those furthest off first.
pub fn misses(playtest: &Playtest) -> Vec<(usize, &LevelResult)> {
    let mut levels: Vec<_> = (1..).zip(&playtest.levels).collect();
    levels.retain(|(_, level)| level.verdict.is_miss());
    levels.sort_by(|(_, one), (_, other)| miss(other).abs().total_cmp(&miss(one).abs()));
    levels
}

/// How many points harder than its score a level was.
pub fn miss(level: &LevelResult) -> f64 {
    level.measured.zip(level.score).map_or(0.0, |(measured, score)| measured - f64::from(score))
}
