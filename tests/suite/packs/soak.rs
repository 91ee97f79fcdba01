//! Random recipes, with every level checked by its family's simple search.
//!
//! `SOAK_LEVELS` sets how many levels, and `SOAK_SEED` which recipes.

use blockade_gen::engine::ice::Color;
use blockade_gen::family::Family;
use blockade_gen::{
    Cause, Curve, Difficulty, FamilyKind, Generator, Ice, Level, Mechanics, PackLevel, Random,
    Recipe, Section, Size, Span, Traffic, Wire,
};

use super::{assert_distinct, rating};

fn some_of<F: Family>(most: usize, random: &mut Random) -> Mechanics {
    let mut all: Vec<_> = F::LESSONS.iter().filter_map(|lesson| lesson.mechanic).collect();
    random.shuffle(&mut all);
    all.into_iter().take(random.below(most + 1)).collect()
}

/// Options of every kind, kept to levels that the simple searches can settle in a moment.
fn any_section(random: &mut Random) -> Section {
    let family = FamilyKind::ALL[random.below(3)];
    let (mechanics, shortest, longest, sides): (fn(_, &mut _) -> _, _, _, _) = match family {
        FamilyKind::Ice => (some_of::<Ice>, 6, 14, 4..=7),
        FamilyKind::Traffic => (some_of::<Traffic>, 2, 12, 5..=6),
        _ => (some_of::<Wire>, 6, 8, 5..=7),
    };
    let least = random.within(shortest..=longest);
    let with = random.chance(50).then(|| mechanics(2, random));
    Section {
        family,
        count: random.within(1..=6),
        moves: Some(Span::new(least, least + random.within(0..=3))),
        difficulty: Difficulty::between(5, 70).filter(|_| random.chance(20)),
        curve: Curve::ALL[random.below(3)],
        effort: random.within(1..=2),
        size: random
            .chance(40)
            .then(|| Size::new(random.within(sides.clone()), random.within(sides))),
        only: random.chance(40).then(|| with.unwrap_or_default() | mechanics(8, random)),
        with,
        colors: Color::ALL[5..]
            .iter()
            .copied()
            .filter(|_| family == FamilyKind::Ice && random.chance(20))
            .collect(),
        allow_dead_ends: family == FamilyKind::Ice && random.chance(20),
        ..Section::default()
    }
}

fn check(level: &Level, section: &Section) {
    let moves = rating(level).moves;
    assert!(section.moves.is_some_and(|target| target.contains(moves)));
    assert!(level.mechanics().has_all(section.with.unwrap_or_default()));
    assert!(section.only.is_none_or(|only| only.has_all(level.mechanics())));
    match level {
        Level::Ice(entry) => {
            crate::ice::simple::Game::new(&entry.puzzle)
                .assert_guarantees(moves, section.allow_dead_ends);
        }
        Level::Traffic(entry) => {
            crate::traffic::simple::Game::new(&entry.puzzle).assert_guarantees(moves);
        }
        Level::Wire(entry) => {
            let checked = crate::wire::checker::check(&entry.puzzle);
            assert_eq!((checked.optimum, checked.tight), (Some(moves as usize), true));
        }
    }
}

#[test]
fn soak() {
    let wanted = std::env::var("SOAK_LEVELS").map_or(60, |number| number.parse().unwrap());
    let mut random = Random::new(&[&std::env::var("SOAK_SEED").unwrap_or_default()], &[]);
    let (mut checked, mut recipes, mut unmet) = (0, 0, 0);
    while checked < wanted {
        let recipe = Recipe::of_sections(random.word(), vec![any_section(&mut random)]);
        println!("{}", serde_json::to_string(&recipe).unwrap());
        // Contradictory options are refused, which is as it should be.
        let Ok(generator) = Generator::new(&recipe) else { continue };
        recipes += 1;
        let pack = generator.threads(2).finish().unwrap_or_else(|error| {
            assert!(matches!(
                error.cause,
                Cause::TargetNotMet { .. } | Cause::OnlyDuplicates { .. }
            ));
            println!("unmet: {error}");
            unmet += 1;
            *error.partial
        });
        assert_distinct(&pack.levels);
        pack.levels.iter().for_each(|level| check(level, &recipe.sections[0]));
        if pack.recipe.is_some() {
            let revised = Generator::revising(&pack, Default::default()).unwrap().finish();
            assert_eq!(
                (revised.as_ref(), pack.designers_levels().contains(&true)),
                (Ok(&pack), false)
            );
        }
        checked += pack.levels.len();
    }
    println!("{checked} levels from {recipes} recipes, of which {unmet} were not met");
    assert!(unmet * 10 <= recipes);
}
