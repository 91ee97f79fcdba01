//! Whole pages: levels with their headings and solutions.

mod html;
mod playable;
mod playtest;
mod svg;
mod text;

pub use html::{THEME, html};
pub use playable::{NotATemplate, playable};
pub use playtest::{playtest_html, playtest_text};
pub use svg::svg;
pub use text::text;
