//! One move of an ice level, a cell at a time.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Event, Illegal, Level, Move, State};
use blockade_engine::session::Game;

use crate::draw::geometry::{Point, step};

/// A caption names this many of a move's turns and jumps.
const MOST_NAMED: usize = 3;

/// The path of a move, or of one that falls.
#[derive(Clone, Debug)]
pub struct Motion {
    pub before: State,
    /// The piece that was picked.
    pub piece: usize,
    pub beats: Vec<Beat>,
    /// The pieces that end over a pit.
    pub fallen: Vec<usize>,
}

/// One step to the next cell, or one jump.
#[derive(Clone, Debug)]
pub struct Beat {
    /// The pieces that move.
    pub pieces: Vec<usize>,
    /// How far, in cells.
    pub by: Point,
    /// The way of a step. A jump has none.
    pub dir: Option<Dir>,
    /// The gems that it takes.
    pub gems: Vec<Cell>,
}

impl Motion {
    pub fn new(before: &State, piece: usize, events: &[Event]) -> Self {
        let (mut beats, mut fallen, mut leg) = (Vec::<Beat>::new(), Vec::new(), 0);
        let beat = |by, dir| Beat { pieces: vec![piece], by, dir, gems: Vec::new() };
        for &event in events {
            match event {
                Event::Slid { dir, steps, .. } => {
                    leg = beats.len();
                    beats.resize(leg + usize::from(steps), beat(step((0, 0), dir), Some(dir)));
                }
                Event::Jumped { from, to, .. } => {
                    let across = |from: u8, to: u8| i32::from(to) - i32::from(from);
                    beats.push(beat((across(from.x, to.x), across(from.y, to.y)), None));
                    leg = beats.len();
                }
                Event::Pushed { piece, after, .. } => {
                    let pushing = beats.iter_mut().skip(leg + usize::from(after));
                    pushing.for_each(|beat| beat.pieces.push(piece));
                }
                Event::Gem { at, after, .. } => beats[leg + usize::from(after) - 1].gems.push(at),
                Event::Fell { piece } => fallen.push(piece),
                _ => {}
            }
        }
        Self { before: before.clone(), piece, beats, fallen }
    }

    /// What `step` would do from `before`, if it is legal or falls.
    pub fn of(level: &Level, before: &State, step: Move) -> Option<Self> {
        match level.play(&mut before.clone(), step) {
            Ok(path) | Err(Illegal::Falls { path, .. }) => {
                Some(Self::new(before, step.piece, &path))
            }
            Err(_) => None,
        }
    }

    /// Where the block of `piece` that starts on `from` is, at first and after each beat. The last
    /// cell of a fall may be just off the board.
    pub fn track(&self, piece: usize, from: Cell) -> impl Iterator<Item = Cell> {
        let after = self.beats.iter().scan(from, move |at, beat| {
            let (x, y) = if beat.pieces.contains(&piece) { beat.by } else { (0, 0) };
            *at = Cell::new(at.x.wrapping_add(x as u8), at.y.wrapping_add(y as u8));
            Some(*at)
        });
        [from].into_iter().chain(after)
    }

    /// The straight runs of each block of the picked piece, and its jumps: from, to and which way.
    pub fn legs(&self, level: &Level) -> Vec<(Cell, Cell, Option<Dir>)> {
        let mut legs = Vec::new();
        for block in level.cells_of(&self.before, self.piece) {
            let (track, mut done) = (Vec::from_iter(self.track(self.piece, block)), 0);
            for leg in self.beats.chunk_by(|first, next| first.dir == next.dir) {
                legs.push((track[done], track[done + leg.len()], leg[0].dir));
                done += leg.len();
            }
        }
        legs
    }

    /// The pits, or cells off the board, that pieces fall into.
    pub fn falls(&self, level: &Level) -> Vec<Cell> {
        let ends = |&piece: &usize| {
            level.cells_of(&self.before, piece).filter_map(move |at| self.track(piece, at).last())
        };
        let is_pit = |&at: &Cell| !level.tile_in(&self.before, at).is_floor();
        self.fallen.iter().flat_map(ends).filter(is_pit).collect()
    }

    /// Its turns and jumps, such as ` (up, jump)`. Empty if it goes straight.
    pub fn caption(&self) -> String {
        let (mut words, mut heading) = (Vec::new(), None);
        for beat in &self.beats {
            match beat.dir {
                None => words.push("jump"),
                Some(dir) if heading.replace(dir).is_some_and(|last| last != dir) => {
                    words.push(dir.name())
                }
                Some(_) => {}
            }
        }
        if words.len() > MOST_NAMED {
            words.splice(MOST_NAMED.., ["…"]);
        }
        if words.is_empty() { String::new() } else { format!(" ({})", words.join(", ")) }
    }
}
