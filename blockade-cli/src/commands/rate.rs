use anyhow::Result;
use blockade_gen::family::{Explanation, Figures, KeyMove};
use blockade_gen::{Band, Move, PackLevel, Rating, Report};
use clap::Args;
use serde::Serialize;

use crate::Answer;
use crate::destination::DestinationArgs;
use crate::report::{Lines, ReportArgs, Searched, Subject};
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
    rating: Rating,
    band: Band,
    tight: Option<bool>,
    #[serde(flatten)]
    figures: Figures,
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
            let report = subject.level.rate(subject.budget);
            Searched::from(report.map(|Report { rating, tight, figures, .. }| Rated {
                rating,
                band: rating.band(),
                tight,
                figures,
                explanation: self.explain.then(|| Reasons::of(&subject, tight)),
            }))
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

impl Lines for Rated {
    fn lines(&self) -> Vec<String> {
        let Self { rating: Rating { moves, score, estimated, .. }, band, .. } = *self;
        let about = if estimated { ", estimated" } else { "" };
        let either = |known: Option<bool>, yes: &str, no: &str| {
            known.map(|is_so| if is_so { yes } else { no }.to_owned())
        };
        let mut facts = vec![
            Some(counted(moves, "move")),
            Some(format!("score {score} ({band}{about})")),
            either(self.tight, "tight", "not tight"),
        ];
        match self.figures {
            Figures::OneWay { dead_ends } => {
                facts.push(either(dead_ends, "has dead ends", "no dead ends"));
            }
            Figures::Reversible { positions, hardest } => facts.extend([
                positions.map(|count| counted(count, "position")),
                hardest.map(|moves| format!("hardest {moves}")),
            ]),
            Figures::Placement { routes } => facts.push(routes.map(|it| counted(it, "route"))),
        }
        if facts.contains(&None) {
            facts.push(Some("the rest is past --budget".into()));
        }
        let summary = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        [summary].into_iter().chain(self.explanation.iter().flat_map(Reasons::lines)).collect()
    }
}
