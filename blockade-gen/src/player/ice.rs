//! The controls of an ice level.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Level, Move};
use blockade_engine::session::Session;

use super::active::{Controls, Help, Reply};
use super::input::{Input, Spot, cycled, heading};
use crate::draw::Scene;
use crate::draw::ice::IceScene;

/// How far the pointer must travel, in cells, to make a swipe of a tap.
const SWIPE: f32 = 0.4;

#[derive(Default)]
pub struct IceControls {
    piece: usize,
    /// Where the pointer went down, until that has led to a move.
    press: Option<Spot>,
}

impl IceControls {
    fn slide(&mut self, session: &mut Session<Level>, dir: Dir) -> Reply {
        self.press = None;
        session.play(Move { piece: self.piece, dir }).err().map(|_| "That way is blocked.".into())
    }

    /// A tap on an empty cell in line with the selected piece sends it that way.
    fn tap(&mut self, session: &mut Session<Level>, cell: Cell) -> Reply {
        let (level, state) = (session.level(), session.state());
        if !level.board.contains(cell) || level.block_at(state, cell).is_some() {
            return None;
        }
        let from = level.cells_of(state, self.piece).find(|at| at.x == cell.x || at.y == cell.y)?;
        self.slide(session, heading(from, cell))
    }
}

impl Controls for IceControls {
    type Level = Level;

    const HELP: Help = Help {
        goal: "Blocks slide until something stops them. Power every plate and victory block.",
        keys: &[["arrows", "slide"], ["space 0-9", "pick a piece"]],
        gestures: "Swipe a block, or tap it and then a cell.",
    };

    fn key(key: &str) -> Option<Input> {
        key.parse().ok().map(Input::Pick)
    }

    fn input(&mut self, session: &mut Session<Level>, input: Input) -> Reply {
        let (level, state) = (session.level(), session.state());
        match input {
            Input::Arrow(dir) => return self.slide(session, dir),
            Input::Cycle(forward) => self.piece = cycled(self.piece, level.pieces.len(), forward),
            Input::Pick(piece) if piece < level.pieces.len() => self.piece = piece,
            Input::Press(spot) => {
                self.press = Some(spot);
                self.piece = level.block_at(state, spot.cell()).map_or(self.piece, |it| it.0);
            }
            Input::Point(spot) => {
                let press = self.press?;
                let reaches = Dir::ALL.map(|dir| (spot.beyond(press, dir), dir));
                let (reach, dir) = reaches.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
                if reach > SWIPE {
                    return self.slide(session, dir);
                }
            }
            Input::Release => {
                let press = self.press.take()?;
                return self.tap(session, press.cell());
            }
            _ => {}
        }
        None
    }

    fn suggest(&mut self, _level: &Level, Move { piece, dir }: Move) -> String {
        self.piece = piece;
        format!("Slide piece {piece} {dir}")
    }

    fn scene<'a>(&self, session: &'a Session<Level>, hint: Option<Move>) -> Scene<'a> {
        let (level, state) = (session.level(), session.state().clone());
        let selected = (!session.is_won()).then_some(self.piece);
        let scene = IceScene { level, state, selected, trail: None };
        Scene::Ice(IceScene { trail: hint.and_then(|it| scene.after(it).ok()?.trail), ..scene })
    }
}
