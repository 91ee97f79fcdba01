//! What a plan needs to know of a family, with the family's type hidden.

use std::sync::Arc;

use super::target::Target;
use crate::model::family::{Family, Lesson};
use crate::model::{Field, Mechanic, Mechanics, RecipeError, Scale};

type Complete = dyn Fn(Mechanics, Mechanics) -> Result<Mechanics, RecipeError> + Send + Sync;

/// Each field is the item of [`Family`] with that name.
pub struct FamilyFacts {
    pub name: &'static str,
    pub moves: Scale,
    pub lessons: &'static [Lesson],
    /// Those of the lessons that [`Family::can_teach`] allows.
    pub teachable: Vec<&'static Lesson>,
    pub on_request: Mechanics,
    pub taught_only: Mechanics,
    pub fields: &'static [Field],
    pub allows_dead_ends: bool,
    /// The optimum and the score past which a curve does not rise, if its target lets it stop there.
    pub reach: Option<(u32, u32)>,
    pub complete: Box<Complete>,
}

impl FamilyFacts {
    pub fn of<F: Family>(family: Arc<F>) -> Self {
        const {
            let (mut lessons, mut custom) = (F::LESSONS, 0);
            while let [lesson, rest @ ..] = lessons {
                custom += matches!(lesson.mechanic, Some(Mechanic::Custom(_))) as usize;
                lessons = rest;
            }
            assert!(custom <= Mechanics::MAX_CUSTOM, "the family has too many custom mechanics");
        }
        Self {
            name: F::NAME,
            moves: F::MOVES,
            lessons: F::LESSONS,
            teachable: F::LESSONS.iter().filter(|lesson| family.can_teach(lesson)).collect(),
            on_request: Mechanics::of(F::ON_REQUEST),
            taught_only: Mechanics::of(F::TAUGHT_ONLY),
            fields: F::FIELDS,
            allows_dead_ends: family.allows_dead_ends(),
            reach: family.reach().map(|moves| (moves, F::MOVES.score(moves.into()).into())),
            complete: Box::new(move |with, available| family.complete(with, available)),
        }
    }

    /// Every mechanic of the family.
    pub fn mechanics(&self) -> Mechanics {
        self.lessons.iter().filter_map(|lesson| lesson.mechanic).collect()
    }

    /// About the shortest that a tight level with all these mechanics can readily be: the longest
    /// of their lessons, and a third of the others, since mechanics share moves.
    pub fn least_moves(&self, mechanics: Mechanics) -> u32 {
        let is_used = |lesson: &&Lesson| lesson.mechanic.is_some_and(|it| mechanics.has(it));
        let lengths = self.lessons.iter().filter(is_used).map(|lesson| lesson.moves.min);
        let (longest, total) = lengths.fold((0, 0), |(most, sum), it| (it.max(most), sum + it));
        longest + (total - longest) / 3
    }

    /// Whether a level in `target` can be long enough for all these mechanics to matter readily.
    pub fn has_room(&self, mechanics: Mechanics, target: Target) -> bool {
        let longest = match target.scores.max {
            100 => target.moves.max,
            score => target.moves.nearest(self.moves.amount(score + 1) as u32),
        };
        self.least_moves(mechanics) <= longest
    }

    /// The first of `turns`, going round from the `first`th, that a level at `aim` is long enough for.
    pub fn turn(&self, turns: &[Mechanics], first: u32, aim: Target) -> Option<Mechanics> {
        let (earlier, later) = turns.split_at(first as usize % turns.len().max(1));
        later.iter().chain(earlier).copied().find(|&turn| self.has_room(turn, aim))
    }
}
