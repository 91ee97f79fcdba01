//! The names and phrases that every view uses.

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
