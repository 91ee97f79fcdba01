//! A section's options, checked.

use blockade_engine::grid::{Board, Cell, Symmetry};
use blockade_engine::internal::CompactSort;

use super::Traffic;
use crate::model::family::{Family, Goal};
use crate::model::{Field, RecipeError, Section, Size, Span};

/// The most columns or rows of a generated board.
const MAX_SIDE: u32 = 8;
const USUAL_SIZE: Size = Size::new(6, 6);
pub(super) const USUAL_CELLS: u64 = 6 * 6;
pub(super) const USUAL_LENGTHS: [u8; 2] = [2, 3];
/// The most cells of a lesson's board: few enough to take in at a glance.
const LESSON_CELLS: u8 = 25;

/// What every level of a section has in common. Levels are made with the exit on the right.
#[derive(Clone, Debug)]
pub(super) struct Options {
    /// The board before any walls are added.
    pub board: Board,
    /// Whether a designer drew it, so that its walls stay as they are.
    pub drawn: bool,
    /// What turns a finished level back, if the board had no room for an exit on its right.
    pub turn_back: Symmetry,
    /// The rows that the player's car may be in.
    pub rows: Vec<u8>,
    pub player_length: u8,
    pub lengths: Vec<u8>,
    pub cars: Span,
    /// The fewest moves of a level. One is no puzzle, so it has to be asked for or be all that fits.
    pub shortest: u32,
    /// What takes their place in a lesson.
    lesson: Option<Box<Self>>,
}

impl Options {
    pub fn new(section: &Section) -> Result<Self, RecipeError> {
        let size = section.settled_size(Traffic::NAME, MAX_SIDE)?.unwrap_or(USUAL_SIZE);
        let board = section.board.unwrap_or(size.open_board()?);
        let lengths = lengths(section, &board)?;
        let player_length = lengths.iter().copied().min_by_key(|n| (n.abs_diff(2), *n == 1));
        let player_length = player_length.unwrap_or(2);
        let cars = section.pieces.unwrap_or((1..).into());
        // One cell at least stays free, or nothing could move.
        let spare = board.floor_count().saturating_sub(usize::from(player_length) + 1);
        let most = 1 + spare as u32 / u32::from(lengths[0]);
        if cars.min > most {
            let limit = format!("this board has room for {most} cars at most");
            return Err(RecipeError::Limit { field: Field::Pieces, limit });
        }
        let turned = [Symmetry::IDENTITY, Symmetry::MIRROR_X, Symmetry::TRANSPOSE];
        let options = turned.into_iter().chain(Symmetry::ALL).find_map(|symmetry| {
            let board = symmetry.board(&board);
            let rows = player_rows(&board, player_length);
            (!rows.is_empty()).then(|| Self {
                board,
                drawn: section.board.is_some(),
                turn_back: symmetry.inverse(),
                rows,
                player_length,
                lengths: lengths.clone(),
                cars,
                lesson: None,
                shortest: 1 + u32::from(
                    section.moves.is_none() && board.width().min(board.height()) > 3,
                ),
            })
        });
        let options = options.map(|it| Self { lesson: it.for_lesson().map(Box::new), ..it });
        options.ok_or_else(|| {
            RecipeError::conflict(Field::Board, format!(
                "the board has no room for an exit: the player's car needs {} cells of floor in a \
                 line that ends at the board's edge",
                player_length + 1
            ))
        })
    }

    /// The options for one level.
    pub fn toward(&self, goal: &Goal) -> &Self {
        self.lesson.as_deref().filter(|_| goal.lesson.is_some()).unwrap_or(self)
    }

    /// A small board with as many cars as it takes. A designer's own board is never replaced.
    fn for_lesson(&self) -> Option<Self> {
        let any_cars = Self { cars: (1..).into(), ..self.clone() };
        let (width, height) = (self.board.width(), self.board.height());
        let height = height.min(LESSON_CELLS / width.min(LESSON_CELLS.isqrt()));
        let width = width.min(LESSON_CELLS / height);
        if self.drawn || self.player_length >= width {
            return Some(any_cars);
        }
        let lengths = self.lengths.iter().copied().filter(|&it| it < width.max(height)).collect();
        // The shortest car must fit below the player's row.
        let row = ((height - 1) / 2).min((height - 1).saturating_sub(self.lengths[0]));
        let board = Board::open(width.into(), height.into()).ok()?;
        Some(Self { board, rows: vec![row], lengths, ..any_cars })
    }
}

/// The lengths that cars may have, rising.
fn lengths(section: &Section, board: &Board) -> Result<Vec<u8>, RecipeError> {
    let longest = board.width().max(board.height());
    if section.car_lengths.contains(&0) {
        return Err(RecipeError::Zero(Field::CarLengths));
    }
    if let Some(length) = section.car_lengths.iter().find(|&&length| length >= longest) {
        let limit = format!("a car of length {length} could not move on this board");
        return Err(RecipeError::Limit { field: Field::CarLengths, limit });
    }
    let mut lengths = section.car_lengths.clone();
    if lengths.is_empty() {
        lengths.extend(USUAL_LENGTHS);
    }
    lengths.short_sort();
    lengths.dedup();
    Ok(lengths)
}

/// On an open board, the row just above the middle, as in Rush Hour. Among walls, the rows with the
/// longest clear run to the right edge.
fn player_rows(board: &Board, length: u8) -> Vec<u8> {
    let run = |y| {
        let cells = (0..board.width()).rev().map(|x| Cell::new(x, y));
        cells.take_while(|&cell| board.is_floor(cell)).count()
    };
    let longest = (0..board.height()).map(run).max().filter(|&run| run > length.into());
    let mut rows: Vec<_> = (0..board.height()).filter(|&y| Some(run(y)) == longest).collect();
    if board.walls().next().is_none() {
        rows.retain(|&y| y == (board.height() - 1) / 2);
    }
    rows
}
