//! One file a command.

mod completions;
mod convert;
mod curate;
mod generate;
mod play;
mod playtest;
mod rate;
mod schema;
mod show;
mod solve;
mod verify;

use anyhow::Result;
use clap::Subcommand;

use crate::Answer;

#[derive(Subcommand)]
pub enum Command {
    Generate(generate::Generate),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Verify(verify::Verify),
    Curate(curate::Curate),
    Convert(convert::Convert),
    Show(show::Show),
    Play(play::Play),
    Playtest(playtest::Playtest),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, threads: usize) -> Result<Answer> {
        match self {
            Self::Generate(command) => command.run(threads),
            Self::Solve(command) => command.run(threads),
            Self::Rate(command) => command.run(threads),
            Self::Verify(command) => command.run(threads),
            Self::Curate(command) => command.run(threads),
            Self::Convert(command) => command.run(threads),
            Self::Show(command) => command.run(threads),
            Self::Play(command) => command.run(),
            Self::Playtest(command) => command.run(threads),
            Self::Schema(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
