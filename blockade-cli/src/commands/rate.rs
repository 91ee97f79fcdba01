use anyhow::Result;
use blockade_gen::api::{self, Status};
use blockade_gen::family::{Explanation, KeyMove};
use blockade_gen::{Move, PackLevel};
use clap::Args;
use serde::Serialize;

use crate::Answer;
use crate::destination::DestinationArgs;
use crate::report::{Finding, ReportArgs, Subject, answer_of, lines_of};
use crate::terminal::counted;

/// Give each level's difficulty and the figures behind it
///
/// With -o or --format, write the levels with their solutions, ratings and ids stored afresh.
#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    report: ReportArgs,
    /// Say why: the key move, what is idle, the nearest dead end, the number of solutions, what drives the score
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    to: DestinationArgs,
}

#[derive(Serialize)]
struct Rated {
    #[serde(flatten)]
    rated: api::Rated,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Reasons>,
}

#[derive(Serialize)]
struct Reasons {
    /// Each knock-out that changes nothing.
    idle: Vec<String>,
    /// How many knock-outs the budget did not settle.
    unsettled: usize,
    #[serde(flatten)]
    rest: Explanation<Move>,
    #[serde(skip)]
    way_to_dead_end: Option<String>,
    #[serde(skip)]
    key_move: Option<String>,
}

impl Rate {
    pub fn run(self, threads: usize) -> Result<Answer> {
        self.report.print_or_write(&self.to, threads, |subject| {
            let rated = api::rate(subject.level, &subject.options());
            let explain = self.explain && rated.status == Status::Solved;
            let explanation = explain.then(|| Reasons::of(&subject, rated.tight.flatten()));
            Ok(Rated { rated, explanation })
        })
    }
}

impl Reasons {
    fn of(subject: &Subject, tight: Option<bool>) -> Self {
        let Subject { level, mut budget, .. } = *subject;
        let slack = (tight != Some(true)).then(|| level.idle_elements(budget).solved());
        let slack = slack.flatten().unwrap_or_default();
        let unsettled = slack.iter().filter(|it| it.is_err()).count();
        let rest = level.explain(&mut budget);
        let way_to_dead_end = rest.dead_end.as_ref().map(|moves| subject.spell(moves).join("; "));
        let key_move = rest.key_move.as_ref().and_then(|KeyMove { line, why }| {
            let moves = subject.spell(line);
            let (key, before) = moves.split_last()?;
            let when = match before {
                [] => "as the first move".into(),
                _ => format!("as move {}, after {}", moves.len(), before.join("; ")),
            };
            Some(format!("key move: {key}, which {why} ({when})"))
        });
        Self {
            idle: slack.into_iter().flatten().collect(),
            unsettled,
            rest,
            way_to_dead_end,
            key_move,
        }
    }

    fn lines(&self) -> Vec<String> {
        let Explanation { solutions, drivers, .. } = &self.rest;
        let mut lines = self.idle.clone();
        if self.unsettled > 0 {
            let unsettled = counted(self.unsettled, "knock-out");
            lines.push(format!("{unsettled} not settled; raise --budget"));
        }
        lines.extend(
            self.way_to_dead_end.iter().map(|it| format!("shortest way into a dead end: {it}")),
        );
        lines.extend(self.key_move.clone());
        lines.extend(solutions.map(|count| counted(count, "optimal solution")));
        lines.extend(drivers.iter().cloned());
        lines
    }
}

impl Finding for Rated {
    fn answer(&self) -> Answer {
        answer_of(self.rated.status)
    }

    fn lines(&self) -> Vec<String> {
        let reasons = self.explanation.iter().flat_map(Reasons::lines);
        lines_of(self.rated.status, || [summary(&self.rated)].into_iter().chain(reasons).collect())
    }
}

fn summary(rated: &api::Rated) -> String {
    let about = if rated.estimated { ", estimated" } else { "" };
    let either = |yes: &'static str, no: &'static str| {
        move |known: Option<bool>| known.map(|is_so| if is_so { yes } else { no }.to_owned())
    };
    // Of each figure that the family has, the words if the budget reached it.
    let facts = [
        Some(rated.moves.map(|moves| counted(moves, "move"))),
        Some(
            rated
                .score
                .zip(rated.band)
                .map(|(score, band)| format!("score {score} ({band}{about})")),
        ),
        rated.tight.map(either("tight", "not tight")),
        rated.dead_ends.map(either("has dead ends", "no dead ends")),
        rated.positions.map(|known| known.map(|count| counted(count, "position"))),
        rated.hardest.map(|known| known.map(|moves| format!("hardest {moves}"))),
        rated.routes.map(|known| known.map(|count| counted(count, "route"))),
    ];
    let rest = facts.contains(&Some(None)).then(|| "the rest is past --budget".into());
    facts.into_iter().flatten().flatten().chain(rest).collect::<Vec<_>>().join(", ")
}
