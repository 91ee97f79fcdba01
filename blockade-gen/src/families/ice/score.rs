//! How near a candidate is to its goal: the reverse search picks its start, and knock-outs count
//! what is idle.

use blockade_engine::ice::{Draft, Level, Piece};
use blockade_engine::internal::{Start, StartFinder};

use super::demonstration::Demonstration;
use super::propose::Candidate;
use super::runners_up::RunnersUp;
use super::starts::Setting;
use super::style::Stage;
use super::{Ice, idle, lessons, rating};
use crate::model::Random;
use crate::model::family::{Goal, Trial};

/// What each move short of the goal costs: the unit of fitness.
const MOVE_SHORT: i32 = 100;
/// What a start that can reach a dead end costs. Mending one tends to lose a few moves.
const DEAD_END: i32 = 300;
/// What each idle knock-out costs: more than a move, so that the climb gives up length to mend it.
const IDLE: i32 = 150;
/// What each flaw of the start costs. A start with one fewer is mostly a move or two nearer.
const FLAW: i32 = 120;
/// What having no start at all costs: worse than any level that has one.
const NO_START: i32 = 100_000;

/// The knock-outs of one candidate may take this many times the work of its table.
const KNOCK_OUT_TABLES: u64 = 32;
/// They are left out while it is shorter than the goal by more moves than this. It has far to go, and
/// they would take as long as its table.
const KNOCK_OUTS_WITHIN: u32 = 3;
/// The most starts at one distance that are looked at. Short levels have many thousands.
const STARTS_SAMPLED: usize = 200;

/// The memory that evaluations reuse.
#[derive(Default)]
pub struct Scratch {
    pub(super) finder: StartFinder,
    pub(super) starts: Vec<Start>,
    pub(super) runners_up: RunnersUp,
}

/// How near a candidate is to its goal, at the start that it was given.
#[derive(Clone, Copy)]
pub struct Score {
    /// 0 if the goal is met, and otherwise less.
    pub fitness: i32,
    pub moves: u32,
}

impl Ice {
    /// Moves the candidate's pieces to its best start, and counts what is wrong with that.
    pub(super) fn score(
        &self,
        candidate: &mut Candidate,
        trial: &mut Trial<'_, Scratch>,
    ) -> Option<Score> {
        let Trial { goal, min_fitness, ref mut random, ref mut budget, ref mut scratch, .. } =
            *trial;
        let before = budget.spent();
        scratch.finder.search(&candidate.level, candidate.table_work, budget).ok()?;
        let at_best = shortfall(goal, scratch.finder.hardest());
        if at_best < min_fitness {
            return Some(Score { fitness: at_best, moves: 0 });
        }
        if !self.allow_dead_ends {
            scratch.finder.find_risks(budget).ok()?;
        }
        let Some((mut score, pieces)) = scratch.best_start(candidate, goal, min_fitness, random)
        else {
            let fitness = shortfall(goal, 0) - NO_START;
            return (min_fitness == i32::MIN).then_some(Score { fitness, moves: 0 });
        };
        let mut draft = Draft::clone(&candidate.level);
        draft.pieces = pieces;
        candidate.level = Level::new(draft).ok()?;

        let Candidate { level, style, mechanics, idle, table_work, .. } = candidate;
        // Plain blocks are seldom idle, so they are checked only once all else is right.
        let is_near = goal.moves.gap(score.moves) <= KNOCK_OUTS_WITHIN;
        if !mechanics.is_empty() && is_near || score.fitness == 0 {
            let most = (score.fitness.saturating_sub(min_fitness) / IDLE) as usize;
            let searched = budget.spent();
            let find = |budget: &mut _| idle::find(level, score.moves, most, idle, budget);
            budget.portion(*table_work * KNOCK_OUT_TABLES, find).ok()?;
            if score.fitness == 0 && !idle.is_empty() {
                let work = (searched - before, budget.spent() - searched);
                let Scratch { finder, runners_up, .. } = scratch;
                runners_up.try_instead(
                    finder,
                    (level, idle),
                    work,
                    budget,
                    &|other, idle, budget| idle::find(other, score.moves, 0, idle, budget).ok(),
                );
            }
            score.fitness -= IDLE * idle.len() as i32;
        }
        if score.fitness == 0
            && let Some(lesson) = goal.lesson
        {
            let shown =
                Demonstration::of(level, &rating::analyze(level, budget).solved()?.solution)?;
            // Too few pieces can leave no way but the trick.
            let may_use_trick = style.stage == Stage::Free && self.pieces.is_some();
            let is_clear =
                shown.shows(lesson) && (may_use_trick || !shown.has_untaught_trick(lesson));
            score.fitness -= if is_clear { 0 } else { IDLE };
        }
        Some(score)
    }
}

/// What a level of `moves` moves loses by being too short.
fn shortfall(goal: &Goal, moves: u32) -> i32 {
    -MOVE_SHORT * goal.moves.min.saturating_sub(moves).min(10_000) as i32
}

impl Scratch {
    /// The pieces at the fittest start, unless that is below `min_fitness`. Among equals it is the
    /// one nearest to the candidate's target, and of those the most appealing.
    fn best_start(
        &mut self,
        candidate: &Candidate,
        goal: &Goal,
        min_fitness: i32,
        random: &mut Random,
    ) -> Option<(Score, Vec<Piece>)> {
        let Self { finder, starts, runners_up } = self;
        runners_up.clear();
        let span = goal.moves.closed();
        let longest =
            if goal.lesson.is_some() { lessons::MOST_MOVES.max(span.min) } else { u32::MAX };
        let hardest = finder.hardest().min(goal.moves.max).min(longest);
        let above_least = (span.max - span.min).min(1000) * candidate.target_percent / 100;
        let target = span.min.saturating_add(above_least).min(hardest);
        let in_goal = (span.min..=target).rev().chain(target + 1..=hardest);
        let too_short = (1..span.min.min(target + 1)).rev();

        let setting = Setting::of(&candidate.level);
        let flaws_allowed = candidate.style.stage.flaws_allowed(candidate.level.pieces.len());
        let mut pieces = candidate.level.pieces.clone();
        // A start's rank is its fitness, then having few flaws, then its appeal.
        let mut best: Option<((i32, i32, u32), u32, Start)> = None;
        for moves in in_goal.chain(too_short) {
            let to_beat = best.map_or(min_fitness.saturating_sub(1), |(rank, ..)| rank.0);
            if shortfall(goal, moves) <= to_beat {
                break;
            }
            starts.clear();
            finder.starts_at(moves, starts);
            if starts.iter().any(|start| !start.risky) {
                starts.retain(|start| !start.risky);
            }
            let stride = starts.len().div_ceil(STARTS_SAMPLED).max(1);
            for &start in starts.iter().skip(random.below(stride)).step_by(stride) {
                finder.place(start, &mut pieces);
                let Some(flaws) = setting.flaws(&pieces) else { continue };
                let fitness = shortfall(goal, moves)
                    - DEAD_END * i32::from(start.risky)
                    - FLAW * flaws.saturating_sub(flaws_allowed) as i32;
                let appeal = if fitness == 0 { setting.appeal(&pieces) } else { 0 };
                let rank = (fitness, -(flaws as i32), appeal);
                if fitness == 0 {
                    runners_up.push((rank.1, appeal), start);
                }
                if fitness > to_beat && best.is_none_or(|(best, ..)| rank > best) {
                    best = Some((rank, moves, start));
                }
            }
        }
        let ((fitness, ..), moves, start) = best?;
        finder.place(start, &mut pieces);
        Some((Score { fitness, moves }, pieces))
    }
}
