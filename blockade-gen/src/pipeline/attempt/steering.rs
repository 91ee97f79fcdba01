//! What a climb asks of its family, as finalists teach it and as it gives ground.

use super::Numbers;
use super::patience::Prospect;
use super::reach::Reach;
use crate::model::family::Goal;
use crate::model::{Mechanics, Rating, Scale, Span};
use crate::pipeline::failure::Closest;
use crate::pipeline::plan::{Requirements, Target};

/// The relaxing at which a climb with no finalist takes one that is too short. Its score shows how
/// long the target's levels would have to be.
const RELAXED_TO_PROBE: u32 = 2;
/// The relaxing at which the featured mechanics are given up.
pub const RELAXED_TO_PLAIN: u32 = 3;
/// The relaxing from which any length may be tried, however many mechanics a level must have.
const RELAXED_TO_ANY: u32 = 5;
/// What each relaxing counts for, doubled each time. Where steps are dear, patience would otherwise
/// run out after a few fresh starts, with the family still insisting on looks.
const SETBACKS_A_RELAXING: u32 = 3;
/// A miss of the target that chance will not close.
const FAR_SCORE: u32 = 8;

pub struct Steering {
    pub wanted: Requirements,
    pub goal: Goal,
    /// How often the aim has been relaxed.
    pub relaxed: u32,
    pub reach: Reach,
    /// The family's typical optima, and how much longer these levels have to be for their score.
    scale: Scale,
    stretch: f64,
    /// The rating nearest to the target of any finalist.
    closest: Option<Rating>,
    longest_known: Option<u32>,
    shortest: Option<u32>,
    is_last_resort: bool,
}

impl Steering {
    pub fn new(
        wanted: Requirements,
        numbers: Numbers,
        scale: Scale,
        longest_known: Option<u32>,
    ) -> Self {
        let goal = Goal {
            moves: lengths(wanted.aim, scale, 1.0),
            with: wanted.featured,
            extras: wanted.extras - wanted.featured,
            lesson: wanted.lesson,
            turn: numbers.turn,
            setbacks: numbers.setbacks,
            effort: numbers.effort,
        };
        Self {
            wanted,
            goal,
            relaxed: 0,
            reach: Reach::default(),
            scale,
            stretch: 1.0,
            closest: None,
            longest_known,
            shortest: numbers.shortest,
            is_last_resort: false,
        }
    }

    /// Takes note of a finalist's rating, and moves the goal by how far its score is off.
    pub fn learn(&mut self, rating: Rating) {
        let miss = |rating| self.wanted.target.miss(rating);
        self.closest = self.closest.filter(|&it| miss(it) <= miss(rating)).or(Some(rating));
        // The ends of the scale hide how far past them a level is.
        if (1..100).contains(&rating.score) {
            let stretch = f64::from(rating.moves) / self.scale.amount(rating.score.into());
            self.stretch = f64::midpoint(self.stretch, stretch);
        }
        self.set_lengths();
    }

    /// Widens the aim a step toward the whole target.
    pub fn relax(&mut self) {
        self.relaxed += 1;
        // One unlucky score may have put the goal out of reach. If it was no accident, the next shows it.
        self.stretch = self.stretch.min(f64::midpoint(self.stretch, 1.0));
        self.goal.setbacks =
            self.goal.setbacks.saturating_add(SETBACKS_A_RELAXING << self.relaxed.min(8));
        self.set_lengths();
    }

    fn set_lengths(&mut self) {
        let Self { wanted: Requirements { aim, target, .. }, relaxed, .. } = *self;
        let mut moves = lengths(aim, self.scale, self.stretch);
        if relaxed > 0 {
            // Short of the aim, settle for what has been reached. At it, but never tight, allow more
            // room either way: an eighth for each relaxing.
            let reached = moves.min.min(self.reach.telling_record().unwrap_or(moves.min));
            let lower = reached - reached * relaxed.min(6) / 8;
            // A goal that is too short for the mechanics is met at once, by levels that are never tight.
            let lower = lower.max(self.shortest.filter(|_| relaxed < RELAXED_TO_ANY).unwrap_or(1));
            let higher = moves.max.saturating_add(relaxed.saturating_mul(2 + moves.max / 8));
            let mut limits = self.target_lengths();
            if relaxed == RELAXED_TO_PROBE && self.closest.is_none() {
                limits.min = limits.min.min((reached - reached / 8).max(target.moves.min));
            }
            moves = Span::new(lower, higher.max(lower)).within(limits);
        }
        self.goal.moves = moves;
    }

    fn target_lengths(&self) -> Span {
        lengths(self.wanted.target, self.scale, self.stretch)
    }

    /// Gives up the mechanics that are only featured, and says whether there were any.
    pub fn go_plain(&mut self) -> bool {
        let has_more = self.goal.with != self.wanted.with || !self.goal.extras.is_empty();
        let changes = has_more && !self.is_last_resort;
        if changes {
            (self.goal.with, self.goal.extras) = (self.wanted.with, Mechanics::NONE);
        }
        changes
    }

    /// Lets in any mechanic that is allowed, since on some boards the plain game cannot be long enough.
    /// It says whether that is anything new.
    pub fn take_last_resort(&mut self) -> bool {
        let extras = self.wanted.last_resort - self.wanted.with;
        let changes = !self.is_last_resort && !extras.is_empty() && self.is_too_short();
        if changes {
            (self.is_last_resort, self.goal.extras) = (true, extras);
        }
        changes
    }

    /// Whether it has had no level that is long and hard enough for the target.
    fn is_too_short(&self) -> bool {
        let target = self.wanted.target;
        match self.closest {
            Some(it) => it.moves < target.moves.min || u32::from(it.score) < target.scores.min,
            None => self.reach.nearest < Some(self.target_lengths().min),
        }
    }

    /// The longest level that is known to exist, if even the target asks for more.
    fn exceeded_record(&self) -> Option<u32> {
        self.longest_known.filter(|&it| it < self.wanted.target.moves.min)
    }

    pub fn prospect(&self) -> Prospect {
        let (target, moves, nearest) =
            (self.wanted.target, self.target_lengths(), self.reach.nearest);
        let short = |it| u64::from(moves.gap(it)) * 100 / u64::from(moves.min);
        let scores_far = |it: Rating| moves.contains(it.moves) && target.miss(it) > FAR_SCORE;
        let exists = self.longest_known.is_some() && nearest < Some(target.moves.min);
        match nearest.map_or(Prospect::Far, |it| Prospect::of_shortfall(short(it))) {
            _ if self.exceeded_record().is_some() => Prospect::Hopeless,
            _ if self.closest.is_some_and(scores_far) => Prospect::Distant,
            Prospect::Near | Prospect::Distant if exists => Prospect::Assured,
            Prospect::Near if self.shortest.is_none() => Prospect::Distant,
            prospect => prospect,
        }
    }

    /// What to report if the climb ends with no level.
    pub fn closest(&self) -> Closest {
        Closest {
            moves: self.reach.nearest,
            rating: self.closest,
            too_short: self.is_too_short(),
            is_near: matches!(self.prospect(), Prospect::Near | Prospect::Assured),
            is_of_all: false,
            longest_known: self.exceeded_record(),
        }
    }
}

/// The optima at which to look for levels that meet `target`. A length is rounded inward unless
/// it is within 0.3 of a move of the range.
fn lengths(target: Target, scale: Scale, stretch: f64) -> Span {
    let length = |score| scale.amount(score) * stretch;
    let Span { min, max } = target.scores;
    let low = if min == 0 { 1 } else { (length(min) + 0.7) as u32 };
    let high = if max == 100 { u32::MAX } else { (length(max + 1) + 0.3) as u32 };
    Span::new(low.min(high), high.max(low)).within(target.moves)
}
