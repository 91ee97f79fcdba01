//! Boards that look drawn: shaped outlines, and walls that keep a symmetry.

use blockade_engine::grid::{Board, Cell, Symmetry};

use crate::model::{Random, Size};

/// The least floor that a board keeps unless it is drawn with little, in hundredths of its area.
/// With less it would be a maze.
const LEAST_FLOOR: u32 = 52;

/// The rules that a board's walls keep while it evolves.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// The cells that may be floor.
    frame: Board,
    /// A wall comes and goes together with its images under these.
    symmetries: &'static [Symmetry],
    /// In hundredths of the area.
    least_floor: u32,
}

const FREE: &[Symmetry] = &[];
const FOURFOLD: &[Symmetry] = &[Symmetry::MIRROR_X, Symmetry::MIRROR_Y, Symmetry::HALF_TURN];

impl Outline {
    /// A random outline, and a board inside it with about `floor` hundredths of floor. `symmetric` is
    /// the chance in a hundred that its inner walls keep a symmetry too.
    pub fn draw(
        size: Size,
        floor: u32,
        symmetric: u32,
        random: &mut Random,
    ) -> Option<(Self, Board)> {
        let open = size.open_board().ok()?;
        let groups =
            [(4, &FOURFOLD[..1]), (2, &FOURFOLD[1..2]), (3, &FOURFOLD[2..]), (2, FOURFOLD)];
        let least_floor = LEAST_FLOOR.min(floor.saturating_sub(6));
        let mut outline = Self { frame: open, symmetries: random.weighted(&groups)?, least_floor };
        let mut board = open;
        if size.width.min(size.height) >= 4 {
            for _ in 0..random.weighted(&[(2, 0), (5, 1), (3, 2)])? {
                board = outline.with_walls(&board, edge_cut(&open, random), true).unwrap_or(board);
            }
        }
        outline.frame = board;
        if !random.chance(symmetric) {
            outline.symmetries = FREE;
        }
        for _ in 0..open.area() {
            if board.floor_count() * 100 <= open.area() * floor as usize {
                break;
            }
            board = outline.with_walls(&board, [any_cell(&open, random)], true).unwrap_or(board);
        }
        Some((outline, board))
    }

    /// An outline that allows any single wall to change.
    pub const fn free(frame: Board) -> Self {
        Self { frame, symmetries: FREE, least_floor: 0 }
    }

    /// `board` with `cells` and their images made wall or floor, unless that spoils it.
    pub fn with_walls(
        &self,
        board: &Board,
        cells: impl IntoIterator<Item = Cell>,
        wall: bool,
    ) -> Option<Board> {
        let mut changed = *board;
        for cell in cells.into_iter().filter(|&cell| self.frame.is_floor(cell)) {
            changed.set_wall(cell, wall);
            self.symmetries.iter().for_each(|it| changed.set_wall(it.cell(board, cell), wall));
        }
        (changed != *board && is_playable(&changed, self.least_floor)).then_some(changed)
    }
}

/// Whether the floor is connected, reaches all four sides and is not too scarce.
fn is_playable(board: &Board, least_floor: u32) -> bool {
    let rows = board.floor_rows();
    let columns = rows.iter().fold(0, |columns, row| columns | row);
    !rows.contains(&0)
        && columns.count_ones() == u32::from(board.width())
        && board.floor_count() * 100 >= board.area() * least_floor as usize
        && board.is_connected()
}

pub fn any_cell(board: &Board, random: &mut Random) -> Cell {
    let index = random.below(board.area());
    Cell::new(
        (index % usize::from(board.width())) as u8,
        (index / usize::from(board.width())) as u8,
    )
}

/// Cells to cut from the edge: a rounded or a square corner, or a notch in the middle of a side.
fn edge_cut(board: &Board, random: &mut Random) -> Vec<Cell> {
    let (width, height) = (board.width(), board.height());
    let (style, side) = (random.below(5), Symmetry::ALL[random.below(4)]);
    let mut reach = |side: u8| random.within(1..=u32::from(side + 1) / 3) as u8;
    let (across, down) = (reach(width), reach(height));
    let is_central = |at: u8, side: u8, reach: u8| (2 * at + 1).abs_diff(side) <= reach;
    let is_cut = |&Cell { x, y }: &Cell| match style {
        0 | 1 => x + y < across.max(down),
        2 => x < across && y < down,
        3 => is_central(x, width, across) && y < down.div_ceil(2),
        _ => is_central(y, height, down) && x < across.div_ceil(2),
    };
    board.cells().filter(is_cut).map(|cell| side.cell(board, cell)).collect()
}
