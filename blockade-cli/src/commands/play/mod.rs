mod game;
mod progress;
mod screen;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use blockade_gen::player::{Input, Player, TICK_MILLIS};
use blockade_gen::{Cause, FamilyKind, Level, PackLevel, Recipe, Section};
use clap::Args;
use game::Game;
use progress::ProgressFile;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::TERM_SIGNALS;

use crate::{Answer, input, terminal};

/// Play in the terminal: a file's levels, or a campaign made on the spot
#[derive(Args)]
pub struct Play {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Start at this level, counted from 1 [default: the first that you have not won]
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
}

const TICK: Duration = Duration::from_millis(TICK_MILLIS as u64);
/// How long a block takes to cross a cell. A key cuts the slide short.
const BEAT: Duration = Duration::from_millis(30);

/// Levels that arrive while the first are being played.
type Supply = mpsc::Receiver<Result<Level, Cause>>;

impl Play {
    pub fn run(self) -> Result<Answer> {
        let mut levels = input::load(&self.files)?.pack.levels;
        if let Some(level) = self.level {
            let count = terminal::counted(levels.len(), "level");
            ensure!((1..=levels.len()).contains(&level), "there is no level {level} among {count}");
        }
        ensure!(io::stdout().is_terminal(), "`play` needs a terminal; `show` draws without one");
        let (file, save) = ProgressFile::open(self.progress.clone());
        let (sender, supply) = mpsc::channel();
        if self.files.is_empty() {
            let (count, mut campaign) = self.campaign()?;
            // Play begins at the first level that has not been won, while the rest are made.
            let bar = terminal::progress(count);
            for level in campaign.by_ref() {
                let level = level?;
                let is_new = save.best(level.id()).is_none();
                levels.push(level);
                bar.inc(1);
                if is_new {
                    break;
                }
            }
            thread::spawn(move || campaign.try_for_each(|level| sender.send(level).ok()));
        }
        let mut player = Player::new(levels, save).context("there are no levels to play")?;
        if let Some(level) = self.level {
            player.input(Input::Open(level - 1));
        }

        let mut game = Game::new(player, file, terminal::allows_color());
        restore_on_signals()?;
        // This also has a panic restore the terminal.
        let played = ratatui::try_init().and_then(|mut it| play(&mut it, &mut game, &supply));
        ratatui::try_restore().ok();
        game.notice().inspect(|notice| terminal::say(format_args!("warning: {notice}")));
        played.map(|()| Answer::Yes).context("cannot use the terminal")
    }

    fn campaign(&self) -> Result<(usize, impl Iterator<Item = Result<Level, Cause>> + use<>)> {
        let mut section = Section { family: self.family, campaign: true, ..Section::default() };
        section.count = section.campaign_count()?;
        let count = section.count as usize;
        Ok((count, Recipe::of_sections(&self.seed, vec![section]).levels()?.take(count)))
    }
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
        let mut screen = io::stdout().lock();
        ratatui::try_restore().and_then(|()| execute!(screen, cursor::Show)).ok();
        signal_hook::low_level::emulate_default_handler(caught.load(Ordering::Relaxed) as i32)
    });
    Ok(())
}

fn play(terminal: &mut DefaultTerminal, game: &mut Game, supply: &Supply) -> io::Result<()> {
    while !game.is_over {
        supply.try_iter().for_each(|level| game.receive(level));
        terminal.draw(|frame| screen::draw(frame, game))?;
        let is_sliding = game.player.scene().during(game.beat).is_some();
        if !event::poll(if is_sliding { BEAT } else { TICK })? {
            match is_sliding {
                true => game.beat += 1,
                false => game.player.input(Input::Tick),
            }
        } else if let Event::Key(key) = event::read()? {
            game.press(key);
        }
    }
    Ok(())
}
