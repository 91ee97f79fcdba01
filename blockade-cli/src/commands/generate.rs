use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::formats::{self, Format, ReadErrorKind, RecipeFile, Source};
use blockade_gen::{
    Fingerprint, Generator, Level, Mechanic, Pack, PackLevel, ParseError, Recipe, RecipeError,
    Revision, Section, Sketch, Span,
};
use clap::Args;

use crate::batch::MOST_HELD;
use crate::destination::{Destination, DestinationArgs};
use crate::input::{self, Input};
use crate::target::{MECHANICS_HELP, TargetArgs};
use crate::{Answer, generation, terminal, text};

/// Few levels have a whole pack's worth of tight variants.
const USUAL_VARIANTS: u32 = 5;

/// Make a pack: by default, 20 ice levels of rising difficulty
#[derive(Args)]
#[command(after_help = MECHANICS_HELP)]
pub struct Generate {
    /// Any text or number; the same seed gives the same pack [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Teach the allowed mechanics one at a time, then combine them
    #[arg(long)]
    campaign: bool,
    /// Open with a lesson for each of these mechanics, in this order
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    teach: Vec<Mechanic>,
    /// Ice: accept levels that have dead ends
    #[arg(long)]
    allow_dead_ends: bool,
    /// A recipe, or a pack to bring up to date with its own; other options override every section
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// With a pack as --recipe: make anew every level that is not pinned, pasted in or edited
    #[arg(long, requires = "recipe")]
    fresh: bool,
    /// With a pack as --recipe: make these levels anew (3,10..12), and keep the rest; `missed` stands for
    /// those that a playtest found off their score. --difficulty and --moves then aim these alone
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "recipe", value_parser = numbers_or_missed)]
    replace: Vec<Rejected>,
    /// Repeat no level of this file; may be given several times
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Keep the walls and terrain of this level or drawing. In a drawing ? is left to the generator,
    /// S is a start, E a plate and F an exit
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Which level of the --from file, counted from 1, if it has several
    #[arg(long, value_name = "N", requires = "from")]
    level: Option<usize>,
    /// Make variants of the --from level, at most this many changes away
    #[arg(long, value_name = "N", requires = "from", value_parser = clap::value_parser!(u32).range(1..))]
    edits: Option<u32>,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    to: DestinationArgs,
}

/// One item of `--replace`.
#[derive(Clone, Copy)]
enum Rejected {
    Numbers(Span),
    Missed,
}

fn numbers_or_missed(text: &str) -> Result<Rejected, ParseError> {
    let is_missed = text.trim().eq_ignore_ascii_case("missed");
    if is_missed { Ok(Rejected::Missed) } else { text.parse().map(Rejected::Numbers) }
}

impl Generate {
    pub fn run(self, threads: usize) -> Result<Answer> {
        let mut destination = self.to.open(threads)?;
        let mut fresh_seed = None;
        let generator = self.generator(&mut destination, &mut fresh_seed, threads)?;
        fresh_seed.inspect(|seed| terminal::say(format_args!("seed: {seed}")));
        generation::run(generator, &destination, threads, |_| {})
    }

    fn generator(
        &self,
        destination: &mut Destination,
        fresh_seed: &mut Option<String>,
        threads: usize,
    ) -> Result<Generator> {
        let excluded = input::identities(&self.exclude, threads)?;
        let recipe =
            match self.recipe.as_deref().map(|it| read_recipe(it, destination)).transpose()? {
                Some(RecipeFile::Pack(pack)) => return self.revising(pack, excluded, destination),
                Some(RecipeFile::Recipe(recipe)) => recipe,
                None => {
                    let usual = Section::default();
                    let family = destination.format.family().unwrap_or(usual.family);
                    Recipe::of_sections("", vec![Section { family, ..usual }])
                }
            };
        ensure!(
            self.replace.is_empty(),
            "--replace needs a pack as --recipe, and that is a recipe"
        );
        let mut recipe = self.applied_to(recipe, destination)?.exclude_identities(excluded);
        if recipe.seed.is_empty() && self.seed.is_none() {
            recipe.seed = (RandomState::new().hash_one(()) % 1_000_000_000).to_string();
            *fresh_seed = Some(recipe.seed.clone());
        }
        Ok(Generator::new(&recipe)?)
    }

    /// Brings a pack up to date with its recipe, and with the options.
    fn revising(
        &self,
        pack: Pack,
        excluded: Vec<Fingerprint>,
        to: &Destination,
    ) -> Result<Generator> {
        let own = pack.recipe.clone().ok_or(RecipeError::NoRecipe)?;
        let mut recipe = self.applied_to(own.clone(), to)?.exclude_identities(excluded);
        let mut revision = Revision { fresh: self.fresh, ..Revision::default() };
        for &rejected in &self.replace {
            match rejected {
                Rejected::Numbers(span) => revision.replace.push(span),
                Rejected::Missed => revision.replace_missed = true,
            }
        }
        if !self.replace.is_empty() {
            (revision.difficulty, revision.moves) = (self.target.difficulty, self.target.moves);
            for (section, own) in recipe.sections.iter_mut().zip(own.sections) {
                (section.difficulty, section.moves) = (own.difficulty, own.moves);
            }
        }
        Ok(Generator::revising(&pack, Revision { recipe: Some(recipe), ..revision })?)
    }

    /// `recipe` with each option that was given in place of its own.
    fn applied_to(&self, mut recipe: Recipe, to: &Destination) -> Result<Recipe> {
        recipe.seed = self.seed.clone().unwrap_or(recipe.seed);
        let from = self.from.as_deref().map(Input::open).transpose()?;
        for section in &mut recipe.sections {
            if let Some(from) = &from {
                self.start_from(from, section)?;
            }
            *section = self.target.applied_to(section.clone());
            section.allow_dead_ends |= self.allow_dead_ends;
            section.campaign |= self.campaign;
            if !self.teach.is_empty() {
                section.teach.clone_from(&self.teach);
            }
            if self.campaign && self.target.count.is_none() && self.recipe.is_none() {
                section.count = section.campaign_count()?;
            } else if self.edits.is_some() && self.target.count.is_none() && self.recipe.is_none() {
                section.count = USUAL_VARIANTS;
            }
        }
        to.check(&recipe)?;
        Ok(recipe)
    }

    fn start_from(&self, from: &Input, section: &mut Section) -> Result<()> {
        let name = &from.name;
        let keep = |section: &mut Section, sketch: Sketch| {
            section.board = sketch.walls_alone();
            section.sketch = section.board.is_none().then_some(sketch);
        };
        // A drawing may look like a maze, or like a row of cars.
        let (format, sketch, is_whole) = from.with_source(|Source { text, .. }| {
            let format = Format::of(text);
            let is_whole = format == Some(Format::Maze)
                && !text.contains('?')
                && (self.edits.is_some() || has_several_levels(text));
            (format, formats::read_sketch(text), is_whole)
        })?;
        if format.is_none() || sketch.is_ok() && !is_whole {
            keep(section, sketch.context(name.clone())?);
            ensure!(self.edits.is_none(), "{name}: --edits needs a whole level, not a drawing");
            return Ok(());
        }
        let (mut count, mut chosen) = (0, None);
        from.stream(|level, _| {
            count += 1;
            if count == self.level.unwrap_or(1) {
                chosen = Some(level);
            }
        })?;
        let Some(level) = chosen.as_ref().filter(|_| self.level.is_some() || count == 1) else {
            bail!("{name}: choose one of its levels, 1 to {count}, with --level");
        };
        section.family = level.kind();
        match (self.edits, level) {
            (Some(edits), _) => {
                (section.original, section.edits) = (Some(level.clone().into()), edits)
            }
            (None, Level::Ice(entry)) => keep(section, Sketch::of_level(&entry.puzzle)),
            (None, _) => section.board = level.board().copied(),
        }
        Ok(())
    }
}

fn has_several_levels(text: &str) -> bool {
    let mut count = 0;
    formats::read_each(text, |_| count += 1).is_ok() && count > 1
}

fn read_recipe(path: &Path, to: &mut Destination) -> Result<RecipeFile> {
    let input = Input::open(path)?;
    let file = input.with_source(parse_recipe)?.context(input.name.clone())?;
    if let RecipeFile::Pack(_) = file {
        to.rewrites(input);
    }
    Ok(file)
}

/// A long pack is counted first, as all of its levels would be held.
fn parse_recipe(source: Source) -> Result<RecipeFile> {
    let is_long = source.text.len() as u64 > text::SHORT;
    if is_long && matches!(Format::of(source.text), Some(Format::Ron | Format::Json)) {
        let mut count = 0;
        match source.read_each(|_, _| count += 1) {
            Err(error) if error.kind != ReadErrorKind::Recipe => return Err(error.into()),
            _ => ensure!(
                count <= MOST_HELD,
                "its {count} levels are past the limit of {MOST_HELD} at once"
            ),
        }
    }
    Ok(RecipeFile::parse(source.text)?)
}
