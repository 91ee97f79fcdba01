//! Moves with the state after each, against which a game can test its own port of the rules.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::search::Budget;
use blockade_engine::session::Game;
use blockade_engine::{ice, traffic, wire};
use serde::Serialize;

use crate::builtin::Level;
use crate::model::family::Family;
use crate::model::{Entry, PackLevel, Random};

/// The random moves of a wander from the start, and of the one after the solution.
const WANDER: usize = 24;
const AFTERMATH: usize = 8;
/// How many random moves are tried in search of an illegal one.
const TRIES: usize = 16;

/// What a trace needs of a family beyond play.
trait Traced: Game + Serialize {
    /// A move as a solution has it.
    type Move: Copy + Serialize;

    fn action(step: Self::Move) -> Self::Action;
    /// Any move of the right shape, legal or not.
    fn any_move(&self, random: &mut Random) -> Self::Move;
    fn snapshot(&self, state: &Self::State) -> Snapshot<'_>;
}

/// All that a move can change.
#[derive(Serialize)]
#[serde(untagged)]
enum Snapshot<'a> {
    Ice {
        first_blocks: Vec<Cell>,
        on: Vec<&'a str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        gems: Vec<Cell>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        broken: Vec<Cell>,
    },
    Traffic {
        cars: Vec<Cell>,
    },
    Wire {
        stock: wire::Inventory,
        verdict: wire::Verdict,
    },
}

#[derive(Serialize)]
struct Step<'a, M> {
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    step: Option<M>,
    #[serde(flatten)]
    result: Played<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Played<'a> {
    Legal {
        #[serde(flatten)]
        state: Snapshot<'a>,
        won: bool,
    },
    Illegal {
        illegal: bool,
    },
}

#[derive(Serialize)]
struct Line<'a, P, M> {
    name: &'a str,
    id: String,
    family: &'static str,
    puzzle: &'a P,
    /// The solution with illegal moves among it, then random moves past the win.
    steps: Vec<Step<'a, M>>,
    /// Random moves from the start.
    wander: Vec<Step<'a, M>>,
}

/// One play of a level from its start.
struct Play<'a, G: Traced> {
    level: &'a G,
    state: G::State,
    steps: Vec<Step<'a, G::Move>>,
}

impl<'a, G: Traced> Play<'a, G> {
    fn new(level: &'a G) -> Self {
        let mut play = Self { level, state: level.start(), steps: Vec::new() };
        play.steps.push(Step { step: None, result: play.now() });
        play
    }

    fn now(&self) -> Played<'a> {
        let Self { level, state, .. } = self;
        Played::Legal { state: level.snapshot(state), won: level.is_won(state) }
    }

    fn make(&mut self, step: G::Move) {
        let legal = self.level.play(&mut self.state, G::action(step)).is_ok();
        let result = if legal { self.now() } else { Played::Illegal { illegal: true } };
        self.steps.push(Step { step: Some(step), result });
    }

    /// A random move that is legal or illegal as wanted, if one is soon found.
    fn find(&self, legal: bool, random: &mut Random) -> Option<G::Move> {
        let is_legal = |step| self.level.play(&mut self.state.clone(), G::action(step)).is_ok();
        (0..TRIES).map(|_| self.level.any_move(random)).find(|&step| is_legal(step) == legal)
    }

    fn wander(mut self, moves: usize, random: &mut Random) -> Vec<Step<'a, G::Move>> {
        for _ in 0..moves {
            let step = self.find(random.chance(70), random);
            self.make(step.unwrap_or_else(|| self.level.any_move(random)));
        }
        self.steps
    }
}

/// A level's line of JSON. One that cannot be won has only random moves.
pub fn write(level: &Level, seed: &str, budget: Budget) -> Result<String, String> {
    match level {
        Level::Ice(entry) => trace(entry, seed, budget),
        Level::Traffic(entry) => trace(entry, seed, budget),
        Level::Wire(entry) => trace(entry, seed, budget),
    }
}

fn trace<F: Family>(entry: &Entry<F>, seed: &str, mut budget: Budget) -> Result<String, String>
where
    F::Puzzle: Traced<Move = F::Move>,
    F::Move: Copy,
{
    let Entry { info, puzzle, solution } = entry;
    let belongs = |moves: &Vec<_>| entry.is_current() && F::replay(puzzle, moves).is_ok();
    let stored = solution.clone().filter(belongs);
    let solution = match stored {
        None => entry.solve(&mut budget).settled().map_err(|gave_up| gave_up.to_string())?,
        stored => stored,
    };
    let id = entry.id().to_string();
    let mut random = Random::new(&[seed, "traces", &id], &[]);
    let mut play = Play::new(puzzle);
    for (index, step) in solution.into_iter().flatten().enumerate() {
        if (index == 0 || random.chance(40))
            && let Some(illegal) = play.find(false, &mut random)
        {
            play.make(illegal);
        }
        play.make(step);
    }
    let steps = play.wander(AFTERMATH, &mut random);
    let wander = Play::new(puzzle).wander(WANDER, &mut random);
    let line = Line { name: &info.name, id, family: F::NAME, puzzle, steps, wander };
    serde_json::to_string(&line).map_err(|error| error.to_string())
}

fn any_dir(random: &mut Random) -> Dir {
    Dir::ALL[random.below(Dir::ALL.len())]
}

impl Traced for ice::Level {
    type Move = ice::Move;

    fn action(step: ice::Move) -> ice::Move {
        step
    }

    fn any_move(&self, random: &mut Random) -> ice::Move {
        ice::Move { piece: random.below(self.pieces.len()), dir: any_dir(random) }
    }

    fn snapshot(&self, state: &ice::State) -> Snapshot<'_> {
        let firsts = (0..self.pieces.len()).filter_map(|piece| self.cells_of(state, piece).next());
        let parts = self.circuit.parts.iter().enumerate();
        let on = parts.filter(|&(index, _)| state.circuit().is_on(index));
        let on = on.map(|(_, part)| part.id.as_str()).collect();
        let [gems, broken] = [state.gems(), state.broken()].map(|cells| {
            let mut cells = cells.to_vec();
            cells.sort_by_key(|&Cell { x, y }| (x, y));
            cells
        });
        Snapshot::Ice { first_blocks: firsts.collect(), on, gems, broken }
    }
}

impl Traced for traffic::Level {
    type Move = traffic::Move;

    fn action(step: traffic::Move) -> traffic::Move {
        step
    }

    fn any_move(&self, random: &mut Random) -> traffic::Move {
        let steps = if random.chance(60) { 1 } else { random.within(2..=4) as u8 };
        traffic::Move { piece: random.below(self.cars.len()), dir: any_dir(random), steps }
    }

    fn snapshot(&self, cars: &Vec<traffic::Car>) -> Snapshot<'_> {
        Snapshot::Traffic { cars: cars.iter().map(|car| car.at).collect() }
    }
}

impl Traced for wire::Level {
    type Move = wire::Placement;

    fn action(step: wire::Placement) -> wire::Action {
        wire::Action::Place(step)
    }

    fn any_move(&self, random: &mut Random) -> wire::Placement {
        // Mostly beside a source, where a part changes how the run ends.
        let near = self.sources.iter().map(|source| source.at.step(source.facing));
        let near = random.choose(near.filter(|&at| self.board.contains(at)));
        let at = near.filter(|_| random.chance(30)).or_else(|| random.choose(self.board.cells()));
        let stocked = random.choose(self.inventory.iter().map(|(part, _)| part));
        let any = wire::Part::ALL[random.below(wire::Part::ALL.len())];
        let part = stocked.filter(|_| random.chance(80)).unwrap_or(any);
        wire::Placement::new(at.unwrap_or_default(), part, any_dir(random))
    }

    fn snapshot(&self, placed: &Vec<wire::Placement>) -> Snapshot<'_> {
        Snapshot::Wire { stock: self.stock_left(placed), verdict: self.run(placed).verdict }
    }
}
