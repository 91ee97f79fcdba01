//! A pack inside the browser player, as one file.

use crate::builtin::Level;
use crate::model::{FORMAT, PackLevel};

/// What opens and closes the element that the player reads its pack from.
const SLOT: [&str; 2] = [r#"<script id="pack" type="application/json">"#, "</script>"];

/// The page has no place for a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is neither the player's template nor a playable file")]
#[non_exhaustive]
pub struct NotATemplate;

/// Fills `template` with levels for testers. It is the `playable.html` that the website's build makes,
/// or a file that was filled before. Solutions and `meta` are left out.
pub fn playable(template: &str, title: &str, levels: &[Level]) -> Result<String, NotATemplate> {
    let (head, rest) = template.split_once(SLOT[0]).ok_or(NotATemplate)?;
    let (_, tail) = rest.split_once(SLOT[1]).ok_or(NotATemplate)?;
    let (title, levels) = (json(&title), json(&Vec::from_iter(levels.iter().map(for_testers))));
    let data = format!(r#"{{"title":{title},"pack":{{"format":{FORMAT},"levels":{levels}}}}}"#);
    Ok([head, SLOT[0], &data, SLOT[1], tail].concat())
}

/// JSON in which no text can end a script element, or begin a comment in it.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a pack is plain data").replace('<', r"\u003c")
}

fn for_testers(level: &Level) -> Level {
    let mut level = level.clone();
    level.info_mut().meta = None;
    match &mut level {
        Level::Ice(entry) => entry.solution = None,
        Level::Traffic(entry) => entry.solution = None,
        Level::Wire(entry) => entry.solution = None,
    }
    level
}
