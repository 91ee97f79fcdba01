//! What undo and redo walk along. A step is one thing that the player did, whatever it took of the
//! rules: a move, a whole stroke of wire, or a reset.

use blockade_engine::session::{Game, Session};

pub struct Timeline<A> {
    steps: Vec<Step<A>>,
    current: usize,
    /// The hints shown in each try. A reset begins a new try.
    hints: Vec<u32>,
}

struct Step<A> {
    /// What leads here from the start.
    actions: Vec<A>,
    /// Its place in `hints`.
    attempt: usize,
}

impl<A: Copy + PartialEq> Timeline<A> {
    /// A step for each of `actions`, in a try that has had so many hints.
    pub fn new(actions: &[A], hints: u32) -> Self {
        let step = |length| Step { actions: actions[..length].to_vec(), attempt: 0 };
        let steps = (0..=actions.len()).map(step).collect();
        Self { steps, current: actions.len(), hints: vec![hints] }
    }

    fn step(&self) -> &Step<A> {
        &self.steps[self.current]
    }

    fn push(&mut self, actions: &[A], attempt: usize) {
        self.steps.truncate(self.current + 1);
        self.steps.push(Step { actions: actions.to_vec(), attempt });
        self.current += 1;
    }

    /// Makes a step of whatever has been played since the last. If that rewrote the last action, as
    /// driving a car further does, it takes the place of the last step.
    pub fn commit(&mut self, history: &[A]) {
        let attempt = self.step().attempt;
        if !history.starts_with(&self.step().actions) && self.undo() {
            self.steps.truncate(self.current + 1);
        }
        if history != self.step().actions {
            self.push(history, attempt);
        }
    }

    pub fn reset(&mut self) {
        if !self.step().actions.is_empty() {
            self.hints.push(0);
            self.push(&[], self.hints.len() - 1);
        }
    }

    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        self.current -= usize::from(can_undo);
        can_undo
    }

    pub fn redo(&mut self) {
        self.current += usize::from(self.can_redo());
    }

    pub const fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    pub fn hints(&self) -> u32 {
        self.hints[self.step().attempt]
    }

    pub fn count_hint(&mut self) {
        let attempt = self.step().attempt;
        self.hints[attempt] = self.hints[attempt].saturating_add(1);
    }

    /// Brings `session` to the current step.
    pub fn restore<G: Game<Action = A>>(&self, session: &mut Session<G>) {
        let actions = &self.step().actions;
        while !actions.starts_with(session.history()) {
            session.undo();
        }
        for &action in &actions[session.history().len()..] {
            session.play(action).ok();
        }
    }
}
