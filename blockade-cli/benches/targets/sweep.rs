//! Requests drawn from the whole space of options, to find the slow ones that nobody thought to time.

use blockade_gen::family::Family;
use blockade_gen::{Band, Ice, Random, Traffic, Wire};

use crate::generating::seed;
use crate::process::{blockade, blockade_however};
use crate::report;

const GAMES: [&str; 6] = ["cave", "orbit", "gems", "paint", "lockout", "robots"];
/// Two levels are the two halves of a ramp, so its top is tried too.
const LEVELS: u32 = 2;
/// The seconds that a level should take, the most that it may, and the most for a refusal.
const USUAL: f64 = 1.0;
const LONGEST: f64 = 5.0;
const REFUSAL: f64 = 2.0;

/// From one to three of a family's mechanics.
fn some_of<F: Family>(random: &mut Random) -> String {
    let mechanics = F::LESSONS.iter().filter_map(|lesson| lesson.mechanic);
    let mut names: Vec<_> = mechanics.map(|it| it.to_string()).collect();
    random.shuffle(&mut names);
    names.truncate(1 + random.below(3));
    format!("--with {}", names.join(","))
}

/// Options of `generate`. Each is left out about as often as people leave it out.
fn any_request(random: &mut Random) -> String {
    let (kind, sides, pieces, with) = match random.below(5) {
        0 | 1 => ("--family ice".into(), 3..=16, Some(1..=5), Some(some_of::<Ice>(random))),
        2 => (format!("--game {}", GAMES[random.below(GAMES.len())]), 4..=16, None, None),
        3 => ("--family traffic".into(), 4..=8, Some(4..=16), Some(some_of::<Traffic>(random))),
        _ => ("--family wire".into(), 4..=12, None, Some(some_of::<Wire>(random))),
    };
    let width = random.within(sides.clone());
    let height = (width + random.within(0..=4) - 2).clamp(*sides.start(), *sides.end());
    let band = Band::ALL[random.below(Band::ALL.len())];
    let options = [
        (100, Some(kind)),
        (50, Some(format!("--size {width}x{height}"))),
        (80, Some(format!("--difficulty {band}"))),
        (30, pieces.map(|pieces| format!("--pieces {}", random.within(pieces)))),
        (50, with),
    ];
    let given =
        options.into_iter().filter_map(|(percent, it)| it.filter(|_| random.chance(percent)));
    given.collect::<Vec<_>>().join(" ")
}

/// `SWEEP_REQUESTS` sets how many.
pub fn requests() {
    let count = std::env::var("SWEEP_REQUESTS").map_or(300, |number| number.parse().unwrap());
    let mut random = Random::new(&[&seed(), "sweep"], &[]);
    let (mut made, mut refused) = (Vec::new(), Vec::new());
    for number in 0..count {
        let options = any_request(&mut random);
        let words = format!("generate --seed {}-{number} {options} --count {LEVELS}", seed());
        let (code, run) = blockade_however(&format!("{words} --threads 1 --force -o pack.ron"));
        assert!(matches!(code, Some(0..=2)), "{words} crashed");
        let is_made = code == Some(0);
        let (time, limit) =
            if is_made { (run.cpu / f64::from(LEVELS), USUAL) } else { (run.cpu, REFUSAL) };
        if is_made {
            blockade("verify pack.ron", &[]);
        }
        if time > limit {
            report(
                &options,
                format!("{time:.1} s {}", if is_made { "a level" } else { "to refuse" }),
            );
        }
        if is_made { &mut made } else { &mut refused }.push(time);
    }
    summarize("requests met, a level", made, &[USUAL, LONGEST]);
    summarize("requests refused", refused, &[REFUSAL]);
}

fn summarize(what: &str, mut times: Vec<f64>, limits: &[f64]) {
    times.sort_by(f64::total_cmp);
    let Some(slowest) = times.last() else { return };
    let share = |limit: &f64| {
        let within = times.partition_point(|time| time <= limit);
        format!("; {:.1}% within {limit} s", 100.0 * within as f64 / times.len() as f64)
    };
    let (median, shares) = (times[times.len() / 2], limits.iter().map(share).collect::<String>());
    let figures = format!("median {median:.2} s, slowest {slowest:.1} s{shares}");
    report(&format!("{} {what}", times.len()), figures);
}
