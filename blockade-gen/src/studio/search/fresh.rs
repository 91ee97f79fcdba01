//! One level from the generator itself, for where there is nothing of a designer's to keep.

use std::task::Poll;

use crate::builtin::{Generator, Level};
use crate::model::{Curve, Difficulty, FamilyKind, Recipe, Section, Size};
use crate::pipeline::Target;
use crate::studio::drafting::{Draft, Family};

/// A level in the making, by the first of some sections that can make one.
pub struct Fresh {
    seed: String,
    /// Those still to try, the next one last.
    sections: Vec<Section>,
    generator: Option<Generator>,
}

impl Fresh {
    /// One level in `target`, of the family and size of `draft`.
    pub fn section(draft: &Draft, Target { moves, scores }: Target) -> Section {
        Section {
            family: match draft.family() {
                Family::Ice => FamilyKind::Ice,
                Family::Traffic => FamilyKind::Traffic,
                Family::Wire => FamilyKind::Wire,
            },
            size: Some(Size::of(draft.board())),
            moves: Some(moves).filter(|&it| it != Target::ANY.moves),
            difficulty: Difficulty::between(scores.min as u8, scores.max as u8)
                .filter(|_| scores != Target::ANY.scores),
            count: 1,
            effort: 1,
            curve: Curve::Flat,
            ..Section::default()
        }
    }

    pub fn new(seed: String, mut sections: Vec<Section>) -> Self {
        sections.reverse();
        Self { seed, sections, generator: None }
    }

    /// Evaluates one candidate. It ends with the level, or with none if every section has failed.
    pub fn step(&mut self) -> Poll<Option<Level>> {
        let Some(mut generator) = self.generator.take() else {
            let Some(section) = self.sections.pop() else { return Poll::Ready(None) };
            self.generator = Generator::new(&Recipe::of_sections(&self.seed, vec![section])).ok();
            return Poll::Pending;
        };
        match generator.step() {
            Ok(progress) if progress.is_done() => {
                return Poll::Ready(generator.finish().ok().and_then(|mut pack| pack.levels.pop()));
            }
            Ok(_) => self.generator = Some(generator),
            Err(_) => {}
        }
        Poll::Pending
    }
}
