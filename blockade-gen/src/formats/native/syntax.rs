//! RON and JSON as they were typed: a tree of brackets that keeps white space and comments.
//!
//! The two syntaxes differ so little at this depth that one tree serves both. It checks nothing,
//! and is built only of text that serde has read, which also bounds how deep it goes.

/// The two syntaxes of a pack.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Ron,
    Json,
}

impl Syntax {
    pub fn of(text: &str) -> Self {
        if text.trim_start().starts_with('{') { Self::Json } else { Self::Ron }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// White space, or one of RON's `#![…]` attributes.
    Space,
    Comment,
    Open,
    Close,
    Comma,
    Colon,
    /// A name, a number or anything in quotes.
    Word,
}

/// Cuts `text` into tokens, leaving nothing out.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let (token, length) = first_token(text)?;
        Some((token, take_bytes(&mut text, length)))
    })
}

pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|&(token, _)| token == Token::Comment).map(|(_, comment)| comment)
}

fn take_bytes<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let front;
    (front, *rest) = rest.split_at(length);
    front
}

/// The kind and the length of the token that `text` starts with.
fn first_token(text: &str) -> Option<(Token, usize)> {
    let until = |end: fn(char) -> bool| text.find(end).unwrap_or(text.len());
    Some(match text.chars().next()? {
        '(' | '[' | '{' => (Token::Open, 1),
        ')' | ']' | '}' => (Token::Close, 1),
        ',' => (Token::Comma, 1),
        ':' => (Token::Colon, 1),
        '/' if text.starts_with("/*") => (Token::Comment, block_comment_length(text)),
        '/' => (Token::Comment, text[..until(|it| it == '\n')].trim_end().len()),
        '#' => (Token::Space, text.find(']').map_or(text.len(), |end| end + 1)),
        space if space.is_whitespace() => (Token::Space, until(|it| !it.is_whitespace())),
        _ => {
            let bare = until(|it| it.is_whitespace() || "([{)]},:/\"'".contains(it));
            (Token::Word, bare + quoted_length(&text[..bare], &text[bare..]))
        }
    })
}

/// RON's block comments nest, as Rust's do.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}

/// The length of the quoted part that `text` starts with, or 0. After the `prefix` `r#` it is raw:
/// it has no escapes, and ends at `"#`.
fn quoted_length(prefix: &str, text: &str) -> usize {
    let Some(quote @ (b'"' | b'\'')) = text.bytes().next() else { return 0 };
    if let Some((_, hashes)) = prefix.split_once('r') {
        let end = format!("\"{hashes}");
        return text[1..].find(&end).map_or(text.len(), |at| 1 + at + end.len());
    }
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        if byte == quote {
            return at + 1;
        } else if byte == b'\\' {
            bytes.next();
        }
    }
    text.len()
}

/// A value: a word, or brackets with items in them.
#[derive(Default)]
pub struct Node<'a> {
    /// All of it.
    pub text: &'a str,
    /// Its start as far as the opening bracket, such as `[` or `ice(`. A word has none.
    pub opening: &'a str,
    /// The comments that end the line of the opening bracket.
    pub heading: &'a str,
    pub items: Vec<Item<'a>>,
    pub has_trailing_comma: bool,
    /// What follows the last item, with the closing bracket.
    pub closing: &'a str,
}

/// An item of a list or a field of a record, with the space and comments that belong to it:
///
/// ```text
///     // before
///     label: value /* gap */, // after
/// ```
#[derive(Default)]
pub struct Item<'a> {
    pub before: &'a str,
    pub key: Option<Node<'a>>,
    /// From the key up to the value.
    pub label: &'a str,
    pub value: Node<'a>,
    pub gap: &'a str,
    /// The comments that end its line, if there are any.
    pub after: &'a str,
}

impl<'a> Item<'a> {
    /// The name of a field, without JSON's quotes.
    pub fn name(&self) -> Option<&'a str> {
        Some(self.key.as_ref()?.text.trim_matches('"'))
    }

    pub fn comments(&self) -> impl Iterator<Item = &'a str> {
        [self.before, self.label, self.value.text, self.gap, self.after]
            .into_iter()
            .flat_map(comments)
    }
}

impl<'a> Node<'a> {
    /// The value that is all of `text`, but for space and comments.
    pub fn parse(text: &'a str) -> Self {
        Self::to_depth(text, usize::MAX)
    }

    /// A pack as far down as its levels, whose own items are left out: all of a tree takes a
    /// hundred times the room of its text.
    pub fn outline(text: &'a str) -> Self {
        Self::to_depth(text, 2)
    }

    fn to_depth(mut text: &'a str, depth: usize) -> Self {
        take_space(&mut text);
        take_node(&mut text, depth)
    }

    /// The name before its bracket, such as `ice`.
    pub fn name(&self) -> &'a str {
        let first = tokens(self.opening).next();
        first.filter(|&(token, _)| token == Token::Word).map_or("", |(_, name)| name)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.items.iter().find(|item| item.name() == Some(name)).map(|item| &item.value)
    }

    /// The fields of a level, which are inside `ice(…)`, `ice((…))` or `{"ice": {…}}`.
    pub fn fields_of_level(&self) -> &Self {
        match &self.items[..] {
            [only] if only.name() != Some("puzzle") => &only.value,
            _ => self,
        }
    }
}

/// What stands before `part` and after it in `whole`, of which it must be a slice.
pub fn surroundings<'a>(part: &str, whole: &'a str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    (&whole[..start], &whole[start + part.len()..])
}

/// Takes the next token from `rest` if it is one of `wanted`.
fn take<'a>(rest: &mut &'a str, wanted: &[Token]) -> Option<&'a str> {
    let (_, length) = first_token(rest).filter(|(token, _)| wanted.contains(token))?;
    Some(take_bytes(rest, length))
}

/// What has been taken from `start`, now that `rest` is left.
fn taken<'a>(start: &'a str, rest: &str) -> &'a str {
    &start[..start.len() - rest.len()]
}

fn take_space<'a>(rest: &mut &'a str) -> &'a str {
    let start = *rest;
    while take(rest, &[Token::Space, Token::Comment]).is_some() {}
    taken(start, rest)
}

/// Takes the comments from here to the end of the line, if it has nothing else.
pub fn take_line_end<'a>(rest: &mut &'a str) -> &'a str {
    let (mut ahead, mut length) = (0, 0);
    for (token, text) in tokens(rest) {
        ahead += text.len();
        match token {
            Token::Comment => length = ahead,
            Token::Space if text.contains('\n') => return take_bytes(rest, length),
            Token::Space => {}
            _ => break,
        }
    }
    ""
}

fn take_node<'a>(rest: &mut &'a str, depth: usize) -> Node<'a> {
    let (start, mut ahead) = (*rest, *rest);
    while take(&mut ahead, &[Token::Word]).is_some() {
        *rest = ahead;
        take_space(&mut ahead);
    }
    if take(&mut ahead, &[Token::Open]).is_none() {
        return Node { text: taken(start, rest), ..Node::default() };
    }
    *rest = ahead;
    let opening = taken(start, rest);
    let mut node = Node { opening, heading: take_line_end(rest), ..Node::default() };
    loop {
        let item_start = *rest;
        let before = take_space(rest);
        if rest.is_empty() || take(rest, &[Token::Close]).is_some() {
            return Node { text: taken(start, rest), closing: taken(item_start, rest), ..node };
        }
        let mut item = Item { before, ..take_item(rest, depth.saturating_sub(1)) };
        let mut ahead = *rest;
        let gap = take_space(&mut ahead);
        node.has_trailing_comma = take(&mut ahead, &[Token::Comma]).is_some();
        if node.has_trailing_comma {
            (item.gap, *rest) = (gap, ahead);
        }
        item.after = take_line_end(rest);
        if depth > 0 {
            node.items.push(item);
        }
    }
}

fn take_item<'a>(rest: &mut &'a str, depth: usize) -> Item<'a> {
    let start = *rest;
    let first = take_node(rest, depth);
    let mut ahead = *rest;
    take_space(&mut ahead);
    if take(&mut ahead, &[Token::Colon]).is_none() {
        return Item { value: first, ..Item::default() };
    }
    take_space(&mut ahead);
    *rest = ahead;
    Item {
        key: Some(first),
        label: taken(start, rest),
        value: take_node(rest, depth),
        ..Item::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_quoted_is_no_comment_and_no_bracket() {
        let text = r##"(a: "// \" (", b: r#"" /* \"#, c: '"', /* x /* y */ */ d: []) // end "##;
        assert_eq!(comments(text).collect::<Vec<_>>(), ["/* x /* y */ */", "// end"]);
        let names: Vec<_> = Node::parse(text).items.iter().filter_map(Item::name).collect();
        assert_eq!(names, ["a", "b", "c", "d"]);
    }

    #[test]
    fn a_comment_belongs_to_the_item_on_its_line_or_else_to_the_next() {
        let list = Node::parse("[\n 1, // one\n // two\n 2, /* three */ 3 // last\n // end\n]");
        let own: Vec<Vec<_>> = list.items.iter().map(|it| it.comments().collect()).collect();
        assert_eq!(own, [vec!["// one"], vec!["// two"], vec!["/* three */", "// last"]]);
        assert_eq!(list.closing, "\n // end\n]");
    }
}
