//! How a piece slides: a cell at a time, by the five steps in the manual.

use super::Rules;
use super::body::{Anchors, set_bits};
use super::floor::{is_marked, set_mark};
use crate::grid::{Cell, Dir};
use crate::ice::terrain::Tile;

/// A move as searches know it. They cannot tell twins apart, so it names a piece by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The piece's anchor before the move.
    pub from: Cell,
    /// Its anchor afterwards.
    pub to: Cell,
    /// Which way it sets off.
    pub dir: Dir,
}

/// Something that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The moving bodies, a mask of slots, advance one cell.
    Advance { group: u64, dir: Dir },
    /// A body is over a pit.
    Fall { slot: usize },
    /// The body that was picked takes a gem. What it pushes is light, and takes none.
    Gem { at: Cell },
    /// An arrow changes its direction.
    Turn { at: Cell, dir: Dir },
    /// It goes through a portal.
    Jump { from: Cell, to: Cell },
}

/// Why a slide is not a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Blocked,
    Falls,
    Endless,
}

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nobody,
    /// Cracked floor that has broken.
    Hole,
    ShutDoor,
    Body(u8),
}

/// What is on each cell as a move begins. It serves for the whole move: doors and floor do not
/// change, and a body that has left its cell is in the moving group, where it stops nothing.
#[derive(Clone, Debug, Default)]
pub struct Occupants {
    /// By cell index.
    cells: Vec<Occupant>,
    /// The indices of those that have something, so that emptying need not visit the rest.
    taken: Vec<usize>,
    /// The cells of each body, then of all else, as [`Rules::bit`] has them.
    bits: Vec<u64>,
}

impl Occupants {
    /// Takes everything off the board.
    #[inline(always)]
    pub fn empty(&mut self, rules: &Rules) {
        self.taken.drain(..).for_each(|index| self.cells[index] = Occupant::Nobody);
        if self.cells.len() != rules.index_count() {
            self.cells = vec![Occupant::Nobody; rules.index_count()];
        }
        self.bits.clear();
    }

    /// Takes in a position. A door is open if it is powered or a block stands on it. A lone
    /// piece is left out, as it is never in its own way.
    #[inline]
    pub fn fill(&mut self, rules: &Rules, anchors: &Anchors, marks: &[u64], parts_on: u64) {
        self.empty(rules);
        if !rules.has_encounters() {
            return;
        }
        let mut put = |cell, occupant| {
            self.cells[rules.index(cell)] = occupant;
            self.taken.push(rules.index(cell));
            rules.bit(cell)
        };
        let mut fixed = 0;
        rules.floor.broken(marks).for_each(|at| fixed |= put(at, Occupant::Hole));
        for &(_, at) in rules.doors.iter().filter(|&&(part, _)| parts_on >> part & 1 == 0) {
            fixed |= put(at, Occupant::ShutDoor);
        }
        for ((slot, body), &anchor) in (0..).zip(&rules.bodies).zip(anchors) {
            let own = body.cells(anchor).fold(0, |own, cell| own | put(cell, Occupant::Body(slot)));
            self.bits.push(own);
        }
        self.bits.push(fixed);
    }

    /// What is on the cell that has this index.
    #[inline]
    pub fn at(&self, index: usize) -> Occupant {
        self.cells[index]
    }

    /// The cells of everything but the body in `slot`, as [`Rules::bit`] has them.
    #[inline]
    pub fn all_but(&self, slot: usize) -> u64 {
        let others = self.bits.iter().enumerate().filter(|&(other, _)| other != slot);
        others.fold(0, |all, (_, bits)| all | bits)
    }
}

/// The bodies that advance together, as masks of slots.
#[derive(Clone, Copy)]
struct Group {
    members: u64,
    /// Those that the advance takes over a pit.
    falling: u64,
}

impl Rules {
    /// Slides the body in `slot` toward `dir`. `anchors` and `marks` go from the position that
    /// `occupants` holds to the one after the move, and `watch` hears of each step. After a failure
    /// they are wherever it happened.
    #[inline]
    pub fn slide(
        &self,
        occupants: &Occupants,
        (anchors, marks): (&mut Anchors, &mut [u64]),
        slot: usize,
        mut dir: Dir,
        mut watch: impl FnMut(Step),
    ) -> Result<(), Failure> {
        let (mut group, mut result, mut laps) = (1 << slot, Err(Failure::Blocked), Laps::default());
        // 1. Form the group. If it is blocked, the move ends.
        while let Some(Group { members, falling }) = self.form_group(occupants, anchors, group, dir)
        {
            (group, result) = (members, Ok(()));

            // 2. It advances, and may fall.
            let is_rough = self.advance(anchors, marks, group, dir);
            watch(Step::Advance { group, dir });
            if falling != 0 {
                set_bits(falling).for_each(|slot| watch(Step::Fall { slot }));
                return Err(Failure::Falls);
            }

            // 3. It takes gems.
            let at = anchors[slot];
            self.take_gems(marks, slot, at, &mut watch);

            // 4. Rough floor ends the move.
            if is_rough {
                break;
            }

            // 5. Arrows and portals act on a lone block.
            if group != 1 << slot || !self.bodies[slot].offsets.is_empty() {
                continue;
            }
            let is_free = |&end: &Cell| match occupants.at(self.index(end)) {
                Occupant::Body(other) => usize::from(other) == slot,
                _ => true,
            };
            let square = self.square(at);
            if let Some(to) = square.portal.filter(is_free) {
                anchors[slot] = to;
                watch(Step::Jump { from: at, to });
                self.take_gems(marks, slot, to, &mut watch);
            } else if let Tile::Arrow(way) = square.tile
                && way != dir
            {
                dir = way;
                watch(Step::Turn { at, dir });
            } else {
                continue;
            }
            if laps.repeats(anchors[slot], dir) {
                return Err(Failure::Endless);
            }
        }
        result
    }

    /// `members` with every light body that is directly ahead of them, those ahead of these, and so
    /// on. `None` if any of them is blocked.
    #[inline(always)]
    fn form_group(
        &self,
        occupants: &Occupants,
        anchors: &Anchors,
        mut members: u64,
        dir: Dir,
    ) -> Option<Group> {
        let (mut unchecked, mut falling) = (members, 0);
        while let Some(member) = set_bits(unchecked).next() {
            unchecked ^= 1 << member;
            let (body, anchor) = (&self.bodies[member], anchors[member]);
            for cell in body.cells(anchor) {
                let (ahead, square) = (cell.step(dir), self.square(cell.step(dir)));
                // A fence along the way may not come between two blocks of one piece.
                let splits = |side| square.is_fenced(side) && body.covers(anchor, cell.step(side));
                if self.is_fenced(cell, dir)
                    || square.fences != 0 && Dir::ALL.into_iter().any(splits)
                {
                    return None;
                }
                let occupant = match square.tile {
                    Tile::Wall => return None,
                    Tile::Pit => Occupant::Hole,
                    Tile::Ice | Tile::Rough | Tile::Cracked | Tile::Arrow(_) => {
                        occupants.at(self.index(ahead))
                    }
                };
                match occupant {
                    Occupant::Nobody => {}
                    Occupant::Hole => falling |= 1 << member,
                    Occupant::Body(other) if members >> other & 1 == 1 => {}
                    Occupant::Body(other) if self.bodies[usize::from(other)].light => {
                        members |= 1 << other;
                        unchecked |= 1 << other;
                    }
                    Occupant::Body(_) | Occupant::ShutDoor => return None,
                }
            }
        }
        Some(Group { members, falling })
    }

    /// Moves `group` one cell, and says whether any of it is then on rough floor.
    ///
    /// A cracked cell is marked as a block leaves it and unmarked as one enters, so that when the
    /// move ends, just those that were left empty are broken.
    #[inline(always)]
    fn advance(&self, anchors: &mut Anchors, marks: &mut [u64], group: u64, dir: Dir) -> bool {
        for member in set_bits(group) {
            let left = self.bodies[member].cells(anchors[member]);
            left.filter_map(|at| self.square(at).crack).for_each(|it| set_mark(marks, it, true));
            anchors[member] = anchors[member].step(dir);
        }
        let mut is_rough = false;
        for member in set_bits(group) {
            for square in self.bodies[member].cells(anchors[member]).map(|at| self.square(at)) {
                square.crack.inspect(|&it| set_mark(marks, it, false));
                is_rough |= square.tile == Tile::Rough;
            }
        }
        is_rough
    }

    #[inline(always)]
    fn take_gems(
        &self,
        marks: &mut [u64],
        slot: usize,
        anchor: Cell,
        watch: &mut impl FnMut(Step),
    ) {
        for at in self.bodies[slot].collectors.iter().map(|&offset| anchor.plus(offset)) {
            if let Some(gem) = self.square(at).gem {
                if !is_marked(marks, gem) {
                    watch(Step::Gem { at });
                }
                set_mark(marks, gem, true);
            }
        }
    }
}

/// Finds out that a block goes round for ever, by Brent's method: it remembers the cell and the
/// direction after the 1st, 2nd, 4th, 8th… turn or jump, and sooner or later that is on the loop and
/// a whole lap is run before the next.
#[derive(Default)]
struct Laps {
    turns: u32,
    remembered: Option<(Cell, Dir)>,
}

impl Laps {
    fn repeats(&mut self, at: Cell, dir: Dir) -> bool {
        let repeats = self.remembered == Some((at, dir));
        self.turns += 1;
        if self.turns.is_power_of_two() {
            self.remembered = Some((at, dir));
        }
        repeats
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::Dir::Right;
    use crate::ice::Illegal;
    use crate::ice::testing::{after, pieces};

    #[test]
    fn a_block_slides_up_to_a_wall_or_a_piece() {
        assert_eq!(after(&["R . . # r"], Right), Ok(pieces(&[". . R # r"])));
        assert_eq!(after(&["R r . H ."], Right), Ok(pieces(&[". r R H ."])));
        assert!(after(&["R H . r"], Right).is_err());
    }

    #[test]
    fn light_pieces_are_gathered_on_the_way() {
        assert_eq!(after(&["R . L . L . r"], Right), Ok(pieces(&[". . . . R L L"])));
        assert!(after(&["R L # r"], Right).is_err());
    }

    #[test]
    fn a_group_stops_when_any_of_its_blocks_must() {
        let before = ["R L1 . . .", "r L1 . # ."];
        assert_eq!(after(&before, Right), Ok(pieces(&[". R L1 . .", "r . L1 # ."])));
    }

    #[test]
    fn a_door_is_open_for_a_move_that_begins_with_it_powered_or_stood_on() {
        assert_eq!(after(&["R . D s r"], Right), Ok(pieces(&[". R D s r"])));
        assert_eq!(after(&["Rs . D . r"], Right), Ok(pieces(&["s . D . R"])));
        assert_eq!(after(&["R LD . s r"], Right), Ok(pieces(&[". D . R L"])));
    }

    #[test]
    fn rough_floor_stops_what_enters_it_but_not_what_leaves() {
        assert_eq!(after(&["R: . : . r"], Right), Ok(pieces(&[". . R . r"])));
        assert_eq!(after(&["R L . : r"], Right), Ok(pieces(&[". . R L r"])));
    }

    #[test]
    fn a_fence_blocks_its_own_row_and_any_cluster_that_it_would_split() {
        assert_eq!(after(&["R .| . r"], Right), Ok(pieces(&[". R . r"])));
        let before = ["R1 . ._ .", "H1 . . r"];
        assert_eq!(after(&before, Right), Ok(pieces(&[". R1 . .", ". H1 . r"])));
    }

    #[test]
    fn a_pit_does_not_block() {
        assert!(matches!(after(&["R . o r"], Right), Err(Illegal::Falls { .. })));
        assert!(matches!(after(&["R X o r"], Right), Err(Illegal::Falls { .. })));
        assert_eq!(after(&["R . H o r"], Right), Ok(pieces(&[". R H o r"])));
    }

    #[test]
    fn arrows_and_portals_act_only_on_a_lone_block() {
        assert_eq!(after(&["R v .", "r . ."], Right), Ok(pieces(&[". . .", ". R ."])));
        assert_eq!(after(&["R L v .", "r . . ."], Right), Ok(pieces(&[". . R L"])));
        assert_eq!(after(&["R @ # @ r"], Right), Ok(pieces(&[". . . . R"])));
        assert_eq!(after(&["R @ . # H@ r"], Right), Ok(pieces(&[". . R # H ."])));
    }

    #[test]
    fn a_move_may_pass_a_cell_twice_but_must_end() {
        assert_eq!(after(&["r R . <"], Right), Ok(pieces(&["R . . ."])));
        assert!(matches!(after(&["r > R <"], Right), Err(Illegal::Endless(_))));
        assert!(matches!(after(&["@ R @ r"], Right), Err(Illegal::Endless(_))));
    }
}
