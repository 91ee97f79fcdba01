//! How near the measurements come to the truth.

use blockade_gen::difficulty::{Play, Plays, Playtest};
use blockade_gen::{Pack, PackLevel, Random, Verdict};

use super::simulation::{CROWD, Crowd, Row, measure, measured, normal, pack, scores};
use crate::spearman;

const TRIALS: u64 = 100;

/// Means over many playtests, in which each level is off its score by `miss` points as a rule.
#[derive(Debug, Default)]
struct Accuracy {
    order: f64,
    /// The same correlation, for the mean seconds of the wins and for the score.
    order_of_means: f64,
    order_of_scores: f64,
    /// The share of intervals that hold the truth, and of levels that are called harder or easier.
    covered: f64,
    flagged: f64,
}

fn accuracy(pack: &Pack, crowd: Crowd, miss: f64) -> Accuracy {
    let (mut sums, scores) = (Accuracy::default(), scores(pack));
    let (each_trial, each_level) =
        (1.0 / TRIALS as f64, 1.0 / (TRIALS as f64 * scores.len() as f64));
    for trial in 0..TRIALS {
        let random = &mut Random::new(&["accuracy"], &[trial]);
        let truth: Vec<_> = scores.iter().map(|score| score + miss * normal(random)).collect();
        let rows = crowd.play(pack, &truth, random);
        let playtest = measure(pack, &rows);
        let mean = |id| {
            let wins = rows.iter().map(|row| row.1).filter(|play| play.id == id && play.solved);
            wins.clone().map(|play| play.seconds).sum::<f64>() / wins.count().max(1) as f64
        };
        let means: Vec<_> = playtest.levels.iter().map(|level| mean(level.id)).collect();
        let order = |found: &[f64]| {
            spearman(&found.iter().zip(&truth).map(|(&a, &b)| [a, b]).collect::<Vec<_>>())
        };
        sums.order += each_trial * order(&measured(&playtest));
        sums.order_of_means += each_trial * order(&means);
        sums.order_of_scores += each_trial * order(&scores);
        for (level, truth) in playtest.levels.iter().zip(truth) {
            sums.covered += each_level * f64::from((level.low..level.high).contains(&Some(truth)));
            sums.flagged += each_level * f64::from(level.verdict.is_miss());
        }
    }
    println!("{} players, a miss of {miss}: {sums:.3?}", crowd.players);
    sums
}

#[test]
fn thirty_players_of_whom_half_drop_out_give_the_true_order() {
    let found = accuracy(&pack(40), CROWD, 12.0);
    assert!(found.order >= 0.95 && found.order > found.order_of_means + 0.02);
    assert!(found.order_of_scores < 0.85, "the scores alone must not pass this test");
    assert!((0.87..=0.93).contains(&found.covered));
}

#[test]
fn intervals_hold_for_other_crowds() {
    let pack = pack(30);
    for (crowd, miss) in [
        (Crowd { players: 8, ..CROWD }, 8.0),
        (Crowd { players: 200, ..CROWD }, 8.0),
        (Crowd { patience: 60.0, ..CROWD }, 8.0),
        (Crowd { slope: 0.03, noise: 0.8, slowness: 1.0, ..CROWD }, 10.0),
        (Crowd { slope: 0.07, noise: 0.3, patience: 900.0, ..CROWD }, 4.0),
    ] {
        assert!((0.85..=0.95).contains(&accuracy(&pack, crowd, miss).covered));
    }
}

#[test]
fn true_scores_raise_hardly_any_alarm() {
    assert!(accuracy(&pack(30), CROWD, 0.0).flagged < 0.01);
}

/// Ten levels, played by twenty people who all get to the end.
fn even_test() -> (Pack, Vec<Row>) {
    let (pack, crowd) = (pack(10), Crowd { players: 20, patience: 1e9, drops_out: false, ..CROWD });
    let rows = crowd.play(&pack, &scores(&pack), &mut Random::new(&["even"], &[]));
    (pack, rows)
}

fn assert_alike(one: &Playtest, other: &Playtest) {
    let pairs = measured(one).into_iter().zip(measured(other));
    assert!(pairs.clone().all(|(a, b)| (a - b).abs() < 0.1), "{:?}", Vec::from_iter(pairs));
}

#[test]
fn retries_add_up_and_replays_and_order_do_not_count() {
    let (pack, rows) = even_test();
    let split = |(player, Play { id, seconds, .. }): Row| {
        [(0.2, true), (0.3, false), (0.5, true), (0.2, false)]
            .map(|(share, solved)| (player.clone(), Play::new(id, seconds * share, solved)))
    };
    let mut tries: Vec<_> = rows.iter().cloned().flat_map(split).collect();
    Random::new(&["order"], &[]).shuffle(&mut tries);
    let playtest = measure(&pack, &tries);
    assert_alike(&playtest, &measure(&pack, &rows));
    assert_eq!((playtest.plays, playtest.players, playtest.levels[0].players), (800, 20, 20));
}

#[test]
fn a_log_that_is_sent_twice_counts_once() {
    let (pack, mut rows) = even_test();
    rows.extend(vec![("p0".to_owned(), Play::new(pack.levels[0].id(), 5.0, false)); 2]);
    let mut plays = Plays::default();
    for log in [&rows[..50], &rows, &rows] {
        plays.next_log();
        log.iter().for_each(|(player, play)| plays.add(player, *play));
    }
    let playtest = Playtest::new(&pack, plays, 1);
    assert_eq!((playtest.plays, &playtest), (202, &measure(&pack, &rows)));
}

#[test]
fn giving_up_and_winning_on_hints_make_a_level_harder() {
    let (pack, rows) = even_test();
    let changes: [fn(&mut Play); 2] = [|play| play.solved = false, |play| play.hints = 99];
    for change in changes {
        let mut rows = rows.clone();
        rows.iter_mut()
            .filter(|row| row.1.id == pack.levels[4].id())
            .for_each(|it| change(&mut it.1));
        let level = &measure(&pack, &rows).levels[4];
        assert_eq!((level.verdict, level.wins), (Verdict::Harder, 0), "{level:?}");
    }
}

#[test]
fn a_phone_left_on_the_table_makes_no_spike() {
    let (pack, mut rows) = even_test();
    let before = measured(&measure(&pack, &rows))[3];
    rows[3].1.seconds = 8.0 * 3600.0;
    assert!((measured(&measure(&pack, &rows))[3] - before).abs() < 3.0);
}

#[test]
fn few_plays_get_no_verdict_and_stay_near_the_score() {
    let (pack, mut rows) = even_test();
    rows.retain(|(player, play)| {
        play.id != pack.levels[9].id() && (play.id != pack.levels[8].id() || player == "p7")
    });
    rows.iter_mut()
        .filter(|row| row.1.id == pack.levels[8].id())
        .for_each(|it| it.1.seconds *= 3.0);
    let [.., once, never] = &measure(&pack, &rows).levels[..] else { panic!() };
    assert_eq!((once.verdict, once.plays, once.quits), (Verdict::TooFew, 1, 1));
    assert!((0.0..15.0).contains(&(once.measured.unwrap() - f64::from(once.score.unwrap()))));
    assert_eq!((never.verdict, never.measured, never.low), (Verdict::TooFew, None, None));
}

#[test]
fn any_plays_give_finite_figures() {
    let (pack, random) = (pack(6), &mut Random::new(&["odd"], &[]));
    for _ in 0..2000 {
        let (levels, players, wins) =
            (random.within(1..=6), random.within(1..=8), random.within(0..=2));
        let row = |_| {
            let seconds = *random.pick(&[0.0, 1e-300, 1.0, 30.0, 30.0, 1e9, f64::MAX]).unwrap();
            let id = pack.levels[random.below(levels as usize)].id();
            (
                random.within(1..=players).to_string(),
                Play::new(id, seconds, random.chance(50 * wins)),
            )
        };
        let rows: Vec<_> = (0..levels * players).map(row).collect();
        for level in measure(&pack, &rows).levels.iter().filter(|level| level.plays > 0) {
            let figures = [level.low, level.measured, level.high].map(Option::unwrap);
            assert!(figures.iter().all(|it| it.is_finite()) && figures.is_sorted(), "{rows:?}");
        }
    }
}
