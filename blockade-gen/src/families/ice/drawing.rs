//! First drawings of boards, in a few bold strokes for each shape.

use blockade_engine::grid::{Board, Cell, Dir, Symmetry};

use crate::model::{Random, Shape};

/// Turns that bring each side of a board to the top.
const SIDES: [Symmetry; 4] =
    [Symmetry::IDENTITY, Symmetry::MIRROR_Y, Symmetry::TRANSPOSE, Symmetry::ALL[5]];
/// Turns that bring each corner to the top left.
const CORNERS: [Symmetry; 4] =
    [Symmetry::IDENTITY, Symmetry::MIRROR_X, Symmetry::MIRROR_Y, Symmetry::HALF_TURN];

/// How often a side is set back from the edge, which leaves room for alcoves.
const MARGIN_PERCENT: u32 = 35;
/// How often a stroke goes through the middle, where the eye expects it.
const CENTRED_PERCENT: u32 = 50;
/// How often a stroke is the larger of two: a second alcove, a deeper margin, a longer pillar.
const FLOURISH_PERCENT: u32 = 25;
/// The narrowest that a room is drawn. With less it would be a corridor.
const LEAST_SIDE: u32 = 3;

/// A board the size of `open` that keeps `symmetries` and most likely has `shape`. Strokes can
/// spoil each other, so the caller checks what came of them.
pub fn draw(shape: Shape, open: Board, symmetries: &[Symmetry], random: &mut Random) -> Board {
    let mut canvas = Canvas { board: open, symmetries, random };
    match shape {
        Shape::Room => canvas.margins(),
        Shape::Rounded => {
            canvas.margins();
            canvas.round();
        }
        Shape::Diamond => canvas.cut_corners((canvas.shorter_side() - 1) / 2),
        Shape::Pillars => {
            canvas.margins();
            if canvas.random.chance(50) {
                canvas.round();
            }
            canvas.repeat(1, 2, Canvas::pillar);
        }
        Shape::Rooms => canvas.rooms(),
        Shape::Track => {
            canvas.paint(Symmetry::IDENTITY, true, |_, _| true);
            canvas.repeat(1, 2, Canvas::ring);
            canvas.repeat(0, 2, Canvas::lane);
        }
        Shape::Emblem | Shape::Irregular => {
            if canvas.random.chance(50) {
                canvas.margins();
            }
            canvas.repeat(1, 3, Canvas::bite);
        }
    }
    canvas.alcoves();
    canvas.board
}

/// Each stroke is written for the top side or the top left corner, and takes a `turn` that says
/// which side or corner that is. It is repeated under the symmetries.
struct Canvas<'a> {
    board: Board,
    symmetries: &'a [Symmetry],
    random: &'a mut Random,
}

impl Canvas<'_> {
    fn paint(&mut self, turn: Symmetry, wall: bool, covers: impl Fn(u32, u32) -> bool) {
        for cell in self.board.cells() {
            let Cell { x, y } = turn.cell(&self.board, cell);
            if covers(x.into(), y.into()) {
                set_walls(&mut self.board, self.symmetries, cell, wall);
            }
        }
    }

    fn repeat(&mut self, least: u32, most: u32, stroke: fn(&mut Self)) {
        for _ in 0..self.random.within(least..=most) {
            stroke(self);
        }
    }

    /// The width and height of the turned board.
    fn size(&self, turn: Symmetry) -> (u32, u32) {
        let (width, height) = (self.board.width().into(), self.board.height().into());
        if turn.dir(Dir::Right).is_horizontal() { (width, height) } else { (height, width) }
    }

    /// The floor of the turned board.
    fn floor(&self, turn: Symmetry) -> impl Iterator<Item = (u32, u32)> + Clone {
        let turned = self.board.floor().map(move |cell| turn.cell(&self.board, cell));
        turned.map(|cell| (cell.x.into(), cell.y.into()))
    }

    /// The first and last row of the turned board that have floor.
    fn rows(&self, turn: Symmetry) -> (u32, u32) {
        let rows = self.floor(turn).map(|(_, y)| y);
        (rows.clone().min().unwrap_or(0), rows.max().unwrap_or(0))
    }

    /// The same for its columns.
    fn columns(&self, turn: Symmetry) -> (u32, u32) {
        let columns = self.floor(turn).map(|(x, _)| x);
        (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0))
    }

    fn shorter_side(&self) -> u32 {
        let ((top, bottom), (left, right)) = (self.rows(SIDES[0]), self.columns(SIDES[0]));
        (bottom - top).min(right - left) + 1
    }

    fn any_turn(&mut self) -> Symmetry {
        Symmetry::ALL[self.random.below(8)]
    }

    fn flourish(&mut self) -> u32 {
        self.random.chance(FLOURISH_PERCENT).into()
    }

    /// A number from `first` to `last`, and often the middle one.
    fn somewhere(&mut self, first: u32, last: u32) -> u32 {
        let anywhere = self.random.within(first..=last);
        if self.random.chance(CENTRED_PERCENT) { first.midpoint(last) } else { anywhere }
    }

    /// Sets some sides back from the edge.
    fn margins(&mut self) {
        for side in SIDES {
            let (before, depth) = (self.board, 1 + self.flourish());
            if self.random.chance(MARGIN_PERCENT) {
                self.paint(side, true, |_, y| y < depth);
                if self.shorter_side() < LEAST_SIDE {
                    self.board = before;
                }
            }
        }
    }

    /// Cuts from each corner of the floor a triangle that is `depth` cells along its sides.
    fn cut_corners(&mut self, depth: u32) {
        let corner = |turn| self.floor(turn).map(|(x, y)| x + y).min().unwrap_or(0);
        for (turn, corner) in CORNERS.into_iter().zip(CORNERS.map(corner)) {
            self.paint(turn, true, |x, y| x + y < corner + depth);
        }
    }

    fn round(&mut self) {
        let depth = self.random.within(1..=self.shorter_side() / 3);
        self.cut_corners(depth);
    }

    fn pillar(&mut self) {
        let turn = self.any_turn();
        let ((left, right), (top, bottom)) = (self.columns(turn), self.rows(turn));
        let column = self.somewhere(left + 1, right.saturating_sub(1));
        let row = self.somewhere(top + 1, bottom.saturating_sub(1));
        let columns = column..=column + self.flourish();
        self.paint(turn, true, |x, y| y == row && columns.contains(&x));
    }

    /// Cuts a slope or a step from a corner, or a notch from the middle of a side.
    fn bite(&mut self) {
        let turn = self.any_turn();
        let ((left, right), (top, bottom)) = (self.columns(turn), self.rows(turn));
        let across = self.random.within(1..=(right - left).div_ceil(2));
        let down = self.random.within(1..=(bottom - top).div_ceil(2));
        match self.random.below(3) {
            0 => self.paint(turn, true, |x, y| x + y < left + top + across.max(down)),
            1 => self.paint(turn, true, |x, y| x < left + across && y < top + down),
            _ => self.paint(turn, true, |x, y| {
                (2 * x).abs_diff(left + right) <= across && y < top + down
            }),
        }
    }

    /// Walls off one end of the longer way as a room of its own, and joins it up by a corridor.
    fn rooms(&mut self) {
        let lengthwise = Symmetry::ALL.into_iter().filter(|&it| self.size(it).0 >= self.size(it).1);
        let turns: Vec<_> = lengthwise.collect();
        let turn = turns[self.random.below(turns.len())];
        let (width, height) = self.size(turn);
        let start = self.random.within(2..=(width - 1) / 2);
        let end = start + self.flourish();
        // Rooms of one height would read as a single room with a wall across it.
        let spare = height.saturating_sub(2).div_ceil(2);
        let (above, below) = (self.random.within(0..=spare), self.random.within(0..=spare));
        let corridor = self.somewhere(above, height.saturating_sub(below + 1));
        if height > LEAST_SIDE && self.random.chance(50) {
            self.cut_corners(1);
        }
        self.paint(turn, true, |x, y| x <= end && (x >= start || y < above || y + below >= height));
        self.paint(turn, false, |x, y| y == corridor && (start - 1..=end + 1).contains(&x));
    }

    /// Draws the sides of a rectangle as lanes.
    fn ring(&mut self) {
        let (width, height) = self.size(Symmetry::IDENTITY);
        let mut ends = |side: u32| {
            let first = self.random.within(0..=side.saturating_sub(LEAST_SIDE).div_ceil(2));
            (first, self.random.within(first + LEAST_SIDE - 1..=side - 1))
        };
        let ((left, right), (top, bottom)) = (ends(width), ends(height));
        self.paint(Symmetry::IDENTITY, false, |x, y| {
            let inside = (left..=right).contains(&x) && (top..=bottom).contains(&y);
            inside && (x == left || x == right || y == top || y == bottom)
        });
    }

    /// Draws a lane in from one side, past the middle.
    fn lane(&mut self) {
        let turn = self.any_turn();
        let (width, height) = self.size(turn);
        let (column, end) = (self.somewhere(0, width - 1), self.random.within(height / 2..=height));
        self.paint(turn, false, |x, y| x == column && y <= end);
    }

    /// Carries the floor out to each side that it does not reach, by an alcove or two.
    fn alcoves(&mut self) {
        for side in SIDES {
            let (top, _) = self.rows(side);
            for _ in 0..if top > 0 { 1 + self.flourish() } else { 0 } {
                let edge = self.floor(side).filter(|&(_, y)| y == top).map(|(x, _)| x);
                let (first, last) = (edge.clone().min().unwrap_or(0), edge.max().unwrap_or(0));
                let column = self.somewhere(first, last);
                self.paint(side, false, |x, y| x == column && y < top);
            }
        }
    }
}

/// Makes `cell` and its images under `symmetries` wall or floor.
pub fn set_walls(board: &mut Board, symmetries: &[Symmetry], cell: Cell, wall: bool) {
    board.set_wall(cell, wall);
    symmetries.iter().for_each(|symmetry| board.set_wall(symmetry.cell(board, cell), wall));
}
