//! Generated levels look designed: their measures, their options and their circuits.

use std::collections::HashSet;

use blockade_gen::engine::grid::{Board, Cell, Symmetry};
use blockade_gen::engine::ice::{Event, Level, PartKind, Piece};
use blockade_gen::engine::session::Game;
use blockade_gen::{Curve, Mechanic, PackLevel, Recipe, Shape};

use super::generated::{make, quick};

fn puzzles(recipe: &Recipe) -> Vec<Level> {
    make(recipe).into_iter().map(|level| level.puzzle).collect()
}

fn blocks(level: &Level) -> Vec<Cell> {
    level.pieces.iter().flat_map(Piece::cells).collect()
}

fn plates(level: &Level) -> Vec<Cell> {
    level.plates.iter().map(|plate| plate.at).collect()
}

fn symmetries(board: &Board) -> Vec<Symmetry> {
    Symmetry::ALL[1..].iter().copied().filter(|it| it.board(board) == *board).collect()
}

fn is_on_edge(board: &Board, cell: Cell) -> bool {
    cell.neighbors().iter().any(|&it| !board.contains(it))
}

fn has_chequer(board: &Board) -> bool {
    board.cells().filter(|it| it.x > 0 && it.y > 0).any(|Cell { x, y }| {
        let [a, b, c, d] = [(0, 0), (1, 1), (0, 1), (1, 0)]
            .map(|(left, up)| board.is_floor(Cell::new(x - left, y - up)));
        a == b && c == d && a != c
    })
}

fn has_inner_wall(board: &Board) -> bool {
    let mut outer: Vec<_> = board.walls().filter(|&wall| is_on_edge(board, wall)).collect();
    while let Some(next) = board
        .walls()
        .find(|wall| !outer.contains(wall) && outer.iter().any(|it| it.distance(*wall) == 1))
    {
        outer.push(next);
    }
    outer.len() < board.walls().count()
}

fn any_beside(these: &[Cell], those: &[Cell]) -> bool {
    these.iter().any(|one| those.iter().any(|&other| one.distance(other) == 1))
}

/// Each measure's name, its value in the original game's 31 hand-made levels, and its observations
/// in one level.
type Measure = (&'static str, f64, fn(&Level) -> Vec<bool>);

const MEASURES: [Measure; 8] = [
    ("the board is symmetric", 0.52, |it| vec![!symmetries(&it.board).is_empty()]),
    ("its plates keep that symmetry", 0.48, |it| {
        let keeps = |symmetry: &Symmetry| {
            plates(it).iter().all(|&at| plates(it).contains(&symmetry.cell(&it.board, at)))
        };
        vec![symmetries(&it.board).iter().any(keeps)]
    }),
    ("two walls touch only at a corner", 0.06, |it| vec![has_chequer(&it.board)]),
    ("there are walls inside the room", 0.23, |it| vec![has_inner_wall(&it.board)]),
    ("blocks that start on the rim", 0.97, |it| {
        blocks(it).into_iter().map(|at| is_on_edge(&it.board, at)).collect()
    }),
    ("two blocks start side by side", 0.03, |it| vec![any_beside(&blocks(it), &blocks(it))]),
    ("a block starts beside a plate", 0.06, |it| vec![any_beside(&blocks(it), &plates(it))]),
    ("plates with floor on all four sides", 0.41, |it| {
        let is_open = |at: Cell| at.neighbors().iter().all(|&cell| it.board.is_floor(cell));
        plates(it).into_iter().map(is_open).collect()
    }),
];

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The mean distance between blocks, over the board's width + height − 2.
fn spread(level: &Level) -> Option<f64> {
    let (blocks, board) = (blocks(level), &level.board);
    let pairs = (0..blocks.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let distance = mean(pairs.map(|(one, other)| blocks[one].distance(blocks[other]).into()));
    (blocks.len() > 1).then(|| distance / f64::from(board.width() + board.height() - 2))
}

/// Run with `--nocapture` to see the figures.
#[test]
fn packs_measure_as_hand_made_levels_do() {
    for seed in ["one", "two"] {
        let levels = puzzles(&Recipe::new(seed).count(120).only(&[Mechanic::Hollow]).moves(5..=25));
        for (name, by_hand, observe) in MEASURES {
            let share = mean(levels.iter().flat_map(observe).map(f64::from));
            println!("{seed}: {name}: {share:.2}, by hand {by_hand}");
            assert!((share - by_hand).abs() <= 0.10, "{name}: {share}");
        }
        let spread = mean(levels.iter().filter_map(spread));
        let boards: HashSet<_> = levels.iter().map(|level| level.board).collect();
        let sizes: HashSet<_> = boards.iter().map(|it| (it.width(), it.height())).collect();
        let shapes: HashSet<_> = boards.iter().map(Shape::of).collect();
        println!("{seed}: spread {spread:.2}, {} boards, {} sizes", boards.len(), sizes.len());
        assert!((spread - 0.56).abs() <= 0.05, "{spread}");
        assert!(boards.len() >= 110 && sizes.len() >= 20 && shapes.len() == 8);
    }
}

/// Every cell that a block can stand on or cross, by playing every move from every position.
fn cells_in_use(level: &Level) -> HashSet<Cell> {
    let (mut used, mut seen) = (HashSet::from_iter(blocks(level)), HashSet::new());
    let mut open = vec![level.start()];
    while let Some(state) = open.pop() {
        for step in level.actions(&state) {
            let mut next = state.clone();
            for event in level.play(&mut next, step).unwrap() {
                if let Event::Slid { piece, dir, steps } | Event::Pushed { piece, dir, steps, .. } =
                    event
                {
                    let path = |at: Cell| (1..=steps).map(move |steps| at.stepped(dir, steps));
                    used.extend(level.cells_of(&state, piece).flat_map(path));
                }
            }
            if !level.is_won(&next) && seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    used
}

#[test]
fn all_floor_can_be_used_unless_symmetry_wants_it() {
    let recipes = [
        quick("solo").count(20).with(&[]).pieces(1).moves(3..=20),
        quick("pairs").count(10).with(&[Mechanic::Cluster]).pieces(2),
        quick("doors").count(10).with(&[Mechanic::Door]).pieces(2),
    ];
    for level in recipes.iter().flat_map(puzzles) {
        let (used, board) = (cells_in_use(&level), &level.board);
        for cell in board.floor().filter(|cell| !used.contains(cell)) {
            let mirrors_a_used_one = |it: &Symmetry| used.contains(&it.cell(board, cell));
            assert!(symmetries(board).iter().any(mirrors_a_used_one), "{cell} of {level:?}");
        }
    }
}

#[test]
fn shape_plates_and_parts_are_honoured() {
    use Shape::*;
    for shape in [Room, Rounded, Diamond, Pillars, Rooms, Track, Emblem, Irregular] {
        let recipe = quick("shape").with(&[]).shape(&[shape]);
        let other = quick("shape").shape(&[if shape == Room { Track } else { Room }]);
        for level in make(&recipe) {
            assert_eq!(Shape::of(&level.puzzle.board), shape);
            assert!(level.fits(&recipe.sections[0]) && !level.fits(&other.sections[0]));
        }
    }
    for count in 0..=3 {
        let recipe = quick("plates").only(&[Mechanic::Victory]).plates(count);
        for level in make(&recipe) {
            assert_eq!(level.puzzle.plates.len() as u32, count);
            assert!(!level.fits(&recipe.clone().plates(count + 1).sections[0]));
        }
    }
    for count in [0, 2, 3, 5] {
        for level in make(&quick("parts").parts(count)) {
            assert_eq!(level.puzzle.circuit.parts.len() as u32, count);
            assert!(!level.fits(&quick("parts").parts(count + 1..).sections[0]));
        }
    }
}

#[test]
fn impossible_compositions_say_why() {
    let refusals = [
        (quick("").shape(&[Shape::Diamond]).size(4, 4), "too small for the shape diamond"),
        (quick("").plates(3).pieces(2), "each plate takes a piece"),
        (quick("").plates(0).only(&[Mechanic::Door]), "`plates` needs victory"),
        (quick("").parts(2).with(&[Mechanic::And]), "needs 4 parts"),
        (quick("").parts(2).with(&[]), "the plain game has a plate and no circuit"),
        (quick("").parts(11), "up to 10 parts"),
    ];
    for (recipe, expected) in refusals {
        let message = recipe.generate().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn circuits_are_no_larger_than_what_they_do_and_start_at_rest() {
    use Mechanic::*;
    for with in [[Not, FlipFlop], [Not, Countdown], [Not, Latch], [Oscillator, Countdown]] {
        for level in puzzles(&quick("clear").count(4).with(&with)) {
            let (start, kind) = (level.start(), |part: usize| level.circuit.parts[part].kind);
            for link in level.links() {
                let is_off = !start.circuit().is_on(link.to);
                let is_sole = level.links().iter().filter(|it| it.from == link.from).count() == 1;
                match (kind(link.from), kind(link.to)) {
                    (PartKind::FlipFlop { .. } | PartKind::Latch { .. }, PartKind::Not)
                    | (PartKind::Oscillator { .. }, PartKind::Countdown { .. }) => {
                        assert!(!is_sole, "{level:?}");
                    }
                    (_, PartKind::Countdown { moves }) => assert!(moves.get() > 1),
                    _ => {}
                }
                if matches!(kind(link.to), PartKind::Latch { .. } | PartKind::Countdown { .. }) {
                    assert!(!(is_off && start.circuit().is_on(link.from)), "{level:?}");
                }
            }
        }
    }
}

#[test]
fn an_or_is_mostly_a_gate() {
    let levels = puzzles(&quick("or").count(20).with(&[Mechanic::Or]));
    let has_gate = |level: &&Level| level.circuit.parts.iter().any(|it| it.kind == PartKind::Or);
    assert!(levels.iter().filter(has_gate).count() >= 15);
}

#[test]
fn a_pack_varies_its_pieces_plates_and_colours() {
    let levels =
        puzzles(&Recipe::new("varied").count(60).effort(1).curve(Curve::Ramp).moves(4..=14));
    let commonest = |count: fn(&Level) -> usize| {
        (0..9).map(|it| levels.iter().filter(|level| count(level) == it).count()).max().unwrap()
    };
    assert!(commonest(|level| level.pieces.len()) <= 42);
    assert!(commonest(|level| level.plates.len()) <= 42);
    assert!(commonest(|level| level.colors().map(|color| 1 << color as usize).sum()) <= 30);
}
