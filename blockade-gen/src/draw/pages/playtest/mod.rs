//! Reports on a playtest.

mod charts;
mod page;
mod table;

pub use page::playtest_html;
pub use table::playtest_text;
