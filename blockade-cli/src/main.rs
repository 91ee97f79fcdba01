//! The `blockade` command. Each command parses its arguments, calls `blockade-gen` and prints.
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe")]

mod batch;
mod commands;
mod destination;
mod flags;
mod generation;
mod guard;
mod input;
mod maps;
mod output;
mod picks;
mod report;
mod target;
mod terminal;
mod text;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;

/// Makes, proves and converts puzzle levels: ice, traffic and wire.
#[derive(Parser)]
#[command(name = "blockade", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// How many threads search; the output is the same for any [default: all cores]
    #[arg(long, global = true, value_name = "N", help_heading = "Speed")]
    threads: Option<NonZeroUsize>,
    /// The letter of the red car on Rush Hour boards [default: A, X, R or r, or P with an exit K]
    #[arg(long, global = true, value_name = "CAR", help_heading = "Input")]
    player: Option<String>,
}

const AFTER_HELP: &str = "\
Examples:
  blockade generate --seed 42 --count 50 --moves 12..20 -o pack.ron
  blockade rate pack.ron --explain
  blockade solve IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM

Exit codes: 0 success, 1 the answer is no, 2 bad usage or bad input.";

/// Threads beyond the cores only cost memory, so a mistyped number is held to this many for each.
const MOST_THREADS_A_CORE: usize = 8;

/// How a command ended, if its usage and input were good.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    /// Unsolvable, gave up, a failed check or a target not met.
    No,
}

fn main() -> ExitCode {
    let Cli { command, threads, player } = Cli::parse();
    input::PLAYER.get_or_init(|| player);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.map_or(cores, usize::from).min(cores * MOST_THREADS_A_CORE);
    match command.run(threads) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::FAILURE,
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::say(format_args!("error: {}", flags::worded(&error)));
            ExitCode::from(2)
        }
    }
}
