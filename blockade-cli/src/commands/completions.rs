use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{Answer, Cli, output};

/// Print the script with which a shell completes this command
#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Answer> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "blockade", &mut script);
        output::print(script)?;
        Ok(Answer::Yes)
    }
}
