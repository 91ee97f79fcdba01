//! The terminal's side of a game: its keys, its scrolling and its saving.

use std::time::Instant;

use blockade_gen::player::Player;
use blockade_gen::{Cause, Level};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::stored::Stored;

const PAGE_ROWS: isize = 8;

pub struct Game {
    pub player: Player,
    pub is_colored: bool,
    pub is_over: bool,
    /// Rows scrolled by hand, on top of the scrolling that follows the player.
    pub scroll: isize,
    /// How many cells of the last move are shown so far.
    pub beat: usize,
    stored: Stored,
    /// When the time was last counted. There is none while the terminal lacks the focus.
    clock: Option<Instant>,
    /// Why the campaign ended early.
    shortfall: Option<String>,
}

impl Game {
    pub fn new(player: Player, stored: Stored, is_colored: bool) -> Self {
        let clock = Some(Instant::now());
        Self {
            player,
            is_colored,
            is_over: false,
            scroll: 0,
            beat: 1,
            stored,
            clock,
            shortfall: None,
        }
    }

    /// Trouble that the player should know of.
    pub fn notice(&self) -> Option<&str> {
        self.stored.notice().or(self.shortfall.as_deref())
    }

    /// Gives the player the time that has passed with the level on screen.
    pub fn count_time(&mut self) {
        if let Some(clock) = &mut self.clock {
            self.player.elapse(std::mem::replace(clock, Instant::now()).elapsed());
        }
    }

    pub fn focus(&mut self, has_focus: bool) {
        self.clock = has_focus.then(Instant::now);
        self.keep();
    }

    pub fn keep(&mut self) {
        self.stored.keep(&mut self.player);
    }

    pub fn receive(&mut self, level: Result<Level, Cause>) {
        match level {
            Ok(level) => self.player.add(level),
            Err(cause) => self.shortfall = Some(format!("the campaign ends early: {cause}")),
        }
    }

    pub fn press(&mut self, key: KeyEvent) {
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            _ if key.kind == KeyEventKind::Release => {}
            KeyCode::Char('c' | 'd') if is_control => self.is_over = true,
            KeyCode::Char('q') | KeyCode::Esc => self.is_over = true,
            KeyCode::PageUp => self.scroll -= PAGE_ROWS,
            KeyCode::PageDown => self.scroll += PAGE_ROWS,
            code => {
                let input = name(code).and_then(|name| self.player.key(&name));
                if let Some(input) = input.filter(|_| !is_control) {
                    (self.scroll, self.beat) = (0, 1);
                    self.player.input(input);
                    self.keep();
                    // The wait for a hint or for the disk is not the player's time.
                    self.clock = Some(Instant::now());
                }
            }
        }
    }
}

/// The name that [`Player::key`] knows a key by.
fn name(code: KeyCode) -> Option<String> {
    Some(match code {
        KeyCode::Char(letter) => letter.into(),
        KeyCode::Up | KeyCode::Right | KeyCode::Down | KeyCode::Left => format!("Arrow{code}"),
        KeyCode::Enter => "Enter".into(),
        KeyCode::Backspace | KeyCode::Delete => "Delete".into(),
        KeyCode::Tab => "+".into(),
        KeyCode::BackTab => "-".into(),
        _ => return None,
    })
}
