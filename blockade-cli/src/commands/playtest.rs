use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use blockade_gen::difficulty::{self, Plays};
use blockade_gen::formats::{self, Format};
use blockade_gen::{Generator, Pack, Revision, draw};
use clap::Args;

use crate::destination::{Destination, DestinationArgs};
use crate::input::Input;
use crate::terminal::{counted, say};
use crate::{Answer, generation, output};

/// Measure each level's difficulty from people's plays
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("output", |arg| arg.help(OUTPUT_HELP)))]
pub struct Playtest {
    /// The levels that were played, in any format
    pack: PathBuf,
    /// Tables with a row for each play and the columns player, id, seconds and solved
    #[arg(required = true)]
    results: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// Sort each chapter by what was measured; lessons and pinned levels stay in place
    #[arg(long)]
    reorder: bool,
    /// Make anew the levels that were harder or easier than rated, aimed by what the plays showed
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    to: DestinationArgs,
}

const OUTPUT_HELP: &str =
    "A .html file for a report with pictures, or a pack to write with the measurements in it";
const AFTER_HELP: &str = "\
Examples:
  blockade playtest pack.ron plays/*.csv -o report.html
  blockade playtest pack.ron plays/*.csv --reorder -o pack.ron";

/// What goes to the file of `-o`, or to standard output where there is none.
#[derive(PartialEq)]
enum Product {
    Table,
    Page,
    Pack,
}

impl Playtest {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let file = output::file_of(self.to.output.as_deref());
        let place = file.and_then(|file| file.canonicalize().ok());
        let is_results = |it: &PathBuf| place.is_some() && it.canonicalize().ok() == place;
        ensure!(!self.results.iter().any(is_results), "-o names a file of results; name another");
        let product = self.product(file)?;
        if product == Product::Pack {
            return self.rewrite(self.to.open(threads)?, file.is_some(), threads);
        }
        let mut guard = self.to.guard.clone();
        let pack = guard.load(std::slice::from_ref(&self.pack))?.pack;
        output::check_report(file, &guard)?;
        let playtest = self.measure(&pack, threads)?;
        let table = self.table(&playtest)?;
        if product == Product::Page {
            let name = self.pack.file_name().unwrap_or_default().to_string_lossy();
            output::write(file, draw::playtest_html(&name, &pack, &playtest), &guard)?;
            output::print(table)?;
        } else {
            output::write(file, table, &guard)?;
        }
        Ok(Answer::Yes)
    }

    fn product(&self, file: Option<&Path>) -> Result<Product> {
        let extension = file.and_then(Path::extension).map(|it| it.to_ascii_lowercase());
        let is_page = extension.is_some_and(|it| it == "html" || it == "htm");
        let changes_pack = self.reorder || self.replace || self.to.format.is_some();
        ensure!(
            !(changes_pack && is_page),
            "--reorder, --replace and --format write a pack, so -o cannot be a page"
        );
        ensure!(
            !(changes_pack && self.json && file.is_none()),
            "--json takes standard output, so name a file for the pack with -o"
        );
        Ok(match is_page {
            true => Product::Page,
            false if changes_pack || file.is_some() && !self.json => Product::Pack,
            false => Product::Table,
        })
    }

    /// Writes the pack with its measurements, and with whatever they call for.
    fn rewrite(&self, mut to: Destination, is_file: bool, threads: usize) -> Result<Answer> {
        ensure!(
            self.reorder
                || self.replace
                || [Format::Ron, Format::Json, Format::Tmx].contains(&to.format),
            "the format {} cannot hold measurements; write .ron, .json or maps, or a .html report",
            to.format
        );
        let mut pack = to.load(std::slice::from_ref(&self.pack))?.pack;
        let playtest = self.measure(&pack, threads)?;
        playtest.store(&mut pack);
        let reorder = |pack: &mut Pack| {
            if self.reorder {
                say(format_args!("moved {}", counted(pack.reorder_as_measured(), "level")));
            }
        };
        let answer = if self.replace {
            let revision = Revision { replace_missed: true, ..Revision::default() };
            generation::run(Generator::revising(&pack, revision)?, &to, threads, reorder)?
        } else {
            reorder(&mut pack);
            to.write(&pack)?
        };
        if is_file && answer == Answer::Yes {
            output::print(self.table(&playtest)?)?;
        }
        Ok(answer)
    }

    fn measure(&self, pack: &Pack, threads: usize) -> Result<difficulty::Playtest> {
        let mut plays = Plays::default();
        for file in &self.results {
            let input = Input::open(file)?;
            let name = &input.name;
            for warning in
                formats::read_results(&input.text()?, &mut plays).context(name.clone())?
            {
                say(format_args!("warning: {name}: {warning}"));
            }
        }
        let playtest = difficulty::Playtest::new(pack, plays, threads);
        if playtest.strays > 0 {
            let (strays, name) = (counted(playtest.strays, "play"), self.pack.display());
            ensure!(playtest.plays > 0, "{name} has none of the levels that the {strays} are of");
            say(format_args!("warning: left out {strays} of levels that {name} does not have"));
        }
        Ok(playtest)
    }

    fn table(&self, playtest: &difficulty::Playtest) -> Result<String> {
        if !self.json {
            return Ok(draw::playtest_text(playtest));
        }
        playtest.levels.iter().map(|level| Ok(serde_json::to_string(level)? + "\n")).collect()
    }
}
