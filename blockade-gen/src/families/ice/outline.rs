//! The rules that a board's walls keep while it evolves, so that it still looks drawn.

use blockade_engine::grid::{Board, Cell, Dir, Symmetry};
use blockade_engine::internal::CompactSort;

use super::drawing::{draw, set_walls};
use super::style::{Stage, Style};
use crate::model::{Random, Shape, Size};

/// The symmetries that boards are drawn with, by weight. Left to right is the one that people see
/// first. Each list is a whole group less the identity, so a cell's images are all that it maps to.
const GROUPS: [(u32, &[Symmetry]); 5] = [
    (10, &[Symmetry::MIRROR_X]),
    (4, &[Symmetry::MIRROR_Y]),
    (6, &[Symmetry::HALF_TURN]),
    (3, &[Symmetry::MIRROR_X, Symmetry::MIRROR_Y, Symmetry::HALF_TURN]),
    (3, &[Symmetry::TRANSPOSE]),
];
/// How often a board with no symmetry is a symmetric one with that broken once, on purpose.
const BROKEN_ONCE_PERCENT: u32 = 60;
/// The drawings, or changes to a wall, that are tried before giving up. Most break some rule, and
/// a try costs far less than a search.
const TRIES: u32 = 12;
/// A drawing is near enough to the floor wanted if it is off by one cell in this many.
const FLOOR_PER_MISS: u32 = 8;
/// How often a change to the walls also takes back an earlier one, and how often it moves a wall.
const TAKE_BACK_PERCENT: u32 = 25;
const MOVE_PERCENT: u32 = 30;

/// A board as it was first drawn, and what the climb may do to it.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    drawn: Board,
    /// A wall comes and goes together with its images under these.
    pub symmetries: &'static [Symmetry],
    limits: Limits,
    stage: Stage,
}

/// How far a board may stray.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The shape that it must keep, if any.
    pub shape: Option<Shape>,
    /// The most cells, not counting their images, in which it may differ from the drawing.
    pub most_changes: u32,
    pub most_floor: u32,
}

impl Limits {
    const NONE: Self = Self { shape: None, most_changes: u32::MAX, most_floor: u32::MAX };
}

impl Outline {
    /// An outline in `style` and its board: of several drawings the size of `open`, the one whose
    /// floor is nearest to `floor` cells.
    pub fn draw(
        open: Board,
        floor: u32,
        style: &Style,
        limits: Limits,
        random: &mut Random,
    ) -> Option<(Self, Board)> {
        let is_square = open.width() == open.height();
        let groups = GROUPS.map(|(weight, group)| {
            (if is_square || group != [Symmetry::TRANSPOSE] { weight } else { 0 }, group)
        });
        let mut best: Option<(u32, Self, Board)> = None;
        for _ in 0..TRIES {
            let group = random.weighted(&groups)?;
            let is_mirrored = style.symmetric || random.chance(BROKEN_ONCE_PERCENT);
            let drawn = draw(style.shape, open, if is_mirrored { group } else { &[] }, random);
            let outline = Self {
                drawn,
                symmetries: if style.symmetric { group } else { &[] },
                limits,
                stage: style.stage,
            };
            let miss = floor.abs_diff(drawn.floor_count() as u32);
            if best.as_ref().is_some_and(|best| best.0 <= miss) || !is_playable(&drawn) {
                continue;
            }
            let board = Some(drawn).filter(|it| outline.allows(it));
            if let Some(board) = board.or_else(|| outline.changed(&drawn, &drawn, random)) {
                best = Some((miss, outline, board));
                // Near enough: looking on would only make boards of one size alike.
                if miss * FLOOR_PER_MISS <= floor {
                    break;
                }
            }
        }
        best.map(|(_, outline, board)| (outline, board))
    }

    /// An outline with no shape or symmetry, and a board with walls scattered down to `floor` cells.
    pub fn scattered(
        open: Board,
        floor: u32,
        style: &Style,
        random: &mut Random,
    ) -> Option<(Self, Board)> {
        let outline =
            Self { drawn: open, symmetries: &[], limits: Limits::NONE, stage: style.stage };
        let mut board = open;
        for _ in floor..open.area() as u32 {
            board = outline.changed(&board, &board, random)?;
        }
        Some((outline, board))
    }

    /// The outline of a designer's board, whose walls never change.
    pub fn fixed(board: Board, style: &Style, random: &mut Random) -> Self {
        let is_kept = |group: &&[Symmetry]| {
            style.stage < Stage::AnyStyle
                && group.iter().all(|&it| Symmetry::of(&board).any(|own| own == it))
        };
        let symmetries = random.choose(GROUPS.iter().map(|it| it.1).filter(is_kept));
        let symmetries = symmetries.unwrap_or_default();
        let limits = Limits { most_changes: 0, ..Limits::NONE };
        Self { drawn: board, symmetries, limits, stage: style.stage }
    }

    /// `board` with one small change to its walls. Of its floor, only that of `free` is walled up.
    pub fn changed(&self, board: &Board, free: &Board, random: &mut Random) -> Option<Board> {
        let is_spent = self.changes(board) >= self.limits.most_changes;
        (0..TRIES).find_map(|_| {
            let mut changed = *board;
            let mut toggle = |cell| {
                set_walls(&mut changed, self.symmetries, cell, board.is_floor(cell));
            };
            let cell = any_cell(board, random);
            toggle(cell);
            let beside = cell.step(Dir::ALL[random.below(4)]);
            if is_spent || self.is_drawn() && random.chance(TAKE_BACK_PERCENT) {
                random.choose(self.changed_cells(board)).map(toggle);
            } else if board.contains(beside)
                && board.is_floor(beside) != board.is_floor(cell)
                && random.chance(MOVE_PERCENT)
            {
                toggle(beside);
            }
            let rows = board.floor_rows().iter().zip(changed.floor_rows()).zip(free.floor_rows());
            let buries = rows.into_iter().any(|((was, is), free)| was & !is & !free != 0);
            let is_small = self.changes(&changed) <= self.limits.most_changes;
            (changed != *board && !buries && is_small && self.allows(&changed)).then_some(changed)
        })
    }

    /// `board` with `cells` and their images made wall or floor, unless that spoils it.
    pub fn with_walls(&self, board: &Board, cells: &[Cell], wall: bool) -> Option<Board> {
        let mut changed = *board;
        cells.iter().for_each(|&cell| set_walls(&mut changed, self.symmetries, cell, wall));
        // A board of no shape is the better for losing spare floor, whatever corners that leaves.
        let is_fine = if self.is_drawn() { self.allows(&changed) } else { is_playable(&changed) };
        (is_fine && changed != *board).then_some(changed)
    }

    /// Whether the board is to stay near its drawing.
    pub fn is_drawn(&self) -> bool {
        self.limits.shape.is_some()
    }

    /// The cells in which `board` differs from the drawing.
    pub fn changed_cells(&self, board: &Board) -> impl Iterator<Item = Cell> + Clone {
        board.cells().filter(|&cell| board.is_floor(cell) != self.drawn.is_floor(cell))
    }

    /// `cell` and its images, each once.
    pub fn images(&self, cell: Cell) -> Vec<Cell> {
        let images = self.symmetries.iter().map(|symmetry| symmetry.cell(&self.drawn, cell));
        let mut cells: Vec<_> = images.chain([cell]).collect();
        cells.short_sort();
        cells.dedup();
        cells
    }

    /// How many those are, not counting their images.
    pub fn changes(&self, board: &Board) -> u32 {
        let rows = board.floor_rows().iter().zip(self.drawn.floor_rows());
        let cells: u32 = rows.map(|(now, then)| (now ^ then).count_ones()).sum();
        cells.div_ceil(1 + self.symmetries.len() as u32)
    }

    fn allows(&self, board: &Board) -> bool {
        // Plates keep only the outline's symmetries, and would look astray beside any other.
        let is_as_styled = || {
            !has_walls_touching_at_a_corner(board)
                && (!self.symmetries.is_empty() || Symmetry::of(board).next().is_none())
        };
        (self.stage == Stage::Free || is_as_styled())
            && board.floor_count() as u32 <= self.limits.most_floor
            && is_playable(board)
            && self.limits.shape.is_none_or(|shape| Shape::of(board) == shape)
    }
}

/// Whether `shape` can be drawn at `size`, by trying. The tries are the same for every seed.
pub fn fits(shape: Shape, size: Size) -> bool {
    let random = &mut Random::new(&["shape"], &[]);
    let mut is_drawn = |open, group| {
        let drawn = draw(shape, open, group, random);
        is_playable(&drawn) && Shape::of(&drawn) == shape
    };
    let groups = [&[][..], GROUPS[0].1, GROUPS[1].1].into_iter().cycle();
    size.open_board()
        .is_ok_and(|open| groups.take(TRIES.pow(3) as usize).any(|it| is_drawn(open, it)))
}

/// Whether the floor is connected and reaches all four sides.
fn is_playable(board: &Board) -> bool {
    let rows = board.floor_rows();
    let columns = rows.iter().fold(0, |columns, row| columns | row);
    !rows.contains(&0) && columns.count_ones() == u32::from(board.width()) && board.is_connected()
}

/// Whether some 2×2 square is a chequer, which is the plainest mark of scattered walls.
///
/// `row ^ row >> 1` has a bit where a cell differs from the next. In a chequer it does so in both
/// rows, and the rows differ there too: for `01` over `10`, all three have their low bit set.
fn has_walls_touching_at_a_corner(board: &Board) -> bool {
    board.floor_rows().windows(2).any(|rows| {
        let (above, below) = (rows[0], rows[1]);
        (above ^ above >> 1) & (below ^ below >> 1) & (above ^ below) != 0
    })
}

pub fn any_cell(board: &Board, random: &mut Random) -> Cell {
    let (index, width) = (random.below(board.area()), usize::from(board.width()));
    Cell::new((index % width) as u8, (index / width) as u8)
}

/// The sides of `cell` that are not floor: 0 in the open, 2 in a corner or a lane, 3 in an alcove.
pub fn walls_around(board: &Board, cell: Cell) -> u32 {
    cell.neighbors().into_iter().filter(|&it| !board.is_floor(it)).count() as u32
}
