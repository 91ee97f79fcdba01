//! Bring your own puzzle: two traits give Sokoban search, difficulty targets, curation and packs.

use blockade_gen::difficulty::{self, Plain};
use blockade_gen::engine::grid::{Board, Cell, Dir, Symmetry};
use blockade_gen::engine::search::{self, Budget, Outcome, Puzzle, Table};
use blockade_gen::family::{Analysis, Evaluation, Family, Goal, Identity, Trial};
use blockade_gen::{
    Band, Entry, Fingerprint, Generator, PackLevel, Random, Recipe, RecipeError, Section, Size,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Warehouse {
    board: Board,
    keeper: Cell,
    /// Both are kept sorted, as crates are interchangeable.
    crates: [Cell; 2],
    goals: [Cell; 2],
}

impl Puzzle for Warehouse {
    type Position = (Cell, [Cell; 2]);
    type Move = Dir;

    fn start(&self) -> Self::Position {
        (self.keeper, self.crates)
    }

    fn is_won(&self, (_, crates): &Self::Position) -> bool {
        *crates == self.goals
    }

    fn moves(
        &self,
        &(keeper, crates): &Self::Position,
        mut visit: impl FnMut(Dir, Self::Position),
    ) {
        for dir in Dir::ALL {
            let next = keeper.step(dir);
            let crates = sorted(crates.map(|it| if it == next { it.step(dir) } else { it }));
            if crates[0] != crates[1]
                && crates.iter().chain([&next]).all(|&it| self.board.is_floor(it))
            {
                visit(dir, (next, crates));
            }
        }
    }
}

fn sorted([a, b]: [Cell; 2]) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}

/// Puts the keeper, the crates and the goals on five different floor cells.
fn furnish(board: Board, random: &mut Random) -> Option<Warehouse> {
    let mut floor: Vec<_> = board.floor().collect();
    random.shuffle(&mut floor);
    let &[keeper, a, b, c, d] = floor.first_chunk()?;
    Some(Warehouse { board, keeper, crates: sorted([a, b]), goals: sorted([c, d]) })
}

struct Sokoban {
    room: Board,
}

impl Family for Sokoban {
    const NAME: &'static str = "sokoban";

    type Puzzle = Warehouse;
    type Move = Dir;
    type Candidate = Warehouse;
    type Scratch = Table<(Cell, [Cell; 2])>;

    fn new(section: &Section) -> Result<Self, RecipeError> {
        Ok(Self { room: section.size.unwrap_or(Size::new(6, 5)).open_board()? })
    }

    fn propose(&self, _: &Goal, random: &mut Random) -> Option<Warehouse> {
        let mut board = self.room;
        self.room.cells().for_each(|cell| board.set_wall(cell, random.chance(20)));
        furnish(board, random).filter(|_| board.is_connected())
    }

    fn mutate(&self, from: &Warehouse, _: &Goal, random: &mut Random) -> Option<Warehouse> {
        let (mut board, cell) = (from.board, random.choose(from.board.cells())?);
        board.set_wall(cell, board.is_floor(cell));
        let is_used =
            from.keeper == cell || from.crates.contains(&cell) || from.goals.contains(&cell);
        (!is_used && board.is_connected()).then_some(Warehouse { board, ..*from })
    }

    /// The reverse search knows every position's distance, so move the start to the one wanted.
    fn evaluate(
        &self,
        it: &mut Warehouse,
        trial: Trial<'_, Self::Scratch>,
    ) -> Option<Evaluation<Warehouse>> {
        let Trial { goal, budget, scratch: table, .. } = trial;
        table.refill(it, [it.start()], budget).ok()?;
        let &node =
            table.winnable().iter().rfind(|&&node| table.distance(node) <= Some(goal.moves.max))?;
        let moves = table.distance(node)?;
        (it.keeper, it.crates) = table.positions()[node as usize];
        let short = goal.moves.gap(moves);
        Some(Evaluation {
            fitness: -100 * short as i32,
            moves,
            puzzle: (short == 0).then(|| it.clone()),
        })
    }

    fn solve(warehouse: &Warehouse, budget: &mut Budget) -> Outcome<Vec<Dir>> {
        search::solve(warehouse, budget)
    }

    fn analyze(warehouse: &Warehouse, budget: &mut Budget) -> Outcome<Analysis<Dir>> {
        difficulty::analyze(warehouse, &Plain, budget)
    }

    fn replay(warehouse: &Warehouse, solution: &[Dir]) -> Result<(), String> {
        let mut position = warehouse.start();
        for &step in solution {
            let mut after = None;
            warehouse.moves(&position, |dir, next| after = after.or((dir == step).then_some(next)));
            position = after.ok_or(format!("the keeper cannot go {step} from {}", position.0))?;
        }
        warehouse.is_won(&position).then_some(()).ok_or("it does not win".into())
    }

    /// The least of the eight images stands for them all.
    fn identity(it: &Warehouse) -> Identity {
        let images = Symmetry::ALL.map(|symmetry| {
            let turn = |cell| symmetry.cell(&it.board, cell);
            (
                symmetry.board(&it.board),
                turn(it.keeper),
                sorted(it.crates.map(turn)),
                sorted(it.goals.map(turn)),
            )
        });
        let least = images.into_iter().min();
        let walls = Fingerprint::of(format!("{:?}", least.map(|image| image.0)));
        Identity { puzzle: Fingerprint::of(format!("{least:?}")), looks: vec![walls] }
    }

    fn board(warehouse: &Warehouse) -> Option<&Board> {
        Some(&warehouse.board)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new("warehouse").count(5).difficulty(Band::Easy..=Band::Hard);
    let pack = Generator::<Entry<Sokoban>>::for_family(&recipe)?.finish()?;
    for level in &pack.levels {
        assert_eq!(level.verify(&mut Budget::default()), []);
    }
    print!("{}", pack.to_ron()?);
    Ok(())
}
