use std::path::PathBuf;

use anyhow::Result;
use blockade_gen::{Picker, Span};
use clap::Args;

use crate::Answer;
use crate::destination::DestinationArgs;

/// Write levels in another format
#[derive(Args)]
pub struct Convert {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the levels of this chapter; may be given several times
    #[arg(long, value_name = "NAME")]
    chapter: Vec<String>,
    /// Only these levels, counted from 1, in this order: 3,1,10..12,40..
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    levels: Vec<Span>,
    /// Decides the wrong and illegal moves of traces
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    to: DestinationArgs,
}

impl Convert {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let mut destination = self.to.open(threads)?;
        destination.options.seed = self.seed.unwrap_or_default();
        destination.copy(&self.files, Picker::new(&self.chapter, &self.levels))
    }
}
