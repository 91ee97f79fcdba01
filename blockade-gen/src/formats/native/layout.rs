//! Spreads compact RON or JSON over lines for people: a row, piece, part or move to each.
//!
//! The libraries' own pretty printers put every number on a line of its own.

use super::syntax::{Syntax, Token, tokens};

/// Lists that have an item a line however short they are.
const TALL_LISTS: [&str; 3] = ["board", "levels", "sections"];
/// A longer list of plain values, as it is before spacing, gets an item a line.
const WIDEST_LIST: usize = 72;
const INDENT: &str = "  ";

/// Appends `compact`, which is one value with no white space, to `text`.
pub fn spread(compact: &str, syntax: Syntax, text: &mut String) {
    let mut tall = tall_brackets(compact).into_iter();
    let (mut open, mut depth, mut copied) = (Vec::new(), 0, 0);
    let new_line = |text: &mut String, depth| {
        text.push('\n');
        text.extend(std::iter::repeat_n(INDENT, depth));
    };
    for (at, mark) in punctuation(compact) {
        text.push_str(&compact[copied..at]);
        copied = at + 1;
        if matches!(mark, b')' | b']' | b'}') && open.pop() == Some(true) {
            depth -= 1;
            text.extend((syntax == Syntax::Ron).then_some(','));
            new_line(text, depth);
        }
        text.push(mark.into());
        match mark {
            b'(' | b'[' | b'{' => {
                open.extend(tall.next());
                if open.last() == Some(&true) {
                    depth += 1;
                    new_line(text, depth);
                }
            }
            b',' if open.last() == Some(&true) => new_line(text, depth),
            b',' | b':' => text.push(' '),
            _ => {}
        }
    }
    text.push_str(&compact[copied..]);
    text.push('\n');
}

/// What is known of a pair of brackets while it is open.
#[derive(Default)]
struct Group {
    number: usize,
    start: usize,
    commas: usize,
    has_fields: bool,
    holds_records: bool,
    tall: bool,
}

/// For each opening bracket in turn, whether its items go on lines of their own.
fn tall_brackets(compact: &str) -> Vec<bool> {
    let (mut tall, mut open) = (Vec::new(), Vec::<Group>::new());
    let (mut key, mut word_start) = ("", 0);
    for (at, mark) in punctuation(compact) {
        match (mark, open.last_mut()) {
            (b':', Some(group)) => group.has_fields = true,
            (b',', Some(group)) => group.commas += 1,
            (b'(' | b'[' | b'{', _) => {
                let named = TALL_LISTS.contains(&key);
                open.push(Group { number: tall.len(), start: at, tall: named, ..Group::default() });
                tall.push(false);
            }
            _ => {
                let Some(group) = open.pop() else { continue };
                let is_list = !group.has_fields && group.commas > 0;
                let crowded = is_list && (group.holds_records || at - group.start > WIDEST_LIST);
                tall[group.number] = (group.tall || crowded) && at > group.start + 1;
                if let Some(outer) = open.last_mut() {
                    outer.tall |= tall[group.number];
                    outer.holds_records |= group.has_fields;
                }
            }
        }
        key = if mark == b':' { compact[word_start..at].trim_matches('"') } else { "" };
        word_start = at + 1;
    }
    tall
}

/// The brackets, commas and colons outside quotes, with their offsets.
fn punctuation(compact: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut end = 0;
    tokens(compact).filter_map(move |(token, text)| {
        end += text.len();
        (token != Token::Word).then(|| (end - 1, text.as_bytes()[0]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_and_records_get_lines_and_quoted_text_is_left_alone() {
        let mut text = String::new();
        let compact =
            r#"(name:"a,\":[",board:[".."],one:[(at:(0,1))],two:[(a:1),(a:2)],levels:[])"#;
        spread(compact, Syntax::Ron, &mut text);
        let expected = r#"(
  name: "a,\":[",
  board: [
    "..",
  ],
  one: [(at: (0, 1))],
  two: [
    (a: 1),
    (a: 2),
  ],
  levels: [],
)
"#;
        assert_eq!(text, expected);
    }
}
