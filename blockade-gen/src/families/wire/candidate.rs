//! Levels in the making: proposing, changing and judging them.

use std::ops::RangeInclusive;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::search::Budget;
use blockade_engine::wire::{Level, Solver};

use super::force::Forcing;
use super::layout::Layout;
use super::lessons::least_parts;
use super::options::{MAX_SIDE, least_cells};
use super::router::Prices;
use super::{Wire, circuit};
use crate::model::family::{Evaluation, Goal, Trial};
use crate::model::{Mechanic, Mechanics, Random};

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
/// A board has this many tenths of a cell for each cell of circuit, and `SPARE_CELLS` more.
const ROOM_TENTHS: RangeInclusive<u32> = 19..=24;
const SPARE_CELLS: u32 = 8;

/// A level in the making.
#[derive(Clone, Debug)]
pub struct Candidate {
    layout: Layout,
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
        let longest = goal.moves.max.min(goal.moves.min.saturating_mul(3) / 2).min(self.floor());
        // Where the goal would all but fill the board, shorter tries show how near it can be come.
        let roomy = self.floor() * 2 / 3;
        let lengths = match goal.moves.min > roomy && random.chance(SHORTER_TRY_PERCENT) {
            true => roomy / 2..=roomy,
            false => goal.moves.min..=longest,
        };
        let moves = random.within(lengths).min(self.floor()).max(1);
        let mechanics = self.mechanics_for(goal, moves, random);
        let fixed = match mechanics.has(Mechanic::Fixed) {
            true => random.within(1..=1 + moves / PARTS_PER_FIXED[usize::from(self.drawn)]),
            false => 0,
        };
        let parts = moves + fixed;
        let board =
            self.board.or_else(|| usual_board(parts + least_cells(mechanics) / 2, random))?;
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
        let layout = Layout::new(circuit, obstacles, Prices { straight, curve });
        let most_walls = if self.drawn { 0 } else { 2 + parts as usize / 2 };
        // A cramped board may have no room for a false trail.
        let cramped =
            self.drawn || board.width().min(board.height()) < 4 || self.floor() < 2 * parts;
        let obvious = goal.taught().is_some() || cramped && random.chance(OBVIOUS_PERCENT);
        let least_wrong = if obvious { 0 } else { least_wrong_tries(moves) };
        Some(Candidate {
            layout: layout.finish(parts, random)?,
            moves,
            fixed,
            most_walls,
            least_wrong,
        })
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

    pub(super) fn judge(
        &self,
        candidate: &Candidate,
        trial: Trial<'_, ()>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, random, budget, .. } = trial;
        let obstacles = &candidate.layout.obstacles;
        budget.spend(LAYING_WORK * obstacles.area() as u64).ok()?;
        let moves = candidate.layout.size().checked_sub(candidate.fixed)?;
        let open = || Board::open(obstacles.width().into(), obstacles.height().into()).ok();
        let (board, gap) = (self.board.or_else(open)?, goal.moves.gap(moves));
        let finish = |budget: &mut _| candidate.level(board, moves, random, budget);
        let puzzle = (gap == 0).then(|| budget.portion(CANDIDATE_WORK, finish)).flatten();
        Some(Evaluation { fitness: -100 * gap.min(1000) as i32, moves, puzzle })
    }
}

impl Candidate {
    /// The tight level of this layout on `board`, if it takes few obstacles and some thought.
    fn level(
        &self,
        board: Board,
        moves: u32,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Level> {
        let Self { ref layout, fixed, most_walls, least_wrong, .. } = *self;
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
        let level = forcing.level(most_walls)?;
        let least_tried = u64::from(moves + fixed) + least_wrong;
        let trials =
            Solver::new(&level, budget).ok()?.trials(moves as usize, 16 * (least_tried + 64));
        (!trials.finished || trials.tried >= least_tried).then_some(level)
    }

    /// The same with a part of its circuit laid anew.
    pub(super) fn relaid(&self, goal: &Goal, random: &mut Random) -> Option<Self> {
        let mut layout = self.layout.clone();
        layout.lift(random);
        let moves =
            goal.moves.nearest(self.moves + random.within(0..=2) - 1).min(MAX_SIDE * MAX_SIDE);
        Some(Self { layout: layout.finish(moves + self.fixed, random)?, moves, ..*self })
    }
}

/// The wrong parts that a level of `moves` must lead a player to try: none up to 6 parts, 5 at 10
/// and 36 at 20, as false trails grow in both number and length.
fn least_wrong_tries(moves: u32) -> u64 {
    u64::from(moves.saturating_sub(4)).pow(2) / 7
}

/// An open board, about as wide as high, with room to go wrong around `cells` cells of circuit.
fn usual_board(cells: u32, random: &mut Random) -> Option<Board> {
    let area = SPARE_CELLS + cells * random.within(ROOM_TENTHS) / 10;
    let height = area.isqrt().min(MAX_SIDE);
    Board::open(area.div_ceil(height).min(MAX_SIDE) as usize, height as usize).ok()
}
