mod game;
mod screen;
mod stored;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::player::{Input, Player, TICK_MILLIS};
use blockade_gen::{Cause, FamilyKind, Level, PackLevel, Recipe, Section};
use clap::Args;
use game::Game;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableFocusChange, EnableFocusChange, Event};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::TERM_SIGNALS;
use stored::Stored;

use crate::guard::Guard;
use crate::{Answer, output, terminal};

/// Play in the terminal: a file's levels, or a campaign made on the spot
#[derive(Args)]
pub struct Play {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Start at this level, counted from 1 [default: where you left off]
    #[arg(long, value_name = "N", requires = "files")]
    level: Option<usize>,
    /// With no file: the campaign's family: ice, traffic or wire
    #[arg(long, default_value = "ice", conflicts_with = "files")]
    family: FamilyKind,
    /// With no file: the campaign's seed
    #[arg(long, value_name = "TEXT", default_value = "blockade", conflicts_with = "files")]
    #[arg(allow_negative_numbers = true)]
    seed: String,
    /// Where progress is kept [default: blockade/progress.json in your data folder]
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    /// Do not play, but write the log of plays as CSV for `playtest`: of FILE's levels, or of all
    #[arg(long, value_name = "CSV", conflicts_with = "level")]
    export_log: Option<PathBuf>,
    /// Your name in that log, from now on [default: an anonymous one]
    #[arg(long, value_name = "NAME")]
    tester: Option<String>,
    #[command(flatten)]
    guard: Guard,
}

const TICK: Duration = Duration::from_millis(TICK_MILLIS as u64);
/// How long a block takes to cross a cell. A key cuts the slide short.
const BEAT: Duration = Duration::from_millis(30);

/// Levels that arrive while the first are being played.
type Supply = mpsc::Receiver<Result<Level, Cause>>;

impl Play {
    pub fn run(mut self) -> Result<Answer> {
        let mut levels = self.guard.load(&self.files)?.pack.levels;
        if let Some(path) = &self.export_log {
            return self.export(path, &levels).map(|()| Answer::Yes);
        }
        if let Some(level) = self.level {
            let count = terminal::counted(levels.len(), "level");
            ensure!((1..=levels.len()).contains(&level), "there is no level {level} among {count}");
        }
        ensure!(io::stdout().is_terminal(), "`play` needs a terminal; `show` draws without one");
        let stored = self.stored();
        let (save, journal) = (stored.save.known.clone(), stored.journal.known.clone());
        let (sender, supply) = mpsc::channel();
        if self.files.is_empty() {
            let (count, mut campaign) = self.campaign()?;
            // Play begins once a level is new to the player, while the rest are made.
            let bar = terminal::progress(count);
            for level in campaign.by_ref() {
                let level = level?;
                let is_new = save.best(level.id()).is_none() && !journal.has_opened(level.id());
                levels.push(level);
                bar.inc(1);
                if is_new {
                    break;
                }
            }
            thread::spawn(move || campaign.try_for_each(|level| sender.send(level).ok()));
        }
        let mut player =
            Player::resume(levels, save, journal).context("there are no levels to play")?;
        if let Some(level) = self.level {
            player.input(Input::Open(level - 1));
        }

        let mut game = Game::new(player, stored, terminal::allows_color());
        restore_on_signals()?;
        // This also has a panic restore the terminal.
        let played = ratatui::try_init().and_then(|mut it| play(&mut it, &mut game, &supply));
        restore().ok();
        game.keep();
        game.notice().inspect(|notice| terminal::say(format_args!("warning: {notice}")));
        played.map(|()| Answer::Yes).context("cannot use the terminal")
    }

    fn stored(&self) -> Stored {
        let mut stored = Stored::open(self.progress.clone());
        if let Some(tester) = &self.tester {
            let mut journal = stored.journal.known.clone();
            journal.rename(tester);
            stored.journal.keep(&journal);
        }
        stored
    }

    fn export(&self, path: &Path, levels: &[Level]) -> Result<()> {
        let journal = self.stored().journal;
        if let Some(trouble) = journal.failure.or(journal.rescue) {
            bail!("cannot export: {trouble}");
        }
        let ids: BTreeSet<_> = levels.iter().map(Level::id).collect();
        let csv = journal.known.to_csv(|id| self.files.is_empty() || ids.contains(&id));
        output::write(Some(path), &csv, &self.guard)?;
        let plays = terminal::counted(csv.lines().count() - 1, "play");
        terminal::say(format_args!("exported {plays} by {}", journal.known.tester()));
        Ok(())
    }

    fn campaign(&self) -> Result<(usize, impl Iterator<Item = Result<Level, Cause>> + use<>)> {
        let mut section = Section { family: self.family, campaign: true, ..Section::default() };
        section.count = section.campaign_count()?;
        let count = section.count as usize;
        Ok((count, Recipe::of_sections(&self.seed, vec![section]).levels()?.take(count)))
    }
}

fn restore() -> io::Result<()> {
    ratatui::try_restore()?;
    execute!(io::stdout(), DisableFocusChange, cursor::Show)
}

/// Has any signal that ends the program restore the terminal first, even in the middle of a hint.
fn restore_on_signals() -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let signals = [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let signals = TERM_SIGNALS.to_vec();
    for signal in signals {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    thread::spawn(move || {
        while caught.load(Ordering::Relaxed) == 0 {
            thread::sleep(TICK);
        }
        // Holding the lock stops the game from drawing again.
        let _screen = io::stdout().lock();
        restore().ok();
        signal_hook::low_level::emulate_default_handler(caught.load(Ordering::Relaxed) as i32)
    });
    Ok(())
}

fn play(terminal: &mut DefaultTerminal, game: &mut Game, supply: &Supply) -> io::Result<()> {
    execute!(io::stdout(), EnableFocusChange)?;
    while !game.is_over {
        supply.try_iter().for_each(|level| game.receive(level));
        terminal.draw(|frame| screen::draw(frame, game))?;
        let is_sliding = game.player.scene().during(game.beat).is_some();
        let has_event = event::poll(if is_sliding { BEAT } else { TICK })?;
        game.count_time();
        match has_event.then(event::read).transpose()? {
            None if is_sliding => game.beat += 1,
            None => game.player.input(Input::Tick),
            Some(Event::Key(key)) => game.press(key),
            Some(Event::FocusGained) => game.focus(true),
            Some(Event::FocusLost) => game.focus(false),
            Some(_) => {}
        }
    }
    Ok(())
}
