//! The native side of `bindings/bench/run.py`, which says what is measured.

use std::hint::black_box;

use blockade_gen::api::{self, Error, Options, Session, SessionOptions, json};
use rustix::time::{ClockId, clock_gettime};

const REPEATS: usize = 200;

fn cpu_microseconds() -> f64 {
    let now = clock_gettime(ClockId::ProcessCPUTime);
    now.tv_sec as f64 * 1e6 + now.tv_nsec as f64 / 1e3
}

fn main() -> Result<(), Error> {
    let recipe = json::read(&std::env::args().nth(1).unwrap_or_default())?;
    let options = Options { threads: Some(1), ..Options::default() };
    api::generate(&recipe, &options)?;
    let start = cpu_microseconds();
    let pack = api::generate(&recipe, &options)?;
    let generation = cpu_microseconds() - start;

    let (mut spent, mut moves) = ([0.0; 2], 0);
    for level in &pack.levels[..20] {
        let mut session = Session::new(level, &SessionOptions::default());
        let way = session.way_to_win()?.unwrap_or_default();
        moves += way.len() * REPEATS;
        for hinted in [false, true] {
            let start = cpu_microseconds();
            for _ in 0..REPEATS {
                session.reset();
                for &step in &way {
                    if hinted {
                        black_box(session.hint()?);
                    }
                    black_box(session.play(step)?);
                }
            }
            spent[usize::from(hinted)] += cpu_microseconds() - start;
        }
    }
    println!("{generation} {} {} {moves}", spent[0], spent[1]);
    Ok(())
}
