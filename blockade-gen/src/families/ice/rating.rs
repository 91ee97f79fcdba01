//! How people see an ice level, and its score by the simulated player.

use blockade_engine::grid::Cell;
use blockade_engine::ice::{Level, Move};
use blockade_engine::internal::{Key, Slide, Space, with_space};
use blockade_engine::search::{Budget, Outcome, Table, solve};
use blockade_engine::session::Game;

use super::canonical::{CanonicalForm, canonical_form};
use super::options::placings;
use super::terrain_appeal;
use crate::difficulty::{self, Area, MoveFeatures, PlayerModel, Scale};
use crate::model::family::{Analysis, Explanation};

// The logarithms of the odds that a player gives a move. They are a model: there is no human data.
/// For each plate that it powers; as much against for each that it leaves.
const PLATE: f32 = 1.5;
/// For making something happen in the circuit.
const CIRCUIT: f32 = 0.7;
/// For ending nearer to a gem, or with none left to a plate; as much against for ending farther.
const NEARER: f32 = 0.4;

/// The work spent on a table that will almost surely not fit, in case play can reach very little.
const HOPELESS_TABLE_WORK: u64 = 500_000;
/// A table of this many positions takes about a tenth of a second.
const QUICK_POSITIONS: u64 = 600_000;

/// What makes an ice move look good to a player who has not thought ahead.
struct IceHeuristic<'a> {
    plates: Vec<Cell>,
    /// The level, if it has terrain.
    terrain: Option<&'a Level>,
}

impl<'a> IceHeuristic<'a> {
    fn new(level: &'a Level) -> Self {
        let plates = level.plates.iter().map(|plate| plate.at).collect();
        Self { plates, terrain: level.has_terrain().then_some(level) }
    }
}

impl<const WORDS: usize> PlayerModel<Space<WORDS>> for IceHeuristic<'_> {
    const EFFORT: Scale = Scale([1.0, 8.4, 27.0, 73.0, 144.0, 235.0]);

    fn features(
        &self,
        space: &Space<WORDS>,
        at: &Key<WORDS>,
    ) -> impl Fn(Slide, &Key<WORDS>) -> MoveFeatures {
        let (plates, on, gems) = (space.powered_plates(at), space.parts_on(at), space.gems(at));
        move |slide @ Slide { from, to, dir }, next| {
            let targets = if gems.is_empty() { &self.plates } else { &gems };
            let distance = |cell: Cell| targets.iter().map(|target| target.distance(cell)).min();
            let takes_gem = (space.gems_left(next) as usize) < gems.len();
            let nearer = if takes_gem { 0 } else { distance(from).cmp(&distance(to)) as i32 };
            let gained = space.powered_plates(next) as i32 - plates as i32;
            let switched_on = space.parts_on(next) & !on != 0;
            let plain =
                PLATE * gained as f32 + NEARER * nearer as f32 + CIRCUIT * f32::from(switched_on);
            let on_terrain = |level| terrain_appeal::appeal(level, space, (at, next), slide, plain);
            MoveFeatures {
                appeal: self.terrain.map_or(plain, on_terrain),
                from,
                to,
                // The cells that it crosses and the one that stops it. Past the top or left edge
                // that one wraps round, and is left out.
                needs: Area::between(
                    from.step(dir),
                    if to.step(dir).distance(to) == 1 { to.step(dir) } else { to },
                ),
                opens: Area::between(from, from).join(Area::between(to, to)),
                away: gained < 0 || nearer < 0,
            }
        }
    }
}

/// A level in canonical form, so that the simulated player meets its moves in one order.
struct CanonicalLevel<'a> {
    original: &'a Level,
    form: CanonicalForm,
}

impl<'a> CanonicalLevel<'a> {
    fn new(original: &'a Level) -> Self {
        Self { original, form: canonical_form(original) }
    }

    /// Slides on the canonical level as moves of the original.
    fn moves(&self, slides: &[Slide]) -> Vec<Move> {
        let CanonicalForm { level, symmetry, .. } = &self.form;
        let (back, start) = (symmetry.inverse(), self.original.start());
        let original = |Move { piece, dir }| {
            let cell = back.cell(&level.board, level.pieces[piece].anchor());
            Some(Move { piece: self.original.block_at(&start, cell)?.0, dir: back.dir(dir) })
        };
        level.moves_of(&level.start(), slides).into_iter().filter_map(original).collect()
    }
}

/// The positions of a hero and its helpers, which are `pieces` in all.
fn positions(floor: u32, pieces: u32) -> u64 {
    placings(floor, pieces).saturating_mul(pieces.into())
}

/// Whether such a level with terrain is slow to rate: its table is large, yet not so large as to be
/// passed over.
pub fn is_slow_to_rate(floor: u32, pieces: u32) -> bool {
    (QUICK_POSITIONS..=Budget::DEFAULT_WORK).contains(&positions(floor, pieces))
}

/// A shortest solution and the score, which are the same however the level is turned or numbered.
pub fn analyze(level: &Level, budget: &mut Budget) -> Outcome<Analysis<Move>> {
    let canonical = CanonicalLevel::new(level);
    let heuristic = IceHeuristic::new(&canonical.form.level);
    // Filling a table that cannot fit takes seconds and hundreds of megabytes. Levels without terrain
    // still try, as their scores must never change.
    let positions = positions(level.board.floor_count() as u32, level.pieces.len() as u32);
    let is_hopeless = level.has_terrain() && positions > budget.left().max(Budget::DEFAULT_WORK);
    let analysis = with_space!(canonical.form.level.space(), |space| match is_hopeless {
        false => difficulty::analyze(&space, &heuristic, budget),
        true => match budget.portion(HOPELESS_TABLE_WORK.min(budget.left() / 2), |budget| {
            Table::explore(&space, budget)
        }) {
            Ok(table) => Ok(difficulty::analyze_table(&space, &heuristic, &table)).into(),
            Err(_) =>
                solve(&space, budget).map(|way| difficulty::estimate(&space, &heuristic, way)),
        },
    });
    analysis.map(|analysis| analysis.map_solution(|slides| canonical.moves(&slides)))
}

/// The score and the shortest way into any dead end, both from one table, if that fits the budget and
/// the level can be won.
#[cfg(feature = "studio")]
pub fn score_and_dead_end(level: &Level, budget: &mut Budget) -> Option<(u8, Option<Vec<Move>>)> {
    use blockade_engine::internal::AnySpace;

    fn read<const WORDS: usize>(
        canonical: &CanonicalLevel,
        space: &Space<WORDS>,
        table: &Table<Key<WORDS>>,
    ) -> Option<(u8, Option<Vec<Move>>)> {
        let heuristic = IceHeuristic::new(&canonical.form.level);
        let score = difficulty::analyze_table(space, &heuristic, table)?.score;
        Some((score, table.way_to_dead_end(space).map(|slides| canonical.moves(&slides))))
    }
    let canonical = CanonicalLevel::new(level);
    match canonical.form.level.space() {
        AnySpace::Narrow(space) => read(&canonical, &space, &space.table(budget).ok()?),
        wide => with_space!(wide, |space| read(
            &canonical,
            &space,
            &Table::explore(&space, budget).ok()?
        )),
    }
}

/// What drives the score, and the nearest dead end.
pub fn explain(level: &Level, budget: &mut Budget) -> Explanation<Move> {
    let canonical = CanonicalLevel::new(level);
    let heuristic = IceHeuristic::new(&canonical.form.level);
    let explanation = with_space!(canonical.form.level.space(), |space| difficulty::explain(
        &space, &heuristic, budget
    ));
    explanation.map_moves(|slides| canonical.moves(&slides))
}
