//! The wins of a level and the moves before a position, for a search from both ends.

use super::obstacles::Obstacles;
use super::prune::{slide_between, worth_undoing_before};
use super::scan::Scanner;
use super::symmetries::Symmetries;
use crate::grid::Dir;
use crate::ice::key::Key;
use crate::ice::rules::{Anchors, Rules};

/// The placings tried for each win that is wanted, before listing them is given up. It keeps a
/// fruitless listing about as cheap as storing the wins would have been.
const TRIES_A_WIN: usize = 20;

/// The bits that hold one direction's run: no slide is longer.
const RUN_BITS: usize = Obstacles::MAX_SIDE as usize;

impl Scanner {
    /// Every win, unless there are more than `most`.
    pub fn wins<const WORDS: usize>(&self, rules: &Rules, most: usize) -> Option<Vec<Key<WORDS>>> {
        let mut list = WinList {
            rules,
            anchors: rules.start,
            obstacles: self.walls,
            tries: most.saturating_mul(TRIES_A_WIN),
            most,
            wins: Vec::new(),
        };
        list.place(0, rules.plates.len())?;
        Some(list.wins)
    }

    /// Calls `visit` with each position one move before `key`: a piece that something has stopped
    /// may have come from anywhere along its run the other way. Given `next`, the position that the
    /// search came back from, it skips what could have been taken back before that.
    #[inline]
    pub fn unslide<const WORDS: usize>(
        &self,
        rules: &Rules,
        key: &Key<WORDS>,
        next: Option<&Key<WORDS>>,
        symmetries: &Symmetries,
        mut visit: impl FnMut(Key<WORDS>),
    ) {
        let undone = next.map(|next| slide_between(rules, key, next));
        let is_earlier = |cell, other| symmetries.is_earlier(rules, cell, other);
        let anchors = key.unpack(rules);
        let mut obstacles = self.obstacles(rules, &anchors, 0);
        for (slot, body) in rules.bodies.iter().enumerate().filter(|(_, body)| body.pickable) {
            let at = anchors[slot];
            let reach = self.reach(rules, &mut obstacles, body, at);
            let stops = reach.stops();
            let wanted =
                undone.map_or(u32::MAX, |slide| worth_undoing_before(slide, at, is_earlier));
            // One bit for each direction and distance leaves a single loop whose end is
            // unpredictable. A gap of 3 gives `(1 << 3) - 1`, or `0b111`: 1, 2 or 3 cells that way.
            let run = |dir: Dir| {
                let rests = u128::from(stops >> dir.opposite() as u32 & wanted >> dir as u32 & 1);
                ((rests << reach.steps(dir)) - rests) << (dir as usize * RUN_BITS)
            };
            let mut runs = run(Dir::Up) | run(Dir::Right) | run(Dir::Down) | run(Dir::Left);
            while runs != 0 {
                let (bit, mut last) = (runs.trailing_zeros() as usize, *key);
                runs &= runs - 1;
                let from = at.stepped(Dir::ALL[bit / RUN_BITS % 4], (bit % RUN_BITS) as u8 + 1);
                last.sort_in(rules, slot, body.twins, rules.index(from));
                visit(last);
            }
        }
    }
}

/// The wins found so far, and the placing that is being tried.
struct WinList<'a, const WORDS: usize> {
    rules: &'a Rules,
    anchors: Anchors,
    obstacles: Obstacles,
    tries: usize,
    most: usize,
    wins: Vec<Key<WORDS>>,
}

impl<const WORDS: usize> WinList<'_, WORDS> {
    /// Places the bodies from `slot` on in every way that powers the plates still `unpowered`.
    /// `None` once there are too many wins or tries.
    fn place(&mut self, slot: usize, unpowered: usize) -> Option<()> {
        let rules = self.rules;
        let bodies = rules.bodies[slot..].iter();
        if bodies.map(|it| it.on_plates.len().min(it.offsets.len() + 1)).sum::<usize>() < unpowered
        {
            return Some(());
        }
        let Some(body) = rules.bodies.get(slot) else {
            self.wins.push(Key::pack(rules, &self.anchors));
            return (self.wins.len() <= self.most).then_some(());
        };
        let twin = (slot > body.twins.0).then(|| self.anchors[slot - 1]);
        for at in rules.board.floor().filter(|&at| Some(at) > twin) {
            self.tries = self.tries.checked_sub(1)?;
            let is_free =
                rules.fits(body, at) && body.cells(at).all(|it| !self.obstacles.is_blocked(it));
            if is_free && (body.pickable || at == rules.start[slot]) {
                let powered = rules.powered_by(body, rules.index(at)).plates as usize;
                self.anchors[slot] = at;
                self.obstacles.toggle_body(body, at);
                self.place(slot + 1, unpowered - powered)?;
                self.obstacles.toggle_body(body, at);
            }
        }
        Some(())
    }
}
