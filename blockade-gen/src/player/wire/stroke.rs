//! Drawing wire by dragging.

use blockade_engine::grid::Cell;
use blockade_engine::session::Session;
use blockade_engine::wire::{Illegal, Level};

use super::laying;
use crate::player::input::heading;

/// What the pointer has done since it went down.
pub struct Stroke {
    /// The cells that it has crossed. The last has no wire yet, as its way out is unknown.
    cells: Vec<Cell>,
    /// Whether it has left its first cell, even if only to come back.
    is_drag: bool,
    /// Whether the stock has run out at the last cell. The stroke waits there, to leave no gap.
    is_stalled: bool,
}

/// Where a stroke could not go on, and why.
pub type Stall = (Cell, Illegal);

impl Stroke {
    pub fn new(at: Cell) -> Self {
        Self { cells: vec![at], is_drag: false, is_stalled: false }
    }

    /// The cell, if this is no more than a tap.
    pub fn tapped(&self) -> Option<Cell> {
        self.cells.first().copied().filter(|_| !self.is_drag)
    }

    /// Takes up every part on the way to `to`.
    pub fn erase(&mut self, session: &mut Session<Level>, to: Cell) {
        while let Some(head) = self.cells.pop_if(|head| *head != to) {
            let next = head.step(heading(head, to));
            self.cells.push(next);
            self.is_drag = true;
            for at in [head, next] {
                laying::set(session, at, None).ok();
            }
        }
    }

    /// Lays wire as far as `to`. Going back over it rubs it out.
    pub fn draw(&mut self, session: &mut Session<Level>, to: Cell) -> Result<(), Stall> {
        if self.is_stalled && !self.cells.contains(&to) {
            return Ok(());
        }
        let is_retreat = std::mem::take(&mut self.is_stalled);
        while let Some(&head) = self.cells.last().filter(|&&it| it != to && !session.is_won()) {
            let before = self.cells.iter().rev().nth(1).copied();
            let next = before.filter(|_| is_retreat).unwrap_or(head.step(heading(head, to)));
            self.is_drag = true;
            if before == Some(next) {
                self.cells.pop();
                if laying::is_free_for_wire(session, next) {
                    laying::set(session, next, None).ok();
                }
            } else {
                self.lay(session, head, [before, Some(next)])?;
                self.cells.push(next);
            }
        }
        Ok(())
    }

    /// Joins the last cell to whatever opens toward it.
    pub fn finish(mut self, session: &mut Session<Level>) -> Result<(), Stall> {
        match self.cells[..] {
            [.., before, last] if !self.is_stalled => self.lay(session, last, [Some(before), None]),
            _ => Ok(()),
        }
    }

    fn lay(
        &mut self,
        session: &mut Session<Level>,
        at: Cell,
        ends: [Option<Cell>; 2],
    ) -> Result<(), Stall> {
        let Some(wire) = laying::wire(session, at, ends) else { return Ok(()) };
        let laid = laying::set(session, at, Some(wire));
        self.is_stalled = laid.is_err();
        laid.map_err(|why| (at, why))
    }
}
