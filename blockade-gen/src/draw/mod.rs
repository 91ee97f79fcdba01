//! Pictures of levels as text, SVG and HTML, and the [`Player`] behind both the terminal and the
//! browser game. Colour is never the only cue, and a pack's own text always stays text.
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

mod card;
mod html;
mod player;
mod scene;
mod schematic;
mod solution;
mod svg;
mod text;
mod words;

pub use card::Card;
pub use html::{THEME, html};
pub use player::{Input, Player, Save, SaveError, Spot, Status, TICK_MILLIS};
pub use scene::Scene;
pub use solution::Solutions;
pub use svg::{Figure, SPRITES, STYLE, svg};
pub use text::{Canvas, Glyph, Layout, Style, text};
pub use words::printable;
