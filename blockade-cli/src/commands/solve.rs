use anyhow::Result;
use blockade_gen::{Move, PackLevel};
use clap::Args;
use serde::Serialize;

use crate::Answer;
use crate::destination::DestinationArgs;
use crate::report::{Lines, ReportArgs, Searched};
use crate::terminal::counted;

/// Find each level's optimum and a solution, ignoring any stored one
///
/// With -o or --format, write the levels with their solutions, ratings and ids stored afresh.
#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    to: DestinationArgs,
}

#[derive(Serialize)]
struct Solution {
    moves: usize,
    solution: Vec<Move>,
    /// The same moves in the letters of a Rush Hour board.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    /// The car of that board that was taken for the red one.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
}

impl Solve {
    pub fn run(self, threads: usize) -> Result<Answer> {
        self.report.print_or_write(&self.to, threads, |mut subject| {
            Searched::from(subject.level.solve(&mut subject.budget).map(|solution| Solution {
                moves: solution.len(),
                notation: subject.letters.map(|_| subject.spell(&solution).join(" ")),
                player: subject.letters.map(|letters| letters.player().to_owned()),
                solution,
            }))
        })
    }
}

impl Lines for Solution {
    fn lines(&self) -> Vec<String> {
        let in_words = || self.solution.iter().map(Move::to_string).collect::<Vec<_>>().join("; ");
        let moves = self.notation.clone().unwrap_or_else(in_words);
        [counted(self.moves, "move"), moves].into_iter().filter(|it| !it.is_empty()).collect()
    }
}
