//! A good win for a board that is too large for a proven one.

use super::move_masks::Track;
use super::position::Position;
use super::rules::Rules;
use super::shorten::{Shortener, bits};
use super::{Car, Level, Move};
use crate::search::beam::{self, Attempt, Beam, Unproven, map_win};
use crate::search::{Budget, Puzzle};
use crate::with_rules;

const SIDE: usize = Level::MAX_SIDE as usize;
/// A win can be shortened only so far, as its plan stays much the same. So several are tried.
const ROUNDS: u64 = 8;
/// A beam is one position wide for each this many units of the budget.
const WORK_A_WIDTH: u64 = 1_000_000;
const LEAST_WIDTH: u64 = 4;
/// How many tangles are counted apart.
const TANGLES: usize = 1 << 20;

impl Level {
    /// A shortest win from where `cars` stand. If that search gives up, a second `budget` goes on
    /// finding a short one.
    #[doc(hidden)]
    pub fn attempt(&self, cars: &[Car], budget: Budget) -> Attempt<Move> {
        let part = self.with_cars(cars.to_vec()).core();
        let exact = with_rules!(&part.level, |rules| beam::exact(&rules, rules.start(), budget));
        let attempt = exact.map_err(|Unproven { at_least, .. }| Unproven {
            at_least,
            best: short_win(&part.level, at_least, budget),
        });
        map_win(attempt, |win| win.into_iter().map(|step| part.restore(step)).collect())
    }
}

fn short_win(level: &Level, at_least: usize, mut budget: Budget) -> Option<Vec<Move>> {
    let (rules, tracks) = (Rules::widest(level), Track::all(level));
    let shortener = Shortener::new(level, &tracks, rules.goal);
    let width = (budget.left() / WORK_A_WIDTH).max(LEAST_WIDTH);
    let share = budget.left() / ROUNDS;
    let (mut best, mut salt) = (None::<Vec<Move>>, 0);
    while budget.left() > 0 && best.as_ref().is_none_or(|best| best.len() > at_least) {
        salt = beam::scramble(salt);
        let beam = Beam { width: width as usize, max_moves: usize::MAX, salt };
        // Enough is kept back to shorten even a win that is found late.
        let work = budget.left() - share.min(budget.left() / 2);
        let mut meetings = vec![0u32; TANGLES];
        // Moves of cars that are in nobody's way would fill a beam for ever. They leave the tangle
        // as it was, so one counts for worse the more often it has been met.
        let mut estimate = |at: &_| {
            let (moves, tangle) = cars_to_move(&tracks, rules.goal, at);
            let met = &mut meetings[(beam::scramble(tangle) % TANGLES as u64) as usize];
            *met = met.saturating_add(1);
            Some(moves + met.ilog2())
        };
        let run = |budget: &mut Budget| beam.run(&rules, &rules.start(), &mut estimate, budget);
        let Some(win) = budget.portion(work.max(1), run) else { continue };
        let win = budget.portion(share, |budget| shortener.shorten(&win, at_least, salt, budget));
        best = best.filter(|best| best.len() <= win.len()).or(Some(win));
    }
    best
}

/// A guess at the moves left: the player's, those of the cars in its way, those of the cars in
/// theirs, and so on. Each car leaves by the way that has the fewest new cars in it. Also gives
/// their *tangle*: a hash of where just those cars stand.
fn cars_to_move(tracks: &[Track], goal: u8, at: &Position<16>) -> (u32, u64) {
    /// What it costs that a car's way out is barred by one that waits for it.
    const DEADLOCK: u32 = 3;
    const FREE: u16 = u16::MAX;

    let index = |car: Car| usize::from(car.at.y) * SIDE + usize::from(car.at.x);
    let mut grid = [FREE; SIDE * SIDE];
    for (piece, Track { car, .. }) in tracks.iter().enumerate() {
        let places = at.offset(piece)..at.offset(piece) + car.length;
        places.for_each(|place| grid[index(car.at_offset(place))] = piece as u16);
    }
    // For each car, the places of its lane that it has to leave, and the first car that waits for it.
    let (mut avoid, mut waiting) = ([0u16; SIDE * SIDE], [0u8; SIDE * SIDE]);
    avoid[0] = !(bits(tracks[0].car.length) << goal);
    let (mut queue, mut queued, mut done, mut moves) = ([0u8; SIDE * SIDE], 1, 0, 0);
    let mut tangle = 0u64;
    while done < queued {
        let piece = usize::from(queue[done]);
        done += 1;
        let (Track { car, offsets, .. }, here) = (&tracks[piece], at.offset(piece));
        tangle ^= beam::scramble((piece * SIDE) as u64 + u64::from(here));
        let is_clear = |&offset: &u8| bits(car.length) << offset & avoid[piece] == 0;
        let back = (*offsets.start()..here).rfind(is_clear).map(|to| to..here);
        let on = (here + 1..*offsets.end() + 1).find(is_clear);
        let on = on.map(|to| here + car.length..to + car.length);
        let in_way = |place| {
            Some(grid[index(car.at_offset(place))]).filter(|&it| it != FREE).map(usize::from)
        };
        let waits = |other| {
            let next = |&it: &usize| (it != 0).then(|| usize::from(waiting[it]));
            std::iter::successors(Some(piece), next).any(|it| it == other)
        };
        let weigh = |way: std::ops::Range<u8>| {
            let (mut new, mut deadlocks, mut last) = (0, 0, piece);
            for other in way.clone().filter_map(in_way) {
                if std::mem::replace(&mut last, other) != other {
                    let is_new = other != 0 && avoid[other] == 0;
                    new += u32::from(is_new);
                    deadlocks += if !is_new && waits(other) { DEADLOCK } else { 0 };
                }
            }
            (new + deadlocks, deadlocks, way)
        };
        let ways = [back, on].into_iter().flatten().map(weigh);
        let Some((_, deadlocks, way)) = ways.min_by_key(|way| way.0) else {
            moves += 1 + DEADLOCK;
            continue;
        };
        moves += 1 + deadlocks;
        for (place, other) in way.clone().filter_map(|place| Some((place, in_way(place)?))) {
            if other != 0 && avoid[other] == 0 {
                (queue[queued], waiting[other]) = (other as u8, piece as u8);
                queued += 1;
            }
            avoid[other] |= match (tracks[other].car.axis == car.axis, place > here) {
                (false, _) => 1 << car.lane(),
                (true, true) => bits(way.end),
                (true, false) => !bits(way.start),
            };
        }
    }
    (moves, tangle)
}
