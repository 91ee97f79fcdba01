//! The wins of a level and the moves before a position, for a search from both ends.

use super::rules::{Anchors, Rules};
use super::scene::Scene;
use super::{Key, Space};
use crate::grid::Dir;

/// The placings tried for each win that is wanted, before listing them is given up.
const TRIES_A_WIN: usize = 20;

impl<const WORDS: usize> Space<WORDS> {
    /// Every win, unless there are more than `most`, or moves push or tick and so are hard to undo.
    pub(super) fn list_wins(&self, most: usize) -> Option<Vec<Key<WORDS>>> {
        let rules = &self.rules;
        if rules.lights != 0 || self.has_circuit() {
            return None;
        }
        let mut listing = Listing {
            rules,
            anchors: rules.start,
            tries: most.saturating_mul(TRIES_A_WIN),
            wins: Vec::new(),
        };
        let mut scene = rules.walls;
        listing
            .place(0, rules.plates.len(), &mut scene, most, &|anchors| self.starting_at(anchors))?;
        Some(listing.wins)
    }

    /// A piece that rests against something may have come from anywhere along its run the other way.
    #[inline]
    pub(super) fn unslide(
        &self,
        key: &Key<WORDS>,
        next: Option<&Key<WORDS>>,
        mut visit: impl FnMut(Key<WORDS>),
    ) {
        let rules = &self.rules;
        let undone = next.filter(|_| rules.is_simple).map(|next| self.slide_between(key, next));
        let anchors = self.unpack(key);
        let mut scene = rules.scene(&anchors, 0);
        for (slot, body) in rules.bodies.iter().enumerate().filter(|(_, body)| body.movable) {
            let at = anchors[slot];
            let gaps = body.gaps(&mut scene, at);
            let wanted = undone.map_or(u32::MAX, |slide| slide.leaves_fresh_before(at));
            // One bit for each direction and distance leaves a single loop whose end is unpredictable.
            let run = |dir: Dir| {
                let rests = u128::from(
                    u32::from(gaps[dir.opposite() as usize] == 0) & wanted >> dir as u32,
                );
                ((rests << gaps[dir as usize]) - rests) << (dir as u32 * 32)
            };
            let mut runs = run(Dir::Up) | run(Dir::Right) | run(Dir::Down) | run(Dir::Left);
            while runs != 0 {
                let (bit, mut last) = (runs.trailing_zeros() as usize, *key);
                runs &= runs - 1;
                let from = at.stepped(Dir::ALL[bit / 32 % 4], bit as u8 % 32 + 1);
                self.sort_in(&mut last, slot, body.class, rules.index(from));
                visit(last);
            }
        }
    }
}

struct Listing<'a, K> {
    rules: &'a Rules,
    anchors: Anchors,
    tries: usize,
    wins: Vec<K>,
}

impl<K> Listing<'_, K> {
    /// Places the bodies from `slot` on in every way that powers the plates still `dark`.
    fn place(
        &mut self,
        slot: usize,
        dark: usize,
        scene: &mut Scene,
        most: usize,
        key: &impl Fn(&Anchors) -> K,
    ) -> Option<()> {
        let rules = self.rules;
        let capacity = rules.bodies[slot..].iter().map(|it| it.spots.len().min(it.limbs.len() + 1));
        if capacity.sum::<usize>() < dark {
            return Some(());
        }
        let Some(body) = rules.bodies.get(slot) else {
            self.wins.push(key(&self.anchors));
            return (self.wins.len() <= most).then_some(());
        };
        let twin = (slot > body.class.0).then(|| self.anchors[slot - 1]);
        for at in rules.board.floor().filter(|&at| Some(at) > twin) {
            self.tries = self.tries.checked_sub(1)?;
            let free = rules.fits(body, at) && body.cells(at).all(|cell| !scene.is_blocked(cell));
            if free && (body.movable || at == rules.start[slot]) {
                let powered = rules.sense(body, rules.index(at)).plates as usize;
                self.anchors[slot] = at;
                body.toggle(scene, at);
                self.place(slot + 1, dark - powered, scene, most, key)?;
                body.toggle(scene, at);
            }
        }
        Some(())
    }
}
