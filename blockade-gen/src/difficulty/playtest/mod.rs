//! Measuring each level's difficulty from people's plays.
//!
//! [`Plays`] are summed up to one time for each player and level. The `fit` explains those times by
//! how hard each level is and how slow each player, and `spread` says how sure that is.

mod correction;
mod fit;
mod plays;
mod reorder;
mod spread;

use blockade_engine::search::Budget;
use serde::Serialize;

pub use correction::Correction;
pub use plays::{Play, Plays};

use self::fit::Fit;
use self::plays::Tally;
use crate::model::{Fingerprint, Measured, Pack, PackLevel, Rating, Verdict, parallel};

/// A 90% interval reaches this many standard deviations either way.
const REACH: f64 = 1.645;
/// With fewer players than this, one person's bad day would decide a verdict.
const LEAST_PLAYERS: u32 = 5;
/// An interval wider than this, a band and a half, does not show that a score holds.
const WIDEST_INTERVAL: f64 = 30.0;
/// With enough plays every level differs from its score. Less than a quarter of a band is no matter.
const LEAST_MISS: f64 = 5.0;

/// What people's plays say of a pack.
///
/// ```
/// use blockade_gen::difficulty::{Play, Plays, Playtest};
/// use blockade_gen::{PackLevel, Recipe, Verdict};
///
/// let mut pack = Recipe::new("tested").count(8).moves(4..=8).generate()?;
/// let mut plays = Plays::default();
/// for player in 0..20 {
///     for (index, level) in pack.levels.iter().enumerate() {
///         let seconds = f64::from(20 + player) * if index == 2 { 4.0 } else { 1.0 };
///         plays.add(&player.to_string(), Play::new(level.id(), seconds, true));
///     }
/// }
/// let playtest = Playtest::new(&pack, plays, 1);
/// assert_eq!(playtest.levels[2].verdict, Verdict::Harder);
///
/// let spike = pack.levels[2].id();
/// playtest.store(&mut pack);
/// pack.reorder_as_measured();
/// assert_eq!(pack.levels[7].id(), spike);
/// # Ok::<(), blockade_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "What people's plays say of a pack."))]
#[non_exhaustive]
pub struct Playtest {
    /// The result of each level, in the pack's order.
    pub levels: Vec<LevelResult>,
    /// How many people played any of them.
    pub players: u32,
    /// How many plays there were of them.
    pub plays: u32,
    /// How many plays were of levels that the pack does not have.
    pub strays: u32,
}

/// What people's plays say of one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LevelResult {
    /// Its name.
    pub name: String,
    /// Its id.
    pub id: Fingerprint,
    /// Its plays, with give-ups and retries.
    pub plays: u32,
    /// Its rated score, unless no win can be found.
    pub score: Option<u8>,
    /// Its difficulty on the score's scale, unless it has no plays or no score.
    pub measured: Option<f64>,
    /// The lower end of a 90% interval around that.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
    /// How the measured difficulty compares with the score.
    pub verdict: Verdict,
    /// The time that the typical player of the whole test would take to win it.
    pub seconds: Option<f64>,
    /// How many people played it.
    pub players: u32,
    /// How many of them won it by themselves.
    pub wins: u32,
    /// How many of them took a hint.
    pub hinted: u32,
    /// How many of them played no later level, leaving out those who won the last.
    pub quits: u32,
}

impl Playtest {
    /// Measures the levels of `pack`. Those that have no rating are rated, on `threads` threads.
    pub fn new<L: PackLevel>(pack: &Pack<L>, plays: Plays, threads: usize) -> Self {
        let rated = |level: &L| -> (Fingerprint, Option<Rating>) {
            let afresh = || Some(level.analyze(&mut Budget::default()).solved()?.rating());
            (level.id(), level.trusted_rating().or_else(afresh))
        };
        let ratings = parallel::map(&pack.levels, threads, rated);
        let summary = plays.summary(&ratings);
        let scores: Vec<_> = ratings.iter().map(|(_, it)| it.map(|it| it.score)).collect();
        let fit = Fit::of(&summary.times, &scores);
        let estimates = spread::estimates(&fit, &summary.times);

        let result = |(index, level): (usize, &L)| {
            let (id, first) = (ratings[index].0, summary.firsts[&ratings[index].0]);
            let Tally { plays, players, wins, hinted, quits } = summary.tallies[first];
            let (score, estimate) = (scores[index], estimates[first]);
            let [measured, low, high] =
                [0.0, -REACH, REACH].map(|by| estimate.map(|it| it.score + by * it.deviation));
            let figures = score.zip(estimate).filter(|_| players >= LEAST_PLAYERS);
            LevelResult {
                name: level.info().name.clone(),
                id,
                plays,
                score,
                measured,
                low,
                high,
                verdict: figures.map_or(Verdict::TooFew, |(score, it)| {
                    verdict(it.score - f64::from(score), REACH * it.deviation)
                }),
                seconds: estimate.map(|it| it.seconds),
                players,
                wins,
                hinted,
                quits,
            }
        };
        Self {
            levels: pack.levels.iter().enumerate().map(result).collect(),
            players: summary.players,
            plays: summary.tallies.iter().map(|it| it.plays).sum(),
            strays: summary.strays,
        }
    }

    /// Stores what was measured in the pack that it was measured on, beside each level's rating.
    /// A level with no plays keeps what an earlier playtest showed.
    pub fn store<L: PackLevel>(&self, pack: &mut Pack<L>) {
        for (level, result) in pack.levels.iter_mut().zip(&self.levels) {
            let figures = [result.measured, result.low, result.high];
            let [Some(score), Some(low), Some(high)] = figures else { continue };
            // Only a stored id ties a measurement to its puzzle, and proving stores one.
            if level.id() == result.id
                && (level.trusted_rating().is_some()
                    || level.prove(&mut Budget::default()).solved().is_some())
            {
                // Short enough to read, and fine enough that two levels hardly ever tie.
                let [score, low, high] = [score, low, high].map(|it| libm::round(it * 1e3) / 1e3);
                let LevelResult { plays, verdict, .. } = *result;
                level.info_mut().measured = Some(Measured { score, low, high, plays, verdict });
            }
        }
    }
}

/// The verdict on a level that is `miss` points above its score, give or take `reach`.
fn verdict(miss: f64, reach: f64) -> Verdict {
    match miss.abs() > reach.max(LEAST_MISS) {
        true if miss > 0.0 => Verdict::Harder,
        true => Verdict::Easier,
        false if 2.0 * reach > WIDEST_INTERVAL => Verdict::TooFew,
        false => Verdict::AsRated,
    }
}
