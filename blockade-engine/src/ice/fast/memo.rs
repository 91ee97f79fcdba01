//! The slides of a piece that is alone on the board, each worked out once.

use std::cell::OnceCell;

use crate::ice::key::Key;
use crate::ice::rules::{Rules, Slide};

/// The legal slides from one cell, each with the key after it if no gem was taken before.
type Slides<const WORDS: usize> = [Option<(Slide, Key<WORDS>)>; 4];

/// With no other piece, no circuit and no floor that breaks, a slide depends only on where it starts.
/// Gems multiply the positions by the thousand, but not the slides.
pub struct Memo<const WORDS: usize>(Vec<OnceCell<Box<Slides<WORDS>>>>);

impl<const WORDS: usize> Memo<WORDS> {
    pub fn new(rules: &Rules) -> Self {
        Self(vec![OnceCell::new(); rules.index_count()])
    }

    /// Calls `visit` with each legal slide from `key`, whose state is its marks. The first time at a
    /// cell it asks `by_rule`.
    #[inline]
    pub fn slides(
        &self,
        rules: &Rules,
        key: &Key<WORDS>,
        by_rule: impl FnOnce(&Key<WORDS>, &mut dyn FnMut(Slide, Key<WORDS>)),
        mut visit: impl FnMut(Slide, Key<WORDS>),
    ) {
        let slides = self.0[key.field(rules, 0)].get_or_init(|| {
            let mut slides = Box::new([None; 4]);
            let mut note = |slide: Slide, next| slides[slide.dir as usize] = Some((slide, next));
            by_rule(&key.with_state(rules, 0), &mut note);
            slides
        });
        for &(slide, next) in slides.iter().flatten() {
            visit(slide, next.with_state(rules, next.state(rules) | key.state(rules)));
        }
    }
}
