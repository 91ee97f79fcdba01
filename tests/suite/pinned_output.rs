//! What a seed gives for every mechanic of every family, held to `tests/data/generated.txt`.
//!
//! A difference means that a seed's output has changed. If that is meant, raise `GENERATOR` and
//! write the file anew with `BLOCKADE_REPIN=1 cargo test --workspace --test suite pinned_output`.

use blockade_gen::family::Family;
use blockade_gen::{
    Curve, FamilyKind, Fingerprint, GENERATOR, Ice, Level, PackLevel, Recipe, Traffic, Wire,
};

const PINS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/generated.txt");

/// One line of the file: a fingerprint of the puzzles and their scores, then what was asked for.
fn pin(label: &str, recipe: &Recipe) -> String {
    let pack = recipe.generate().unwrap_or_else(|error| panic!("{label}: {error}"));
    let summary =
        |level: &Level| format!("{} {}\n", level.id(), level.info().rating.unwrap().score);
    let levels: String = pack.levels.iter().map(summary).collect();
    format!("{} {label}", Fingerprint::of(levels))
}

/// The plain game, each mechanic alone, a mixed pack, a campaign and variants of one level.
fn pins<F: Family>(family: FamilyKind) -> Vec<String> {
    let base = || Recipe::new("pinned").family(family).effort(1);
    let quick = || base().count(2).curve(Curve::Flat).moves(8..=14);
    let mut mechanics: Vec<_> = F::LESSONS.iter().filter_map(|lesson| lesson.mechanic).collect();
    mechanics.sort_by_key(ToString::to_string);
    mechanics.dedup();

    let mut recipes = vec![("none".to_owned(), quick().with(&[]))];
    recipes.extend(mechanics.iter().map(|&it| (it.to_string(), quick().with(&[it]))));
    recipes.push(("mixed".into(), base().count(12).moves(5..=18)));
    recipes.push(("campaign".into(), base().count(12).moves(2..=12).campaign()));
    let original = quick().with(&[]).level(0).unwrap();
    recipes.push(("variants".into(), base().count(1).variants_of(original, 3)));
    recipes.iter().map(|(label, recipe)| pin(&format!("{family} {label}"), recipe)).collect()
}

#[test]
fn every_mechanic_gives_what_it_gave() {
    let short = || Recipe::new("pinned").effort(1).count(3).moves(5..=9);
    let games = ["cave", "orbit", "gems", "paint", "lockout", "robots"];
    let lines = [
        vec![format!("generator {GENERATOR}")],
        pins::<Ice>(FamilyKind::Ice),
        games.map(|game| pin(&format!("game {game}"), &short().game(game.parse().unwrap()))).into(),
        pins::<Traffic>(FamilyKind::Traffic),
        pins::<Wire>(FamilyKind::Wire),
    ]
    .concat();
    if std::env::var_os("BLOCKADE_REPIN").is_some() {
        std::fs::write(PINS, lines.join("\n") + "\n").unwrap();
    }
    let stored = std::fs::read_to_string(PINS).unwrap();
    let changed: Vec<_> =
        lines.iter().filter(|line| !stored.lines().any(|it| it == *line)).collect();
    assert!(changed.is_empty(), "the output has changed: {changed:#?}");
    assert_eq!(stored.lines().count(), lines.len(), "a pinned recipe is no longer made");
}
