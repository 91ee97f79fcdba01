//! Random strokes and edits, many of which have to be refused.

use blockade_gen::Random;
use blockade_gen::studio::{Draft, Family, View};
use serde_json::{Value, json};

use super::FAMILIES;

const DIRS: &[&str] = &["up", "right", "down", "left"];
const TILES: &[&str] = &["wall", "wall", "floor", "rough", "pit", "cracked", "up", "left"];
const PARTS: &[&str] = &["straight", "curve", "tee", "diode", "not", "and", "or"];

fn word(words: &[&'static str], random: &mut Random) -> &'static str {
    words[random.below(words.len())]
}

/// Mostly a cell of the board, and now and then one just off it, or far off.
fn cell(draft: &Draft, random: &mut Random) -> [u32; 2] {
    [draft.board().width(), draft.board().height()].map(|side| match random.below(40) {
        0 => side.into(),
        1 => random.within(0..=255),
        _ => random.below(side.into()) as u32,
    })
}

pub fn any_stroke(draft: &Draft, random: &mut Random) -> Value {
    let (at, to, side, on) =
        (cell(draft, random), cell(draft, random), word(DIRS, random), random.chance(70));
    let near = [at[0].saturating_sub(random.within(0..=2)), at[1]];
    let family = if random.chance(3) { FAMILIES[random.below(3)] } else { draft.family() };
    let mut margin =
        || if random.chance(3) { random.word() as i8 } else { random.below(3) as i8 - 1 };
    let resize = json!({"tool": "resize", "top": margin(), "right": margin(), "bottom": margin(), "left": margin()});
    match (random.below(40), family) {
        (0..3, _) => json!({"tool": "erase", "at": at}),
        (3..7, _) => json!({"tool": "move", "from": at, "to": to}),
        (7..9, _) => json!({"tool": "turn", "at": at}),
        (9, _) => resize,
        (10..12, _) => json!({"tool": "lock", "at": at, "on": on}),
        (12, _) if on => json!({"tool": "lock_panel", "on": random.chance(50)}),
        (12, _) => json!({"tool": word(&["clear", "lock_drawn", "unlock_all"], random)}),
        (13..17, _) => json!({"tool": "tile", "at": at, "tile": word(TILES, random)}),
        (_, Family::Ice) => ice_stroke(draft, [at, to, near], side, random),
        (17..20, Family::Traffic) => json!({"tool": "exit", "side": side}),
        (_, Family::Traffic) => {
            let to = if on { [at[0], at[1].saturating_sub(random.within(0..=2))] } else { near };
            json!({"tool": "car", "from": at, "to": to, "player": random.chance(10)})
        }
        (17..22, Family::Wire) => {
            json!({"tool": "fixed", "placement": {"at": at, "part": word(PARTS, random), "facing": side}})
        }
        (22..30, Family::Wire) => {
            json!({"tool": "stock", "part": word(PARTS, random), "count": random.below(5)})
        }
        (_, Family::Wire) => {
            let (current, signal) = (random.within(1..=2), word(&["1", "1", "01", "0011"], random));
            let terminal = json!({"at": at, "facing": side, "current": current, "signal": signal});
            json!({"tool": word(&["source", "receiver"], random), "terminal": terminal})
        }
    }
}

fn ice_stroke(
    draft: &Draft,
    [at, to, near]: [[u32; 2]; 3],
    side: &str,
    random: &mut Random,
) -> Value {
    let mut ids = vec!["nothing"];
    if let Draft::Ice(ice) = draft {
        ids.extend(ice.circuit.parts.iter().map(|part| part.id.as_str()));
    }
    let (from, id) = (ids[random.below(ids.len())], ids[random.below(ids.len())]);
    let (color, on) = (word(&["red", "red", "blue"], random), random.chance(70));
    let (joins, new) = (Some(near).filter(|_| on), if on { "" } else { id });
    match random.below(23) {
        0..3 => {
            json!({"tool": "block", "block": {"at": at, "kind": "standard", "color": color}, "joins": joins})
        }
        3 => {
            let kind = word(&["wildcard", "hollow", "lightweight"], random);
            json!({"tool": "block", "block": {"at": at, "kind": kind}, "joins": joins})
        }
        4 => json!({"tool": "box", "at": at, "joins": joins}),
        5..7 => {
            json!({"tool": "plate", "at": at, "color": on.then_some(color), "exit": random.chance(30)})
        }
        7 => json!({"tool": "gem", "at": at}),
        8 => json!({"tool": "portal", "from": at, "to": to}),
        9..11 => json!({"tool": "fence", "at": at, "side": side, "on": on}),
        11 => json!({"tool": "rules", "paint": !on, "open_edges": random.chance(20)}),
        12..14 => {
            json!({"tool": "part", "part": {"id": new, "kind": word(&["switch", "door"], random), "at": at}})
        }
        14..16 => {
            let kind = word(&["not", "and", "or", "xor", "flip_flop", "latch", "victory"], random);
            json!({"tool": "part", "part": {"id": new, "kind": kind}})
        }
        16 => json!({"tool": "part", "part": {"id": new, "kind": "countdown", "moves": 2}}),
        17 if on => json!({"tool": "cut", "wire": random.below(4)}),
        17 => json!({"tool": "remove_part", "id": id}),
        _ => {
            json!({"tool": "wire", "from": from, "to": id, "port": (!on).then(|| word(&["a", "b", "s", "r"], random))})
        }
    }
}

/// Mostly a stroke, and otherwise a change to the pack.
pub fn any_edit(view: &View, random: &mut Random) -> Value {
    let key = random.pick(&view.levels).unwrap().key;
    let blank = Draft::blank(FAMILIES[random.below(3)], Some(4), Some(4)).unwrap();
    match random.below(24) {
        0 => json!({"edit": "add", "draft": blank}),
        1 => json!({"edit": "take", "key": key, "draft": view.draft}),
        2 => json!({"edit": "duplicate", "key": key}),
        3 | 4 => json!({"edit": "delete", "key": key}),
        5 => json!({"edit": "reorder", "key": key, "to": random.below(view.levels.len() + 1)}),
        6 => json!({"edit": "label", "key": key, "name": word(&["One", "<&\">", ""], random)}),
        7 => json!({"edit": "label", "key": key, "pinned": random.chance(50), "chapter": "Cave"}),
        8 => {
            json!({"edit": "import", "files": [{"name": "more.txt", "text": word(&["oooBAAoBoooooooo", "?"], random)}]})
        }
        _ => json!({"edit": "stroke", "stroke": any_stroke(&view.draft, random)}),
    }
}
