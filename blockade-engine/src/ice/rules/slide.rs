//! How a piece slides: a cell at a time, in the words of the manual.

use super::Rules;
use super::body::{Anchors, set_bits};
use crate::grid::{Cell, Dir};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    Nobody,
    ShutDoor,
    Body(u8),
}

/// What is on each cell as a move begins, by cell index. It serves for the whole move: doors do not
/// change, and a body that has left its cell is in the moving group, where it stops nothing.
#[derive(Clone, Debug, Default)]
pub struct Occupants(Vec<Occupant>);

impl Occupants {
    /// Takes in a position. A door is open if it is powered or a block stands on it.
    pub fn fill(&mut self, rules: &Rules, anchors: &Anchors, parts_on: u64) {
        self.0.clear();
        self.0.resize(rules.index_count(), Occupant::Nobody);
        for &(_, at) in rules.doors.iter().filter(|&&(part, _)| parts_on >> part & 1 == 0) {
            self.0[rules.index(at)] = Occupant::ShutDoor;
        }
        for ((slot, body), &anchor) in (0..).zip(&rules.bodies).zip(anchors) {
            body.cells(anchor).for_each(|cell| self.0[rules.index(cell)] = Occupant::Body(slot));
        }
    }
}

impl Rules {
    /// Slides the body in `slot` toward `dir`, and says whether it moved. `anchors` goes from the
    /// position that `occupants` holds to the one after the move, and `watch` hears of each step.
    #[inline]
    pub fn slide(
        &self,
        occupants: &Occupants,
        anchors: &mut Anchors,
        slot: usize,
        dir: Dir,
        mut watch: impl FnMut(Step),
    ) -> bool {
        let (mut group, mut moved) = (1 << slot, false);
        while let Some(grown) = self.form_group(occupants, anchors, group, dir) {
            (group, moved) = (grown, true);
            set_bits(group).for_each(|member| anchors[member] = anchors[member].step(dir));
            watch(Step::Advance { group, dir });
        }
        moved
    }

    /// `group` with every light body that is directly ahead of it, those ahead of them, and so on.
    /// `None` if any of them is blocked.
    #[inline]
    fn form_group(
        &self,
        occupants: &Occupants,
        anchors: &Anchors,
        mut group: u64,
        dir: Dir,
    ) -> Option<u64> {
        let mut unchecked = group;
        while let Some(member) = set_bits(unchecked).next() {
            unchecked ^= 1 << member;
            for cell in self.bodies[member].cells(anchors[member]) {
                let ahead = cell.step(dir);
                if !self.board.is_floor(ahead) {
                    return None;
                }
                match occupants.0[self.index(ahead)] {
                    Occupant::Nobody => {}
                    Occupant::Body(other) if group >> other & 1 == 1 => {}
                    Occupant::Body(other) if self.bodies[usize::from(other)].light => {
                        group |= 1 << other;
                        unchecked |= 1 << other;
                    }
                    Occupant::Body(_) | Occupant::ShutDoor => return None,
                }
            }
        }
        Some(group)
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::Dir::Right;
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
}
