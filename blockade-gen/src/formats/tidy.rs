use std::borrow::Cow;

/// `text` without the byte order mark that Windows editors put first, and with lines that
/// [`str::lines`] can part: spreadsheets on a Mac end them with CR alone.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') || !text.contains('\r') {
        text.into()
    } else {
        text.replace('\r', "\n").into()
    }
}
