//! Generation through the command. Every pack made here is verified afterwards.

use blockade_gen::family::Family;
use blockade_gen::{FamilyKind, Ice, Random};

use crate::process::{Run, blockade, blockade_exiting, peer, scratch, shared};
use crate::report;

const QUICK: &str = "--curve flat --effort 1";

/// The seed, which `BLOCKADE_SEED` changes so that figures can be checked on fresh levels.
pub fn seed() -> String {
    std::env::var("BLOCKADE_SEED").unwrap_or("bench".into())
}

pub fn generate(options: &str, count: u32, threads: u32) -> Run {
    let run = blockade(
        &format!(
            "generate --seed {} {options} --count {count} --threads {threads} -o pack.ron",
            seed()
        ),
        &[],
    );
    assert_eq!(
        std::fs::read_to_string(scratch("pack.ron")).unwrap().matches("rating:").count(),
        count as usize
    );
    blockade("verify pack.ron", &[]);
    run
}

/// The time of one level on one thread, after reporting it beside a peer's.
fn one_thread(options: &str, count: u32, peer: Option<f64>) -> Run {
    let run = generate(&format!("{options} {QUICK}"), count, 1);
    let each = run.cpu / f64::from(count);
    let beside = peer
        .map(|peer| format!("; peer {:.1} ms, {:.1}x", peer * 1e3, peer / each))
        .unwrap_or_default();
    report(
        options,
        format!(
            "{:.2} ms a level, {:.1} a second, {} MB{beside}",
            each * 1e3,
            1.0 / each,
            run.megabytes
        ),
    );
    run
}

pub fn ice() {
    let slider = peer("PEER_ICE_GENERATOR", "20").map(|run| run.cpu / 20.0);
    for (options, count, peer) in [
        ("--with none --pieces 1 --size 12x12 --moves 20..", 4000, slider),
        ("--with none --pieces 3 --size 7x7 --moves 15..25", 1500, None),
    ] {
        let (one, two) =
            (one_thread(options, count, peer), generate(&format!("{options} {QUICK}"), count, 2));
        report("  on two threads", format!("{:.2}x as fast", one.wall / two.wall));
    }
}

pub fn games() {
    for (options, count) in [
        ("cave --size 12x12 --moves 15..25", 1000),
        ("orbit --size 16x16 --moves 10..20", 500),
        ("gems --size 9x9 --moves 15..25", 100),
        ("paint --size 9x9 --moves 15..25", 100),
        ("lockout --moves 8..13", 200),
        ("robots --size 16x16 --pieces 4 --moves 8..12", 30),
    ] {
        one_thread(&format!("--game {options}"), count, None);
    }
    for mechanic in Ice::ON_REQUEST {
        one_thread(&format!("--moves 10..16 --with {mechanic}"), 40, None);
    }
}

fn usual_mechanics() -> Vec<&'static str> {
    let taught = Ice::LESSONS.iter().filter_map(|lesson| lesson.mechanic.as_ref());
    taught.filter(|it| !Ice::ON_REQUEST.contains(it)).map(|it| it.name()).collect()
}

pub fn circuits() {
    let mut mechanics = usual_mechanics();
    for mechanic in &mechanics {
        one_thread(&format!("--size 6x6 --moves 12..20 --with {mechanic}"), 40, None);
    }
    let mut random = Random::new(&[&seed()], &[]);
    let any_three = |_| {
        random.shuffle(&mut mechanics);
        mechanics[..3].join(",")
    };
    time_triples((0..60).map(any_three).collect());
}

/// Every set of three with `lightweight`, which are the slowest.
pub fn lightweight_triples() {
    let mut others = usual_mechanics();
    others.retain(|&it| it != "lightweight");
    let pairs = (0..others.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let list =
        |(one, other): (usize, usize)| format!("lightweight,{},{}", others[one], others[other]);
    time_triples(pairs.map(list).collect());
}

fn time_triples(lists: Vec<String>) {
    let time =
        |list| generate(&format!("--size 6x6 --moves 12..20 --with {list} {QUICK}"), 4, 1).cpu;
    let mut times: Vec<_> = lists.iter().map(|list| (time(list) / 4.0, list)).collect();
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (rank, percent) in [("median", 50), ("90th percentile", 90), ("slowest", 100)] {
        let (time, list) = times[(times.len() - 1) * percent / 100];
        let work = format!("{rank} of {} triples: {list}", times.len());
        report(&work, format!("{:.0} ms a level", time * 1e3));
    }
}

pub fn traffic() {
    for (moves, count) in [(25, 100), (30, 40), (40, 6)] {
        // The annealer takes the moves, then a seed. It seldom reaches 40.
        let runs = (1..=4)
            .filter(|_| moves < 40)
            .map(|seed| peer(&format!("PEER_RUSH_ANNEAL_{moves}"), seed.to_string()));
        let theirs = runs
            .map(|run| run.map(|run| run.cpu / 4.0))
            .sum::<Option<f64>>()
            .filter(|&time| time > 0.0);
        one_thread(&format!("--family traffic --size 6x6 --moves {moves}.."), count, theirs);
    }
}

pub fn wire() {
    let tracks = peer("PEER_TRACKS", "2000").map(|run| run.cpu / 2000.0);
    one_thread("--family wire --with none --size 7x7 --moves 10..14", 5000, tracks);
    one_thread("--family wire --with and,not,tee --size 7x7 --moves 12..18", 200, None);
    one_thread("--family wire --with currents --size 8x8 --moves 18..30", 200, None);
}

pub fn packs() {
    let two_threads = |options: &str, count| {
        let run = generate(options, count, 2);
        report(
            &format!("{options} --count {count}"),
            format!("{:.1} s on two threads, {} MB", run.wall, run.megabytes),
        );
    };
    two_threads("--moves 12..20", 50);
    for family in FamilyKind::ALL {
        two_threads(&format!("--family {family}"), 100);
        two_threads(&format!("--family {family} --campaign"), 100);
        two_threads(&format!("--family {family} --difficulty expert"), 20);
    }
}

/// Requests that strain the generator, at the default curve and effort.
pub fn hard_requests() {
    for (options, count) in [
        ("--difficulty expert", 20),
        ("--family traffic --difficulty expert", 20),
        ("--family traffic --size 8x8 --moves 40..", 6),
        ("--family traffic --car-lengths 3", 20),
        ("--family wire --size 6x6 --difficulty expert", 10),
        ("--pieces 5", 20),
        ("--size 3x3", 20),
    ] {
        let each = generate(options, count, 1).cpu / f64::from(count);
        report(options, format!("{each:.2} s a level"));
    }
    let impossible = "--family traffic --size 6x6 --moves 52..";
    let words = format!("generate --seed {} {impossible} --threads 1", seed());
    report(&format!("refusing {impossible}"), blockade_exiting(1, &words, &[]).cost());
}

pub fn designer() {
    let whole = generate("--difficulty medium", 100, 1);
    let one =
        blockade("generate --recipe pack.ron --replace 17,43 --threads 1 -o replaced.ron", &[]);
    report(
        "--replace two of 100 medium levels",
        format!("{:.2} s; the pack took {:.1} s", one.cpu, whole.cpu),
    );

    generate(&format!("--moves 6..12 {QUICK}"), 1000, 2);
    report("show 1,000 levels as HTML", blockade("show pack.ron -o pack.html", &[]).cost());

    let Some(sample) = shared("real/rush-database-sample.txt") else { return };
    let sample = std::fs::read_to_string(sample).unwrap();
    std::fs::write(scratch("database.txt"), sample.repeat(2_600_000 / sample.lines().count()))
        .unwrap();
    let run = blockade("curate database.txt --seed 1 --count 500 -o curated.ron", &[]);
    blockade("verify curated.ron", &[]);
    report(
        "curate 500 of 2.6 million lines",
        format!("{:.1} s on two threads, {} MB", run.wall, run.megabytes),
    );
    for words in [
        "show database.txt --levels 5",
        "convert database.txt --force -o database.codes",
        "convert database.txt --force -o database.dat",
        "convert database.dat --force --format boards -o boards.txt",
    ] {
        report(words, blockade(words, &[]).cost());
    }
}
