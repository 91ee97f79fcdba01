//! Of the many starts at one distance from a win, the one that a designer would take.

use blockade_engine::grid::{Board, Cell, Symmetry};
use blockade_engine::ice::{Draft, Piece};

use super::outline::walls_around;
use super::placement::without_fixtures;

/// What a start is judged against: everything of a level but its pieces.
pub struct Setting<'a> {
    level: &'a Draft,
    /// The floor that has no plate, switch or door.
    bare: Board,
    /// The opposite corners of the least rectangle that holds the floor.
    corners: [Cell; 2],
}

// What makes a start appealing.
/// For each wall beside a block: corners and alcoves look like places to start.
const PER_WALL: u32 = 10;
/// For each block that mirrors another, or lies on an axis.
const PER_MIRRORED: u32 = 12;
/// For blocks that are as far apart as the board allows, and in proportion for less.
const SPREAD: u32 = 70;

impl<'a> Setting<'a> {
    pub fn of(level: &'a Draft) -> Self {
        let rows = level.board.floor_rows();
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        let top = rows.iter().position(|&row| row != 0).unwrap_or(0);
        let bottom = rows.iter().rposition(|&row| row != 0).unwrap_or(0);
        let corners = [
            Cell::new(columns.trailing_zeros() as u8, top as u8),
            Cell::new(columns.checked_ilog2().unwrap_or(0) as u8, bottom as u8),
        ];
        Self { level, bare: without_fixtures(level), corners }
    }

    /// How often `pieces` do what a designer avoids: start away from the rim, beside another piece
    /// or beside a plate. `None` if a block would hide a plate, switch or door.
    pub fn flaws(&self, pieces: &[Piece]) -> Option<u32> {
        let [first, last] = self.corners;
        let is_on_rim = |Cell { x, y }| x == first.x || x == last.x || y == first.y || y == last.y;
        let mut flaws = 0;
        for (index, piece) in pieces.iter().enumerate() {
            piece.cells().all(|cell| self.bare.is_floor(cell)).then_some(())?;
            let touches = |other: Cell| piece.cells().any(|cell| cell.distance(other) == 1);
            flaws += u32::from(!piece.cells().any(is_on_rim))
                + u32::from(pieces[..index].iter().flat_map(Piece::cells).any(touches))
                + u32::from(self.level.plates.iter().any(|plate| touches(plate.at)));
        }
        Some(flaws)
    }

    /// How composed `pieces` look. Only the order among the starts of one level means anything.
    pub fn appeal(&self, pieces: &[Piece]) -> u32 {
        let board = &self.level.board;
        let cells = pieces.iter().flat_map(Piece::cells);
        let walls: u32 = cells.clone().map(|cell| walls_around(board, cell)).sum();
        let mirrored = |symmetry: &Symmetry| {
            let images = cells.clone().map(|cell| symmetry.cell(board, cell));
            images.filter(|&image| cells.clone().any(|cell| cell == image)).count() as u32
        };
        let mirrored = Symmetry::ALL[1..4].iter().map(mirrored).max().unwrap_or(0);

        // A lone piece has only the plates to be far from.
        let plates = self.level.plates.iter().map(|plate| plate.at).filter(|_| pieces.len() == 1);
        let spots = pieces.iter().map(Piece::anchor).chain(plates);
        let distances = spots.clone().flat_map(|a| spots.clone().map(move |b| a.distance(b)));
        let (pairs, sum) =
            distances.filter(|&it| it > 0).fold((0, 0), |(n, sum), it| (n + 1, sum + it));
        let farthest = self.corners[0].distance(self.corners[1]);
        PER_WALL * walls + PER_MIRRORED * mirrored + SPREAD * sum / (pairs * farthest).max(1)
    }
}
