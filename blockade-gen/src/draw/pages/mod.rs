//! Whole pages: levels with their headings and solutions.

mod html;
mod svg;
mod text;

pub use html::{THEME, html};
pub use svg::svg;
pub use text::text;
