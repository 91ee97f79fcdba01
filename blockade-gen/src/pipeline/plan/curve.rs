//! A curve laid over a target: where each slot aims, and which slots end up sorted.

use std::ops::Range;

use super::target::{Measure, Target};
use crate::model::{Curve, Section, Span};

/// Scores vary at one optimum, so an aim at one exact score would waste most finalists.
const SCORE_TOLERANCE: u32 = 2;
/// The scores in a band.
const BAND: f64 = 20.0;
/// Steps of this size round a circle stay evenly spread, however many are taken.
const GOLDEN_RATIO: f64 = 0.618_034;
/// The most levels between one breather and the next.
const LONGEST_WAVE: u32 = 5;
/// How many times over the waves climb the span between them, so that each overlaps the last.
const WAVE_OVERLAP: f64 = 1.6;
/// The least part of the span that a wave climbs, so that its breather can be felt.
const LOWEST_WAVE: f64 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct DifficultyCurve {
    pub target: Target,
    pub measure: Measure,
    /// What the curve runs over, in its measure.
    pub span: Span,
    pub shape: Curve,
    pub count: u32,
    /// How many of the slots are lessons that come before the curve.
    pub lead: u32,
}

impl DifficultyCurve {
    pub fn new(section: &Section, span: Span) -> Self {
        let (target, measure) = (Target::of_section(section), Measure::of_section(section));
        Self { target, measure, span, shape: section.curve, count: section.count, lead: 0 }
    }

    /// The aim of the slot at `index`. Past the count the curve begins again.
    pub fn aim(&self, index: u32) -> Target {
        let place = (index % self.count).saturating_sub(self.lead);
        match self.shape {
            Curve::Flat if self.measure == Measure::Score && self.width() > 1.5 * BAND => {
                // Easy levels are found first, so several bands are dealt out.
                let window = BAND / self.width();
                let low = (f64::from(index) * GOLDEN_RATIO + 0.5).fract() * (1.0 - window);
                self.part(low..low + window)
            }
            Curve::Flat if self.target == Target::ANY => self.part(0.0..1.0),
            Curve::Flat => self.target,
            Curve::Ramp => self.part(share(place, self.length())),
            Curve::Waves => self.part(self.wave_share(place)),
        }
    }

    /// The part of the target that lies between two fractions of the span.
    pub fn part(&self, fractions: Range<f64>) -> Target {
        let Span { min, max } = self.span;
        let at = |fraction: f64| min.saturating_add((fraction * self.width()) as u32);
        let low = at(fractions.start).min(max);
        let high = at(fractions.end).saturating_sub(1).clamp(low, max);
        let spare = if self.measure == Measure::Score { SCORE_TOLERANCE } else { 0 };
        let spare = spare.saturating_sub((high - low) / 2);
        self.target.narrowed(self.measure, Span::new(low.saturating_sub(spare), high + spare))
    }

    /// The fraction of the span at which `figure` lies.
    pub fn fraction_at(&self, figure: u32) -> f64 {
        f64::from(self.span.nearest(figure) - self.span.min) / self.width()
    }

    /// The stretches of slots that end up sorted, easiest first.
    pub fn runs(&self) -> impl Iterator<Item = Range<u32>> + use<> {
        let (lead, count, length) = (self.lead, self.count, self.run_length());
        let runs = (lead..count)
            .step_by(length as usize)
            .map(move |first| first..count.min(first + length));
        (0..lead).map(|lesson| lesson..lesson + 1).chain(runs)
    }

    /// The number of the run that the slot at `index` is in.
    pub fn run_of(&self, index: u32) -> u32 {
        index.min(self.lead) + index.saturating_sub(self.lead) / self.run_length()
    }

    /// The number of slots on the curve itself.
    pub fn length(&self) -> u32 {
        (self.count - self.lead).max(1)
    }

    fn run_length(&self) -> u32 {
        match self.shape {
            Curve::Flat => 1,
            Curve::Ramp => self.length(),
            Curve::Waves => self.wave_length(),
        }
    }

    fn width(&self) -> f64 {
        f64::from(self.span.max - self.span.min) + 1.0
    }

    fn wave_length(&self) -> u32 {
        self.length().div_ceil(2).clamp(1, LONGEST_WAVE)
    }

    /// Each wave climbs part of the span, and starts below the peak of the one before.
    fn wave_share(&self, place: u32) -> Range<f64> {
        let length = self.wave_length();
        let (wave, waves) = (place / length, self.length().div_ceil(length));
        let height = (WAVE_OVERLAP / f64::from(waves)).clamp(LOWEST_WAVE, 1.0);
        let trough = (1.0 - height) * f64::from(wave) / f64::from((waves - 1).max(1));
        let step = share(place % length, length.min(self.length() - wave * length));
        trough + height * step.start..trough + height * step.end
    }
}

/// The `index`th of `count` equal parts of the whole.
pub fn share(index: u32, count: u32) -> Range<f64> {
    f64::from(index) / f64::from(count)..f64::from(index + 1) / f64::from(count)
}
