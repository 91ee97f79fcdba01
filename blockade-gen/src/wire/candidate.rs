//! Levels in the making: proposing, changing and judging them.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::wire::{Level, Solver};

use super::force::Forcing;
use super::layout::Layout;
use super::lessons::least_parts;
use super::options::{MAX_SIDE, least_cells};
use super::router::Prices;
use super::{Wire, circuit};
use crate::family::{Evaluation, Goal, Trial};
use crate::{Mechanic, Mechanics, Random};

/// The most work for the searches of one candidate. Dearer ones are seldom worth having.
const CANDIDATE_WORK: u64 = 1_000_000;
/// What laying a circuit costs for each cell of the board.
const LAYING_WORK: u64 = 16;
/// The fitness that each obstacle too many costs.
const WALL_COST: i32 = 30;
/// The obstacles too many past which they are no longer counted.
const MOST_EXCESS: usize = 6;

/// What a straight and a curve may cost. Lopsided prices make wires that go a long way to save one
/// kind of part, and so leave shorter ways that the stock cannot build.
const PRICES: [(u16, u16); 5] = [(1, 9), (1, 6), (1, 4), (5, 1), (9, 1)];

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
        let moves = random.within(goal.moves.min..=longest).min(self.floor());
        let mechanics = self.mechanics_for(goal, moves, random);
        let fixed = match mechanics.has(Mechanic::Fixed) {
            true => random.within(1..=1 + moves / if self.drawn { 3 } else { 7 }),
            false => 0,
        };
        let parts = moves + fixed;
        let board =
            self.board.or_else(|| usual_board(parts + least_cells(mechanics) / 2, random))?;
        // A taut wire is seldom longer than the way from one corner to the other.
        let reach = u32::from(board.width() + board.height());
        let spans = (parts * 100).div_ceil(reach * random.within(7..=12));
        let spans = if goal.lesson.is_some() || parts < 8 { 0 } else { spans };
        let circuit = circuit::design(mechanics, moves, spans, random)?;

        let mut obstacles = board;
        if !self.drawn {
            for _ in 0..board.area() as u32 * random.within(15..=38) / 100 {
                let [x, y] =
                    [board.width(), board.height()].map(|it| random.below(it.into()) as u8);
                obstacles.set_wall(Cell::new(x, y), true);
            }
        }
        let &(straight, curve) = random.pick(&PRICES)?;
        let layout = Layout::new(circuit, obstacles, Prices { straight, curve });
        let most_walls = if self.drawn { 0 } else { 2 + parts as usize * 42 / 100 };
        // A cramped board may have no room for a false trail.
        let cramped =
            self.drawn || board.width().min(board.height()) < 4 || self.floor() < 2 * parts;
        let plain = goal.lesson.is_some() || cramped && random.chance(10);
        let least_wrong = if plain { 0 } else { u64::from(moves.saturating_sub(4)).pow(2) / 7 };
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
            more.filter(|_| random.chance(40)).unwrap_or(with)
        })
    }

    pub(super) fn judge(
        &self,
        candidate: &Candidate,
        trial: Trial<'_, ()>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, bar, random, budget, .. } = trial;
        let Candidate { ref layout, fixed, most_walls, least_wrong, .. } = *candidate;
        let size = [layout.obstacles.width(), layout.obstacles.height()].map(usize::from);
        budget.spend(LAYING_WORK * layout.obstacles.area() as u64).ok()?;
        let moves = layout.size().checked_sub(fixed)?;
        let unfinished = |fitness| Some(Evaluation { fitness, moves, puzzle: None });
        let fitness = |walls: usize| -WALL_COST * walls.saturating_sub(most_walls) as i32;
        let too_many = most_walls + MOST_EXCESS;
        if !goal.moves.contains(moves) {
            return unfinished(fitness(too_many) - 100 * goal.moves.gap(moves).min(1000) as i32);
        }
        let board = self.board.or_else(|| Board::open(size[0], size[1]).ok())?;
        budget.portion(CANDIDATE_WORK, |budget| {
            let mut forcing = Forcing::new(layout.level(board), random, budget);
            // Wires that could be much shorter leave the search too many ways to try.
            let junctions = layout.junctions();
            if junctions > 0 && forcing.slack()? > (3 + moves / (2 + 2 * junctions)) as usize {
                return unfinished(fitness(too_many));
            }
            (0..fixed).try_for_each(|_| forcing.fix_part())?;
            let tolerated = (most_walls..too_many).rfind(|&walls| fitness(walls) >= bar);
            // Clearing takes back about a quarter of the obstacles.
            let most = tolerated.unwrap_or(most_walls) + most_walls / 4;
            forcing.block_rivals(&layout.obstacles, most)?;
            if forcing.walls() <= most_walls + most_walls / 4 {
                forcing.clear_idle_walls()?;
            }
            if forcing.walls() > most_walls {
                return unfinished(fitness(forcing.walls().min(too_many)));
            }
            let level = forcing.level()?;
            let trials =
                Solver::new(&level, budget).ok()?.trials(moves as usize, 16 * (least_wrong + 64));
            if trials.finished && trials.tried < u64::from(moves + fixed) + least_wrong {
                return unfinished(-WALL_COST);
            }
            Some(Evaluation { fitness: 0, moves, puzzle: Some(level) })
        })
    }
}

impl Candidate {
    /// The same with a part of its circuit laid anew.
    pub(super) fn relaid(&self, goal: &Goal, random: &mut Random) -> Option<Self> {
        let mut layout = self.layout.clone();
        layout.lift(random);
        let moves =
            goal.moves.nearest(self.moves + random.within(0..=2) - 1).min(MAX_SIDE * MAX_SIDE);
        Some(Self { layout: layout.finish(moves + self.fixed, random)?, moves, ..*self })
    }
}

/// An open board, about as wide as high, with room to go wrong around `cells` cells of circuit.
fn usual_board(cells: u32, random: &mut Random) -> Option<Board> {
    let area = 8 + cells * random.within(19..=24) / 10;
    let height = area.isqrt().min(MAX_SIDE);
    Board::open(area.div_ceil(height).min(MAX_SIDE) as usize, height as usize).ok()
}
