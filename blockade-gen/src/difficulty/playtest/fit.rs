//! The model of people's times:
//!
//! ```text
//! log seconds  =  the level's time + the player's slowness + noise
//! level's time =  a line through the pack's scores + the level's own miss
//! ```
//!
//! Because slowness is fitted too, a late level does not look easy for being played only by quick
//! people. A give-up says that the time is longer than what was spent. Slowness and misses are drawn
//! toward 0 by as much as the data show them to vary, so a level with few plays stays near its score.
//! The noise is logistic and the misses follow Student's t. Both have long tails, so that a phone left
//! on the table does not make a spike, and a true spike is not explained away.

use super::plays::Time;

/// Log seconds a point of score, and how far a game may differ from that. People's times on Rush Hour
/// boards give 0.053: twice as long for 13 points.
pub const USUAL_SLOPE: f64 = 0.05;
pub const SLOPE_DEVIATION: f64 = 0.015;
/// How far the line may lie from the mean time. It matters only where nobody won anything.
pub const BASE_DEVIATION: f64 = 2.0;
/// What is expected before any plays: the scale of the noise, the deviation of slowness, and that of
/// a miss in points. Each counts as [`PRIOR_WEIGHT`] observations.
const USUAL_NOISE: f64 = 0.3;
const USUAL_SLOWNESS: f64 = 0.5;
const USUAL_MISS: f64 = 8.0;
const PRIOR_WEIGHT: f64 = 2.0;
/// The degrees of freedom of the misses: few enough that some levels may be far off.
const MISS_FREEDOM: f64 = 5.0;
/// The fit ends when no level's time moves by more than this, a fiftieth of a point.
const SETTLED: f64 = 0.001;
const MOST_ROUNDS: usize = 60;

/// A level that was played.
#[derive(Clone, Copy, Default)]
pub struct FittedLevel {
    /// Its score, less the mean of the played levels' scores.
    pub centred_score: f64,
    /// The typical player's log seconds.
    pub time: f64,
    /// One over the variance of `time`, going by its plays alone.
    pub information: f64,
    /// One over the variance of its miss, before its plays.
    pub pull: f64,
}

pub struct Fit {
    /// For each of the pack's levels.
    pub levels: Vec<Option<FittedLevel>>,
    /// For each player.
    pub slowness: Vec<f64>,
    pub mean_score: f64,
    /// The line: its log seconds at the mean score, and its rise for each point.
    pub base: f64,
    pub slope: f64,
    pub miss_variance: f64,
    pub slowness_variance: f64,
    noise: f64,
    mean_time: f64,
}

/// What one time says, at the present fit.
pub struct Evidence {
    /// The slope of its log likelihood: above 0 if it asks for a harder level or a slower player.
    push: f64,
    /// The curvature: how much it tells.
    pub information: f64,
    /// A curvature that is nowhere exceeded, so that a step by it cannot overshoot.
    stiffness: f64,
    /// How far it is from the fit, in log seconds.
    residual: f64,
}

impl Fit {
    pub fn of(times: &[Time], scores: &[Option<u8>]) -> Self {
        let mean_time = mean(times.iter().map(|it| it.log_seconds));
        let mut levels = vec![None; scores.len()];
        for &Time { level, .. } in times {
            let centred_score = scores[level as usize].map_or(0.0, f64::from);
            levels[level as usize] = Some(FittedLevel { centred_score, ..FittedLevel::default() });
        }
        let mean_score = mean(levels.iter().flatten().map(|it| it.centred_score));
        let miss_variance = square(USUAL_MISS * USUAL_SLOPE);
        for level in levels.iter_mut().flatten() {
            level.centred_score -= mean_score;
            level.time = mean_time + USUAL_SLOPE * level.centred_score;
            level.pull = miss_variance.recip();
        }
        let mut fit = Self {
            levels,
            slowness: vec![0.0; times.last().map_or(0, |last| last.player as usize + 1)],
            mean_score,
            base: mean_time,
            slope: USUAL_SLOPE,
            miss_variance,
            slowness_variance: square(USUAL_SLOWNESS),
            noise: USUAL_NOISE,
            mean_time,
        };
        for _ in 0..MOST_ROUNDS {
            let pushes = fit.fit_players(times);
            if fit.fit_levels(&pushes) < SETTLED {
                break;
            }
        }
        // Fitting takes each level's variance as known. That it is not makes t this much less telling.
        let share = (MISS_FREEDOM + 1.0) / (MISS_FREEDOM + 3.0);
        fit.levels.iter_mut().flatten().for_each(|level| level.pull *= share);
        fit
    }

    pub fn evidence(&self, time: &Time) -> Evidence {
        let level = self.levels[time.level as usize].map_or(0.0, |it| it.time);
        let residual = time.log_seconds - level - self.slowness[time.player as usize];
        let z = residual / self.noise;
        // The chance of a win within this time.
        let chance = (1.0 + libm::exp(-z)).recip();
        let bound = if z.abs() < 1e-6 { 0.25 } else { (chance - 0.5) / z };
        // A win is bounded from both sides, and a give-up only from below.
        let sides = if time.is_win { 2.0 } else { 1.0 };
        let curvature = sides / square(self.noise);
        Evidence {
            push: (sides * (chance - 1.0) + 1.0) / self.noise,
            information: curvature * chance * (1.0 - chance),
            stiffness: curvature * bound,
            residual,
        }
    }

    /// Improves each player's slowness, its variance and the noise. For each level it gives the push
    /// and the stiffness that are left.
    fn fit_players(&mut self, times: &[Time]) -> Vec<[f64; 2]> {
        let mut pushes = vec![[0.0; 2]; self.levels.len()];
        // Of each variance: the sum of squares, and how many observations that amounts to.
        let mut slowness = [PRIOR_WEIGHT * square(USUAL_SLOWNESS), PRIOR_WEIGHT];
        let mut noise = [PRIOR_WEIGHT * square(USUAL_NOISE), PRIOR_WEIGHT];
        for level in self.levels.iter_mut().flatten() {
            noise[1] -= level.information / (level.information + level.pull);
            level.information = 0.0;
        }
        let (pull, mut all) = (self.slowness_variance.recip(), Vec::new());
        for own in times.chunk_by(|one, other| one.player == other.player) {
            all.clear();
            all.extend(own.iter().map(|time| self.evidence(time)));
            let sum = |part: fn(&Evidence) -> f64| all.iter().map(part).sum::<f64>();
            let player = &mut self.slowness[own[0].player as usize];
            let step = (sum(|it| it.push) - pull * *player) / (sum(|it| it.stiffness) + pull);
            *player += step;
            let variance = (sum(|it| it.information) + pull).recip();
            // The share of this player's slowness that the plays decide.
            let known = 1.0 - pull * variance;
            slowness = [slowness[0] + square(*player), slowness[1] + known];
            noise[1] -= known;
            for (time, it) in own.iter().zip(&all) {
                let [push, stiffness] = &mut pushes[time.level as usize];
                (*push, *stiffness) =
                    (*push + it.push - step * it.stiffness, *stiffness + it.stiffness);
                if let Some(level) = &mut self.levels[time.level as usize] {
                    level.information += it.information * (1.0 - it.information * variance);
                }
                noise[0] += it.push * it.residual * square(self.noise);
                noise[1] += f64::from(u8::from(time.is_win));
            }
        }
        self.slowness_variance = slowness[0] / slowness[1];
        // Give-ups can make either sum negative, so the noise changes by bounded steps.
        let ratio = noise[0].max(0.0) / noise[1].max(PRIOR_WEIGHT) / square(self.noise);
        self.noise *= libm::sqrt(ratio.clamp(0.5, 2.0));

        // Slower players on easier levels would fit as well, and only this moves both at once.
        let shift = mean(self.slowness.iter().copied());
        self.slowness.iter_mut().for_each(|it| *it -= shift);
        self.levels.iter_mut().flatten().for_each(|it| it.time += shift);
        pushes
    }

    /// Improves the line, each level's time and the variance of the misses. It gives the largest move
    /// of a time.
    fn fit_levels(&mut self, pushes: &[[f64; 2]]) -> f64 {
        // Where its plays alone would put a level, and how firmly.
        let alone = |level: &FittedLevel, [push, stiffness]: [f64; 2]| {
            (level.time + push / stiffness, stiffness)
        };
        let played =
            self.levels.iter().zip(pushes).filter_map(|(it, &push)| Some((it.as_ref()?, push)));
        let points = played.map(|(level, push)| {
            let (time, stiffness) = alone(level, push);
            [level.centred_score, time, in_series(stiffness, level.pull)]
        });
        (self.base, self.slope) = line(points, self.mean_time);

        let mut misses = [PRIOR_WEIGHT * square(USUAL_MISS * USUAL_SLOPE), PRIOR_WEIGHT];
        let mut largest_move = 0.0_f64;
        for (level, &push) in self.levels.iter_mut().zip(pushes) {
            let Some(level) = level else { continue };
            let (time, stiffness) = alone(level, push);
            let expected = self.base + self.slope * level.centred_score;
            let miss = (time - expected) * stiffness / (stiffness + level.pull);
            largest_move = largest_move.max((expected + miss - level.time).abs());
            level.time = expected + miss;
            // Student's t is a normal whose variance is larger for a level that is far off.
            let variance = (level.information + level.pull).recip();
            let known = level.information * variance;
            let surprise = (square(miss) + variance) / self.miss_variance;
            let weight = (MISS_FREEDOM + 1.0) / (MISS_FREEDOM + surprise);
            level.pull = weight / self.miss_variance;
            misses = [misses[0] + weight * square(miss), misses[1] + known];
        }
        self.miss_variance = misses[0] / misses[1];
        largest_move
    }
}

/// The base and slope of the line through weighted `[x, y, weight]`, drawn toward the usual one.
fn line(points: impl Iterator<Item = [f64; 3]>, mean_time: f64) -> (f64, f64) {
    let [mut ones, mut xs, mut squares] =
        [square(BASE_DEVIATION).recip(), 0.0, square(SLOPE_DEVIATION).recip()];
    let [mut ys, mut products] = [ones * mean_time, squares * USUAL_SLOPE];
    for [x, y, weight] in points {
        (ones, xs, squares) = (ones + weight, xs + weight * x, squares + weight * x * x);
        (ys, products) = (ys + weight * y, products + weight * x * y);
    }
    let slope = (ones * products - xs * ys) / (ones * squares - xs * xs);
    ((ys - slope * xs) / ones, slope)
}

/// One over the sum of two variances, each given as one over itself.
pub fn in_series(one: f64, other: f64) -> f64 {
    one * other / (one + other)
}

pub const fn square(value: f64) -> f64 {
    value * value
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0_f64), |(sum, count), it| (sum + it, count + 1.0));
    sum / count.max(1.0)
}
