//! The controls of an ice level.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Illegal, Level, Move, State};
use blockade_engine::session::{Refused, Session};

use super::controls::{Controls, Help, Reply};
use super::input::{Input, Spot, cycled, finger, heading, nearest};
use crate::draw::Scene;
use crate::draw::ice::{IceScene, Motion, briefing};

const BOX: &str = "A box cannot be picked. Push it with a block.";

#[derive(Default)]
pub struct IceControls {
    piece: usize,
    /// The block of that piece which was last touched.
    block: usize,
    /// Where the pointer went down, until that has led to a move.
    press: Option<Spot>,
    /// The move that this input tried, if it falls.
    falling: Option<Move>,
    /// The last move that fell, whose path stays in view until the player does something else.
    fall: Option<Move>,
    /// The move that the last input made or that fell, with the state before it.
    moved: Option<(State, Move)>,
}

impl IceControls {
    fn slide(&mut self, session: &mut Session<Level>, dir: Dir) -> Reply {
        self.press = None;
        let message = match session.play(Move { piece: self.piece, dir }).err()? {
            Refused::Illegal(Illegal::Falls { step, .. }) => {
                self.falling = Some(step);
                "That way ends in a fall, so the move is taken back."
            }
            Refused::Illegal(Illegal::Endless(_)) => "That way the block would never stop.",
            _ => "That way is blocked.",
        };
        Some(message.into())
    }

    /// A tap in line with the selected piece, on an empty cell or a box, sends it that way.
    fn tap(&mut self, session: &mut Session<Level>, cell: Cell) -> Reply {
        let (level, state, is_box) = (session.level(), session.state(), has_box(session, cell));
        if !level.board.contains(cell) || level.block_at(state, cell).is_some() && !is_box {
            return None;
        }
        let blocks = level.cells_of(state, self.piece).enumerate();
        let in_line = blocks.filter(|(_, at)| at.x == cell.x || at.y == cell.y);
        // A cell can be in line with two blocks of a cluster, each another way.
        match in_line.min_by_key(|&(block, at)| (block != self.block, at.distance(cell))) {
            Some((_, from)) => self.slide(session, heading(from, cell)),
            None => is_box.then(|| BOX.into()),
        }
    }

    /// A swipe moves the piece that it starts on or just beside, and otherwise the selected one.
    fn swipe(&mut self, session: &mut Session<Level>, spot: Spot) -> Reply {
        let (level, state) = (session.level(), session.state());
        let dir = spot.swipe_from(self.press?, &level.board)?;
        let press = self.press.take()?;
        if has_box(session, press.cell()) {
            return Some(BOX.into());
        }
        let pieces = (0..level.pieces.len()).filter(|&piece| !level.pieces[piece].passive);
        let blocks = pieces.flat_map(|it| level.cells_of(state, it).map(move |at| (it, at)));
        self.piece = nearest(press, finger(&level.board), blocks).unwrap_or(self.piece);
        self.slide(session, dir)
    }

    /// Selects the next piece that is not a box, or the one before. Every level has one.
    fn cycle(&mut self, level: &Level, forward: bool) {
        self.piece = cycled(self.piece, level.pieces.len(), forward);
        if level.pieces[self.piece].passive {
            self.cycle(level, forward);
        }
    }
}

fn has_box(session: &Session<Level>, cell: Cell) -> bool {
    let level = session.level();
    level.block_at(session.state(), cell).is_some_and(|(piece, _)| level.pieces[piece].passive)
}

impl Controls for IceControls {
    type Level = Level;

    const HELP: Help = Help {
        keys: &[["arrows", "slide"], ["space 0-9", "pick a block"]],
        gestures: "Swipe a block, or tap it and then a cell.",
    };

    fn goal(level: &Level) -> String {
        briefing(level)
    }

    fn key(key: &str) -> Option<Input> {
        key.parse().ok().map(Input::Pick)
    }

    fn input(&mut self, session: &mut Session<Level>, input: Input) -> Reply {
        let (level, state) = (session.level(), session.state());
        match input {
            Input::Arrow(dir) => return self.slide(session, dir),
            Input::Cycle(forward) => self.cycle(level, forward),
            Input::Pick(piece) if level.pieces.get(piece)?.passive => return Some(BOX.into()),
            Input::Pick(piece) => self.piece = piece,
            Input::Press(spot) => {
                self.press = Some(spot);
                let touched = level.block_at(state, spot.cell());
                (self.piece, self.block) = touched.filter(|it| !level.pieces[it.0].passive)?;
            }
            Input::Point(spot) => return self.swipe(session, spot),
            Input::Release => {
                let press = self.press.take()?;
                return self.tap(session, press.cell());
            }
            _ => {}
        }
        None
    }

    fn suggest(&mut self, level: &Level, Move { piece, dir }: Move) -> String {
        self.piece = piece;
        let pieces = level.pieces.iter().filter(|piece| !piece.passive).count();
        format!("Slide the {}block {dir}", if pieces > 1 { "marked " } else { "" })
    }

    fn scene<'a>(&self, session: &'a Session<Level>, hint: Option<Move>) -> Scene<'a> {
        let (level, state) = (session.level(), session.state());
        let mut scene = IceScene::at(level, state.clone());
        scene.selected = (!session.is_won()).then_some(self.piece);
        scene.trails.extend(self.fall.or(hint).and_then(|step| Motion::of(level, state, step)));
        scene.motion =
            self.moved.as_ref().and_then(|(before, step)| Motion::of(level, before, *step));
        Scene::Ice(scene)
    }

    fn refresh(&mut self, session: &Session<Level>) {
        self.press = None;
        if session.level().pieces[self.piece].passive {
            self.cycle(session.level(), true);
        }
    }

    fn follow(&mut self, input: Input, before: State, played: Option<Move>) {
        let falling = self.falling.take();
        self.moved = played.or(falling).map(|step| (before, step));
        if self.moved.is_some() || !input.is_passive() {
            self.fall = falling;
        }
    }
}
