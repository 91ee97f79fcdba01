//! The analysis and the explanation of any puzzle of positions and moves.

use blockade_engine::search::{Budget, Outcome, Puzzle, Table, solve};

use super::character::Character;
use super::ideas::ideas;
use super::{PlayerModel, Scale, Simulation};
use crate::model::family::{Analysis, Explanation, Figures, KeyMove};

/// Solves and rates a puzzle. If its positions do not fit half the budget, the rest goes on a
/// forward search, and the score is estimated from the optimum.
///
/// ```
/// use blockade_gen::difficulty::{Plain, analyze};
/// use blockade_gen::engine::search::{Budget, Puzzle};
///
/// /// Walk round a ring of ten cells, to the far side.
/// struct Ring;
///
/// impl Puzzle for Ring {
///     type Position = u8;
///     type Move = u8;
///
///     fn start(&self) -> u8 { 0 }
///     fn is_won(&self, cell: &u8) -> bool { *cell == 5 }
///     fn moves(&self, cell: &u8, mut visit: impl FnMut(u8, u8)) {
///         for steps in [1, 9] {
///             visit(steps, (cell + steps) % 10);
///         }
///     }
/// }
///
/// let analysis = analyze(&Ring, &Plain, &mut Budget::default()).solved().unwrap();
/// assert_eq!(analysis.solution.len(), 5);
/// assert!(analysis.score < 20);
/// ```
pub fn analyze<Z: Puzzle<Move: PartialEq>>(
    puzzle: &Z,
    model: &impl PlayerModel<Z>,
    budget: &mut Budget,
) -> Outcome<Analysis<Z::Move>> {
    match budget.portion(budget.left() / 2, |budget| Table::explore(puzzle, budget)) {
        Ok(table) => Ok(analyze_table(puzzle, model, &table)).into(),
        Err(_) => solve(puzzle, budget).map(|solution| estimate(puzzle, model, solution)),
    }
}

/// The analysis from a table that was explored from the puzzle's start, if that can be won.
pub fn analyze_table<Z: Puzzle<Move: PartialEq>, H: PlayerModel<Z>>(
    puzzle: &Z,
    model: &H,
    table: &Table<Z::Position>,
) -> Option<Analysis<Z::Move>> {
    let score = H::EFFORT.score(Simulation::run(puzzle, model, table, 0)?.effort());
    let solution = table.solution(puzzle, 0)?;
    let character = Character::of(puzzle, model, &solution);
    Some(Analysis {
        score,
        estimated: false,
        interest: character.interest(&ideas(puzzle, model, table)),
        shape: character.shape(),
        figures: figures::<Z>(Some(table)),
        solution,
    })
}

/// The analysis that a shortest solution gives by itself, for a puzzle too large for a table.
pub fn estimate<Z: Puzzle<Move: PartialEq>>(
    puzzle: &Z,
    model: &impl PlayerModel<Z>,
    solution: Vec<Z::Move>,
) -> Analysis<Z::Move> {
    let character = Character::of(puzzle, model, &solution);
    Analysis {
        score: Scale::SLIDING_MOVES.score(solution.len() as f64),
        estimated: true,
        interest: character.interest(&[]),
        shape: character.shape(),
        figures: figures::<Z>(None),
        solution,
    }
}

fn figures<Z: Puzzle>(table: Option<&Table<Z::Position>>) -> Figures {
    if Z::REVERSIBLE {
        let positions = table.map(|table| table.positions().len() as u64);
        Figures::Reversible { positions, hardest: table.and_then(Table::hardest) }
    } else {
        Figures::OneWay { dead_ends: table.map(Table::has_dead_end) }
    }
}

/// Counts a puzzle's shortest solutions, finds its nearest dead end and its key move, and says what
/// drives its score.
pub fn explain<Z: Puzzle<Move: PartialEq>, H: PlayerModel<Z>>(
    puzzle: &Z,
    model: &H,
    budget: &mut Budget,
) -> Explanation<Z::Move> {
    let Ok(table) = budget.portion(budget.left() / 2, |budget| Table::explore(puzzle, budget))
    else {
        let why = "there are too many positions to simulate, so the score rests on the optimum";
        return Explanation { drivers: vec![why.into()], ..Explanation::default() };
    };
    let mut explanation = Explanation {
        solutions: Some(table.count_solutions(0)),
        dead_end: table.way_to_dead_end(puzzle),
        ..Explanation::default()
    };
    if let Some(playtest) = Simulation::run(puzzle, model, &table, 0)
        && let Some(solution) = table.solution(puzzle, 0)
    {
        let character = Character::of(puzzle, model, &solution);
        let key = character.key_move(&ideas(puzzle, model, &table), &playtest.delays);
        explanation.key_move = key.map(|(index, reasons)| KeyMove {
            line: solution[..=index].to_vec(),
            why: match &reasons[..] {
                [] => "is the hardest to find".into(),
                [only] => (*only).into(),
                [others @ .., last] => format!("{} and {last}", others.join(", ")),
            },
        });
        explanation.drivers = drivers(&playtest, &character, H::EFFORT).unwrap_or_default();
    }
    explanation
}

fn drivers(playtest: &Simulation, character: &Character, effort: Scale) -> Option<Vec<String>> {
    let Simulation { optimum, moves, restarts, ref delays } = *playtest;
    let (crux, delay) = delays.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1))?;
    let typical = Scale::SLIDING_MOVES.score(optimum.into());
    let verdict = match i32::from(effort.score(playtest.effort())) - i32::from(typical) {
        ..-2 => "easier than",
        -2..=2 => "about as hard as",
        3.. => "harder than",
    };
    let mut drivers = vec![
        format!("a typical level with an optimum of {optimum} scores {typical}"),
        format!("this one is {verdict} that: a simulated player wins it on move {moves:.0}"),
    ];
    if *delay >= 2.0 {
        drivers.push(format!("move {} is the hardest to find, at {delay:.0} tries", crux + 1));
    }
    if restarts >= 0.1 {
        drivers.push(format!("the player runs into {restarts:.1} dead ends on the way"));
    }
    let counts = [
        (character.handovers(), "moves that another piece has just made possible"),
        (character.retreats(), "moves that seem to lead away from the goal"),
        (character.repeats(), "moves that repeat an earlier one"),
    ];
    let counted = counts.into_iter().filter(|&(count, _)| count > 0);
    drivers.extend(counted.map(|(count, what)| format!("{what}: {count} of {optimum}")));
    Some(drivers)
}
