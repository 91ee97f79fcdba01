//! Reading a long pack as several short ones, so that its levels are never all in memory.

use std::borrow::Cow;

use super::syntax::{Syntax, Token, comments, surroundings, take_line_end, tokens};
use super::write_pack;
use crate::builtin::{Level, Pack};
use crate::formats::ReadError;

/// The bytes of levels that are read at a time.
const PART: usize = 1 << 20;

/// Gives `take` the levels of a long pack, and returns the rest of it. It stops with `None` if the
/// text is short, or has a fault that only a reading of the whole can place.
pub fn read_in_parts(text: &str, mut take: impl FnMut(Level)) -> Option<Result<Pack, ReadError>> {
    let Cut { head, parts, tail, is_balanced } = Cut::of(text, PART)?;
    let closing = if Syntax::of(text) == Syntax::Json { "\n]}" } else { "\n])" };
    let mut taken = 0;
    for (number, &part) in (1..).zip(&parts) {
        let (before, _) = surroundings(part, text);
        let read = if number == parts.len() {
            // After a lost bracket, this would be all the rest of the file.
            let rest = &text[before.len()..];
            let rest = if is_balanced { rest } else { &rest[..rest.floor_char_boundary(4 * PART)] };
            Pack::parse(&[head, rest].concat())
        } else {
            let short = [head, part, closing].concat();
            match Pack::parse(&short) {
                // A field that it lacks may follow the levels.
                Err(error) if error.line == Some(short.lines().count()) => {
                    Ok(Pack::parse(&[head, part, tail].concat()).ok()?)
                }
                read => read,
            }
        };
        let mut pack = match read {
            Ok(pack) => pack,
            Err(error) => return Some(Err(moved(error, head, before, taken))),
        };
        taken += pack.levels.len();
        pack.levels.drain(..).for_each(&mut take);
        if number == parts.len() {
            return Some(Ok(pack));
        }
    }
    None
}

/// The error of a part that was read right after `head`, but follows `before` and `levels` levels.
fn moved(mut error: ReadError, head: &str, before: &str, levels: usize) -> ReadError {
    let end = |text: &str| {
        let line = text.rsplit('\n').next().unwrap_or_default();
        let width =
            if Syntax::of(head) == Syntax::Json { line.len() } else { line.chars().count() };
        (text.matches('\n').count() + 1, width + 1)
    };
    let (from, to) = (end(head), end(before));
    if let Some((line, column)) = error.line.zip(error.column).filter(|&place| place >= from) {
        error.line = Some(line - from.0 + to.0);
        error.column = Some(if line == from.0 { column - from.1 + to.1 } else { column });
    }
    if let Some((number, cause)) =
        error.cause.strip_prefix("level ").and_then(|it| it.split_once(':'))
        && let Ok(number) = number.parse::<usize>()
    {
        error.cause = format!("level {}:{cause}", levels + number);
    }
    error
}

/// Whether it is a long pack that is just as Blockade writes it, and so has no comments or layout to
/// keep.
pub fn is_long_and_plain(text: &str, syntax: Syntax) -> bool {
    let Some(Cut { head, parts, tail, .. }) = Cut::of(text, PART) else { return false };
    let after_last = if syntax == Syntax::Ron { ",\n  " } else { "\n  " };
    (1..).zip(&parts).all(|(number, part)| {
        let short = [head, part, if number < parts.len() { after_last } else { "" }, tail].concat();
        Pack::parse(&short)
            .is_ok_and(|it| write_pack(&it, syntax.into()).is_ok_and(|it| it == short))
    })
}

/// A long pack with only the levels that are `wanted`, and with `keeps_comments` those that have any.
/// The first and the last stay too, as they show how the list is laid out.
pub fn excerpt(text: &str, wanted: impl Fn(&Level) -> bool, keeps_comments: bool) -> Cow<'_, str> {
    let mut stays = Vec::new();
    let read = read_in_parts(text.trim_start_matches('\u{feff}'), |it| stays.push(wanted(&it)));
    let cut =
        read.and_then(Result::ok).filter(|_| stays.contains(&false)).and_then(|_| Cut::of(text, 0));
    let Some(Cut { head, parts, tail, .. }) = cut.filter(|it| it.parts.len() == stays.len()) else {
        return text.into();
    };
    let (mut short, mut level) = (head.to_owned(), parts[0]);
    for (index, mut next) in parts[1..].iter().copied().enumerate() {
        // The comments that end a level's line come after its comma.
        let own = [level, ",", take_line_end(&mut next)];
        let has_comments = || own.iter().any(|text| comments(text).next().is_some());
        if index == 0 || stays[index] || keeps_comments && has_comments() {
            short.extend(own);
        }
        level = next;
    }
    short.extend([level, tail]);
    short.into()
}

/// A long pack, cut at some of the commas between its levels.
struct Cut<'a> {
    /// What is before the first level, and after the last.
    head: &'a str,
    tail: &'a str,
    parts: Vec<&'a str>,
    /// Whether as many brackets close as open.
    is_balanced: bool,
}

impl<'a> Cut<'a> {
    /// Each part but the last has over `least` bytes. With 0, each is one level.
    fn of(text: &'a str, least: usize) -> Option<Self> {
        let mut end = 0;
        let mut tokens =
            tokens(Some(text).filter(|text| text.len() > PART)?).map(|(token, word)| {
                end += word.len();
                (token, word, end)
            });
        let (mut depth, mut key) = (0_isize, "");
        let opening = loop {
            match tokens.next()? {
                (Token::Open, "[", end) if depth == 1 && key == "levels" => break end,
                (Token::Open, ..) => depth += 1,
                (Token::Close, ..) => depth -= 1,
                (Token::Word, word, _) => key = word.trim_matches('"'),
                _ => {}
            }
        };
        // The head is read again with each part, so no part is shorter than that.
        let least = if least == 0 { 0 } else { least.max(opening) };
        let (mut parts, mut start, mut comma, mut closing) = (Vec::new(), opening, 0, None);
        for (token, _, end) in tokens {
            match token {
                Token::Comma if depth == 1 && closing.is_none() => comma = end - 1,
                Token::Open => {
                    if comma > start + least && closing.is_none() {
                        parts.push(&text[start..comma]);
                        start = comma + 1;
                    }
                    depth += 1;
                }
                Token::Close => {
                    depth -= 1;
                    closing = closing.or((depth == 0).then_some(end - 1));
                }
                _ => {}
            }
        }
        let closing = closing.unwrap_or(text.len());
        parts.push(&text[start..closing]);
        Some(Self {
            head: &text[..opening],
            tail: &text[closing..],
            parts,
            is_balanced: depth == -1,
        })
    }
}
