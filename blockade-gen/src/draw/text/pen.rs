//! Box-drawing characters.

use blockade_engine::grid::Dir;

use crate::draw::geometry::Sides;

/// A pattern of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Light,
    Heavy,
    Double,
    Dashed,
}

impl Pen {
    /// The character whose arms point to `sides`.
    pub fn joint(self, sides: Sides) -> char {
        let joints = match self {
            Self::Light => " ╵╶╰╷│╭├╴╯─┴╮┤┬┼",
            Self::Heavy => " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
            Self::Double => " ║═╚║║╔╠═╝═╩╗╣╦╬",
            Self::Dashed => " ┇┅┗┇┇┏┣┅┛┅┻┓┫┳╋",
        };
        // Up counts 1, right 2, down 4 and left 8, so the corner `╰` is at 3.
        joints.chars().nth(sides.as_usize()).unwrap_or(' ')
    }

    /// The character with an arm on each side that `has_arm`.
    pub fn arms(self, has_arm: impl Fn(Dir) -> bool) -> char {
        self.joint(Dir::ALL.into_iter().filter(|&side| has_arm(side)).collect())
    }

    /// A straight line along `dir`.
    pub fn along(self, dir: Dir) -> char {
        self.joint(Sides::only(dir) | dir.opposite())
    }
}

/// A triangle that points toward `dir`.
pub const fn pointer(dir: Dir) -> char {
    ['▲', '►', '▼', '◄'][dir as usize]
}
