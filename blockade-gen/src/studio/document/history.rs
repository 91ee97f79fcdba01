//! Undo and redo.

use serde::{Deserialize, Serialize};

use super::contents::{Contents, Sheet};
use crate::model::Replacement;

/// The most steps that are kept, and the most sheets in them. Moving a level past others keeps those.
const MOST_STEPS: usize = 200;
const MOST_SHEETS: usize = 20_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    /// The next step of each is its last.
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
    /// The gesture that the last step is of, while that can go on.
    #[serde(skip)]
    gesture: Option<u32>,
}

/// The way from some contents to others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    /// How many sheets stay at the start and at the end, and those that come between.
    ends: [usize; 2],
    pub sheets: Vec<Sheet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaced: Option<Vec<Replacement>>,
    /// The key of the level to select after it, and after the step back.
    selected: [u32; 2],
}

impl Step {
    fn between(name: String, from: &Contents, to: &Contents, selected: [u32; 2]) -> Self {
        let is_same = |pair: &(&Sheet, &Sheet)| pair.0 == pair.1;
        let first = from.sheets.iter().zip(&to.sheets).take_while(is_same).count();
        let (old, new) = (&from.sheets[first..], &to.sheets[first..]);
        let last = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
        let replaced = (from.replaced != to.replaced).then(|| to.replaced.clone());
        Self {
            name,
            ends: [first, last],
            sheets: new[..new.len() - last].to_vec(),
            replaced,
            selected,
        }
    }

    /// Takes the step, and gives the step back. `None` if it is not of these contents.
    fn take(self, contents: &mut Contents) -> Option<Self> {
        let Self { name, ends: ends @ [first, last], sheets, replaced, selected: [now, back] } =
            self;
        let end = contents.sheets.len().checked_sub(last).filter(|&end| first <= end)?;
        (first + last + sheets.len() > 0).then_some(())?;
        let sheets = contents.sheets.splice(first..end, sheets).collect();
        let replaced = replaced.map(|it| std::mem::replace(&mut contents.replaced, it));
        Some(Self { name, ends, sheets, replaced, selected: [back, now] })
    }
}

impl History {
    /// Notes that `before` has become `after`, each with the key of the level that it is about.
    pub fn record(
        &mut self,
        name: String,
        gesture: Option<u32>,
        (mut before, mut was_selected): (Contents, u32),
        (after, selected): (&Contents, u32),
    ) {
        let goes_on = gesture.is_some() && gesture == self.gesture;
        if let Some(step) = self.undo.pop_if(|_| goes_on) {
            was_selected = step.selected[0];
            step.take(&mut before);
        }
        self.redo.clear();
        // A gesture may end where it began.
        self.gesture = gesture.filter(|_| before != *after);
        if before != *after {
            self.undo.push(Step::between(name, after, &before, [was_selected, selected]));
        }
        let sheets = |steps: &[Step]| steps[1..].iter().map(|it| it.sheets.len()).sum::<usize>();
        while self.undo.len() > MOST_STEPS
            || self.undo.len() > 1 && sheets(&self.undo) > MOST_SHEETS
        {
            self.undo.remove(0);
        }
    }

    /// Takes a step back or forward, if there is one, and gives the key of the level to select.
    pub fn travel(&mut self, is_back: bool, contents: &mut Contents) -> Option<u32> {
        let Self { undo, redo, gesture } = self;
        let (from, to) = if is_back { (undo, redo) } else { (redo, undo) };
        let opposite = from.pop()?.take(contents)?;
        let selected = opposite.selected[1];
        to.push(opposite);
        *gesture = None;
        Some(selected)
    }
}
