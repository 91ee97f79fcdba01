//! Box-drawing characters.

use blockade_engine::grid::Dir;

use crate::draw::schematic::Sides;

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
        let index = sides.iter().rev().fold(0, |index, &side| index * 2 + usize::from(side));
        joints.chars().nth(index).unwrap_or(' ')
    }

    /// A straight line along `dir`.
    pub fn along(self, dir: Dir) -> char {
        self.joint(Dir::ALL.map(|side| side.is_horizontal() == dir.is_horizontal()))
    }
}

/// A triangle that points toward `dir`.
pub const fn pointer(dir: Dir) -> char {
    ['▲', '►', '▼', '◄'][dir as usize]
}
