use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use blockade_gen::{Curation, Curator, Dropped, Level, Pack, PackLevel, Section};
use clap::Args;

use crate::batch::MOST_HELD;
use crate::destination::{Destination, DestinationArgs};
use crate::flags::as_flags;
use crate::target::{MECHANICS_HELP, TargetArgs};
use crate::terminal::{busy, counted, say};
use crate::{Answer, input};

/// Merge packs, drop duplicates, then select and order the levels as generate would
#[derive(Args)]
#[command(after_help = MECHANICS_HELP)]
pub struct Curate {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Decides the sample, where there are more levels than are worth rating
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Repeat no level of this file; may be given several times
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    to: DestinationArgs,
}

impl Curate {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let mut destination = self.to.open(threads)?;
        let excluded = input::identities(&self.exclude, threads)?;
        let mut curator = Curator::new(Curation {
            seed: self.seed.unwrap_or_default(),
            count: self.target.count,
            family: self.target.family,
            section: self.target.applied_to(Section::default()),
            excluded,
        })?;
        let (mut offered, mut meta) = (0, None);
        for file in &self.files {
            let mut position = 0;
            for input in input::open_all(&[file])? {
                let mut bounded = Ok(());
                let rest = input.stream(|level, letters| {
                    if bounded.is_ok() {
                        letters.inspect(|letters| destination.keep_letters(&level, letters));
                        curator.add(position, level);
                        position += 1;
                        bounded = bound_memory(&curator, self.target.count, &mut destination);
                    }
                })?;
                bounded?;
                rest.recipe.inspect(|recipe| curator.reject(recipe));
                input::merge_meta(&mut meta, rest.meta, &input);
                destination.rewrites(input);
            }
            offered += position;
        }
        destination.foresee(0)?;
        match busy("proving", || curator.finish(threads)) {
            Ok((pack, Dropped { duplicates, unfit, unproven })) => {
                say(format_args!(
                    "kept {} of {}; left out {}, {unfit} outside the target, {unproven} unproven",
                    pack.levels.len(),
                    counted(offered, "level"),
                    counted(duplicates, "duplicate"),
                ));
                destination.write_or_rescue(&Pack { meta, ..pack })
            }
            Err(error) => destination.give_up(as_flags(&error), &error.partial),
        }
    }
}

/// Refuses to hold too many levels, and forgets the letters of those that have left the sample.
fn bound_memory(curator: &Curator<Level>, count: Option<u32>, to: &mut Destination) -> Result<()> {
    let (held, letters) = (curator.held_count(), &mut to.options.letters);
    ensure!(
        count.is_some() || held <= MOST_HELD,
        "the levels that fit are past the limit of {MOST_HELD} at once; give --count"
    );
    if letters.len() > held + MOST_HELD {
        let ids: HashSet<_> = curator.held().map(Level::id).collect();
        letters.retain(|id, _| ids.contains(id));
    }
    Ok(())
}
