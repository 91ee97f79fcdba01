//! Bring your own puzzle. Sokoban's rules are all that is written here; the library adds searches,
//! difficulty targets, the dead-end and knock-out checks, packs, sessions with hints, and pictures.

use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::search::{Budget, Puzzle};
use blockade_gen::engine::session::Session;
use blockade_gen::family::{Custom, Goal, Lesson, Rules, Setup};
use blockade_gen::{
    Band, Entry, Generator, Mechanic, Mechanics, Pack, PackLevel, Random, Recipe, Size,
};
use serde::{Deserialize, Serialize};

/// A mechanic of our own: floor that the keeper can cross, but no crate.
const MAT: Mechanic = Mechanic::custom("mat");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Warehouse {
    board: Board,
    keeper: Cell,
    /// Crates and goals are kept sorted, as they are interchangeable.
    crates: Vec<Cell>,
    goals: Vec<Cell>,
    mat: Option<Cell>,
}

/// What a recipe may say under `options`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    crates: usize,
}

/// How it is played.
impl Puzzle for Warehouse {
    type Position = (Cell, Vec<Cell>);
    type Move = Dir;

    fn start(&self) -> Self::Position {
        (self.keeper, self.crates.clone())
    }

    fn is_won(&self, (_, crates): &Self::Position) -> bool {
        *crates == self.goals
    }

    fn moves(&self, (keeper, crates): &Self::Position, mut visit: impl FnMut(Dir, Self::Position)) {
        let has_room =
            |at| self.board.is_floor(at) && self.mat != Some(at) && !crates.contains(&at);
        for dir in Dir::ALL {
            let (next, beyond) = (keeper.step(dir), keeper.stepped(dir, 2));
            if self.board.is_floor(next) && (!crates.contains(&next) || has_room(beyond)) {
                visit(
                    dir,
                    (next, sorted(crates.iter().map(|&at| if at == next { beyond } else { at }))),
                );
            }
        }
    }
}

/// What its levels are made of.
impl Rules for Warehouse {
    const NAME: &'static str = "sokoban";
    const LESSONS: &'static [Lesson] = &[
        Lesson::trick(&[], 3, "Crates", "Push a crate onto each goal."),
        Lesson::new(MAT, 8, "Mats", "You can walk on a mat, but no crate slides onto it."),
    ];

    type Options = Options;

    fn propose(setup: &Setup<Options>, goal: &Goal, random: &mut Random) -> Option<Self> {
        let mut board = setup.size.unwrap_or(Size::new(5, 5)).open_board().ok()?;
        board.cells().for_each(|cell| board.set_wall(cell, random.chance(25)));
        let board = setup.board.unwrap_or(board);
        let mut floor: Vec<_> = board.floor().collect();
        random.shuffle(&mut floor);
        let (&[keeper, mat], rest) = floor.split_first_chunk()?;
        let (crates, rest) = rest.split_at_checked(setup.options.crates)?;
        let [crates, goals] =
            [crates, rest.get(..crates.len())?].map(|it| sorted(it.iter().copied()));
        let mat = goal.with.has(MAT).then_some(mat);
        board.is_connected().then_some(Self { board, keeper, crates, goals, mat })
    }

    /// Builds or removes one wall.
    fn mutate(&self, setup: &Setup<Options>, _: &Goal, random: &mut Random) -> Option<Self> {
        let (mut board, cell) = (self.board, random.choose(self.board.cells())?);
        board.set_wall(cell, board.is_floor(cell));
        let is_free = setup.board.is_none() && self.symbol(&self.start(), cell).is_none();
        (is_free && board.is_connected()).then(|| Self { board, ..self.clone() })
    }

    fn starting_at(&self, (keeper, crates): &Self::Position) -> Self {
        Self { keeper: *keeper, crates: crates.clone(), ..self.clone() }
    }

    fn knock_outs(&self) -> Vec<(String, Self)> {
        let without_mat = || ("the mat".into(), Self { mat: None, ..self.clone() });
        self.mat.iter().map(|_| without_mat()).collect()
    }

    fn mechanics(&self) -> Mechanics {
        self.mat.iter().map(|_| MAT).collect()
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn symbol(&self, (keeper, crates): &Self::Position, cell: Cell) -> Option<char> {
        let is_goal = self.goals.contains(&cell);
        match () {
            () if cell == *keeper && self.mat == Some(cell) => Some('&'),
            () if cell == *keeper => Some(if is_goal { '+' } else { '@' }),
            () if crates.contains(&cell) => Some(if is_goal { '*' } else { '$' }),
            () if is_goal => Some('o'),
            () => (self.mat == Some(cell)).then_some('~'),
        }
    }
}

fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<_> = cells.collect();
    cells.sort_unstable();
    cells
}

type Level = Entry<Custom<Warehouse>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Unless a recipe allows them, no level has a dead end: here no crate can be pushed astray.
    let safe = Recipe::new("yard").count(2).moves(6..=9).with(&[]).option("crates", 1);
    let depot = Recipe::new("depot").count(3).difficulty(Band::Easy..=Band::Medium);
    let depot = depot.with(&[MAT]).option("crates", 2).allow_dead_ends();

    for (recipe, has_dead_ends) in [(safe, false), (depot, true)] {
        let text = Generator::<Level>::for_family(&recipe)?.finish()?.to_ron()?;
        for level in Pack::<Level>::parse_any_family(&text)?.levels {
            assert_eq!(level.verify(&mut Budget::default()), []);
            let report = level.rate(Budget::default()).solved().ok_or("it has no solution")?;
            assert_eq!(
                (report.tight, report.figures.dead_ends()),
                (Some(true), Some(has_dead_ends))
            );

            let mut session = Session::new(level.puzzle);
            println!(
                "{} {:?}\n{}",
                level.info.name,
                level.info.mechanics,
                session.level().draw(session.state())
            );
            while let Some(hint) = session.hint() {
                session.play(hint)?;
            }
            assert_eq!((session.is_won(), session.moves() as u32), (true, report.rating.moves));
            println!(
                "won in {} moves:\n{}",
                session.moves(),
                session.level().draw(session.state())
            );
        }
    }
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
