//! What a search is to find.

use blockade_engine::search::{Budget, Outcome};
use serde::Deserialize;

use crate::api::{Error, ErrorKind, Move};

use crate::builtin::Level;
use crate::model::Span;
use crate::pipeline::Target;
use crate::studio::drafting::{Draft, Family, Layout, Locks, Thing, refusal};
use crate::studio::judging::moves::{shortest, win};
use crate::studio::judging::{ANSWER_WORK, Rated, idle_things};

/// The most changes between a level and a harder or easier variant of it.
const MOST_CHANGES: usize = 4;
/// The least difference in score that a player would notice.
const SCORE_STEP: u32 = 3;
/// How far a level's length may be from the typical one for its score, in percent.
const STRETCH_PERCENT: [f64; 2] = [75.0, 150.0];

/// How a variant is to differ from its original.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VariantKind {
    /// It is longer, and scores more.
    Harder,
    /// It is shorter, and scores less.
    Easier,
    /// It is about as long or longer, and nothing in it is idle.
    Tightened,
}

pub struct Brief {
    pub base: Layout,
    pub locks: Locks,
    /// The things of `base` that are locked.
    pub held: Vec<Thing>,
    pub target: Target,
    /// `None` for finishing, which may add things and pick another start.
    pub kind: Option<VariantKind>,
    pub most_changes: usize,
    pub most_idle: usize,
    pub allows_dead_ends: bool,
    /// A shortest solution of a variant's original.
    pub solution: Vec<Move>,
    /// Why there is nothing to look for, if that is plain.
    pub pointless: Option<&'static str>,
}

impl Brief {
    /// A tight level in `target` that has all that is locked.
    pub fn finishing(
        draft: &Draft,
        locks: Locks,
        target: Target,
        allows_dead_ends: bool,
    ) -> Result<Self, Error> {
        draft.check()?;
        let base = Layout::of(draft);
        let held = locks.held(&base).cloned().collect();
        let (kind, most_changes, most_idle, pointless) = (None, usize::MAX, 0, None);
        Ok(Self {
            base,
            locks,
            held,
            target,
            kind,
            most_changes,
            most_idle,
            allows_dead_ends,
            solution: Vec::new(),
            pointless,
        })
    }

    /// A level a few changes away, with no more idle things than `draft` and dead ends only if it has.
    pub fn varying(draft: &Draft, locks: Locks, kind: VariantKind) -> Result<Self, Error> {
        let level = draft.level().map_err(|fault| refusal(fault.text))?;
        let budget = || Budget::new(ANSWER_WORK);
        let solution = match shortest(&level, u32::MAX, &mut budget()) {
            Outcome::Solved(solution) => solution,
            Outcome::Unsolvable => {
                let why =
                    "the level cannot be won, so it has no variants; have it finished instead";
                return Err(Error::new(ErrorKind::Unsolvable, why));
            }
            Outcome::GaveUp => {
                return Err(Error::new(
                    ErrorKind::GaveUp,
                    "the level is too large to search for variants",
                ));
            }
        };
        let Rated { rating, dead_ends, .. } =
            Rated::of(&level, solution.len() as u32, &mut budget());
        let idle = idle_things(&level, &solution, usize::MAX, &mut budget()).0.len();
        let (moves, score) = (rating.moves, u32::from(rating.score));
        let (moves, scores, pointless) = match kind {
            VariantKind::Harder => {
                ((moves + 1..).into(), Span::new(100.min(score + SCORE_STEP), 100), None)
            }
            VariantKind::Easier => (
                Span::new(moves.div_ceil(2), moves.saturating_sub(1)),
                Span::new(0, score.saturating_sub(SCORE_STEP)),
                (moves < 2).then_some("no level is shorter than this one"),
            ),
            VariantKind::Tightened => (
                (1.max(moves - moves / 4)..).into(),
                Target::ANY.scores,
                (idle == 0).then_some("nothing is idle, so there is nothing to tighten"),
            ),
        };
        let allows_dead_ends = dead_ends != Some(false);
        let (most_changes, most_idle) = match kind {
            VariantKind::Tightened => (MOST_CHANGES + 2 * idle, 0),
            _ => (MOST_CHANGES, idle),
        };
        let finishing = Self::finishing(draft, locks, Target { moves, scores }, allows_dead_ends)?;
        Ok(Self { kind: Some(kind), most_changes, most_idle, solution, pointless, ..finishing })
    }

    pub const fn is_finishing(&self) -> bool {
        self.kind.is_none()
    }

    /// The optima at which a level may well meet the target.
    pub fn lengths(&self) -> Span {
        self.lengths_at(STRETCH_PERCENT)
    }

    /// Those at which a typical one does.
    pub fn typical_lengths(&self) -> Span {
        self.lengths_at([100.0; 2]).closed()
    }

    fn lengths_at(&self, [low, high]: [f64; 2]) -> Span {
        let Target { moves, scores } = self.target;
        // A variant's own length says more than a typical one.
        if !self.is_finishing() {
            return moves;
        }
        let length =
            |score, percent: f64| (self.base.family.scale().amount(score) * percent / 100.0) as u32;
        let most = if scores.max == 100 { u32::MAX } else { length(scores.max + 1, high) };
        Span::new(length(scores.min, low).min(most), most).within(moves)
    }

    /// Whether `level` is to be harder than the original, and is won by that one's solution. Playing it is
    /// far cheaper than a search. In wire it tells nothing, as settling may yet wall it off.
    pub fn is_plainly_too_short(&self, level: &Level) -> bool {
        self.kind == Some(VariantKind::Harder)
            && self.base.family != Family::Wire
            && win(level, &self.solution)
    }

    /// Whether `layout` has what is locked, and nothing else on those cells.
    pub fn is_kept_by(&self, layout: &Layout) -> bool {
        self.locks.hold(&self.held, layout)
    }
}
