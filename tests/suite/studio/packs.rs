//! Replacing levels, and playtests.

use blockade_gen::api::{self, Options};
use blockade_gen::formats::Format;
use blockade_gen::studio::{Report, Studio};
use blockade_gen::{FamilyKind, Generator, Pack, PackLevel, Recipe, Revision, Verdict};
use serde_json::{Value, json};

use super::{edit, file, reports, stroke};

fn generated() -> (Pack, Studio) {
    let pack =
        Recipe::new("studio").family(FamilyKind::Traffic).count(8).moves(4..=8).generate().unwrap();
    let studio = Studio::open(vec![file("pack.ron", &pack.to_ron().unwrap())]).unwrap();
    (pack, studio)
}

/// Does a task, and makes the edit of its last report.
fn work(studio: &mut Studio, mut task: Value) -> Result<Report, api::Error> {
    task["state"] = studio.state().into();
    let report = reports(task)?.pop().unwrap();
    assert_eq!(edit(studio, json!(report)["edit"].clone()), Ok(true));
    Ok(report)
}

fn saved(studio: &Studio) -> Pack {
    let saved = Studio::restore(&studio.state()).unwrap().save(Format::Ron, false).unwrap();
    Pack::parse(&saved.text.unwrap()).unwrap()
}

fn revised(pack: &Pack, revision: Revision) -> Pack {
    Generator::revising(pack, revision).unwrap().finish().unwrap()
}

#[test]
fn replacing_gives_the_commands_pack_and_can_be_undone() {
    let (pack, mut studio) = generated();
    let mut expected = pack.clone();
    for keys in [vec![1, 5], vec![1]] {
        work(&mut studio, json!({"task": "replace", "keys": keys})).unwrap();
        let replace = keys.iter().map(|key| (key + 1).into()).collect();
        expected = revised(&expected, Revision { replace, ..Revision::default() });
        assert_eq!(saved(&studio), expected);
    }
    assert!(studio.undo() && studio.undo());
    assert_eq!(saved(&studio), pack);
}

#[test]
fn replacing_brings_no_deleted_level_back_and_spares_a_pin() {
    let (pack, mut studio) = generated();
    edit(&mut studio, json!({"edit": "delete", "key": 0})).unwrap();
    edit(&mut studio, json!({"edit": "label", "key": 2, "pinned": true})).unwrap();
    let refusal = work(&mut studio, json!({"task": "replace", "keys": [2]})).unwrap_err();
    assert_eq!(refusal.message, "level 2 is pinned; unpin it first");
    work(&mut studio, json!({"task": "replace", "keys": [7]})).unwrap();
    let ids = |pack: &Pack| Vec::from_iter(pack.levels.iter().map(|it| it.id()));
    let (before, after) = (ids(&pack), ids(&saved(&studio)));
    assert!(after.len() == 7 && after[..6] == before[1..7] && !before.contains(&after[6]));
}

#[test]
fn a_level_that_no_recipe_makes_gives_way_to_one_like_it() {
    let (pack, mut studio) = generated();
    edit(&mut studio, json!({"edit": "label", "key": 3, "name": "Mine"})).unwrap();
    work(&mut studio, json!({"task": "replace", "keys": [3]})).unwrap();
    let (old, new) = (&pack.levels[3], &saved(&studio).levels[3]);
    let score = |level: &blockade_gen::Level| level.trusted_rating().unwrap().score;
    assert!(
        new.id() != old.id() && new.kind() == old.kind() && score(new).abs_diff(score(old)) <= 5
    );
    assert_eq!(new.info().name, "Mine");
}

#[test]
fn a_revision_keeps_a_level_that_was_edited_here() {
    let (_, mut studio) = generated();
    stroke(&mut studio, json!({"tool": "resize", "bottom": 1})).unwrap();
    let pack = saved(&studio);
    let fresh = revised(&pack, Revision { fresh: true, ..Revision::default() });
    assert!(fresh.levels.contains(&pack.levels[0]));
    assert_eq!(
        Vec::from_iter(studio.view().levels.iter().map(|it| it.designers)),
        pack.designers_levels()
    );
}

#[test]
fn a_playtest_measures_sorts_and_replaces_as_the_command_does() {
    let (pack, mut studio) = generated();
    let mut table = "player,id,seconds,solved\nada,0123456789abcdef,5,true\n".to_owned();
    for (player, (index, level)) in
        (0..20).flat_map(|it| pack.levels.iter().enumerate().map(move |level| (it, level)))
    {
        table += &format!(
            "p{player},{},{},true\n",
            level.id(),
            (20 + player) * if index == 2 { 4 } else { 1 }
        );
    }
    let report =
        work(&mut studio, json!({"task": "playtest", "files": [file("plays.csv", &table)]}))
            .unwrap();
    assert_eq!(
        json!(report)["warnings"],
        json!(["left out 1 play of levels that the pack does not have"])
    );
    assert_eq!(studio.view().levels[2].measured.map(|it| it.verdict), Some(Verdict::Harder));
    let measured = api::playtest(&pack, &[table], &Options::default()).unwrap().pack;
    assert_eq!(saved(&studio), measured);

    assert_eq!(edit(&mut studio, json!({"edit": "sort_as_measured"})), Ok(true));
    assert_eq!(saved(&studio), api::reorder_as_measured(&measured));
    studio.undo();
    work(&mut studio, json!({"task": "replace", "missed": true})).unwrap();
    assert_eq!(
        saved(&studio),
        revised(&measured, Revision { replace_missed: true, ..Revision::default() })
    );
    studio.undo();

    stroke(&mut studio, json!({"tool": "resize", "bottom": 1})).unwrap();
    assert_eq!(
        (studio.view().levels[2].measured, saved(&studio).levels[2].info().measured),
        (None, None)
    );
    let strangers = json!({"task": "playtest", "files": [file("other.csv", "player,id,seconds,solved\nada,0123456789abcdef,5,1\n")]});
    assert!(work(&mut studio, strangers).unwrap_err().message.contains("none of the levels"));
}
