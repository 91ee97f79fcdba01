//! One level from the generator itself, for where that does better than a climb on a draft.

use std::task::Poll;

use super::brief::Brief;
use crate::builtin::{Generator, Level};
use crate::model::{
    Curve, Difficulty, FamilyKind, Fingerprint, Mechanic, Mechanics, Recipe, Section, Size, Sketch,
};
use crate::pipeline::Target;
use crate::studio::drafting::{Draft, Family, Layer, Thing};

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

    /// The section that finishes the brief's draft, if that is an empty board, or one to paint. Few
    /// boards can be painted, and only the generator knows how to lay those out.
    pub fn finishing(brief: &Brief) -> Option<Section> {
        let is_given = |it: &Thing| match it {
            Thing::Stock(stock) => stock.total() == 0,
            _ => matches!(it, Thing::Player(..)),
        };
        let draft = Some(brief.base.draft()).filter(|_| brief.is_finishing())?;
        let allow_dead_ends = brief.allows_dead_ends && draft.family() == Family::Ice;
        let section = Section { allow_dead_ends, ..Self::section(&draft, brief.target) };
        match draft {
            _ if brief.locks.is_empty() && brief.base.things.iter().all(is_given) => Some(section),
            Draft::Ice(drawn) if drawn.paint && drawn.circuit.is_empty() => {
                let (sketch, colors) = (sketch(brief), drawn.colors().collect());
                let with = Some(Mechanics::of(&[Mechanic::Paint]));
                Some(Section { sketch, colors, with, size: None, ..section })
            }
            _ => None,
        }
    }

    pub fn new(seed: String, mut sections: Vec<Section>) -> Self {
        sections.reverse();
        Self { seed, sections, generator: None }
    }

    /// Evaluates one candidate. It ends with a level whose identity is not `excluded`, or with none if
    /// every section has failed.
    pub fn step(&mut self, excluded: &[Fingerprint]) -> Poll<Option<Level>> {
        let Some(mut generator) = self.generator.take() else {
            let Some(section) = self.sections.pop() else { return Poll::Ready(None) };
            let mut recipe = Recipe::of_sections(&self.seed, vec![section]);
            recipe.excluded = excluded.to_vec();
            self.generator = Generator::new(&recipe).ok();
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

/// What is locked, as far as a sketch can say it, with the other cells left open.
fn sketch(brief: &Brief) -> Option<Sketch> {
    let mut locked = brief.base.clone();
    locked.things.retain(|it| brief.locks.covers(it) || it.layer() == Layer::Panel);
    let Draft::Ice(locked) = locked.draft() else { return None };
    let starts: Vec<_> = locked.pieces.iter().map(|piece| piece.anchor()).collect();
    let is_open =
        |at: &_| !brief.locks.cells.contains(at) && !locked.fixtures().any(|it| it == *at);
    let open = locked.board.cells().filter(is_open).collect();
    let plates = locked.plates.iter().map(|plate| plate.at).collect();
    Some(Sketch { open, starts, plates, ..Sketch::of_level(&locked) })
}
