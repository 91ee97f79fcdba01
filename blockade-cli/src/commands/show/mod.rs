mod template;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use blockade_gen::draw::{self, Card, Layout, Solutions};
use blockade_gen::engine::search::{Budget, Outcome};
use blockade_gen::formats::Letters;
use blockade_gen::{Level, Pack, PackLevel, Picker, Span};
use clap::{Args, ColorChoice, ValueEnum};

use crate::batch::Levels;
use crate::guard::Guard;
use crate::{Answer, output, terminal};

/// Draw levels and their solutions, in the terminal or as .svg or .html
#[derive(Args)]
pub struct Show {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the levels of this chapter; may be given several times
    #[arg(long, value_name = "NAME")]
    chapter: Vec<String>,
    /// Only these levels, counted from 1: 3,10..12,40..
    #[arg(long, alias = "level", value_name = "LIST", value_delimiter = ',')]
    levels: Vec<Span>,
    /// Find a solution and a rating where none is stored
    #[arg(long, alias = "solution")]
    solve: bool,
    /// Draw the board after every move of the solution; implies --solve
    #[arg(long)]
    steps: bool,
    /// Leave stored solutions out
    #[arg(long, conflicts_with_all = ["solve", "steps"])]
    no_solution: bool,
    /// Write a web page in which the levels can be played, to send to testers or upload
    #[arg(long, conflicts_with_all = ["steps", "format"])]
    playable: bool,
    /// The player for --playable: the website's playable.html, or any playable file [default:
    /// playable.html beside this program, or in the website's build]
    #[arg(long, value_name = "FILE", requires = "playable")]
    template: Option<PathBuf>,
    /// Where to write: a .svg, .html or .txt file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write, whatever the extension
    #[arg(long, ignore_case = true)]
    format: Option<Picture>,
    /// Whether text has colour; auto is on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    guard: Guard,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Picture {
    #[value(alias = "txt")]
    Text,
    Svg,
    #[value(alias = "htm")]
    Html,
}

impl Show {
    pub fn run(mut self, threads: usize) -> Result<Answer> {
        let file = output::file_of(self.output.as_deref());
        let picture = self.format.map_or_else(|| picture_for(file), Ok)?;
        let is_page = picture == Picture::Html || file.is_none_or(output::is_stream);
        ensure!(is_page || !self.playable, "--playable writes a web page, so name it .html");
        let template =
            self.playable.then(|| template::read(self.template.as_deref())).transpose()?;
        let picker = Picker::new(&self.chapter, &self.levels);
        let (Levels { mut pack, letters }, numbers) =
            self.guard.pick(&self.files, picker, |_| {})?.into_levels()?;
        output::check_report(file, &self.guard)?;
        // Picked levels keep the numbers that they have in the whole pack.
        for (level, number) in pack.levels.iter_mut().zip(numbers) {
            level.info_mut().slot = Some(number);
        }
        let lacks = |level: &Level| match self.playable {
            true => level.trusted_rating().is_none(),
            false => level.solution().is_none(),
        };
        let needs_all = self.solve || self.steps || self.playable;
        let answer = prove(&mut pack, needs_all, lacks, threads)?;
        let name = file.and_then(Path::file_stem).map(|it| it.to_string_lossy());
        let title = name.as_deref().unwrap_or("Levels");
        if let Some(template) = template {
            ensure!(!pack.levels.is_empty(), "there are no levels to play");
            let page = draw::playable(&template, title, &pack.levels)?;
            return output::write(file, page, &self.guard).map(|()| answer);
        }

        let card = |(level, typed): (_, &Option<Letters>)| {
            let number = number_of(level);
            let typed = typed.iter();
            let letters = typed.flat_map(|it| (0..).map_while(move |car| it.letter(car))).collect();
            Card { level, number, letters }
        };
        let cards: Vec<_> = pack.levels.iter().zip(&letters).map(card).collect();
        let solutions = match (self.no_solution, self.steps) {
            (true, _) => Solutions::Hidden,
            (_, true) => Solutions::Steps,
            _ => Solutions::Listed,
        };
        let drawing = match picture {
            Picture::Text => self.text(&cards, solutions, file.is_none()),
            Picture::Svg => draw::svg(&cards, solutions),
            Picture::Html => draw::html(title, &cards, solutions),
        };
        output::write(file, drawing, &self.guard).map(|()| answer)
    }

    fn text(&self, cards: &[Card], solutions: Solutions, is_printed: bool) -> String {
        let is_terminal = is_printed && io::stdout().is_terminal();
        let is_colored = match self.color {
            ColorChoice::Auto => is_terminal && terminal::allows_color(),
            choice => choice == ColorChoice::Always,
        };
        let mut layout = Layout::default();
        if is_terminal && let Ok((columns @ 1.., _)) = ratatui::crossterm::terminal::size() {
            layout.width = columns.into();
        }
        let pages = cards.iter().map(|card| draw::text(card, solutions, layout));
        let pages = pages.map(|page| if is_colored { page.to_ansi() } else { page.to_string() });
        pages.reduce(|all, page| all + "\n" + &page).unwrap_or_default()
    }
}

fn number_of(level: &Level) -> usize {
    level.info().slot.unwrap_or(1) as usize
}

fn picture_for(file: Option<&Path>) -> Result<Picture> {
    let Some(file) = file.filter(|file| !output::is_stream(file)) else { return Ok(Picture::Text) };
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    Picture::from_str(&extension, true).ok().with_context(|| {
        format!("{}: name it .svg, .html or .txt, or choose with --format", file.display())
    })
}

/// Proves the levels whose stored figures may be another puzzle's, and with `solve` each that
/// `lacks` what is to be shown. Reports those that stay without a solution.
fn prove(
    pack: &mut Pack,
    solve: bool,
    lacks: impl Fn(&Level) -> bool + Sync,
    threads: usize,
) -> Result<Answer> {
    let (mut levels, mut answer) = (Vec::new(), Answer::Yes);
    let bar = terminal::progress(pack.levels.len());
    let prove = |_, level: &Level| {
        let mut level = level.clone();
        let has_figures = level.solution().is_some() || level.info().rating.is_some();
        let is_due = has_figures && !level.is_current() || solve && lacks(&level);
        let failure = match is_due.then(|| level.prove(&mut Budget::default())) {
            Some(Outcome::Unsolvable) => Some("it cannot be won"),
            Some(Outcome::GaveUp) => Some("the search gave up"),
            _ => None,
        };
        (level, failure)
    };
    pack.for_each_level(threads, prove, |(level, failure)| {
        if let Some(failure) = failure {
            bar.suspend(|| terminal::say(format_args!("level {}: {failure}", number_of(&level))));
            answer = if solve { Answer::No } else { Answer::Yes };
        }
        levels.push(level);
        bar.inc(1);
        anyhow::Ok(())
    })?;
    pack.levels = levels;
    Ok(answer)
}
