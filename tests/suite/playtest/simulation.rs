//! Simulated testers, whose levels' true difficulties are known.

use std::f64::consts::TAU;

use blockade_gen::difficulty::{Play, Plays, Playtest};
use blockade_gen::{Fingerprint, Pack, PackLevel, Random, Recipe};

pub fn pack(count: u32) -> Pack {
    Recipe::new("playtest").count(count).effort(1).with(&[]).generate().unwrap()
}

pub fn scores(pack: &Pack) -> Vec<f64> {
    pack.levels.iter().map(|level| level.info().rating.unwrap().score.into()).collect()
}

pub fn normal(random: &mut Random) -> f64 {
    let mut uniform = || (f64::from(random.word()) + 0.5) / 2_f64.powi(32);
    (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos()
}

/// How a game's players behave. Times are log-normal, which is not quite what the model takes them for.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub players: usize,
    /// Log seconds a point, and the deviations of log seconds between players and between plays.
    pub slope: f64,
    pub slowness: f64,
    pub noise: f64,
    /// After this many seconds a try is given up. Half of those who give up try again.
    pub patience: f64,
    /// Whether the slower half leave along the way, the slowest first.
    pub drops_out: bool,
}

pub const CROWD: Crowd = Crowd {
    players: 30,
    slope: 0.04,
    slowness: 0.6,
    noise: 0.45,
    patience: 240.0,
    drops_out: true,
};

pub type Row = (String, Play);

impl Crowd {
    /// Plays levels that are as hard as `truth` says.
    pub fn play(self, pack: &Pack, truth: &[f64], random: &mut Random) -> Vec<Row> {
        let ids: Vec<Fingerprint> = pack.levels.iter().map(PackLevel::id).collect();
        let mut people: Vec<_> =
            (0..self.players).map(|_| self.slowness * normal(random)).collect();
        people.sort_by(|one, other| other.total_cmp(one));
        let mut rows = Vec::new();
        for (rank, slowness) in people.into_iter().enumerate() {
            let reach =
                if self.drops_out { ids.len() * 2 * (rank + 1) / self.players } else { ids.len() };
            for (&id, truth) in ids.iter().zip(truth).take(reach) {
                let mut left =
                    (2.2 + self.slope * truth + slowness + self.noise * normal(random)).exp();
                loop {
                    let solved = left <= self.patience;
                    rows.push((format!("p{rank}"), Play::new(id, left.min(self.patience), solved)));
                    left -= self.patience;
                    if solved || random.chance(50) {
                        break;
                    }
                }
            }
        }
        rows
    }
}

pub fn measure(pack: &Pack, rows: &[Row]) -> Playtest {
    let mut plays = Plays::default();
    rows.iter().for_each(|(player, play)| plays.add(player, *play));
    Playtest::new(pack, plays, 1)
}

pub fn measured(playtest: &Playtest) -> Vec<f64> {
    playtest.levels.iter().map(|level| level.measured.unwrap()).collect()
}
