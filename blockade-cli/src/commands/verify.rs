use anyhow::Result;
use blockade_gen::PackLevel;
use clap::Args;
use serde::Serialize;

use crate::report::{Finding, ReportArgs, Subject};
use crate::target::{GameArgs, MECHANICS_HELP};
use crate::{Answer, terminal};

/// Prove that each level is valid and solvable, and that its stored solution, rating and id hold
#[derive(Args)]
#[command(after_help = MECHANICS_HELP)]
pub struct Verify {
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Verdict {
    ok: bool,
    faults: Vec<String>,
}

impl Verify {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let tally = self.report.print(threads, |subject| self.verdict(subject))?;
        let levels = terminal::counted(tally.levels, "level");
        terminal::say(match tally.failed {
            0 => format!("ok: {levels} verified"),
            failed => format!("error: {failed} of {levels} failed"),
        });
        Ok(tally.answer())
    }

    fn verdict(&self, Subject { level, mut budget, .. }: Subject) -> Verdict {
        let mut faults: Vec<_> =
            level.verify(&mut budget).iter().map(|it| it.to_string()).collect();
        let mechanics = self.game.only().map(|only| level.mechanics_beyond(only));
        let mechanics = mechanics.filter(|beyond| !beyond.is_empty());
        faults.extend(mechanics.map(|beyond| format!("it uses {beyond}, beyond --only")));
        if !self.game.colors.is_empty() {
            let colors = level.colors_beyond(&self.game.colors);
            faults.extend(colors.iter().map(|color| format!("it uses {color}, beyond --colors")));
        }
        Verdict { ok: faults.is_empty(), faults }
    }
}

impl Finding for Verdict {
    fn answer(&self) -> Answer {
        if self.ok { Answer::Yes } else { Answer::No }
    }

    fn lines(&self) -> Vec<String> {
        self.faults.clone()
    }
}
