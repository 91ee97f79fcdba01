//! People's plays, and how those of one player on one level make one time.

use std::collections::HashMap;

use crate::model::{Fingerprint, Rating};

/// What a time of 0 stands for: a clock that counts whole seconds had not reached one.
const NO_TIME: f64 = 0.5;

/// One try at a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// The level's id.
    pub id: Fingerprint,
    /// How long it took, until the win or until the player stopped.
    pub seconds: f64,
    /// Whether it was won.
    pub solved: bool,
    /// How many hints were taken.
    pub hints: u32,
}

impl Play {
    /// A play with no hints.
    pub const fn new(id: Fingerprint, seconds: f64, solved: bool) -> Self {
        Self { id, seconds, solved, hints: 0 }
    }
}

/// The plays of a playtest, in any order.
#[derive(Clone, Debug, Default)]
pub struct Plays {
    rows: Vec<Row>,
    players: HashMap<Box<str>, u32>,
    log: u32,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    player: u32,
    play: Play,
    log: u32,
}

/// All that one player spent on one level.
#[derive(Clone, Copy)]
pub struct Time {
    pub player: u32,
    /// The level's index in its pack.
    pub level: u32,
    pub log_seconds: f64,
    /// If not, a win would have taken longer than this.
    pub is_win: bool,
}

/// The counts of one level, as in [`LevelResult`](super::LevelResult).
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub plays: u32,
    pub players: u32,
    pub wins: u32,
    pub hinted: u32,
    pub quits: u32,
}

pub struct Summary {
    /// Those of one player are together, and players are numbered from 0 with no gaps.
    pub times: Vec<Time>,
    pub tallies: Vec<Tally>,
    /// The index of the first level that has each id, which takes its plays.
    pub firsts: HashMap<Fingerprint, usize>,
    pub players: u32,
    pub strays: u32,
}

impl Plays {
    /// Adds a play by the person called `player`. One whose time is negative or no number is left out.
    pub fn add(&mut self, player: &str, play: Play) {
        if (0.0..f64::INFINITY).contains(&play.seconds) {
            let next = self.players.len() as u32;
            let known = self.players.get(player).copied();
            let player =
                known.unwrap_or_else(|| *self.players.entry(player.into()).or_insert(next));
            self.rows.push(Row { player, play, log: self.log });
        }
    }

    /// Says that the plays to come are from another log. A play that several logs have counts once,
    /// since a tester who sends their log twice has not played twice.
    pub const fn next_log(&mut self) {
        self.log = self.log.saturating_add(1);
    }

    /// Whether there are none.
    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Sums up the plays of the `levels`, which are ids with their ratings.
    pub(super) fn summary(self, levels: &[(Fingerprint, Option<Rating>)]) -> Summary {
        let firsts = levels.iter().enumerate().rev().map(|(index, it)| (it.0, index)).collect();
        let tallies = vec![Tally::default(); levels.len()];
        let mut summary = Summary { times: Vec::new(), tallies, firsts, players: 0, strays: 0 };
        let mut rows = self.rows;
        rows.sort_unstable_by_key(|&Row { player, play, log }| {
            (player, play.id.to_u64(), play.seconds.to_bits(), play.solved, play.hints, log)
        });
        for own in rows.chunk_by(|one, other| one.player == other.player) {
            let mut furthest = None;
            for tries in own.chunk_by(|one, other| one.play.id == other.play.id) {
                match summary.firsts.get(&tries[0].play.id) {
                    Some(&level) => {
                        let is_won = summary.count(level, levels[level].1, tries);
                        furthest = furthest.max(Some((level, is_won)));
                    }
                    None => summary.strays += distinct(tries).count() as u32,
                }
            }
            if let Some((level, is_won)) = furthest {
                summary.tallies[level].quits += u32::from(!is_won || level + 1 < levels.len());
                summary.players += 1;
            }
        }
        summary
    }
}

impl Summary {
    /// Counts the next player's `tries` at a level, and says whether any ended in a win.
    ///
    /// Their time is that of all give-ups and of the slowest win, which is taken for the first: a
    /// quicker one is a replay. So the order of the rows does not matter.
    fn count(&mut self, level: usize, rating: Option<Rating>, tries: &[Row]) -> bool {
        let tally = &mut self.tallies[level];
        let (mut seconds, mut hints, mut win) = (0.0, 0_u32, None);
        for play in distinct(tries) {
            tally.plays += 1;
            if play.solved {
                win = Some(play);
            } else {
                (seconds, hints) = (seconds + play.seconds, hints.saturating_add(play.hints));
            }
        }
        if let Some(win) = win {
            (seconds, hints) = (seconds + win.seconds, hints.saturating_add(win.hints));
        }
        // Whoever was told more than half of the moves has not shown how long finding them takes.
        let is_win = win.is_some() && rating.is_none_or(|it| hints <= it.moves / 2);
        tally.players += 1;
        tally.wins += u32::from(is_win);
        tally.hinted += u32::from(hints > 0);
        if rating.is_some() {
            let log_seconds =
                libm::log(if seconds > 0.0 { seconds.min(f64::MAX) } else { NO_TIME });
            self.times.push(Time {
                player: self.players,
                level: level as u32,
                log_seconds,
                is_win,
            });
        }
        win.is_some()
    }
}

/// The plays of sorted `rows`. One that stands in several logs comes as often as any one log has it.
fn distinct(rows: &[Row]) -> impl Iterator<Item = Play> {
    rows.chunk_by(|one, other| one.play == other.play).flat_map(|same| {
        let most = same.chunk_by(|one, other| one.log == other.log).map(<[Row]>::len).max();
        std::iter::repeat_n(same[0].play, most.unwrap_or(0))
    })
}
