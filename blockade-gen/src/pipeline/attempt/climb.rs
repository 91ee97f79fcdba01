//! One optimiser for every family: simulated annealing toward one slot.

use std::sync::Arc;

use blockade_engine::search::Budget;

use super::Numbers;
use super::finalists::Finalists;
use super::patience::{Prospect, Spent};
use super::steering::{RELAXED_TO_PLAIN, Steering};
use super::{Attempt, Ending};
use crate::model::family::{Family, Schedule, Trial};
use crate::model::{Entry, PackLevel, Random};
use crate::pipeline::found::Found;
use crate::pipeline::plan::Requirements;

/// What rating a finalist costs besides its search.
const FINALIST_WORK: u64 = 15_000;
/// The most that one evaluation may search.
const EVALUATION_WORK: u64 = 8_000_000;
/// The finalists off the aim after which the nearest of them serves.
const FINALISTS: u32 = 8;
/// The same once the aim has proved hard to reach.
const FINALISTS_WHEN_RELAXED: u32 = 3;
/// What a candidate's fitness drops by when the goal moves: two moves' worth, so that it can be left.
const STALE_FITNESS: i32 = 200;

// Shares of the family's patience: with 6, a sixth.
/// The aim is first relaxed after this, and again each time that the work has doubled.
const AIM_PATIENCE: u64 = 6;
/// No climb gives up before this, nor before it has had the second with the mechanics now in its goal.
const LEAST_PATIENCE: u64 = 8;
const CHANGE_PATIENCE: u64 = 3;
/// A level that took more than this was a rare find. The others that the slot chooses among are then
/// looked for near it, with `NEARBY_PERCENT` of its work, and not from scratch.
const RARE_FIND: u64 = 10;
const NEARBY_PERCENT: u64 = 20;

pub struct Climb<F: Family> {
    family: Arc<F>,
    steering: Steering,
    random: Random,
    scratch: F::Scratch,
    schedule: Schedule,
    /// The candidate in hand, and its fitness.
    current: Option<(F::Candidate, i32)>,
    /// The best fitness since the last fresh start, and the steps since it rose.
    best: i32,
    stalled: u32,
    spent: Spent,
    /// The work before which it does not give up.
    not_before: u64,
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
        let longest = family.longest_known(wanted.featured | wanted.extras | wanted.last_resort);
        let steering = Steering::new(wanted, numbers, F::MOVES, longest);
        let schedule = family.schedule(&steering.goal);
        Self {
            family,
            steering,
            random,
            scratch: F::Scratch::default(),
            schedule,
            current: None,
            best: i32::MIN,
            stalled: 0,
            spent: Spent::default(),
            not_before: schedule.patience / LEAST_PATIENCE,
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
        self.spent.work += F::STEP_WORK;
        self.spent.steps = self.spent.steps.saturating_add(1);
        let Self { family, steering: Steering { goal, reach, .. }, random, scratch, .. } = self;
        let (mut candidate, min_fitness) = match &self.current {
            None => (family.propose(goal, random)?, i32::MIN),
            Some((current, fitness)) => {
                // Drawing the tolerated loss first lets the family stop as soon as it is passed.
                let loss = random.tolerated_loss(self.schedule.temperature);
                (family.mutate(current, goal, random)?, fitness.saturating_sub(loss))
            }
        };
        let budget = &mut Budget::new(EVALUATION_WORK);
        let evaluation =
            family.evaluate(&mut candidate, Trial { goal, min_fitness, random, budget, scratch });
        self.spent.work += budget.spent();

        let evaluation = evaluation?;
        if reach.note(evaluation.moves, goal.moves) {
            let is_short = evaluation.moves < goal.moves.min;
            self.spent.at_record = if is_short { self.spent.work } else { 0 };
        }
        if evaluation.fitness > self.best {
            (self.best, self.stalled) = (evaluation.fitness, 0);
        }
        if evaluation.fitness >= min_fitness || evaluation.puzzle.is_some() {
            self.current = Some((candidate, evaluation.fitness));
        }
        evaluation.puzzle
    }

    fn restart(&mut self) {
        let setbacks = &mut self.steering.goal.setbacks;
        *setbacks = setbacks.saturating_add(1);
        self.begin_afresh();
    }

    fn begin_afresh(&mut self) {
        (self.current, self.best, self.stalled) = (None, i32::MIN, 0);
        self.steering.reach.begin_afresh();
        self.schedule = self.family.schedule(&self.steering.goal);
    }

    /// Proves and rates a finalist, and steers the goal by it.
    fn consider(&mut self, puzzle: F::Puzzle) {
        let (mut budget, Requirements { aim, target, .. }) =
            (Budget::default(), self.steering.wanted);
        let found = Found::prove(Entry::<F>::new(puzzle), aim, &mut budget);
        self.spent.work += FINALIST_WORK + budget.spent();
        let Some(found) = found.filter(|found| self.keeps_promises(found)) else {
            return self.restart();
        };
        self.steering.learn(found.rating);
        self.finalists.offer(found, target);
        self.follow_lengths();
    }

    /// A generator may miss a good level, but never passes a bad one.
    fn keeps_promises(&self, found: &Found<Entry<F>>) -> bool {
        let (Entry { info, puzzle, solution }, goal) = (&found.level, &self.steering.goal);
        info.mechanics.has_all(goal.with)
            && (goal.with | goal.extras).has_all(info.mechanics)
            && solution.as_ref().is_some_and(|solution| F::replay(puzzle, solution).is_ok())
    }

    /// After the goal's lengths have moved, the old fitness is stale, and a finalist's too good to leave.
    fn follow_lengths(&mut self) {
        self.best = i32::MIN;
        if let Some((_, fitness)) = &mut self.current {
            *fitness = fitness.saturating_sub(STALE_FITNESS);
        }
    }

    /// After the goal's mechanics have changed, the candidate is of no use.
    fn follow_mechanics(&mut self) {
        self.not_before = self.spent.work + self.schedule.patience / CHANGE_PATIENCE;
        self.restart();
    }

    fn relax(&mut self) {
        self.steering.relax();
        self.follow_lengths();
        if self.steering.relaxed == RELAXED_TO_PLAIN && self.steering.go_plain() {
            self.follow_mechanics();
        }
    }

    /// Whether a climb that has no level should end. It tries other mechanics first, if it has any.
    fn gives_up(&mut self) -> bool {
        if self.spent.work < self.not_before || self.finalists.nearest.is_some() {
            return false;
        }
        let (prospect, steering) = (self.steering.prospect(), &mut self.steering);
        if !self.spent.is_enough(prospect, self.schedule.patience, self.numbers.effort) {
            return false;
        }
        let goes_on =
            prospect != Prospect::Hopeless && (steering.go_plain() || steering.take_last_resort());
        if goes_on {
            self.follow_mechanics();
        }
        !goes_on
    }

    const fn rare_find(&self) -> u64 {
        self.schedule.patience / RARE_FIND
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
        let work = self.spent.work;
        if self.deadline.is_none() && work > self.rare_find() {
            self.deadline = Some(work + work * NEARBY_PERCENT / 100);
        }
        if self.deadline.is_none() {
            // An aim that had to be relaxed stays so, which saves finding that out again.
            if self.steering.relaxed == 0 {
                self.earlier_work += std::mem::take(&mut self.spent).work;
                self.steering.goal.setbacks = self.numbers.setbacks;
            }
            self.begin_afresh();
        }
    }

    /// Tries one candidate, and says whether the climb is over.
    fn advance(&mut self) -> bool {
        if let Some(puzzle) = self.anneal() {
            self.consider(puzzle);
        }
        let Steering { relaxed, ref reach, goal, .. } = self.steering;
        let over_budget =
            self.spent.work >> relaxed.min(32) >= self.schedule.patience / AIM_PATIENCE;
        let enough = if relaxed == 0 { FINALISTS } else { FINALISTS_WHEN_RELAXED };
        let settles = over_budget || self.finalists.count >= enough || self.deadline.is_some();
        if let Some(found) = self.finalists.nearest.take_if(|found| found.miss == 0 || settles) {
            self.keep(found);
        } else if over_budget || relaxed == 0 && reach.is_ceiling(goal.moves) {
            self.relax();
        }
        if self.levels.is_empty() {
            return self.gives_up();
        }
        // With a level in hand, another is not worth a long wait.
        self.levels.len() as u32 >= self.numbers.size
            || self.spent.work >= self.deadline.unwrap_or(2 * self.rare_find())
    }
}

impl<F: Family, L: PackLevel + From<Entry<F>>> Attempt<L> for Climb<F> {
    fn step(&mut self) -> Option<Ending<L>> {
        self.advance().then_some(())?;
        let levels = match self.levels.is_empty() {
            true => Err(self.steering.closest()),
            false => Ok(self.levels.drain(..).map(Found::convert).collect()),
        };
        Some(Ending { levels, work: self.earlier_work + self.spent.work, is_all: false })
    }
}
