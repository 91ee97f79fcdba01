//! Simulated annealing from a designer's draft to levels that meet a brief.

use std::cmp::Ordering;

use blockade_engine::search::Budget;

use super::brief::{Brief, VariantKind};
use super::judge::Judged;
use super::mutate::Mutator;
use super::settle::{Settled, Settler};
use super::start::{start, with_head_start};
use crate::model::{Random, Span};
use crate::studio::drafting::{Change, Draft, Family, Layer, Layout};
use crate::studio::judging::moves;

// Losses. One of 0, clutter aside, meets the brief.
/// For each move by which a draft is too short or too long.
const MOVE_OFF: i32 = 100;
/// For being so at all: about two other faults, so that a climb can leave a length at which it is stuck.
const OFF_TARGET: i32 = 250;
/// An absurd target counts as this long, which keeps its loss below the next.
const LONGEST: u32 = 500;
/// For having no win: worse than any level that has one.
const NO_WIN: i32 = 100_000;
/// For each tile that differs from the designer's, so that changes which do nothing do not pile up.
const CLUTTER: i32 = 8;
/// The most that a draft may lose where no fault is allowed: its clutter, and a point or two of score.
const STRICT: i32 = 100;
/// The work after which faults are allowed after all, as some levels have no variant without mending.
const STRICT_WORK: u64 = 2_000_000;
/// The mean loss that a step may take.
const TEMPERATURE: u32 = 45;

/// What a step costs besides its searches, so that tiny boards also run out of patience.
const STEP_WORK: u64 = 400;
/// The comparisons of two things that take as long as a unit of work.
const PAIRS_A_UNIT: u64 = 8;
/// The most that the searches of one draft may take.
const DRAFT_WORK: u64 = 3_000_000;
/// A position on terrain takes about this many times as long as one on plain ice.
const TERRAIN_DEARNESS: u64 = 3;
/// The drafts without a new best after which finishing starts afresh, and a search for a variant.
const STALL: [u32; 2] = [300, 25];
/// How often a change is the removal of something idle, where there is one.
const MEND_PERCENT: u32 = 40;
/// How often a search for an easier variant starts some way along the solution.
const HEAD_START_PERCENT: u32 = 50;
/// The changes that are tried in a step until one keeps the locks.
const TRIES: usize = 8;

struct Current {
    layout: Layout,
    loss: i32,
    /// The draft without each of its idle things.
    mended: Vec<Draft>,
}

/// A level that meets the brief, and its changes that have yet to be shown to matter.
struct Trimming(Judged, Vec<Change>);

pub struct Climb {
    pub brief: Brief,
    /// The work done since the last level was handed out.
    pub work: u64,
    /// The draft that came nearest, and its loss.
    pub closest: Option<(Draft, i32)>,
    /// What each unit of a search counts for.
    dearness: u64,
    random: Random,
    mutator: Mutator,
    settler: Settler,
    current: Option<Current>,
    trimming: Option<Trimming>,
    /// The optimum that a start or a route is picked for.
    aim: u32,
    /// The least loss since the last fresh start, the drafts since it fell, and the starts so far.
    best: i32,
    stalled: u32,
    starts: u32,
}

impl Climb {
    pub fn new(brief: Brief, random: Random) -> Self {
        let (work, closest, settler, current, trimming, aim, best, stalled, starts) =
            Default::default();
        let has_terrain = matches!(brief.base.draft(), Draft::Ice(it) if it.has_terrain());
        let (mutator, dearness) = (Mutator::new(), if has_terrain { TERRAIN_DEARNESS } else { 1 });
        Self {
            brief,
            work,
            closest,
            dearness,
            random,
            mutator,
            settler,
            current,
            trimming,
            aim,
            best,
            stalled,
            starts,
        }
    }

    /// Tries one draft, and gives a level once it has one. If it `may_drop`, what a designer drew and
    /// did not lock may go.
    pub fn step(&mut self, may_drop: bool) -> Option<Judged> {
        let budget = &mut Budget::new(DRAFT_WORK / self.dearness);
        let found = match self.trimming.take() {
            Some(trimming) => self.trim(trimming, budget),
            None => self.anneal(may_drop, budget).and(None),
        };
        // Comparing two drafts takes the square of their things, which tells on a large board.
        let things =
            self.current.as_ref().map_or(&self.brief.base, |it| &it.layout).things.len() as u64;
        self.work += STEP_WORK + things.pow(2) / PAIRS_A_UNIT + budget.spent() * self.dearness;
        found
    }

    /// The level that is being trimmed, if any, for when there is no time to finish that.
    pub fn take_untrimmed(&mut self) -> Option<Judged> {
        self.trimming.take().map(|Trimming(found, _)| found)
    }

    fn anneal(&mut self, may_drop: bool, budget: &mut Budget) -> Option<()> {
        self.stalled += 1;
        self.current.take_if(|_| self.stalled > STALL[usize::from(!self.brief.is_finishing())]);
        let (layout, most_loss) = match self.current.as_ref().map(|it| it.loss) {
            None => (self.begin(), i32::MAX),
            Some(loss) => {
                // Drawing the tolerated loss first lets judging stop as soon as it is passed.
                let tolerated = self.random.tolerated_loss(TEMPERATURE);
                let layout = (0..TRIES).find_map(|_| self.change(may_drop))?;
                (layout, loss + tolerated)
            }
        };
        let current = match self.settle(&layout, most_loss, budget)? {
            Ok(settled) => self.weigh(settled, most_loss, budget)?,
            Err(loss) => Current { loss: loss + self.clutter(&layout), layout, mended: Vec::new() },
        };
        if current.loss < self.best {
            (self.best, self.stalled) = (current.loss, 0);
        }
        if current.loss <= most_loss {
            self.current = Some(current);
        }
        Some(())
    }

    /// A draft's best form, or its loss for having no win. `None` if it is of no use at all.
    fn settle(
        &mut self,
        layout: &Layout,
        most_loss: i32,
        budget: &mut Budget,
    ) -> Option<Result<Settled, i32>> {
        let Ok(level) = layout.draft().level() else { return Some(Err(2 * NO_WIN)) };
        (self.current.is_none() || !self.brief.is_plainly_too_short(&level)).then_some(())?;
        let missed = self.settler.missed_gems(&level, budget) as i32;
        // Any longer, it would lose too much to be kept.
        let spare =
            if most_loss < NO_WIN { (most_loss - OFF_TARGET).max(0) / MOVE_OFF } else { i32::MAX };
        let most_moves = self.brief.lengths().max.saturating_add(spare as u32);
        let (wanted, random) = ((&self.brief, self.aim), &mut self.random);
        let settled =
            (missed == 0).then(|| self.settler.settle(&level, wanted, most_moves, random, budget));
        Some(settled.flatten().ok_or(NO_WIN + MOVE_OFF * missed))
    }

    /// The first start is the designer's draft as nearly as can be.
    fn begin(&mut self) -> Layout {
        let lengths = self.brief.typical_lengths();
        self.aim = match self.brief.kind {
            None => self.random.within(lengths.range()),
            Some(VariantKind::Easier) => {
                lengths.max.saturating_sub(self.random.within(0..=3)).max(lengths.min)
            }
            Some(_) => lengths.min.saturating_add(self.random.within(0..=3)),
        };
        (self.best, self.stalled, self.starts) = (i32::MAX, 0, self.starts + 1);
        let vary = self.starts > 1 || self.brief.base.family == Family::Traffic;
        let Self { brief, mutator, random, .. } = self;
        match brief.kind {
            None => start(brief, vary.then_some(self.aim), mutator, random),
            Some(VariantKind::Easier) if random.chance(HEAD_START_PERCENT) => {
                with_head_start(brief, random).unwrap_or_else(|| brief.base.clone())
            }
            Some(_) => brief.base.clone(),
        }
    }

    fn change(&mut self, may_drop: bool) -> Option<Layout> {
        let Self { brief, random, mutator, current, .. } = self;
        let Current { layout, mended, .. } = current.as_ref()?;
        let may_mend = may_drop || layout.family != Family::Ice;
        let changed = match random.pick(mended).filter(|_| may_mend) {
            Some(mended) if random.chance(MEND_PERCENT) => {
                Some(Layout::of(mended)).filter(|it| brief.is_kept_by(it))
            }
            _ => mutator.mutate(layout, brief, may_drop, random),
        };
        changed.filter(|it| is_near(brief, it))
    }

    /// The loss of a draft that can be won, unless that is sure to pass `most_loss`.
    fn weigh(&mut self, settled: Settled, most_loss: i32, budget: &mut Budget) -> Option<Current> {
        let Settled { draft, moves, sprawl, solution } = settled;
        let layout = Layout::of(&draft);
        (self.brief.is_kept_by(&layout) && is_near(&self.brief, &layout)).then_some(())?;
        let (clutter, lengths) = (self.clutter(&layout), self.brief.lengths());
        let gap = Span::new(lengths.min.min(LONGEST), lengths.max).gap(moves.min(LONGEST)) as i32;
        if gap > 0 {
            let loss = OFF_TARGET + MOVE_OFF * gap;
            self.note(&draft, loss);
            return Some(Current { layout, loss: loss + sprawl + clutter, mended: Vec::new() });
        }
        // Knock-outs are most of the work in ice, and an idle thing is seldom mended in the few changes
        // that are left to a variant. So at first the first one settles it.
        let is_strict = layout.family == Family::Ice
            && self.work < STRICT_WORK
            && matches!(self.brief.kind, Some(VariantKind::Harder | VariantKind::Easier));
        let most_loss = if is_strict { most_loss.min(STRICT) } else { most_loss };
        let judged = Judged::of(draft, solution, (&self.brief, most_loss - clutter), budget)?;
        self.note(&judged.draft, judged.loss);
        let score = judged.rating.map(|it| u32::from(it.score));
        self.aim = match score.map(|it| it.cmp(&self.brief.target.scores.nearest(it))) {
            Some(Ordering::Less) => lengths.nearest(moves + 1),
            Some(Ordering::Greater) => lengths.nearest(moves.saturating_sub(1)),
            _ => moves,
        };
        if judged.loss == 0 {
            let changes = Change::between(&self.brief.base, &layout);
            (self.current, self.trimming) = (None, Some(Trimming(judged, changes)));
            return None;
        }
        let mended = judged.idle.into_iter().filter_map(|it| it.mended).collect();
        Some(Current { layout, loss: judged.loss + clutter, mended })
    }

    /// Takes note of a draft that can be won, in case none comes closer.
    pub fn note(&mut self, draft: &Draft, loss: i32) {
        let is_original = || !self.brief.is_finishing() && *draft == self.brief.base.draft();
        if self.closest.as_ref().is_none_or(|&(_, least)| loss < least) && !is_original() {
            self.closest = Some((draft.clone(), loss));
        }
    }

    fn clutter(&self, layout: &Layout) -> i32 {
        let only_in = |one: &Layout, other: &Layout| {
            let flat =
                one.things.iter().filter(|it| matches!(it.layer(), Layer::Floor | Layer::Edge));
            flat.filter(|it| !other.things.contains(it)).count() as i32
        };
        CLUTTER * (only_in(layout, &self.brief.base) + only_in(&self.brief.base, layout))
    }

    /// Takes one change back if the level is as long without it, and still meets the brief.
    fn trim(
        &mut self,
        Trimming(mut found, mut changes): Trimming,
        budget: &mut Budget,
    ) -> Option<Judged> {
        let Some(change) = changes.pop() else { return Some(found) };
        let undone =
            change.undone(&Layout::of(&found.draft)).filter(|it| self.brief.is_kept_by(it));
        let plainer = undone.and_then(|layout| {
            let (draft, moves) = (layout.draft(), found.solution.len());
            let solution = moves::shortest(&draft.level().ok()?, moves as u32, budget).solved();
            Judged::of(
                draft,
                Some(solution.filter(|it| it.len() == moves)?),
                (&self.brief, 0),
                budget,
            )
        });
        found = plainer.unwrap_or(found);
        self.trimming = Some(Trimming(found, changes));
        None
    }
}

fn is_near(brief: &Brief, layout: &Layout) -> bool {
    brief.is_finishing() || Change::between(&brief.base, layout).len() <= brief.most_changes
}
