//! What a person called the cars of a board.

use blockade_engine::grid::Dir;
use blockade_engine::traffic::Move;

const USUAL: &str =
    "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\nN\nO\nP\nQ\nR\nS\nT\nU\nV\nW\nX\nY\nZ\n";

/// The names of the cars of a Rush Hour board, which are mostly single letters. Car 0 is the red
/// car, and the others follow in letter order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(String);

impl Letters {
    /// No name may have a line break.
    pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut all = String::with_capacity(USUAL.len());
        for name in names {
            all.push_str(name);
            all.push('\n');
        }
        Self(all)
    }

    /// Each car's name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('\n')
    }

    /// The name of the car that was taken for the red one.
    pub fn player(&self) -> &str {
        // It is asked of millions of boards, and `split` is slow to start.
        &self.0[..self.0.bytes().position(|byte| byte == b'\n').unwrap_or(0)]
    }

    /// The letter of a car, if the board has that many and its name is one letter.
    pub fn letter(&self, car: usize) -> Option<char> {
        self.names().nth(car)?.parse().ok()
    }

    /// Whether they run from `A`, as those of the database do.
    pub fn are_usual(&self) -> bool {
        USUAL.starts_with(&self.0)
    }

    /// A move as Rush Hour players write it: `A+2` is two cells right or down, `F-1` one left or up.
    pub fn notation(&self, Move { piece, dir, steps }: Move) -> String {
        let sign = if matches!(dir, Dir::Right | Dir::Down) { '+' } else { '-' };
        format!("{}{sign}{steps}", self.names().nth(piece).unwrap_or("?"))
    }
}
