use blockade_engine::grid::Dir;
use blockade_engine::traffic::Move;

/// The capitals that name the cars of a Rush Hour board. Cars are numbered in letter order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub(super) fn of(capitals: impl Iterator<Item = u8>) -> Self {
        Self(capitals.fold(0, |set, capital| set | 1 << (capital - b'A')))
    }

    /// The letter of a car, if the board has that many.
    pub fn letter(self, car: usize) -> Option<char> {
        ('A'..='Z').filter(|&letter| self.0 >> (letter as u8 - b'A') & 1 == 1).nth(car)
    }

    /// A move as Rush Hour players write it: `A+2` is two cells right or down, `F-1` one left or up.
    pub fn notation(self, Move { piece, dir, steps }: Move) -> String {
        let sign = if matches!(dir, Dir::Right | Dir::Down) { '+' } else { '-' };
        format!("{}{sign}{steps}", self.letter(piece).unwrap_or('?'))
    }
}
