//! What a game that embeds the generator waits for.

use std::time::Instant;

use blockade_gen::engine::search::Budget;
use blockade_gen::engine::session::{Game, Session};
use blockade_gen::{Band, Curve, FamilyKind, Generator, Level, PackLevel, Recipe};

use crate::generating::seed;
use crate::report;

pub fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed().as_secs_f64());
    result
}

fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100] * 1e3;
    format!("median {:.3} ms, 99th percentile {:.3} ms", at(50), at(99))
}

/// Wins by hints, and times all but the first.
fn follow_hints<G: Game>(level: G, times: &mut Vec<f64>) {
    let mut session = Session::new(level);
    let mut hint = session.hint();
    while let Some(action) = hint {
        assert!(session.play(action).is_ok());
        hint = timed(times, || session.hint());
    }
    assert!(session.is_won());
}

pub fn embedding() {
    for &family in FamilyKind::ALL {
        let [mut levels, mut steps, mut hints, mut ratings] = Default::default();
        for number in 0..200 {
            let recipe = Recipe::new(format!("{} {number}", seed())).family(family).count(1);
            let recipe = recipe.difficulty(Band::Medium).curve(Curve::Flat).effort(1);
            let mut level = timed(&mut levels, || {
                let mut generator = Generator::new(&recipe).unwrap();
                while !timed(&mut steps, || generator.step()).unwrap().is_done() {}
                generator.finish().unwrap().levels.remove(0)
            });
            let analysis = timed(&mut ratings, || level.prove(&mut Budget::default()));
            assert_eq!(analysis.solved().map(|it| Band::of(it.score)), Some(Band::Medium));
            match level {
                Level::Ice(entry) => follow_hints(entry.puzzle, &mut hints),
                Level::Traffic(entry) => follow_hints(entry.puzzle, &mut hints),
                Level::Wire(entry) => follow_hints(entry.puzzle, &mut hints),
            }
        }
        report(&format!("{family}: one medium level"), spread(levels));
        report(&format!("{family}: one step"), spread(steps));
        report(&format!("{family}: a hint after the first"), spread(hints));
        report(&format!("{family}: search and simulated player, medium level"), spread(ratings));
    }
}

/// What a level costs at the end of a very large pack, against its start.
pub fn growth() {
    const LEVELS: usize = 10_000;
    const COMPARED: usize = 1_000;
    let recipe = Recipe::new(seed()).family(FamilyKind::Traffic).count(LEVELS as u32);
    let recipe = recipe.difficulty(Band::Easy).curve(Curve::Flat);
    // The two are stepped in turn, so that a change in the machine's speed touches both alike.
    let [mut early, mut late] = [(); 2].map(|()| Generator::new(&recipe).unwrap().levels());
    assert!(late.nth(LEVELS - COMPARED - 1).is_some_and(|level| level.is_ok()));
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..COMPARED {
        for (levels, times) in [&mut early, &mut late].into_iter().zip(&mut times) {
            assert!(timed(times, || levels.next()).is_some_and(|level| level.is_ok()));
        }
    }
    let [first, last] = times.map(|times| times.iter().sum::<f64>() / COMPARED as f64 * 1e3);
    report(
        "10,000 easy traffic levels: one of the first 1,000, and of the last",
        format!("{first:.2} ms, {last:.2} ms; {:.2}x", last / first),
    );
}
