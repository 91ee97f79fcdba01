//! Writing a pack over the text that it came from, so that comments and layout stay.
//!
//! This is a three-way merge of syntax trees. `typed` is the text as a person left it, `old` is how
//! Blockade would write the same data, and `new` is how it would write the changed data. Wherever
//! `old` and `new` agree, `typed` is copied.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::syntax::{Item, Node, Syntax, comments, surroundings};
use super::{Style, is_long_and_plain, write_pack};
use crate::builtin::{Level, Pack};
use crate::formats::WriteError;
use crate::formats::tidy::tidy;
use crate::model::{Fingerprint, PackLevel};

/// A text that some of the levels came from.
struct Original<'a> {
    text: &'a str,
    pack: Pack,
    /// The same pack as Blockade writes it.
    plain: String,
}

/// The text of `pack`, which was made from the packs in `texts`. Those of another syntax are passed
/// over. The comments of levels that have left stay only if `is_whole`, as they would be out of place
/// in an excerpt.
pub fn rewrite(
    pack: &Pack,
    syntax: Syntax,
    texts: &[&str],
    is_whole: bool,
    id_as_read: &dyn Fn(&Level) -> Fingerprint,
) -> Result<String, WriteError> {
    let tidied: Vec<_> = texts.iter().map(|&text| (text, tidy(text))).collect();
    let (mut originals, mut style) = (Vec::new(), None);
    for (raw, text) in tidied.iter().filter(|(_, text)| Syntax::of(text) == syntax) {
        if is_long_and_plain(raw, syntax) {
            style.get_or_insert(syntax.into());
            continue;
        }
        let Ok(own) = Pack::parse(text) else { continue };
        if texts.len() == 1 && own == *pack {
            return Ok((*raw).to_owned());
        }
        let style = *style.get_or_insert_with(|| style_of(text));
        let plain = write_pack(&own, style)?;
        let is_minified = syntax == Syntax::Json && !text.trim().contains('\n');
        if plain != **text && !is_minified {
            originals.push(Original { text, pack: own, plain });
        }
    }
    let plain = write_pack(pack, style.unwrap_or(syntax.into()))?;
    let Some(first) = originals.first() else { return Ok(plain) };
    let mut merged = merge_packs(&originals, pack, &plain, is_whole, id_as_read);
    // A stock RON reader must be told the style of what was added.
    if !merged.contains("#![enable") {
        merged.insert_str(0, style_of(first.text).header());
    }
    let with_crlf = first.text.contains("\r\n").then(|| merged.replace("\r\n", "\n"));
    let candidates = [with_crlf.map(|text| text.replace('\n', "\r\n")), Some(merged)];
    let is_true = |text: &String| Pack::parse(text).is_ok_and(|read| read == *pack);
    // Texts that switch on different extensions of RON cannot be mixed. Their comments go on top.
    Ok(candidates.into_iter().flatten().find(is_true).unwrap_or_else(|| {
        let all = originals.iter().flat_map(|original| comments(original.text));
        all.flat_map(|comment| [comment, "\n"]).chain([&plain[..]]).collect()
    }))
}

fn style_of(text: &str) -> Style {
    let tree = Node::outline(text);
    let first = tree.field("levels").and_then(|levels| levels.items.first());
    match Syntax::of(text) {
        Syntax::Ron if first.is_some_and(is_wrapped) => Style::LongRon,
        syntax => syntax.into(),
    }
}

/// Whether it is like `Some(…)`, or the outside of `ice((…))`.
fn is_wrapper(node: &Node) -> bool {
    !node.name().is_empty() && matches!(node.items[..], [Item { key: None, .. }])
}

/// Whether a level of an outline is like `ice((…))`.
fn is_wrapped(level: &Item) -> bool {
    is_wrapper(&Node::parse(level.value.text))
}

fn merge_packs(
    originals: &[Original],
    pack: &Pack,
    plain: &str,
    is_whole: bool,
    id_as_read: &dyn Fn(&Level) -> Fingerprint,
) -> String {
    let trees: Vec<_> =
        originals.iter().map(|it| [it.text, &it.plain].map(Node::outline)).collect();
    let (new, [typed, old]) = (Node::outline(plain), &trees[0]);
    let levels = merge_levels(originals, &trees, pack, &new, is_whole, id_as_read);
    let body = merge_items(typed, old, &new, Some(&levels));
    let (before, after) = surroundings(typed.text, originals[0].text);
    let mut whole = [before, &body, after].concat();

    // What the other files say outside their levels.
    for (original, [typed, _]) in originals.iter().zip(&trees).skip(1) {
        let Some(levels) = typed.field("levels") else { continue };
        let (before, after) = surroundings(levels.text, original.text);
        let own = [before, levels.heading, levels.closing, after].into_iter().flat_map(comments);
        let missing = own.filter(|comment| !whole.contains(comment));
        whole = missing.flat_map(|comment| [comment, "\n"]).chain([&whole[..]]).collect();
    }
    whole
}

/// The list of levels. Each takes its comments with it, from whichever file has its puzzle.
fn merge_levels(
    originals: &[Original],
    trees: &[[Node; 2]],
    pack: &Pack,
    new: &Node,
    is_whole: bool,
    id_as_read: &dyn Fn(&Level) -> Fingerprint,
) -> String {
    let no_list = Node::default();
    let list = |pack| Node::field(pack, "levels").unwrap_or(&no_list);
    let (frame, new) = (list(&trees[0][0]), list(new));
    let (mut stored, mut by_id) = (Vec::new(), HashMap::<_, VecDeque<_>>::new());
    for (original, [typed, old]) in originals.iter().zip(trees) {
        let items = list(typed).items.iter().zip(&list(old).items);
        for (level, (typed, old)) in original.pack.levels.iter().zip(items) {
            by_id.entry(level.id()).or_default().push_back(stored.len());
            stored.push((level, typed, old));
        }
    }
    // A puzzle may be there twice, so those that have their names too are paired first.
    let mut origins = vec![None; pack.levels.len()];
    for needs_name in [true, false] {
        for (level, origin) in pack.levels.iter().zip(&mut origins).filter(|it| it.1.is_none()) {
            let same = by_id.entry(id_as_read(level)).or_default();
            let fits = |&it: &usize| !needs_name || stored[it].0.info().name == level.info().name;
            *origin = same.iter().position(fits).and_then(|at| same.remove(at));
        }
    }
    let (mut parts, mut places) = (Vec::new(), vec![None; stored.len()]);
    for (origin, item) in origins.into_iter().zip(&new.items) {
        let Some(index) = origin else {
            parts.push(Part::added(item, frame));
            continue;
        };
        let (_, typed, old) = stored[index];
        places[index] = Some(parts.len());
        parts.push(if is_wrapped(typed) == is_wrapped(item) {
            Part::kept(typed, merge(typed, old, item))
        } else {
            Part { comments: typed.comments().collect(), ..Part::added(item, frame) }
        });
    }
    // The comments of a level that has left stay where it was, behind the level before it.
    let (mut left, mut next) = (BTreeMap::<_, Vec<_>>::new(), 0);
    for ((_, typed, _), place) in stored.iter().zip(places).filter(|_| is_whole) {
        match place {
            Some(place) => next = place + 1,
            None => left.entry(next).or_default().extend(typed.comments()),
        }
    }
    let at_end = left.remove(&parts.len()).unwrap_or_default();
    left.into_iter().for_each(|(at, comments)| drop(parts[at].comments.splice(..0, comments)));
    assemble(
        if frame.items.is_empty() && comments(frame.text).count() == 0 { new } else { frame },
        &parts,
        &at_end,
    )
}

/// The value of `typed`, changed as that of `new` differs from that of `old`.
fn merge(typed_item: &Item, old_item: &Item, new_item: &Item) -> String {
    if old_item.value.text == new_item.value.text {
        return typed_item.value.text.to_owned();
    }
    let [typed, old, new] = &[typed_item, old_item, new_item].map(|it| Node::parse(it.value.text));
    let is_list = new.items.first().is_none_or(|item| item.key.is_none()) && !is_wrapper(new);
    if typed.name() == "Some" && old.name() != "Some" && is_wrapper(typed) {
        let inner = &typed.items[0];
        assemble(typed, &[Part::kept(inner, merge(inner, old_item, new_item))], &[])
    } else if new.opening.is_empty() || (is_list && comments(typed.text).next().is_none()) {
        indented(new_item, typed_item)
    } else {
        merge_items(typed, old, new, None)
    }
}

/// Merges fields by their names, or the items of a list by their places.
fn merge_items(typed: &Node, old: &Node, new: &Node, levels: Option<&str>) -> String {
    fn find<'a>(node: &'a Node, place: usize, like: &Item) -> Option<&'a Item<'a>> {
        match like.name() {
            Some(name) => node.items.iter().find(|item| item.name() == Some(name)),
            None => node.items.get(place),
        }
    }
    let (mut parts, mut comments) = (Vec::new(), Vec::new());
    for (place, item) in typed.items.iter().enumerate() {
        let value = match (levels, find(old, place, item), find(new, place, item)) {
            (Some(levels), ..) if item.name() == Some("levels") => levels.to_owned(),
            (_, Some(old), Some(new)) => merge(item, old, new),
            (_, None, Some(new)) => indented(new, item),
            // A default that was spelt out.
            (_, None, None) => item.value.text.to_owned(),
            (_, Some(_), None) => {
                comments.extend(item.comments());
                continue;
            }
        };
        parts.push(Part { comments: std::mem::take(&mut comments), ..Part::kept(item, value) });
    }
    let mut next = 0;
    for (place, item) in new.items.iter().enumerate() {
        let is_same = |it: &Item| it.value.text == item.value.text;
        if find(typed, place, item).is_some() {
            let own = parts.iter().position(|part| part.name.is_some() && part.name == item.name());
            next = own.unwrap_or(place) + 1;
        } else if !find(old, place, item).is_some_and(is_same) {
            parts.insert(next.min(parts.len()), Part::added(item, typed));
            next += 1;
        }
    }
    assemble(typed, &parts, &comments)
}

/// An item that is ready to be written.
struct Part<'a> {
    name: Option<&'a str>,
    /// Comments that have lost their own item, and go before this one.
    comments: Vec<&'a str>,
    /// Everything up to its comma.
    text: String,
    after: &'a str,
}

impl<'a> Part<'a> {
    fn kept(item: &Item<'a>, value: String) -> Self {
        let text = [item.before, item.label, &value, item.gap].concat();
        Self { name: item.name(), comments: Vec::new(), text, after: item.after }
    }

    /// An item of the new text, spaced like those of the list that it joins.
    fn added(item: &Item<'a>, list: &Node) -> Self {
        let like = list.items.last().unwrap_or(item);
        let own_line = line_start(item).filter(|_| item.value.text.contains('\n'));
        let start = line_start(like).or(own_line).unwrap_or(" ");
        let text = [start, item.label, &indented(item, like)].concat();
        Self { name: item.name(), comments: Vec::new(), text, after: "" }
    }
}

/// The line break and indent before an item, if it starts a line.
fn line_start<'a>(item: &Item<'a>) -> Option<&'a str> {
    let line = &item.before[item.before.rfind('\n')?..];
    Some(&line[..line.len() - line.trim_start().len()])
}

/// The value of `item`, moved as far in as `like` is.
fn indented(item: &Item, like: &Item) -> String {
    match (line_start(item), line_start(like)) {
        (Some(own), Some(other)) => item.value.text.replace(own, other),
        _ => item.value.text.to_owned(),
    }
}

/// `parts` inside the brackets of `frame`, with `comments` after the last.
fn assemble(frame: &Node, parts: &[Part], comments: &[&str]) -> String {
    let line_start = frame.items.iter().find_map(line_start).unwrap_or("\n");
    let (mut text, mut is_in_comment) = (frame.opening.to_owned(), false);
    let mut push = |more: &str, ends_in_comment: bool| {
        if is_in_comment && !more.trim_start_matches([' ', '\t', '\r']).starts_with('\n') {
            text += line_start;
        }
        text += more;
        is_in_comment = ends_in_comment;
    };
    push(frame.heading, !frame.heading.is_empty());
    for (number, part) in (1..).zip(parts) {
        part.comments.iter().for_each(|comment| push(&[line_start, comment].concat(), true));
        let comma = if number < parts.len() || frame.has_trailing_comma { "," } else { "" };
        let space =
            if number > 1 && !part.text.starts_with(char::is_whitespace) { " " } else { "" };
        push(&[space, &part.text, comma, part.after].concat(), !part.after.is_empty());
    }
    comments.iter().for_each(|comment| push(&[line_start, comment].concat(), true));
    push(frame.closing, false);
    text
}
