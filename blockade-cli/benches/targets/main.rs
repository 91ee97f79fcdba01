//! Every speed target, each beside its peer where there is one. `cargo bench` runs them all, and
//! `cargo bench -- traffic` those groups whose name has that word. See `docs/performance.md`.

mod generating;
mod library;
mod playtests;
mod process;
mod solving;
mod sweep;
mod textbook;

const GROUPS: &[(&str, fn())] = &[
    ("ice reverse search", textbook::compare),
    ("ice generation", generating::ice),
    ("ice circuits", generating::circuits),
    ("lightweight triples", generating::lightweight_triples),
    ("ice games", generating::games),
    ("ice solving", solving::ice),
    ("traffic solving", solving::traffic),
    ("large traffic solving", solving::large_traffic),
    ("traffic generation", generating::traffic),
    ("wire generation", generating::wire),
    ("whole packs", generating::packs),
    ("hard requests", generating::hard_requests),
    ("sweep of requests", sweep::requests),
    ("large packs", library::growth),
    ("designer", generating::designer),
    ("playtests", playtests::million),
    ("embedding", library::embedding),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, group) in GROUPS {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("\n{name}");
            group();
        }
    }
}

fn report(work: &str, figures: String) {
    println!("  {work:<66} {figures}");
}
