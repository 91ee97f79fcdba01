//! The one statement of how pieces slide, push and power things.

use super::scene::Scene;
use super::{Draft, PartKind, Piece};
use crate::grid::{Board, Cell, Dir};

/// The most bodies that rules can hold. Splitting a cluster can make more than a level may have.
pub(super) const MAX_BODIES: usize = 48;

/// Where each body's anchor is.
pub(super) type Anchors = [Cell; MAX_BODIES];

/// What a piece is wherever it stands.
#[derive(Clone, Debug)]
pub(super) struct Body {
    /// Its index in the level's pieces.
    pub piece: usize,
    /// The first and last bodies of its class: those that no rule can tell from it.
    pub class: (usize, usize),
    /// Its blocks other than the anchor, as offsets from that.
    pub limbs: Vec<Cell>,
    pub light: bool,
    pub movable: bool,
    /// Each plate that it can power, by number, with where its anchor then is.
    pub spots: Vec<(usize, Cell)>,
    /// Where its class's row of `Rules::senses` begins.
    senses: usize,
}

/// What some blocks power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sense {
    /// Bit `n` is the `n`th switch.
    pub switches: u64,
    /// How many plates. No two blocks share a plate, so counts add up.
    pub plates: u32,
}

/// A level's board and pieces, laid out for speed. Bodies of one class are next to each other.
#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub board: Board,
    pub bodies: Vec<Body>,
    pub start: Anchors,
    /// The light bodies, as a mask.
    pub lights: u64,
    /// Whether every body is one block that only its own moves shift.
    pub is_simple: bool,
    /// The part number of each switch.
    pub switches: Vec<usize>,
    /// The part number and cell of each door.
    pub doors: Vec<(usize, Cell)>,
    /// The bits of a cell's index that hold its column.
    pub column_bits: u32,
    pub plates: Vec<Cell>,
    pub walls: Scene,
    victory: u64,
    /// For each class and each cell's index, what a body powers with its anchor there.
    senses: Vec<Sense>,
}

impl Rules {
    /// The rules of `draft`, which lies on its board and has at most [`MAX_BODIES`] pieces.
    pub fn new(draft: &Draft, immovable: Option<usize>) -> Self {
        let board = draft.board;
        let mut rules = Self {
            board,
            bodies: Vec::with_capacity(draft.pieces.len()),
            start: [Cell::default(); MAX_BODIES],
            lights: 0,
            is_simple: false,
            switches: Vec::new(),
            doors: Vec::new(),
            column_bits: u32::from(board.width()).next_power_of_two().ilog2(),
            plates: draft.plates.iter().map(|plate| plate.at).collect(),
            victory: 0,
            walls: Scene::new(&board),
            senses: Vec::new(),
        };
        for (index, part) in draft.circuit.parts.iter().enumerate() {
            match part.kind {
                PartKind::Switch { .. } => rules.switches.push(index),
                PartKind::Door { at } => rules.doors.push((index, at)),
                PartKind::Victory => rules.victory |= 1 << index,
                _ => {}
            }
        }
        for (index, piece) in draft.pieces.iter().enumerate() {
            rules.add_body(draft, index, piece, immovable != Some(index));
        }
        for slot in 0..rules.bodies.len() {
            let same = |body: &Body| body.senses == rules.bodies[slot].senses;
            let (first, last) =
                (rules.bodies.iter().position(same), rules.bodies.iter().rposition(same));
            let body = &mut rules.bodies[slot];
            body.class = (first.unwrap_or(slot), last.unwrap_or(slot));
            rules.start[slot] = draft.pieces[body.piece].anchor();
            rules.lights |= u64::from(body.light) << slot;
        }
        rules.is_simple = rules.bodies.iter().all(|body| body.limbs.is_empty() && !body.light);
        rules
    }

    fn add_body(&mut self, draft: &Draft, index: usize, piece: &Piece, movable: bool) {
        let anchor = piece.anchor();
        let mut limbs: Vec<_> =
            piece.cells().filter(|&cell| cell != anchor).map(|cell| cell.minus(anchor)).collect();
        limbs.sort_unstable();

        let (row, cells) = (self.senses.len(), self.cell_indices());
        self.senses.resize(row + cells, Sense::default());
        let plates = draft.plates.iter().map(|plate| (plate.at, plate.color, None));
        let switches = self.switches.iter().enumerate().filter_map(|(switch, &part)| {
            let PartKind::Switch { at, color } = draft.circuit.parts[part].kind else {
                return None;
            };
            Some((at, color, Some(switch)))
        });
        let mut spots = Vec::new();
        for (number, (at, color, switch)) in plates.chain(switches).enumerate() {
            for block in piece.blocks.iter().filter(|block| block.kind.powers(color)) {
                let place = at.minus(block.at.minus(anchor));
                if self.board.is_floor(place) {
                    let index = row + self.index(place);
                    match switch {
                        Some(switch) => self.senses[index].switches |= 1 << switch,
                        None => {
                            self.senses[index].plates += 1;
                            spots.push((number, place));
                        }
                    }
                }
            }
        }

        let light = movable && piece.is_light();
        let mut body =
            Body { piece: index, class: (0, 0), limbs, light, movable, spots, senses: row };
        let twin = self.bodies.iter().rposition(|other| {
            (&other.limbs, other.light, other.movable) == (&body.limbs, light, movable)
                && self.senses[other.senses..][..cells] == self.senses[row..]
        });
        if let Some(twin) = twin {
            body.senses = self.bodies[twin].senses;
            self.senses.truncate(row);
        }
        self.bodies.insert(twin.map_or(self.bodies.len(), |twin| twin + 1), body);
    }

    /// One more than the greatest [`Rules::index`].
    pub fn cell_indices(&self) -> usize {
        usize::from(self.board.height()) << self.column_bits
    }

    /// A cell as a small number that keeps reading order.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) << self.column_bits | usize::from(cell.x)
    }

    /// The inverse of [`Rules::index`].
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index & ((1 << self.column_bits) - 1)) as u8, (index >> self.column_bits) as u8)
    }

    /// Whether `body` lies on floor with its anchor at `anchor`.
    pub fn fits(&self, body: &Body, anchor: Cell) -> bool {
        body.cells(anchor).all(|cell| self.board.is_floor(cell))
    }

    /// What `body` powers with its anchor at the cell that has this index.
    #[inline]
    pub fn sense(&self, body: &Body, index: usize) -> Sense {
        self.senses[body.senses + index]
    }

    /// What all the bodies power, given the index of each one's anchor.
    #[inline]
    pub fn powered(&self, index_of: impl Fn(usize) -> usize) -> Sense {
        self.bodies.iter().enumerate().fold(Sense::default(), |all, (slot, body)| {
            let one = self.sense(body, index_of(slot));
            Sense { switches: all.switches | one.switches, plates: all.plates + one.plates }
        })
    }

    /// Whether this many powered plates, and the parts that `on` gives, are a win.
    #[inline]
    pub fn is_won(&self, plates: u32, on: impl FnOnce() -> u64) -> bool {
        plates as usize == self.plates.len()
            && (self.victory == 0 || on() & self.victory == self.victory)
    }

    /// What blocks the way as a move begins. A door that a block stands on stays open even after
    /// that block has left.
    #[inline(always)]
    pub fn scene(&self, anchors: &Anchors, on: u64) -> Scene {
        let mut scene = self.walls;
        for (body, &anchor) in self.bodies.iter().zip(anchors) {
            body.toggle(&mut scene, anchor);
        }
        for &(part, at) in &self.doors {
            if on >> part & 1 == 0 && !scene.is_blocked(at) {
                scene.toggle(at);
            }
        }
        scene
    }

    /// Carries on a slide that has brought the body in `slot` to `anchors[slot]`, for as long as
    /// what it meets is light. `scene` lacks that body. `on_contact` hears of each body that joins.
    pub fn push(
        &self,
        scene: &Scene,
        anchors: &mut Anchors,
        slot: usize,
        dir: Dir,
        mut on_contact: impl FnMut(usize, &Anchors),
    ) {
        let mut scene = *scene;
        let mut group = 1 << slot;
        loop {
            let ahead = slots(group).map(|pusher| self.lights_ahead(anchors, pusher, dir));
            let joining = ahead.fold(0, |all, one| all | one) & !group;
            if joining == 0 {
                return;
            }
            for light in slots(joining) {
                self.bodies[light].toggle(&mut scene, anchors[light]);
                on_contact(light, anchors);
            }
            group |= joining;
            let gaps =
                slots(group).map(|member| self.bodies[member].gap(&scene, anchors[member], dir));
            let steps = gaps.min().unwrap_or(0);
            slots(group).for_each(|member| anchors[member] = anchors[member].stepped(dir, steps));
        }
    }

    /// The other light bodies that are directly ahead of the body in `slot`, as a mask.
    #[inline]
    pub fn lights_ahead(&self, anchors: &Anchors, slot: usize, dir: Dir) -> u64 {
        let (pusher, front) = (&self.bodies[slot], anchors[slot].step(dir));
        let touches = |&light: &usize| {
            let covers = |cell| self.bodies[light].covers(anchors[light], cell);
            covers(front) || pusher.limbs.iter().any(|&limb| covers(front.plus(limb)))
        };
        slots(self.lights & !(1 << slot)).filter(touches).fold(0, |mask, light| mask | 1 << light)
    }
}

impl Body {
    pub fn cells(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        std::iter::once(anchor).chain(self.limbs.iter().map(move |&limb| anchor.plus(limb)))
    }

    /// Puts its blocks into `scene`, or lifts them out.
    #[inline]
    pub fn toggle(&self, scene: &mut Scene, anchor: Cell) {
        scene.toggle(anchor);
        self.limbs.iter().for_each(|&limb| scene.toggle(anchor.plus(limb)));
    }

    /// How far it can go before it meets anything in `scene`, from which it has been lifted.
    #[inline]
    pub fn gap(&self, scene: &Scene, anchor: Cell, dir: Dir) -> u8 {
        let gaps = self.limbs.iter().map(|&limb| scene.gap(anchor.plus(limb), dir));
        gaps.fold(scene.gap(anchor, dir), u8::min)
    }

    /// Its gap in each direction, while it stands in `scene`.
    #[inline(always)]
    pub fn gaps(&self, scene: &mut Scene, anchor: Cell) -> [u8; 4] {
        // A single block is never in its own way. Spelt out, each direction's code is straight.
        if self.limbs.is_empty() {
            let gap = |dir| scene.gap(anchor, dir);
            return [gap(Dir::Up), gap(Dir::Right), gap(Dir::Down), gap(Dir::Left)];
        }
        self.toggle(scene, anchor);
        let gap = |dir| self.gap(scene, anchor, dir);
        let gaps = [gap(Dir::Up), gap(Dir::Right), gap(Dir::Down), gap(Dir::Left)];
        self.toggle(scene, anchor);
        gaps
    }

    #[inline]
    pub fn covers(&self, anchor: Cell, cell: Cell) -> bool {
        cell == anchor || self.limbs.contains(&cell.minus(anchor))
    }
}

/// The numbers of a mask's set bits.
#[inline]
pub(super) fn slots(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let slot = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        slot
    })
}
