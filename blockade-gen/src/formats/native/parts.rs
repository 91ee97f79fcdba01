//! Reading a long pack as several short ones, so that its levels are never all in memory.

use std::ops::Range;

use super::syntax::{Syntax, Token, tokens};
use super::write_pack;
use crate::builtin::{Level, Pack};

/// The bytes of levels that are read at a time.
const PART: usize = 1 << 20;

/// Gives `take` the levels of a long pack, and returns the rest of it. It stops with `None` if the
/// text is short or has a fault, which only a reading of the whole can place.
pub fn read_in_parts(text: &str, mut take: impl FnMut(Level)) -> Option<Pack> {
    let (head, parts, tail) = cut_up(text)?;
    let mut rest = None;
    for part in parts {
        let mut pack = Pack::parse(&[head, part, tail].concat()).ok()?;
        pack.levels.drain(..).for_each(&mut take);
        rest = Some(pack);
    }
    rest
}

/// Whether it is a long pack that is just as Blockade writes it, and so has no comments or layout to
/// keep.
pub fn is_long_and_plain(text: &str, syntax: Syntax) -> bool {
    let Some((head, parts, tail)) = cut_up(text) else { return false };
    let after_last = if syntax == Syntax::Ron { ",\n  " } else { "\n  " };
    (1..).zip(&parts).all(|(number, part)| {
        let short = [head, part, if number < parts.len() { after_last } else { "" }, tail].concat();
        Pack::parse(&short)
            .is_ok_and(|it| write_pack(&it, syntax.into()).is_ok_and(|it| it == short))
    })
}

/// What a long pack has before its levels, those in parts, and what it has after them.
fn cut_up(text: &str) -> Option<(&str, Vec<&str>, &str)> {
    let parts = Some(text).filter(|text| text.len() > PART).and_then(parts_of)?;
    let (head, tail) = (&text[..parts.first()?.start], &text[parts.last()?.end..]);
    Some((head, parts.into_iter().map(|part| &text[part]).collect(), tail))
}

/// What is inside the list of levels, cut at some of its commas.
fn parts_of(text: &str) -> Option<Vec<Range<usize>>> {
    let mut end = 0;
    let mut tokens = tokens(text).map(|(token, word)| {
        end += word.len();
        (token, word, end)
    });
    let (mut depth, mut key) = (0_usize, "");
    let opening = loop {
        match tokens.next()? {
            (Token::Open, "[", end) if depth == 1 && key == "levels" => break end,
            (Token::Open, ..) => depth += 1,
            (Token::Close, ..) => depth = depth.checked_sub(1)?,
            (Token::Word, word, _) => key = word.trim_matches('"'),
            _ => {}
        }
    };
    let (mut parts, mut start, mut comma) = (Vec::new(), opening, 0);
    loop {
        match tokens.next()? {
            (Token::Comma, _, end) if depth == 1 => comma = end - 1,
            (Token::Open, ..) => {
                // The head is read again with each part, so no part is shorter than that.
                if comma > start + PART.max(opening) {
                    parts.push(start..comma);
                    start = comma + 1;
                }
                depth += 1;
            }
            (Token::Close, _, end) if depth == 1 => {
                parts.push(start..end - 1);
                return Some(parts);
            }
            (Token::Close, ..) => depth -= 1,
            _ => {}
        }
    }
}
