//! How near a candidate is to its goal: a search gives its optimum, and knock-outs count what is idle.

use blockade_engine::ice::{Draft, KnockOut, Level, Piece, Tile};
use blockade_engine::internal::CompactSort;
use blockade_engine::internal::Start;
use blockade_engine::search::Budget;

use super::{Candidate, Plan, scenery, showing};
use crate::families::ice::demonstration::Demonstration;
use crate::families::ice::games::{Place, Scenery};
use crate::families::ice::score::Scratch;
use crate::families::ice::starts::Setting;
use crate::families::ice::style::Stage;
use crate::families::ice::{Ice, idle, mechanics};
use crate::model::family::{Evaluation, Goal, Trial};
use crate::model::{Mechanic, Random, Shape};

/// What each move outside the goal costs: the unit of fitness.
const MOVE_OFF: i32 = 100;
/// What a start that can reach a dead end costs. Mending one tends to lose a few moves.
const DEAD_END: i32 = 300;
/// What each idle knock-out costs: more than a move, so that the climb gives up length to mend it.
const IDLE: i32 = 150;
/// What each flaw of a maze costs, and each cell that cannot be painted.
const FLAW: i32 = 100;
/// What having no win costs: worse than any level that has one.
const NO_WIN: i32 = 100_000;

/// The most work for one forward search: about a tenth of a second.
const FORWARD_WORK: u64 = 1_000_000;
/// How far past the goal a forward search looks, so that the climb can come back from there.
const MOVES_PAST_THE_GOAL: u32 = 1;
/// The most starts at one distance that are looked at.
const STARTS_SAMPLED: usize = 100;
/// With this many pieces a board is too crowded to keep helpers off the plate.
const CROWD: usize = 4;

/// A fitness, 0 if the goal is met and otherwise less, and the optimum that goes with it.
type Score = (i32, u32);

impl Ice {
    pub(in crate::families::ice) fn evaluate_terrain(
        &self,
        candidate: &mut Candidate,
        trial: Trial<'_, Scratch>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, min_fitness, random, budget, scratch } = trial;
        let unfinished = |fitness, moves| Some(Evaluation { fitness, moves, puzzle: None });
        let mut flaws = 0;
        if candidate.level.paint {
            let hindrances = self.fit_floor_to_paint(candidate, scratch, budget)?;
            if hindrances > 0 {
                return unfinished(-NO_WIN - FLAW * hindrances as i32, 0);
            }
            let Candidate { level, plan, .. } = &*candidate;
            if plan.look.scenery == Scenery::Corridors && plan.style.stage < Stage::Tidy {
                flaws = FLAW * scenery::maze_flaws(&level.board, goal.moves.min) as i32;
            }
            (-flaws >= min_fitness).then_some(())?;
        }

        let before = budget.spent();
        scratch.runners_up.clear();
        let needed = min_fitness.saturating_add(flaws);
        let score = match candidate.plan.table_work {
            Some(work) => {
                scratch.finder.search(&candidate.level, work, budget).ok()?;
                self.move_to_best_start(candidate, goal, needed, scratch, random, budget)
            }
            None => self.search_forward(candidate, goal, budget),
        };
        let Some((fitness, moves)) = score else {
            return (min_fitness < -NO_WIN).then(|| unfinished(-NO_WIN, 0))?;
        };
        let mut fitness = fitness - flaws;
        if fitness < min_fitness {
            return unfinished(fitness, moves);
        }

        let most = (fitness.saturating_sub(min_fitness) / IDLE) as usize;
        let (searched, Candidate { level, plan, idle }) = (budget.spent(), &mut *candidate);
        self.find_idle(level, (plan, goal), moves, most, idle, budget)?;
        if fitness == 0 && !idle.is_empty() {
            let work = (searched - before, budget.spent() - searched);
            let Scratch { finder, runners_up, .. } = scratch;
            runners_up.try_instead(finder, (level, idle), work, budget, &|other, idle, budget| {
                self.find_idle(other, (plan, goal), moves, 0, idle, budget)
            });
        }
        fitness -= IDLE * candidate.idle.len() as i32;
        if fitness == 0 && !self.is_as_asked(candidate, goal, budget) {
            fitness -= IDLE;
        }
        Some(Evaluation { fitness, moves, puzzle: (fitness == 0).then(|| candidate.level.clone()) })
    }

    /// Walls up the floor that no slide crosses. This takes a far smaller search than painting does,
    /// and so comes first. It gives the number of things that still stand in the way of a level.
    fn fit_floor_to_paint(
        &self,
        Candidate { level, plan, .. }: &mut Candidate,
        scratch: &mut Scratch,
        budget: &mut Budget,
    ) -> Option<usize> {
        let Some(work) = plan.table_work else { return Some(0) };
        let (missed, can_return) = scratch.finder.roam(level, work, budget).ok()?;
        let may_wall_up = |&at: &_| level.tile(at) == Tile::Ice && self.may_have(at, Tile::Wall);
        if !missed.is_empty() {
            if plan.outline.is_some() || !missed.iter().all(may_wall_up) {
                return Some(1 + missed.len());
            }
            let mut draft = Draft::clone(level);
            missed.iter().for_each(|&at| draft.set_tile(at, Tile::Wall));
            let Some(walled) = self.sound_level(draft) else { return Some(1 + missed.len()) };
            *level = walled;
        }
        // A lone block that can always get back to its start can never be stuck. One that cannot
        // mostly can be, so its level is not worth a search.
        let only_paints = level.pieces.len() == 1 && plan.mechanics == Mechanic::Paint.into();
        let is_doubtful = only_paints && !self.allow_dead_ends && self.sketch.is_none();
        Some(usize::from(is_doubtful && !can_return))
    }

    fn search_forward(
        &self,
        candidate: &Candidate,
        goal: &Goal,
        budget: &mut Budget,
    ) -> Option<Score> {
        let Candidate { level, plan, .. } = candidate;
        self.may_start(level, &level.pieces, plan).then_some(())?;
        let longest = goal.moves.closed().max.saturating_add(MOVES_PAST_THE_GOAL);
        let found = budget.portion(FORWARD_WORK, |budget| level.optimum_within(longest, budget));
        let moves = found.ok()?.filter(|&moves| moves > 0)?;
        Some((off_goal(goal, moves), moves))
    }

    /// Moves the pieces to the fittest start that the finder has, unless that is below `min_fitness`.
    /// Among equals it is the one nearest to the candidate's target, and of those the most appealing.
    fn move_to_best_start(
        &self,
        Candidate { level, plan, .. }: &mut Candidate,
        goal: &Goal,
        min_fitness: i32,
        Scratch { finder, starts, runners_up }: &mut Scratch,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Score> {
        let (span, hardest) = (goal.moves.closed(), finder.hardest());
        (off_goal(goal, hardest.min(span.min)) >= min_fitness).then_some(())?;
        if !self.allow_dead_ends {
            finder.find_risks(budget).ok()?;
        }
        let target =
            span.min.saturating_add((span.max - span.min).min(1000) * plan.target_percent / 100);
        let mut distances: Vec<_> = (1..=hardest).collect();
        distances.short_sort_by_key(|&moves| (goal.moves.gap(moves), moves.abs_diff(target)));

        let (setting, mut pieces) = (Setting::of(level), level.pieces.clone());
        let mut best: Option<((i32, u32), u32, Start)> = None;
        for moves in distances {
            let to_beat = best.map_or(min_fitness.saturating_sub(1), |(rank, ..)| rank.0);
            if off_goal(goal, moves) <= to_beat {
                break;
            }
            starts.clear();
            finder.starts_at(moves, starts);
            // A start that a designer drew must not be passed over.
            let most = if self.sketch.is_some() { usize::MAX } else { STARTS_SAMPLED };
            let stride = starts.len().div_ceil(most).max(1);
            for &start in starts.iter().skip(random.below(stride)).step_by(stride) {
                let fitness = off_goal(goal, moves) - DEAD_END * i32::from(start.risky);
                if fitness <= to_beat {
                    continue;
                }
                finder.place(start, &mut pieces);
                if self.may_start(level, &pieces, plan) {
                    let rank = (fitness, if fitness == 0 { setting.appeal(&pieces) } else { 0 });
                    if fitness == 0 {
                        runners_up.push(rank, start);
                    }
                    best = best.filter(|best| best.0 >= rank).or(Some((rank, moves, start)));
                }
            }
        }
        let ((fitness, _), moves, start) = best?;
        finder.place(start, &mut pieces);
        if pieces != level.pieces {
            let mut draft = Draft::clone(level);
            draft.pieces = pieces;
            *level = Level::new(draft).ok()?;
        }
        Some((fitness, moves))
    }

    /// Whether `pieces` may start where they are: in their places, and hiding nothing.
    fn may_start(&self, level: &Level, pieces: &[Piece], plan: &Plan) -> bool {
        let first = pieces[0].anchor();
        let drawn = self.drawn_starts();
        let board = &level.board;
        // An entrance is well away from the exit.
        let least_distance = u32::from(board.width() + board.height()) / 3;
        let is_in_place = match (drawn, plan.look.start) {
            ([first, others @ ..], _) => {
                let mut blocks = pieces.iter().flat_map(|piece| &piece.blocks);
                // A lone start is the hero's, not a helper's.
                others.iter().all(|&at| blocks.clone().any(|block| block.at == at))
                    && blocks
                        .any(|it| it.at == *first && (it.kind.powers(None) || !others.is_empty()))
            }
            ([], Place::Anywhere) => true,
            ([], place) => {
                pieces[0].cells().any(|at| place.allows(level, at))
                    && level.plates.iter().take(1).all(|it| it.at.distance(first) >= least_distance)
            }
        };
        let mut blocks = pieces.iter().flat_map(|piece| &piece.blocks);
        is_in_place
            && blocks.all(|block| {
                let may_cover = pieces.len() >= CROWD && !block.kind.powers(None);
                (level.tile(block.at) == Tile::Ice || drawn.contains(&block.at))
                    && (may_cover || !level.fixtures().any(|at| at == block.at))
            })
    }

    /// Sets `idle` to the level's idle knock-outs, and stops once it has more than `most`.
    ///
    /// Beyond what tightness asks, each fence must matter, and so must exits and open edges, unless
    /// they are simply part of the game or of the drawing.
    fn find_idle(
        &self,
        level: &Level,
        (plan, goal): (&Plan, &Goal),
        optimum: u32,
        most: usize,
        idle: &mut Vec<KnockOut>,
        budget: &mut Budget,
    ) -> Option<()> {
        // The only piece is never idle, and most levels of some games have nothing else.
        if level.knock_outs().len() > 1 {
            idle::find(level, optimum, most, idle, budget).ok()?;
        } else {
            idle.clear();
        }
        let drawn = self.sketch.as_ref().map(|sketch| &sketch.base);
        let is_chosen = |mechanic| {
            let is_drawn = drawn.is_some_and(|base| match mechanic {
                Mechanic::OpenEdges => base.open_edges,
                Mechanic::Exit => level.plates.iter().any(|it| base.tile(it.at) == Tile::Rough),
                _ => false,
            });
            let is_the_game = self.game.is_some_and(|game| game.with.has(mechanic));
            let is_taught = goal.taught() == Some(mechanic) && mechanic != Mechanic::Fence;
            plan.mechanics.has(mechanic) && !is_drawn && (!is_the_game || is_taught)
        };
        let fences = drawn.map_or(0, |base| base.fences.len())..level.fences.len();
        let further = (fences.filter(|_| is_chosen(Mechanic::Fence)).map(KnockOut::RemoveFence))
            .chain(is_chosen(Mechanic::Exit).then_some(KnockOut::PlainPlates))
            .chain(is_chosen(Mechanic::OpenEdges).then_some(KnockOut::CloseEdges));
        for knock_out in further {
            if idle.len() <= most && level.is_idle(knock_out, optimum, budget).ok()? {
                idle.push(knock_out);
            }
        }
        Some(())
    }

    /// What is checked only of a level that is otherwise finished: its mechanics, shape and lesson.
    fn is_as_asked(
        &self,
        Candidate { level, plan, .. }: &Candidate,
        goal: &Goal,
        budget: &mut Budget,
    ) -> bool {
        let mechanics = mechanics::of(level);
        let shows = |lesson| {
            level.solve(budget).solved().is_some_and(|solution| {
                Demonstration::of(level, &solution).is_some_and(|it| it.shows(lesson))
                    && goal.taught().is_none_or(|it| showing::shows(level, &solution, it))
            })
        };
        mechanics.has_all(plan.mechanics)
            && (goal.with | goal.extras).has_all(mechanics)
            && (self.shapes.is_empty() || self.shapes.contains(&Shape::of(&level.board)))
            && goal.lesson.is_none_or(shows)
    }
}

/// What a level of `moves` moves loses by being too short or too long.
fn off_goal(goal: &Goal, moves: u32) -> i32 {
    -MOVE_OFF * goal.moves.gap(moves).min(900) as i32
}
