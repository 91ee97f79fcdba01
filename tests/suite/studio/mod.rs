//! The studio: drawing, answers, working with the generator, and packs.

mod answers;
mod drawing;
mod files;
mod history;
mod packs;
mod searches;
mod strokes;

use blockade_gen::api::{self, json};
use blockade_gen::studio::{self, Answer, Draft, Family, Job, Report, Studio, TextFile};
use blockade_gen::{Level, Pack};
use serde_json::{Value, json};

const FAMILIES: [Family; 3] = [Family::Ice, Family::Traffic, Family::Wire];
const PACK: &str = include_str!("../../data/format-1/pack.ron");
const SCHEMA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schema/studio.json");

/// Levels of each family, and some with terrain.
fn stored() -> Vec<Level> {
    let terrain = Pack::parse(include_str!("../../data/terrain.json")).unwrap().levels;
    Pack::parse(PACK).unwrap().levels.into_iter().chain(terrain.into_iter().take(40)).collect()
}

fn file(name: &str, text: &str) -> TextFile {
    TextFile { name: name.into(), text: text.into() }
}

fn edit(studio: &mut Studio, edit: Value) -> Result<bool, api::Error> {
    studio.edit(json::read(&edit.to_string())?, None)
}

fn stroke(studio: &mut Studio, stroke: Value) -> Result<bool, api::Error> {
    edit(studio, json!({"edit": "stroke", "stroke": stroke}))
}

/// A document whose one level was drawn by a list of strokes.
#[track_caller]
fn drawn(family: Family, [width, height]: [u8; 2], strokes: Value) -> Studio {
    let mut studio = Studio::new(Draft::blank(family, Some(width), Some(height)).unwrap()).unwrap();
    for each in strokes.as_array().unwrap() {
        stroke(&mut studio, each.clone()).unwrap();
    }
    studio
}

fn block(x: u8, y: u8, color: &str) -> Value {
    json!({"tool": "block", "block": {"at": [x, y], "kind": "standard", "color": color}})
}

fn plate(x: u8, y: u8, color: &str) -> Value {
    json!({"tool": "plate", "at": [x, y], "color": color})
}

fn wall(x: u8, y: u8) -> Value {
    json!({"tool": "tile", "at": [x, y], "tile": "wall"})
}

fn terminal(tool: &str, x: u8, y: u8, facing: &str, signal: &str) -> Value {
    json!({"tool": tool, "terminal": {"at": [x, y], "facing": facing, "current": 1, "signal": signal}})
}

fn reports(task: Value) -> Result<Vec<Report>, api::Error> {
    Job::new(json::read(&task.to_string())?)?.filter_map(Result::transpose).collect()
}

#[track_caller]
fn answer(draft: &Draft) -> Answer {
    match reports(json!({"task": "answer", "draft": draft})).unwrap().pop() {
        Some(Report::Answer(answer)) if answer.done => answer,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_stored_schema_is_that_of_the_types() {
    if std::env::var_os("BLOCKADE_REPIN").is_some() {
        std::fs::write(SCHEMA, studio::json_schema()).unwrap();
    }
    let is_fresh = std::fs::read_to_string(SCHEMA).unwrap() == studio::json_schema();
    assert!(is_fresh, "run this test again with BLOCKADE_REPIN=1");
}
