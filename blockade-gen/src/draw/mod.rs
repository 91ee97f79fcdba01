//! Pictures of levels as text, SVG and HTML. Colour is never the only cue, and a pack's own text
//! always stays text.
//!
//! ```
//! use blockade_gen::Recipe;
//! use blockade_gen::draw::{self, Card, Layout, Solutions};
//!
//! let level = Recipe::new("pictures").count(1).level(0)?;
//! let card = Card::new(&level, 1);
//! println!("{}", draw::text(&card, Solutions::Listed, Layout::default()));
//! assert!(draw::svg(&[card], Solutions::Hidden).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The means to draw.
mod geometry;
pub(crate) mod svg;
mod text;
pub(crate) mod words;

// What each family draws with them.
pub(crate) mod ice;
mod picture;
pub(crate) mod traffic;
pub(crate) mod wire;

// Levels of any family, and pages of them.
mod card;
mod pages;
mod scene;
mod solution;

pub use card::Card;
pub use pages::{NotATemplate, THEME, html, playable, playtest_html, playtest_text, svg, text};
pub use picture::Animation;
pub use scene::Scene;
pub use solution::Solutions;
pub use svg::Figure;
pub use text::{Canvas, Glyph, Layout, Style};
pub use words::printable;

// The `draw` feature brings the player too. Nothing here uses it.
#[doc(no_inline)]
pub use crate::player::{Input, Player, Save, SaveError, Spot, Status, TICK_MILLIS};

/// The style sheet that a document with a [`Figure`] needs.
pub const STYLE: &str = concat!(
    include_str!("svg/style.css"),
    include_str!("ice/style.css"),
    include_str!("traffic/style.css"),
    include_str!("wire/style.css"),
);

/// [`STYLE`] and [`SPRITES`] as markup, which a page must hold once for its pictures to show.
pub fn artwork() -> String {
    format!("<style>{STYLE}</style>{SPRITES}")
}

/// An invisible `<svg>` of the shapes that a document with a [`Figure`] needs.
pub const SPRITES: &str = concat!(
    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\n",
    include_str!("svg/sprites.svg"),
    include_str!("ice/sprites.svg"),
    include_str!("wire/sprites.svg"),
    "</defs></svg>\n",
);
