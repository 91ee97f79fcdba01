//! The terminal player, on a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{self, Pty};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::shell::{BINARY, Shell, repository};

const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    child: Child,
    keyboard: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
}

impl Terminal {
    /// Runs `blockade play` with `tiny.json` at hand.
    fn open(shell: &Shell, arguments: &str) -> Self {
        if !shell.path("tiny.json").exists() {
            std::fs::copy(repository("tests/data/tiny.json"), shell.path("tiny.json")).unwrap();
        }
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(Size::new(ROWS.get(), COLUMNS.get())).unwrap();
        let command = blocking::Command::new(BINARY).current_dir(shell.path(""));
        let command = command.args(["play", "--progress", "saves/progress.json"]);
        let child = command.args(arguments.split_whitespace()).spawn(pts).unwrap();
        let (keyboard, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let display = Arc::clone(&keyboard);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = (&*display).read(&mut bytes) {
                sender.send(bytes[..length].to_vec()).ok();
            }
        });
        let screen = vt100::Parser::new(ROWS, COLUMNS, 0);
        let mut terminal = Self { child, keyboard, output, screen };
        terminal.press("", "q quit");
        terminal
    }

    /// Types `keys`, and waits for `text` to appear.
    #[track_caller]
    fn press(&mut self, keys: &str, text: &str) -> &mut Self {
        (&*self.keyboard).write_all(keys.as_bytes()).unwrap();
        let deadline = Instant::now() + PATIENCE;
        while !self.screen.screen().contents().contains(text) {
            let left = deadline.checked_duration_since(Instant::now());
            let Some(bytes) = left.and_then(|left| self.output.recv_timeout(left).ok()) else {
                panic!("no {text:?} in\n{}", self.screen.screen().contents());
            };
            self.screen.process(&bytes);
        }
        self
    }

    /// Types `keys`, and checks that the game ends well.
    #[track_caller]
    fn end(&mut self, keys: &str) {
        assert!(self.press(keys, "").ending().success());
    }

    /// Waits for the game to end, and checks that it leaves the terminal as it found it.
    #[track_caller]
    fn ending(&mut self) -> ExitStatus {
        assert!(self.screen.screen().alternate_screen());
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&bytes);
        }
        assert!(!self.screen.screen().alternate_screen() && !self.screen.screen().hide_cursor());
        self.child.wait().unwrap()
    }

    fn win_ice(&mut self) -> &mut Self {
        self.press(&format!("1{RIGHT}0{RIGHT}"), "★★★ Solved in 2 moves")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

#[test]
fn keys_win_a_level_of_each_family_and_the_wins_are_kept() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "tiny.json");
    terminal.press("", "A switch opens its door.").press(UP, "That way is blocked.");
    terminal.press(RIGHT, "Moves 1  par 2").press("r", "Moves 0").win_ice();
    terminal.press("n", "2. Lane").press("p", "best 2").press("n", "2. Lane");
    terminal.press(&format!(" {DOWN}"), "Moves 1").press("u", "Moves 0");
    terminal
        .press("h", "Drive B down 1")
        .press(&format!("hA{RIGHT}{RIGHT}"), "★☆☆ Solved in 2 moves, helped");
    terminal.press("\r", "3. Bend").press(" ", "Parts 1").press("x", "Parts 0");
    terminal.press("+ \r", "A spark runs out of wire at the mark.");
    terminal.press(&format!("{RIGHT}+- "), "★★★ Solved in 2 parts").end("q");

    assert_eq!(shell.list("saves"), ["progress.journal.json", "progress.json"]);
    Terminal::open(&shell, "tiny.json --level 3").press("", "Parts 0  par 2  best 2").end("\x03");
}

#[test]
fn play_goes_on_where_it_stopped_and_its_log_is_exported() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "tiny.json");
    terminal.press(RIGHT, "Moves 1").press("r", "Moves 0").press("u", "Moves 1");
    terminal.press(&format!("n {DOWN}"), "2. Lane").end("q");
    let mut terminal = Terminal::open(&shell, "tiny.json");
    terminal.press("", "2. Lane").press("", "Moves 1").press(&format!("A{RIGHT}{RIGHT}"), "★★★");
    terminal.press("p", "1. Gate").press("", "Moves 1").end("q");

    let export = "play --progress saves/progress.json --export-log";
    let anonymous = shell.ok(&format!("{export} -"));
    assert!(anonymous.starts_with("player,id,seconds,solved,moves,hints\ntester-"), "{anonymous}");
    assert_eq!(shell.ok(&format!("{export} -")), anonymous);
    shell.run(&format!("{export} plays.csv tiny.json --tester Ann")).ends(0, &["plays by Ann"]);
    let named = shell.read("plays.csv");
    let rows: Vec<Vec<_>> = named.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!([rows[1][0], rows[1][1], rows[1][3]], ["Ann", "e0cc484f8772b1cc", "false"]);
    assert_eq!([rows[2][1], rows[2][3], rows[2][4]], ["b95506ba38959891", "true", "2"]);
    assert_eq!(shell.ok(&format!("{export} -")), named);
    assert_eq!(shell.ok(&format!("{export} - oooQAAoQoooooooo")).lines().count(), 1);
    shell.run(&format!("{export} tiny.json tiny.json")).ends(2, &["--force"]);
}

#[test]
fn the_log_counts_time_only_while_the_terminal_has_the_focus() {
    let (shell, began, second) = (Shell::new(), Instant::now(), Duration::from_secs(1));
    let mut terminal = Terminal::open(&shell, "tiny.json");
    std::thread::sleep(second);
    terminal.press(&format!("{UP}\x1b[O"), "That way is blocked.");
    std::thread::sleep(2 * second);
    terminal.press("\x1b[I", "").win_ice().end("q");
    let log = shell.ok("play --progress saves/progress.json --export-log -");
    let seconds: f32 = log.lines().nth(1).unwrap().split(',').nth(2).unwrap().parse().unwrap();
    assert!(seconds >= 0.9 && seconds <= began.elapsed().as_secs_f32() - 1.0, "{log}");
}

#[test]
fn progress_of_the_first_release_opens_whole() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("saves")).unwrap();
    let stored = std::fs::read_to_string(repository("tests/data/format-1/progress.json")).unwrap();
    shell.write("saves/progress.json", &stored);
    shell.write("old.json", std::fs::read(repository("tests/data/format-1/pack.json")).unwrap());
    let mut terminal = Terminal::open(&shell, "old.json");
    terminal.press("", " 3 of ").press("p", "best 7").press("p", "best 4").end("q");
    assert_eq!(shell.read("saves/progress.json"), stored);
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [SIGTERM, SIGINT, SIGHUP] {
        let shell = Shell::new();
        let mut terminal = Terminal::open(&shell, "tiny.json");
        shell.script(&format!("kill -{signal} {}", terminal.child.id())).ends(0, &[]);
        assert_eq!(terminal.ending().signal(), Some(signal));
    }
}

#[test]
fn with_no_file_a_campaign_teaches_the_game() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "");
    terminal.press("", "A block slides until").press("hhhhhhhhhhhh", "★☆☆").end("q");
    Terminal::open(&shell, "").press("", " 2 of ").end("q");
}

#[test]
fn progress_that_cannot_be_read_is_never_lost() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("saves")).unwrap();
    shell.write("saves/progress.json", "{ damaged");
    Terminal::open(&shell, "tiny.json").press("", "is kept as").win_ice().end("q");
    assert_eq!(
        shell.list("saves"),
        ["progress.journal.json", "progress.json", "progress.json.unreadable-1"]
    );
    assert_eq!(shell.read("saves/progress.json.unreadable-1"), "{ damaged");
    Terminal::open(&shell, "tiny.json").press("", "2. Lane").end("q");

    shell.write("saves/progress.json", r#"{"format": 2}"#);
    let mut terminal = Terminal::open(&shell, "tiny.json --level 1");
    terminal
        .press("", "progress is not saved")
        .win_ice()
        .press("", "progress is not saved")
        .end("q");
    assert_eq!(shell.read("saves/progress.json"), r#"{"format": 2}"#);
}

#[test]
fn escapes_in_a_name_appear_as_text_and_a_pipe_is_refused() {
    let shell = Shell::new();
    std::fs::copy(repository("tests/data/tiny.json"), shell.path("tiny.json")).unwrap();
    shell.edit("tiny.json", "Gate", r"\u001b[?1049lGate");
    Terminal::open(&shell, "tiny.json").press("", r"1. \u{1b}[?1049lGate").end("q");
    shell.run("play tiny.json").ends(2, &["needs a terminal"]);
}

#[test]
fn terrain_is_played_and_a_fall_is_shown() {
    let shell = Shell::new();
    shell.write("terrain.json", std::fs::read(repository("tests/data/tiny-terrain.json")).unwrap());
    let mut terminal = Terminal::open(&shell, "terrain.json");
    terminal.press("", "Fences block both ways").press("0", "A box cannot be picked");
    terminal.press(UP, "ends in a fall").press("", "┄!┄");
    terminal.press(RIGHT, "Moves 1").press(RIGHT, "perfect");
}
