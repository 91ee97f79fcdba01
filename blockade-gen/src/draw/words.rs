//! The names and phrases that every view uses.

use blockade_engine::ice::{self, PartKind};

/// `text` with control characters spelt out, so that none can command a terminal, reorder a line
/// or break XML.
///
/// ```
/// assert_eq!(blockade_gen::draw::printable("\x1b[2J née"), r"\u{1b}[2J née");
/// ```
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for symbol in text.chars() {
        let is_unsafe = matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
        if symbol.is_control() || is_unsafe {
            printable.extend(symbol.escape_default());
        } else {
            printable.push(symbol);
        }
    }
    printable
}

/// A short name for each part of a circuit, to tie the board to the diagram: the parts' own ids if
/// they all fit in a cell, and otherwise a letter for the kind and a number.
pub fn tags(level: &ice::Level) -> Vec<String> {
    let parts = &level.circuit.parts;
    let fits =
        |id: &str| (1..=3).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric());
    if parts.iter().all(|part| fits(&part.id)) {
        return parts.iter().map(|part| part.id.clone()).collect();
    }
    let initial = |index: usize| match parts[index].kind {
        PartKind::Not | PartKind::And | PartKind::Or | PartKind::Xor => "g",
        kind => &kind.name()[..1],
    };
    let number = |index| (0..=index).filter(|&other| initial(other) == initial(index)).count();
    (0..parts.len()).map(|index| format!("{}{}", initial(index), number(index))).collect()
}

/// A number with its noun.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One of the engine's messages as a sentence.
pub fn sentence(message: impl std::fmt::Display) -> String {
    let message = message.to_string();
    let mut letters = message.chars();
    letters
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(letters)
        .chain(['.'])
        .collect()
}
