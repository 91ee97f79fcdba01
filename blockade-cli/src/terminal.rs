//! Messages and progress, on standard error.

use std::env;
use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use blockade_gen::draw::printable;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Prints one line. A message may quote a user's file, so it is made printable.
pub fn say(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    writeln!(std::io::stderr(), "{}", printable(&message.to_string())).ok();
}

/// Whether the user's settings let a terminal show colour.
pub fn allows_color() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// A number with its noun: `1 level`, `2 levels`.
pub fn counted<N: Display + From<u8> + PartialEq>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// A bar that counts levels. It shows only on a terminal, and goes when it is dropped.
pub fn progress(total: usize) -> ProgressBar {
    started(ProgressBar::new(total as u64), "{spinner} {bar:32} {pos}/{len} levels, {elapsed}")
}

/// Shows, on a terminal, that `work` of no known length is going on.
pub fn busy<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(doing);
    let _shown = started(spinner, "{spinner} {msg}, {elapsed}");
    work()
}

fn started(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}
