//! How hard a wire level is, and how interesting.

use blockade_engine::grid::Cell;
use blockade_engine::search::{Budget, GaveUp};
use blockade_engine::wire::{Level, Part, Placement, Solver};

use super::Wire;
use super::identity::canonical;
use crate::model::family::{Analysis, Explanation, Family, Figures};

/// Routes are counted up to here.
const MOST_ROUTES: usize = 1000;
/// The work after which the simulated player has seen enough.
const PATIENCE: u64 = 100_000;
/// The parts beyond the optimum that they will lay, if the stock has them.
const DETOUR: usize = 2;

/// In a typical level, each part after the third adds this many doublings to the tries for a part.
const TYPICAL_DOUBLINGS: f64 = 0.23;
/// The lengths of the levels to which that was fitted.
const FITTED_PARTS: (usize, usize) = (3, 36);
/// The power of the tries in the effort. People rule out whole shapes at once, not cell by cell.
const WEIGHT: f64 = 0.12;

/// The interest of a straight wire with typical backtracking.
const BASE_INTEREST: f64 = 35.0;
// What adds to it: the points for one unit, and the most units that count. Each of the first three
// can add about 25, so that none decides alone.
/// For each doubling of the tries.
const BACKTRACKING: (f64, f64) = (6.0, 4.0);
/// For the share of parts that are not straights.
const TURNS: (f64, f64) = (50.0, 0.5);
/// For the share that lead away from the goal.
const RETREATS: (f64, f64) = (60.0, 0.4);
/// For the obstacles to each part, since a maze shows the way.
const OBSTACLES: (f64, f64) = (-40.0, 1.0);

/// The trial and error that a level takes, against that of a typical level of its length.
struct Backtracking {
    parts: usize,
    /// The parts tried for each win found.
    tried: u64,
}

impl Backtracking {
    fn of(solver: &Solver, parts: usize) -> Self {
        let trials = solver.trials(parts + DETOUR, PATIENCE);
        Self { parts, tried: trials.tried / u64::from(trials.wins.max(1)) }
    }

    /// How many times as much is tried as in a typical level, in doublings.
    fn excess(&self) -> f64 {
        let typical = TYPICAL_DOUBLINGS
            * (self.parts.clamp(FITTED_PARTS.0, FITTED_PARTS.1) - FITTED_PARTS.0) as f64;
        libm::log2(self.tried.max(1) as f64 / self.parts.max(1) as f64) - typical
    }

    /// The score of a typical level that takes as much effort.
    fn score(&self) -> u8 {
        Wire::MOVES.score(self.parts as f64 * libm::exp2(WEIGHT * self.excess()))
    }
}

pub fn analyze(level: &Level, budget: &mut Budget) -> Result<Option<Analysis<Placement>>, GaveUp> {
    let (level, symmetry) = canonical(level);
    let solver = Solver::new(&level, budget)?;
    let Some(solution) = solver.shortest(budget)? else { return Ok(None) };
    let routes = solver.wins(MOST_ROUTES, budget).ok().map(|wins| wins.len() as u32);
    let backtracking = Backtracking::of(&solver, solution.len());
    let turn_back =
        |part: &Placement| part.transformed(symmetry.inverse(), &level.board).normalized();
    Ok(Some(Analysis {
        score: backtracking.score(),
        estimated: false,
        interest: interest(&level, &solution, &backtracking),
        shape: solution.iter().map(|it| it.part as u8).collect(),
        figures: Figures::Placement { routes },
        solution: solution.iter().map(turn_back).collect(),
    }))
}

pub fn explain(level: &Level, budget: &mut Budget) -> Option<Explanation<Placement>> {
    let (level, _) = canonical(level);
    let solver = Solver::new(&level, budget).ok()?;
    let solution = solver.shortest(budget).ok()??;
    let (parts, wins) = (solution.len(), solver.wins(MOST_ROUTES, budget).ok());
    let backtracking = Backtracking::of(&solver, parts);
    let typical = Wire::MOVES.score(parts as f64);
    let verdict = match i32::from(backtracking.score()) - i32::from(typical) {
        ..-2 => "less trial and error than",
        -2..=2 => "about as much trial and error as",
        3.. => "more trial and error than",
    };
    let mut drivers = vec![
        format!("a typical level with an optimum of {parts} scores {typical}"),
        format!(
            "this one takes {verdict} that: a simulated player makes {} tries",
            backtracking.tried
        ),
        format!(
            "parts that lead away from every receiver: {} of {parts}",
            retreats(&level, &solution)
        ),
    ];
    match wins.as_ref().map(Vec::len) {
        Some(MOST_ROUTES) => drivers.push(format!("{MOST_ROUTES} or more routes win")),
        Some(routes @ 2..) => {
            drivers.push(format!("{routes} routes win, which makes one easier to find"))
        }
        _ => {}
    }
    // Short routes come first, but only a full list is sure to hold them all.
    let wins = wins.filter(|wins| wins.len() < MOST_ROUTES);
    let solutions = wins.map(|wins| wins.iter().filter(|win| win.len() == parts).count() as u64);
    Some(Explanation { solutions, drivers, ..Explanation::default() })
}

/// Rewards backtracking, turns, steps away from the goal, and few obstacles for the length.
fn interest(level: &Level, solution: &[Placement], backtracking: &Backtracking) -> u8 {
    let share = |count: usize| count as f64 / solution.len().max(1) as f64;
    let turns = solution.iter().filter(|it| it.part != Part::Straight).count();
    let points = |(weight, most): (f64, f64), amount: f64| weight * amount.clamp(-most, most);
    let interest = BASE_INTEREST
        + points(BACKTRACKING, backtracking.excess())
        + points(TURNS, share(turns))
        + points(RETREATS, share(retreats(level, solution)))
        + points(OBSTACLES, share(level.board.walls().count()));
    interest.clamp(0.0, 100.0) as u8
}

/// The parts that a spark enters by moving away from every receiver of its current.
fn retreats(level: &Level, solution: &[Placement]) -> usize {
    let run = level.run(solution);
    let retreats_into = |at: Cell| {
        run.sparks().find(|spark| spark.to() == at).is_some_and(|spark| {
            let mut own = level.receivers.iter().filter(|it| it.current == spark.current);
            own.all(|receiver| receiver.at.distance(at) > receiver.at.distance(spark.from))
        })
    };
    solution.iter().filter(|part| retreats_into(part.at)).count()
}
