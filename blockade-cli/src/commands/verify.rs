use anyhow::Result;
use blockade_gen::api::Verdict;
use blockade_gen::{Fault, Level, PackLevel, Repeats};
use clap::Args;

use crate::report::{Finding, ReportArgs, Subject};
use crate::target::{GameArgs, MECHANICS_HELP};
use crate::{Answer, terminal};

/// Prove that each level is valid, solvable and no repeat, and that its stored solution, rating and id hold
#[derive(Args)]
#[command(after_help = MECHANICS_HELP)]
pub struct Verify {
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    game: GameArgs,
}

impl Verify {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let (verify, mut met) = (&self, Repeats::default());
        let tally = self.report.print(threads, |batch| {
            let repeats = met.among(&batch.levels, threads);
            move |subject: Subject| Ok(verify.verdict(subject, &repeats))
        })?;
        if let Some(file) = tally.cut_off.first() {
            terminal::say(format_args!("error: {file} is cut off inside a level"));
            return Ok(Answer::No);
        }
        let levels = terminal::counted(tally.levels, "level");
        terminal::say(match tally.failed {
            0 => format!("ok: {levels} verified"),
            failed => format!("error: {failed} of {levels} failed"),
        });
        Ok(tally.answer())
    }

    fn verdict(
        &self,
        Subject { level, index, mut budget, .. }: Subject,
        repeats: &[Option<usize>],
    ) -> Verdict {
        let mut faults: Vec<_> = level.verify(&mut budget).iter().map(worded).collect();
        faults.extend(repeats[index].map(|earlier| Fault::Repeat(earlier).to_string()));
        let mechanics = self.game.only().map(|only| level.mechanics() - only);
        let mechanics = mechanics.filter(|beyond| !beyond.is_empty());
        faults.extend(mechanics.map(|beyond| format!("it uses {beyond}, beyond --only")));
        if let (Level::Ice(entry), [_, ..]) = (level, &self.game.colors[..]) {
            let colors = entry.puzzle.colors().filter(|color| !self.game.colors.contains(color));
            faults.extend(colors.map(|color| format!("it uses {color}, beyond --colors")));
        }
        Verdict::new(level, faults)
    }
}

fn worded(fault: &Fault) -> String {
    if *fault == Fault::GaveUp { format!("{fault}; raise --budget") } else { fault.to_string() }
}

impl Finding for Verdict {
    fn answer(&self) -> Answer {
        if self.ok { Answer::Yes } else { Answer::No }
    }

    fn lines(&self) -> Vec<String> {
        self.faults.clone()
    }
}
