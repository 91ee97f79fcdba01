use std::path::PathBuf;

use anyhow::Result;
use blockade_gen::{Pack, Recipe, api};
use clap::{Args, ValueEnum};

use crate::guard::Guard;
use crate::{Answer, output};

/// Print the JSON Schema of packs, of recipes, or of the data that other languages exchange
#[derive(Args)]
pub struct Schema {
    /// Which schema
    #[arg(default_value = "pack")]
    of: Subject,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    Pack,
    Recipe,
    Api,
}

impl Schema {
    pub fn run(self) -> Result<Answer> {
        let schema = match self.of {
            Subject::Pack => Pack::json_schema(),
            Subject::Recipe => Recipe::json_schema(),
            Subject::Api => api::json_schema(),
        };
        output::write(self.output.as_deref(), schema, &self.guard)?;
        Ok(Answer::Yes)
    }
}
