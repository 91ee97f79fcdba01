use anyhow::{Context, Result, ensure};
use blockade_gen::api::{self, Move, Solved};
use clap::Args;
use serde::Serialize;

use crate::Answer;
use crate::destination::DestinationArgs;
use crate::report::{Finding, ReportArgs, answer_of, lines_of};
use crate::terminal::counted;

/// Find each level's optimum and a solution, ignoring any stored one
///
/// With -o or --format, write the levels with their solutions, ratings and ids stored afresh.
#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    report: ReportArgs,
    /// Moves already made, as a JSON list; the answer is what remains
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    to: DestinationArgs,
}

#[derive(Serialize)]
struct Solution {
    #[serde(flatten)]
    solved: Solved,
    /// The same moves in the letters of a Rush Hour board.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    /// The car of that board that was taken for the red one.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
}

impl Solve {
    pub fn run(self, threads: usize) -> Result<Answer> {
        ensure!(
            self.after.is_none() || !self.report.writes_levels(&self.to),
            "--after cannot go with writing levels; add --json to write the answers with -o"
        );
        let after: Vec<Move> = api::json::read(self.after.as_deref().unwrap_or("[]"))
            .context(r#"--after takes a list such as [{"piece": 0, "dir": "up"}]"#)?;
        self.report.print_or_write(&self.to, threads, |subject| {
            let solved =
                api::solve(subject.level, &after, &subject.options()).context("--after")?;
            let lettered = subject.letters.zip(solved.solution.as_ref());
            Ok(Solution {
                notation: lettered.map(|(_, moves)| subject.spell(moves).join(" ")),
                player: lettered.map(|(letters, _)| letters.player().to_owned()),
                solved,
            })
        })
    }
}

impl Finding for Solution {
    fn answer(&self) -> Answer {
        answer_of(self.solved.status)
    }

    fn lines(&self) -> Vec<String> {
        let Solved { status, at_least, solution, .. } = &self.solved;
        let steps = solution.as_deref().unwrap_or_default();
        let in_words = || steps.iter().map(Move::to_string).collect::<Vec<_>>().join("; ");
        let moves = self.notation.clone().unwrap_or_else(in_words);
        let mut lines = lines_of(*status, || vec![counted(steps.len(), "move")]);
        lines.extend(at_least.map(|at_least| {
            let bound = format!("a win takes at least {}", counted(at_least, "move"));
            match solution {
                Some(best) => format!("{bound}, and the best found takes {}", best.len()),
                None => format!("{bound}, and none was found"),
            }
        }));
        lines.extend(Some(moves).filter(|it| !it.is_empty()));
        lines
    }
}
