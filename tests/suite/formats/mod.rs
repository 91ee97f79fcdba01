//! Reading and writing levels.

mod arbitrary;
mod boards;
mod codes;
mod damage;
mod exports;
mod fixtures;
mod mazes;
mod original;
mod packs;
mod real;
mod rewriting;
mod round_trips;
mod rush_hour;
mod tiled;

use blockade_gen::engine::search::Budget;
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Level, Pack, PackLevel};

#[track_caller]
fn levels(text: &str) -> Vec<Level> {
    formats::read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).pack.levels
}

/// Why `text` cannot be read.
#[track_caller]
fn refusal(text: &str) -> String {
    formats::read(text).expect_err(text).to_string()
}

fn written(levels: &[Level], format: Format) -> Result<String, String> {
    format.write(&Pack::new(levels.to_vec()), &WriteOptions::default()).map_err(|it| it.to_string())
}

fn optimum(level: &Level) -> Option<usize> {
    level.solve(&mut Budget::default()).solved().map(|moves| moves.len())
}

/// `text` with its first `old` replaced, which it must have.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} in\n{text}");
    text.replacen(old, new, 1)
}

#[track_caller]
fn assert_says(message: &str, words: &[&str]) {
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}
