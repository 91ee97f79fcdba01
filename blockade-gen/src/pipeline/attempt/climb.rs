//! One optimiser for every family: simulated annealing toward one slot.

use std::sync::Arc;

use blockade_engine::search::Budget;

use super::Numbers;
use super::finalists::Finalists;
use super::reach::Reach;
use super::{Attempt, Ending};
use crate::model::family::{Family, Goal, Schedule, Trial};
use crate::model::{Entry, Mechanics, PackLevel, Random, Span};
use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;
use crate::pipeline::plan::{Requirements, Target};

/// What a step costs besides its searches, so that tiny boards also run out of patience.
const STEP_WORK: u64 = 150;
/// What rating a finalist costs besides its search.
const FINALIST_WORK: u64 = 15_000;
/// The most that one evaluation may search.
const EVALUATION_WORK: u64 = 8_000_000;
/// The finalists off the aim after which the nearest of them serves.
const FINALISTS: u32 = 8;
/// The same once the aim has proved hard to reach.
const FINALISTS_WHEN_RELAXED: u32 = 3;
/// A miss of the target that chance will not close.
const FAR_SCORE: u32 = 8;
/// The share of the patience after which the aim is first relaxed. It then doubles each time.
const AIM_PATIENCE: u64 = 16;
/// The relaxing at which the featured mechanics are given up.
const RELAXED_TO_PLAIN: u32 = 3;
/// What each relaxing counts for, doubled each time. Where steps are dear, patience would otherwise
/// run out after a few fresh starts, with the family still insisting on looks.
const SETBACKS_A_RELAXING: u32 = 3;
/// What a candidate's fitness drops by when the goal moves: two moves' worth, so that it can be left.
const STALE_FITNESS: i32 = 200;
/// A level that took more work than this was a rare find. The others that the slot chooses among are
/// then looked for near it, with this share in a hundred of its work, and not from scratch.
const RARE_FIND: u64 = 3_000_000;
const NEARBY_PERCENT: u64 = 20;

pub struct Climb<F: Family> {
    family: Arc<F>,
    wanted: Requirements,
    random: Random,
    scratch: F::Scratch,
    goal: Goal,
    schedule: Schedule,
    /// The candidate in hand, and its fitness.
    current: Option<(F::Candidate, i32)>,
    /// The best fitness since the last fresh start, and the steps since it rose.
    best: i32,
    stalled: u32,
    work: u64,
    /// How often the aim has been relaxed.
    relaxed: u32,
    /// How much longer than is typical these levels have to be for their score.
    stretch: f64,
    reach: Reach,
    finalists: Finalists<Entry<F>>,
    numbers: Numbers,
    /// The levels made so far, and the work on those before the one in hand.
    levels: Vec<Found<Entry<F>>>,
    earlier_work: u64,
    /// After a rare find, the work at which the climb ends.
    deadline: Option<u64>,
}

impl<F: Family> Climb<F> {
    pub fn new(family: Arc<F>, wanted: Requirements, numbers: Numbers, random: Random) -> Self {
        let goal = Goal {
            moves: lengths::<F>(wanted.aim, 1.0),
            with: wanted.featured,
            extras: wanted.extras - wanted.featured,
            lesson: wanted.lesson,
            turn: numbers.turn,
            setbacks: numbers.setbacks,
            effort: numbers.effort,
        };
        Self {
            schedule: family.schedule(&goal),
            family,
            wanted,
            random,
            scratch: F::Scratch::default(),
            goal,
            current: None,
            best: i32::MIN,
            stalled: 0,
            work: 0,
            relaxed: 0,
            stretch: 1.0,
            reach: Reach::default(),
            finalists: Finalists::new(),
            numbers,
            levels: Vec::new(),
            earlier_work: 0,
            deadline: None,
        }
    }

    /// Tries one candidate, and gives its level if it meets the goal.
    fn anneal(&mut self) -> Option<F::Puzzle> {
        if self.stalled >= self.schedule.stall {
            self.restart();
        }
        self.stalled += 1;
        self.work += STEP_WORK;
        let Self { family, goal, random, scratch, .. } = self;
        let (mut candidate, min_fitness) = match &self.current {
            None => (family.propose(goal, random)?, i32::MIN),
            Some((current, fitness)) => {
                // Drawing the tolerated loss first lets the family stop as soon as it is passed.
                let chance = (f64::from(random.word()) + 1.0) / 4_294_967_296.0;
                let loss = -libm::log(chance) * f64::from(self.schedule.temperature);
                (family.mutate(current, goal, random)?, fitness.saturating_sub(loss as i32))
            }
        };
        let budget = &mut Budget::new(EVALUATION_WORK);
        let evaluation =
            family.evaluate(&mut candidate, Trial { goal, min_fitness, random, budget, scratch });
        self.work += budget.spent();

        let evaluation = evaluation?;
        self.reach.note(evaluation.moves, goal.moves);
        if evaluation.fitness > self.best {
            (self.best, self.stalled) = (evaluation.fitness, 0);
        }
        if evaluation.fitness >= min_fitness || evaluation.puzzle.is_some() {
            self.current = Some((candidate, evaluation.fitness));
        }
        evaluation.puzzle
    }

    fn restart(&mut self) {
        self.goal.setbacks = self.goal.setbacks.saturating_add(1);
        self.begin_afresh();
    }

    fn begin_afresh(&mut self) {
        (self.current, self.best, self.stalled) = (None, i32::MIN, 0);
        self.reach.begin_afresh();
        self.schedule = self.family.schedule(&self.goal);
    }

    /// Proves and rates a finalist, and steers the goal by how far its score is off.
    fn consider(&mut self, puzzle: F::Puzzle) {
        let mut budget = Budget::default();
        let found = Found::prove(Entry::<F>::new(puzzle), self.wanted.aim, &mut budget);
        self.work += FINALIST_WORK + budget.spent();
        let Some(found) = found.filter(|found| self.keeps_promises(found)) else {
            return self.restart();
        };
        let rating = found.rating;
        self.finalists.offer(found, self.wanted.target);
        // The ends of the scale hide how far past them a level is.
        if (1..100).contains(&rating.score) {
            let stretch = f64::from(rating.moves) / F::MOVES.amount(rating.score.into());
            self.stretch = f64::midpoint(self.stretch, stretch);
        }
        self.set_goal();
    }

    /// A generator may miss a good level, but never passes a bad one.
    fn keeps_promises(&self, found: &Found<Entry<F>>) -> bool {
        let Entry { info, puzzle, solution } = &found.level;
        info.mechanics.has_all(self.goal.with)
            && (self.goal.with | self.goal.extras).has_all(info.mechanics)
            && solution.as_ref().is_some_and(|solution| F::replay(puzzle, solution).is_ok())
    }

    /// Works out the goal from the aim, what finalists have shown, and how relaxed the aim is.
    fn set_goal(&mut self) {
        let Requirements { aim, target, .. } = self.wanted;
        let mut moves = lengths::<F>(aim, self.stretch);
        if self.relaxed > 0 {
            // Short of the aim, settle for what has been reached. At it, but never tight, allow more
            // room either way: an eighth for each relaxing.
            let reached = moves.min.min(self.reach.nearest.unwrap_or(moves.min));
            let lower = |moves: u32| moves - moves * self.relaxed.min(6) / 8;
            let higher = moves.max.saturating_add(self.relaxed.saturating_mul(2 + moves.max / 8));
            moves = Span::new(lower(reached), higher).within(lengths::<F>(target, self.stretch));
        }
        self.goal.moves = moves;
        // The old fitness was for another goal, and a finalist's is too good to leave.
        self.best = i32::MIN;
        if let Some((_, fitness)) = &mut self.current {
            *fitness = fitness.saturating_sub(STALE_FITNESS);
        }
    }

    fn relax(&mut self) {
        self.relaxed += 1;
        self.goal.setbacks =
            self.goal.setbacks.saturating_add(SETBACKS_A_RELAXING << self.relaxed.min(8));
        if self.relaxed == RELAXED_TO_PLAIN
            && (self.goal.with != self.wanted.with || !self.goal.extras.is_empty())
        {
            self.goal.with = self.wanted.with;
            self.goal.extras = Mechanics::NONE;
            self.restart();
        }
        self.set_goal();
    }

    /// The longest level that is known to exist, if even the target asks for more.
    fn exceeded_record(&self) -> Option<u32> {
        let longest = self.family.longest_known(self.wanted.with | self.wanted.extras);
        longest.filter(|&it| it < self.wanted.target.moves.min)
    }

    /// The work allowed in all: more, the nearer the climb has come to a length that would do.
    fn patience(&self) -> u64 {
        let moves = self.goal.moves;
        let short = self
            .reach
            .nearest
            .map_or(100, |it| u64::from(moves.gap(it)) * 100 / u64::from(moves.min));
        // `short` is in percent, and the patience is counted in halves of the family's own.
        let halves = match short {
            // It goes on only to name the closest result.
            _ if self.exceeded_record().is_some() => return self.schedule.patience / AIM_PATIENCE,
            _ if self
                .finalists
                .closest
                .rating
                .is_some_and(|it| self.wanted.target.miss(it) > FAR_SCORE) =>
            {
                2
            }
            // Long enough, and waiting only for a board on which nothing is idle.
            _ if self.reach.nearest.is_some_and(|it| moves.contains(it)) => 12,
            0..=10 => 8,
            11..=25 => 4,
            26..=50 => 2,
            _ => 1,
        };
        (self.schedule.patience / 2).saturating_mul(halves)
    }

    /// Keeps a level, and gets ready to look for another.
    fn keep(&mut self, found: Found<Entry<F>>) {
        if self.levels.iter().all(|other| other.identity.puzzle != found.identity.puzzle) {
            self.levels.push(found);
        } else {
            // Where levels are so few that one comes twice, there may be no other.
            self.numbers.size -= 1;
        }
        self.finalists = Finalists::new();
        if self.deadline.is_none() && self.work > RARE_FIND {
            self.deadline = Some(self.work + self.work * NEARBY_PERCENT / 100);
        }
        if self.deadline.is_none() {
            // An aim that had to be relaxed stays so, which saves finding that out again.
            if self.relaxed == 0 {
                self.earlier_work += std::mem::take(&mut self.work);
                self.goal.setbacks = self.numbers.setbacks;
            }
            self.begin_afresh();
        }
    }

    /// Tries one candidate, and says whether the climb is over.
    fn advance(&mut self) -> bool {
        if let Some(puzzle) = self.anneal() {
            self.consider(puzzle);
        }
        let over_budget = self.work >= (self.schedule.patience / AIM_PATIENCE) << self.relaxed;
        let enough = if self.relaxed == 0 { FINALISTS } else { FINALISTS_WHEN_RELAXED };
        let settles = over_budget || self.finalists.count >= enough || self.deadline.is_some();
        if let Some(found) = self.finalists.nearest.take_if(|found| found.miss == 0 || settles) {
            self.keep(found);
        } else if over_budget || self.relaxed == 0 && self.reach.is_ceiling(self.goal.moves) {
            self.relax();
        }
        // With a level in hand, another is not worth a long wait.
        let limit = if self.levels.is_empty() { self.patience() } else { 2 * RARE_FIND };
        self.levels.len() as u32 >= self.numbers.size || self.work >= self.deadline.unwrap_or(limit)
    }
}

impl<F: Family, L: PackLevel + From<Entry<F>>> Attempt<L> for Climb<F> {
    fn step(&mut self) -> Option<Ending<L>> {
        self.advance().then_some(())?;
        let too_short = self.reach.nearest < Some(self.goal.moves.min);
        let levels = match self.levels.is_empty() {
            true => Err(Closest {
                moves: self.reach.nearest,
                too_short,
                longest_known: self.exceeded_record(),
                ..self.finalists.closest
            }),
            false => Ok(self.levels.drain(..).map(Found::convert).collect()),
        };
        Some(Ending { levels, work: self.earlier_work + self.work })
    }
}

/// The optima at which to look for levels that meet `target`. A length is rounded inward unless
/// it is within 0.3 of a move of the range.
fn lengths<F: Family>(target: Target, stretch: f64) -> Span {
    let length = |score| F::MOVES.amount(score) * stretch;
    let Span { min, max } = target.scores;
    let low = if min == 0 { 1 } else { (length(min) + 0.7) as u32 };
    let high = if max == 100 { u32::MAX } else { (length(max + 1) + 0.3) as u32 };
    Span::new(low.min(high), high.max(low)).within(target.moves)
}
