//! Slides that the rule has worked out once, for levels that cannot be scanned.
//!
//! A piece follows the same *route* as it would on an empty board, until it meets something. If that
//! is solid, where it stops and what it marks depend on nothing else. So the rule is asked once for
//! each route and each place on it, and the positions, which run to many thousands, share the answers.

use crate::grid::{Cell, Dir};
use crate::ice::rules::{Anchors, Occupant, Occupants, Rules, Step};

/// Every route met so far.
#[derive(Default)]
pub struct Memo {
    /// By a body's first twin and its anchor: one more than the number of its fan, or 0 for none yet.
    numbers: Vec<u32>,
    fans: Vec<Fan>,
    /// The places of each route, laid end to end.
    places: Vec<Place>,
    /// The marks that each known slide sets, laid end to end.
    marks: Vec<u64>,
    nobody: Occupants,
}

/// The four routes from one cell, in the order of [`Dir::ALL`].
#[derive(Default)]
struct Fan {
    /// The cells that each looks at, as [`Rules::bit`] has them.
    cells: [u64; 4],
    /// Where the places of each begin, and where those of the last end.
    firsts: [u32; 5],
    /// What happens if nothing is met.
    endings: [Ending; 4],
    /// A bit for each of those that is legal.
    legal: u32,
}

/// A cell that a route looks at, and what happens if a solid thing is there.
struct Place {
    index: u16,
    ending: Option<Ending>,
}

/// What a slide comes to.
#[derive(Clone, Copy, Default)]
pub enum Ending {
    #[default]
    Illegal,
    /// The piece alone moves, to this cell. [`Memo::marks`] gives what it sets from this number.
    Stop(Cell, u32),
    /// It depends on more than the first thing met, as a push does. Only the rule can tell.
    Varies,
}

/// A body that is about to move, in the position that `anchors` and `occupants` both hold.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub rules: &'a Rules,
    pub anchors: &'a Anchors,
    pub occupants: &'a Occupants,
    pub slot: usize,
}

/// Which of a body's routes are worth following. Sets have a bit for each of [`Dir::ALL`].
#[derive(Clone, Copy)]
pub struct Ways {
    fan: usize,
    /// Those that may be legal, and of these the ones on which something may be met.
    pub open: u32,
    crossed: u32,
}

impl Memo {
    /// Tests all four routes without a branch, as most meet nothing but which cannot be predicted.
    #[inline(always)]
    pub fn ways(&mut self, mover @ Mover { rules, anchors, occupants, slot }: Mover<'_>) -> Ways {
        let key = rules.bodies[slot].twins.0 << rules.index_bits | rules.index(anchors[slot]);
        let fan = match self.numbers.get(key) {
            Some(&number @ 1..) => number as usize - 1,
            _ => self.trace(mover, key),
        };
        let (Fan { cells, legal, .. }, others) = (&self.fans[fan], occupants.all_but(slot));
        let crossed = (0..4).map(|way| u32::from(cells[way] & others != 0) << way).sum();
        Ways { fan, open: legal | crossed, crossed }
    }

    /// How the slide toward `dir` ends.
    #[inline(always)]
    pub fn ending(&mut self, mover: Mover<'_>, ways: Ways, dir: Dir) -> Ending {
        let (Fan { firsts, endings, .. }, way) = (&self.fans[ways.fan], dir as usize);
        if ways.crossed >> way & 1 == 0 {
            return endings[way];
        }
        let Mover { rules, occupants, slot, .. } = mover;
        for place in firsts[way] as usize..firsts[way + 1] as usize {
            match occupants.at(self.places[place].index.into()) {
                Occupant::Nobody => continue,
                Occupant::Body(other) if usize::from(other) == slot => continue,
                Occupant::Body(other) if !rules.bodies[usize::from(other)].light => {}
                Occupant::ShutDoor => {}
                Occupant::Hole if rules.bodies[slot].offsets.is_empty() => return Ending::Illegal,
                // A cluster's other blocks might be stopped before it falls.
                Occupant::Hole | Occupant::Body(_) => return Ending::Varies,
            }
            return self.places[place].ending.unwrap_or_else(|| {
                let ending = ask(mover, dir, &mut self.marks, |_| {});
                *self.places[place].ending.insert(ending)
            });
        }
        endings[way]
    }

    /// The marks that an [`Ending::Stop`] sets.
    #[inline(always)]
    pub fn marks(&self, rules: &Rules, first: u32) -> &[u64] {
        &self.marks[first as usize..][..rules.floor.mark_words()]
    }

    /// Follows a body's four slides over an empty board, and files their fan under `key`.
    #[cold]
    fn trace(
        &mut self,
        mover @ Mover { rules, anchors, slot, .. }: Mover<'_>,
        key: usize,
    ) -> usize {
        let Self { numbers, fans, places, marks, nobody } = self;
        if numbers.is_empty() {
            numbers.resize(rules.bodies.len() << rules.index_bits, 0);
            nobody.empty(rules);
        }
        let mut fan = Fan { firsts: [places.len() as u32; 5], ..Fan::default() };
        for (way, dir) in Dir::ALL.into_iter().enumerate() {
            let mut anchor = anchors[slot];
            let mut look = |cell: Cell, ending| {
                if rules.has_encounters() && rules.board.contains(cell) {
                    fan.cells[way] |= rules.bit(cell);
                    places.push(Place { index: rules.index(cell) as u16, ending });
                }
            };
            let watch = |step| match step {
                Step::Advance { dir, .. } => {
                    anchor = anchor.step(dir);
                    rules.bodies[slot].cells(anchor).for_each(|cell| look(cell, None));
                }
                // If the far end of a portal is taken, the piece goes on by another way.
                Step::Jump { to, .. } => {
                    anchor = to;
                    look(to, Some(Ending::Varies));
                }
                Step::Fall { .. } | Step::Gem { .. } | Step::Turn { .. } => {}
            };
            fan.endings[way] = ask(Mover { occupants: nobody, ..mover }, dir, marks, watch);
            fan.legal |= u32::from(matches!(fan.endings[way], Ending::Stop(..))) << way;
            fan.firsts[way + 1] = places.len() as u32;
        }
        fans.push(fan);
        numbers[key] = fans.len() as u32;
        fans.len() - 1
    }
}

/// How the rule ends a slide. It starts from fresh marks at the end of `marks`, so that those left
/// are the slide's own.
#[inline(never)]
fn ask(mover: Mover<'_>, dir: Dir, marks: &mut Vec<u64>, watch: impl FnMut(Step)) -> Ending {
    let Mover { rules, occupants, slot, .. } = mover;
    let (first, mut anchors) = (marks.len(), *mover.anchors);
    marks.resize(first + rules.floor.mark_words(), 0);
    match rules.slide(occupants, (&mut anchors, &mut marks[first..]), slot, dir, watch) {
        Ok(()) => Ending::Stop(anchors[slot], first as u32),
        Err(_) => Ending::Illegal,
    }
}
