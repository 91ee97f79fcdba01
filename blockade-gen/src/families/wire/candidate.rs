//! Levels in the making: proposing, changing and judging them.

use std::ops::RangeInclusive;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::search::Budget;
use blockade_engine::wire::{Draft, Level, Solver};

use super::force::Forcing;
use super::layout::Layout;
use super::lessons::{LESSON_CELLS, LESSON_MOVES, least_parts};
use super::options::{MAX_SIDE, least_cells};
use super::router::Prices;
use super::{Wire, circuit, links};
use crate::model::family::{Evaluation, Goal, Trial};
use crate::model::{Mechanic, Mechanics, Random, Span};

/// The most work for the searches of one candidate. Dearer ones are seldom worth having.
const CANDIDATE_WORK: u64 = 1_000_000;
/// What laying a circuit costs for each cell of the board.
const LAYING_WORK: u64 = 16;
/// What a straight and a curve may cost. Lopsided prices make wires that go a long way to save one
/// kind of part, and so leave shorter ways that the stock cannot build.
const PRICES: [(u16, u16); 5] = [(1, 9), (1, 6), (1, 4), (5, 1), (9, 1)];
/// How often a goal that would all but fill the board is tried at a shorter length.
const SHORTER_TRY_PERCENT: u32 = 25;
/// How often each mechanic that is merely allowed gets in, so that levels differ in what they have.
const EXTRA_PERCENT: u32 = 40;
/// At most one part in this many is fixed: on a free board, and on a drawn one, where fixed parts
/// must do the work of obstacles.
const PARTS_PER_FIXED: [u32; 2] = [7, 3];
/// How long one link is, in tenths of the way from corner to corner.
const WIRE_TENTHS: RangeInclusive<u32> = 7..=12;
const DRAWN_WIRE_TENTHS: RangeInclusive<u32> = 4..=9;
/// With fewer parts, a second link would leave both too short to think about.
const LEAST_FOR_TWO_LINKS: u32 = 8;
/// A longer wire is seldom the only way, however it is laid.
const LONGEST_LONE_LINK: u32 = 14;
/// How much of the board is obstacle while wires are laid. Junctions need room to spread out.
const LINK_OBSTACLE_PERCENT: RangeInclusive<u32> = 22..=42;
const JUNCTION_OBSTACLE_PERCENT: RangeInclusive<u32> = 12..=34;
/// How often a level on a cramped board may be obvious, in case nothing better fits.
const OBVIOUS_PERCENT: u32 = 10;
/// Before it is cut, a board has this many tenths of a cell for each cell of circuit, and `SPARE_CELLS` more.
const ROOM_TENTHS: RangeInclusive<u32> = 16..=20;
const SPARE_CELLS: u32 = 8;
/// How much of a board that is cut to fit the circuit must cover.
const LEAST_FILL_PERCENT: usize = 50;
/// A board of this many cells does not look empty, whatever is on it.
const SMALL_BOARD: usize = 12;
/// The straights, and the curves, that a detour takes.
const SPARE_WIRE: u32 = 4;
/// Two links of fewer parts in all never both have another route.
const LEAST_FOR_CURRENTS: u32 = 5;
/// On a board that cannot be cut, what counts against a wire for each row or column that the circuit
/// leaves empty. It is a little less than being one part off, so that the length still comes first.
const PER_EMPTY_LINE: u32 = 40;

/// A level in the making.
#[derive(Clone, Debug)]
pub struct Candidate {
    layout: Layout,
    /// The board that the options settle. Otherwise it is cut to fit the circuit.
    board: Option<Board>,
    /// The parts that the player is to place, and the further ones to fix.
    moves: u32,
    fixed: u32,
    /// The most obstacles that may be added.
    most_walls: usize,
    /// The fewest wrong parts that a simulated player must try.
    least_wrong: u64,
}

impl Wire {
    pub(super) fn fresh(&self, goal: &Goal, random: &mut Random) -> Option<Candidate> {
        let wanted = lengths(goal);
        let longest = wanted.max.min(wanted.min.saturating_mul(3) / 2).min(self.floor());
        // Where the goal would all but fill the board, shorter tries show how near it can be come.
        let roomy = self.floor() * 2 / 3;
        let lengths = match wanted.min > roomy && random.chance(SHORTER_TRY_PERCENT) {
            true => roomy / 2..=roomy,
            false => wanted.min..=longest,
        };
        let moves = random.within(lengths).min(self.floor()).max(1);
        let mechanics = self.mechanics_for(goal, moves, random);
        let fixed = match mechanics.has(Mechanic::Fixed) {
            true => random.within(1..=1 + moves / PARTS_PER_FIXED[usize::from(self.drawn)]),
            false => 0,
        };
        let parts = moves + fixed;
        let is_too_large = |board: &Board| goal.lesson.is_some() && board.area() > LESSON_CELLS;
        let settled = self.board.filter(|board| self.drawn || !is_too_large(board));
        let board = match settled {
            Some(board) => board,
            None if goal.lesson.is_some() => self.lesson_board()?,
            None => usual_board(parts + least_cells(mechanics) / 2, random)?,
        };
        // A taut wire is seldom longer than the way from one corner to the other, and is shorter
        // where no obstacle can be put in its way. Further links make up the length.
        let reach = u32::from(board.width() + board.height());
        let tenths = random.within(if self.drawn { DRAWN_WIRE_TENTHS } else { WIRE_TENTHS });
        let spans = (parts * 100).div_ceil(reach * tenths);
        let is_short =
            parts < LEAST_FOR_TWO_LINKS || !self.drawn && parts <= reach.min(LONGEST_LONE_LINK);
        let spans = if goal.taught().is_some() || is_short { 0 } else { spans };
        let circuit = circuit::design(mechanics, moves, spans, random)?;

        let mut obstacles = board;
        if !self.drawn {
            let only_links = circuit.node_weights().all(|node| node.is_terminal());
            let percent =
                if only_links { LINK_OBSTACLE_PERCENT } else { JUNCTION_OBSTACLE_PERCENT };
            let area = board.area() as u32;
            // On a crowded board they would leave no room for the circuit.
            let room = area.saturating_sub(parts + circuit.node_count() as u32).pow(2) / area;
            for _ in 0..room.min(area * random.within(percent) / 100) {
                let [x, y] =
                    [board.width(), board.height()].map(|it| random.below(it.into()) as u8);
                obstacles.set_wall(Cell::new(x, y), true);
            }
        }
        let &(straight, curve) = random.pick(&PRICES)?;
        let spread = if settled.is_some() { PER_EMPTY_LINE } else { 0 };
        let layout = Layout::new(circuit, obstacles, Prices { straight, curve }, spread);
        let most_walls = if self.drawn { 0 } else { 2 + parts as usize / 2 };
        // A cramped board may have no room for a false trail.
        let cramped =
            self.drawn || board.width().min(board.height()) < 4 || self.floor() < 2 * parts;
        let obvious = goal.taught().is_some() || cramped && random.chance(OBVIOUS_PERCENT);
        let least_wrong = if obvious { 0 } else { least_wrong_tries(moves) };
        Some(Candidate {
            layout: layout.finish(parts, random)?,
            board: settled,
            moves,
            fixed,
            most_walls,
            least_wrong,
        })
    }

    /// The squarest board for a lesson that is no wider or higher than the section's.
    fn lesson_board(&self) -> Option<Board> {
        let side =
            |of: fn(&Board) -> u8| self.board.as_ref().map_or(LESSON_CELLS, |it| of(it).into());
        let height =
            side(Board::height).min(LESSON_CELLS / side(Board::width).min(LESSON_CELLS.isqrt()));
        Board::open(side(Board::width).min(LESSON_CELLS / height), height).ok()
    }

    /// The goal's mechanics, and such extras as `moves` parts leave room for.
    fn mechanics_for(&self, goal: &Goal, moves: u32, random: &mut Random) -> Mechanics {
        let mut extras: Vec<_> = goal.extras.iter().collect();
        random.shuffle(&mut extras);
        extras.into_iter().fold(goal.with, |with, extra| {
            let more = self.with_needs(with | extra, goal.with | goal.extras).ok();
            let more = more.filter(|&more| 2 * least_parts(more) <= moves);
            more.filter(|_| random.chance(EXTRA_PERCENT)).unwrap_or(with)
        })
    }
}

impl Candidate {
    pub(super) fn judge(&self, trial: Trial<'_, ()>) -> Option<Evaluation<Level>> {
        let Trial { goal, random, budget, .. } = trial;
        budget.spend(LAYING_WORK * self.layout.obstacles.area() as u64).ok()?;
        let moves = self.layout.size().checked_sub(self.fixed)?;
        let gap = lengths(goal).gap(moves);
        let finish = |budget: &mut _| self.level(moves, random, budget);
        let puzzle = (gap == 0).then(|| budget.portion(CANDIDATE_WORK, finish)).flatten();
        Some(Evaluation { fitness: -100 * gap.min(1000) as i32, moves, puzzle })
    }

    /// The tight level of this layout, if it fills its board and takes few obstacles and some thought.
    fn level(&self, moves: u32, random: &mut Random, budget: &mut Budget) -> Option<Level> {
        let Self { fixed, most_walls, least_wrong, .. } = *self;
        let (layout, board) = match self.board {
            Some(board) => (self.layout.clone(), board),
            None => {
                let layout = self.layout.cropped()?;
                let board = fitted_board(&layout)?;
                (layout, board)
            }
        };
        let mut forcing = Forcing::new(layout.level(board), random, budget);
        // Junctions whose wires could be much shorter leave the search too many ways to try.
        let most_excess = 3 + moves / (2 + 2 * layout.junctions()) + 4 * layout.links();
        if layout.junctions() > 0 && forcing.excess_parts()? > most_excess as usize {
            return None;
        }
        (0..fixed).try_for_each(|_| forcing.fix_part())?;
        // Clearing takes back up to about a fifth of the obstacles.
        forcing.block_rivals(&layout.obstacles, most_walls + most_walls / 4)?;
        forcing.clear_idle_walls()?;
        let (level, solution) = forcing.level(most_walls)?;
        let least_tried = u64::from(moves + fixed) + least_wrong;
        let trials =
            Solver::new(&level, budget).ok()?.trials(moves as usize, 16 * (least_tried + 64));
        let takes_thought = !trials.finished || trials.tried >= least_tried;
        let is_cut_too_far =
            takes_thought && least_wrong > 0 && self.board.is_none() && !has_room(&level, budget);
        (takes_thought && !is_cut_too_far && links::compete(&level, &solution, budget))
            .then_some(level)
    }

    /// The same with a part of its circuit laid anew.
    pub(super) fn relaid(&self, goal: &Goal, random: &mut Random) -> Option<Self> {
        let mut layout = self.layout.clone();
        layout.lift(random);
        let moves =
            lengths(goal).nearest(self.moves + random.within(0..=2) - 1).min(MAX_SIDE * MAX_SIDE);
        Some(Self { layout: layout.finish(moves + self.fixed, random)?, moves, ..*self })
    }
}

/// The wrong parts that a level of `moves` must lead a player to try: none up to 6 parts, 5 at 10
/// and 36 at 20, as false trails grow in both number and length.
fn least_wrong_tries(moves: u32) -> u64 {
    u64::from(moves.saturating_sub(4)).pow(2) / 7
}

/// The goal's lengths, or else the nearest that its mechanics, or a lesson, can have.
fn lengths(goal: &Goal) -> Span {
    let least = if goal.with.has(Mechanic::Currents) { LEAST_FOR_CURRENTS } else { 1 };
    let possible = Span::new(least, goal.lesson.map_or(u32::MAX, |_| LESSON_MOVES));
    Span::new(possible.nearest(goal.moves.min), possible.nearest(goal.moves.max))
}

/// Whether more wire would open a second route. If not, the board is a corridor that shows the way.
fn has_room(level: &Level, budget: &mut Budget) -> bool {
    let mut generous = Draft::clone(level);
    generous.inventory.straight += SPARE_WIRE;
    generous.inventory.curve += SPARE_WIRE;
    links::has_two_routes(generous, budget)
}

/// An open board of the layout's size, unless the circuit would leave most of it empty.
fn fitted_board(layout: &Layout) -> Option<Board> {
    let room = &layout.obstacles;
    let is_full = 100 * layout.cells().count() >= LEAST_FILL_PERCENT * room.area();
    let is_least = room.area() <= SMALL_BOARD;
    Board::open(room.width().into(), room.height().into()).ok().filter(|_| is_full || is_least)
}

/// An open board, about as wide as high, with room to go wrong around `cells` cells of circuit.
fn usual_board(cells: u32, random: &mut Random) -> Option<Board> {
    let area = SPARE_CELLS + cells * random.within(ROOM_TENTHS) / 10;
    let height = area.isqrt().min(MAX_SIDE);
    Board::open(area.div_ceil(height).min(MAX_SIDE) as usize, height as usize).ok()
}
