//! Measuring a pack from a great many plays.

use std::fmt::Write;

use blockade_gen::{Pack, PackLevel, Random};

use crate::generating::{generate, seed};
use crate::process::{blockade, scratch};
use crate::report;

pub fn million() {
    // Players who get far, and a crowd that leaves after a few levels.
    for (levels, longest) in [(100, 100), (1000, 1000), (100, 5)] {
        generate("--family wire --with none --moves 4..16 --effort 1", levels, 2);
        let pack = Pack::parse(&std::fs::read_to_string(scratch("pack.ron")).unwrap()).unwrap();
        let levels: Vec<_> =
            pack.levels.iter().map(|it| (it.id(), it.info().rating.unwrap().score)).collect();
        let mut random = Random::new(&[&seed()], &[]);
        let (mut table, mut plays, mut players) = ("player,id,seconds,solved\n".to_owned(), 0, 0);
        while plays < 1_000_000 {
            let slowness = random.within(0..=30);
            for (index, &(id, score)) in levels[..=random.below(longest)].iter().enumerate() {
                let spike = if index == 2 { 30 } else { 0 };
                let points = u32::from(score) + spike + slowness + random.within(0..=30);
                let seconds = (0.05 * f64::from(points)).exp();
                let (spent, solved) = (seconds.min(120.0), seconds < 120.0);
                writeln!(table, "player-{players:08},{id},{spent:.2},{solved}").unwrap();
                plays += 1;
            }
            players += 1;
        }
        std::fs::write(scratch("plays.csv"), table).unwrap();
        let run = blockade("playtest pack.ron plays.csv --json --threads 1", &[]);
        assert!(run.output.lines().nth(2).unwrap().contains(r#""verdict":"harder""#));
        report(
            &format!("a million plays of {} levels by {players} players", levels.len()),
            run.cost(),
        );
    }
}
