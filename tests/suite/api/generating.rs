//! Each way of making levels gives the same ones.

use std::sync::atomic::Ordering;

use blockade_gen::api::{self, ErrorKind, Generator, Options};
use blockade_gen::{Curve, FamilyKind, Ice, Recipe, Traffic, Wire};
use serde_json::json;

use super::typed;

fn recipe(family: FamilyKind) -> Recipe {
    Recipe::new("api").family(family).count(3).effort(1).moves(4..=7)
}

#[test]
fn steps_single_levels_the_endless_supply_and_one_family_agree_with_the_whole() {
    let makers = [
        Generator::for_family::<Ice>,
        Generator::for_family::<Traffic>,
        Generator::for_family::<Wire>,
    ];
    for (&family, for_family) in FamilyKind::ALL.iter().zip(makers) {
        let (recipe, options) = (recipe(family), Options::default());
        let pack = api::generate(&recipe, &options).unwrap();
        assert_eq!(api::generate_level(&recipe, 1).unwrap(), pack.levels[1]);
        let levels = for_family(&recipe).unwrap().levels().unwrap().take(5);
        assert_eq!(levels.map(Result::unwrap).collect::<Vec<_>>()[..3], pack.levels);

        let (mut stepped, mut seen) = (for_family(&recipe).unwrap(), vec![]);
        while stepped.step().unwrap() {
            seen.push(stepped.progress().done);
        }
        assert!(seen.is_sorted() && stepped.progress().done == 3);
        assert_eq!(stepped.finish(&options, |_| {}), Ok(pack));
        assert_eq!(stepped.step().unwrap_err().kind, ErrorKind::UsedUp);
    }
    let error = Generator::for_family::<Ice>(&recipe(FamilyKind::Wire)).err().unwrap();
    assert_eq!(error.field.as_deref(), Some("family"));
}

#[test]
fn another_thread_cancels_and_the_finished_levels_are_kept() {
    let recipe = recipe(FamilyKind::Wire).count(10_000).curve(Curve::Flat);
    let mut generator = Generator::new(&recipe).unwrap();
    let (flag, (sender, reports)) = (generator.cancel_flag(), std::sync::mpsc::sync_channel(0));
    let worker = std::thread::spawn(move || {
        generator.finish(&Options::default(), |progress| sender.send(progress).unwrap_or(()))
    });
    assert_eq!(reports.recv().unwrap().total, 10_000);
    flag.store(true, Ordering::Relaxed);
    drop(reports);
    let error = worker.join().unwrap().unwrap_err();
    assert_eq!(error.kind, ErrorKind::Cancelled);
    assert_eq!(error.partial.unwrap().levels[0], api::generate_level(&recipe, 0).unwrap());
}

#[test]
fn a_step_that_fails_keeps_the_finished_levels() {
    let sections = json!([
        {"name": "fine", "family": "wire", "count": 1},
        {"name": "cramped", "family": "traffic", "size": "3x3", "count": 1, "moves": 30},
    ]);
    let mut generator = Generator::new(&typed(&json!({"sections": sections}))).unwrap();
    let error = std::iter::repeat_with(|| generator.step()).find_map(Result::err).unwrap();
    assert_eq!((error.kind, error.partial.unwrap().levels.len()), (ErrorKind::TargetNotMet, 1));
}

#[test]
fn a_revision_replaces_only_what_it_names() {
    let pack = api::generate(&recipe(FamilyKind::Wire), &Options::default()).unwrap();
    let mut generator = Generator::revising(&pack, &typed(&json!({"replace": [1]}))).unwrap();
    assert_eq!(generator.departures()[0].id, api::level_id(&pack.levels[0]));
    let revised = generator.finish(&Options::default(), |_| {}).unwrap();
    let kept = pack.levels.iter().map(|level| revised.levels.contains(level));
    assert_eq!(kept.collect::<Vec<_>>(), [false, true, true]);
}
