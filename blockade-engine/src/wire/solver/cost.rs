//! What a stretch of route takes from the stock.

use std::ops::{Add, Sub};

use wide::i16x8;

use crate::wire::{Inventory, Level, Part};

/// What the largest board can hold. Counts are cut to this, so that no sum overflows.
pub const MOST_PARTS: u16 = (Level::MAX_SIDE as u16).pow(2);
/// More than any route weighs, yet far from overflowing when it is added to a stock.
const PLENTY: i16 = 9999;

/// The outline of a part, which is all that a route knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A straight, a diode or a NOT gate.
    Line,
    /// A curve.
    Bend,
    /// A tee, an AND gate or an OR gate.
    Junction,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Line, Self::Bend, Self::Junction];

    pub const fn of(part: Part) -> Self {
        match part {
            Part::Straight | Part::Diode | Part::Not => Self::Line,
            Part::Curve => Self::Bend,
            Part::Tee | Part::And | Part::Or => Self::Junction,
        }
    }

    /// How many parts of this shape `stock` has, up to what a board can hold.
    pub fn count(self, stock: Inventory) -> i16 {
        let counts = stock.iter().filter(|&(part, _)| Self::of(part) == self);
        counts.map(|(_, count)| u64::from(count)).sum::<u64>().min(MOST_PARTS.into()) as i16
    }
}

/// A number of lines, bends and junctions, weighed in eight ways at once.
///
/// The least cost of a stretch is taken for each weighing alone. Each is a lower bound, bounds of
/// separate stretches add up, and together they show what no single one can: that there are lines
/// enough only for the way that takes too many bends. All eight fit one vector register.
///
/// Say that a link takes either 5 lines and 1 bend, or 1 line and 3 bends, and that the stock is 2
/// lines and 2 bends. Its least costs in parts, in lines and in bends are 4, 1 and 1, which all fit.
/// With a bend weighing two lines, both ways cost 7 and the stock is worth 6, so neither is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Cost([i16; 8]);

impl Cost {
    pub const ZERO: Self = Self([0; 8]);
    pub const IMPOSSIBLE: Self = Self([i16::MAX; 8]);
    /// A junction that is already on the board. The last lane counts these with the placed ones.
    pub const FIXED_JUNCTION: Self = Self([0, 0, 0, 0, 0, 0, 0, 1]);
    /// Added to a stock, it hides everything about lines and bends but their sum.
    pub const SHAPE_BLIND: Self = Self([0, PLENTY, PLENTY, PLENTY, PLENTY, PLENTY, 0, 0]);

    /// The lanes are: parts; lines; bends; both, weighing 2:1, 1:2 and 1:4; placed junctions; and
    /// all junctions.
    ///
    /// A junction never weighs less than a line or a bend, so a bound that ignores the junctions of
    /// a loop still holds.
    pub const fn of(shape: Shape) -> Self {
        Self(match shape {
            Shape::Line => [1, 1, 0, 2, 1, 1, 0, 0],
            Shape::Bend => [1, 0, 1, 1, 2, 4, 0, 0],
            Shape::Junction => [1, 1, 1, 2, 2, 4, 1, 1],
        })
    }

    /// A change to the number of parts alone.
    pub const fn of_parts(parts: i16) -> Self {
        Self([parts, 0, 0, 0, 0, 0, 0, 0])
    }

    /// The number of parts.
    pub const fn parts(self) -> i16 {
        self.0[0]
    }

    /// The number of junctions, fixed or not.
    pub const fn junctions(self) -> i16 {
        self.0[7]
    }

    pub fn times(self, count: i16) -> Self {
        Self(self.0.map(|lane| lane * count))
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(i16x8::from_array(self.0).min(i16x8::from_array(other.0)).to_array())
    }

    /// Whether this is within `stock` by every weighing.
    #[inline]
    pub fn fits(self, stock: Self) -> bool {
        i16x8::from_array(self.0).min(i16x8::from_array(stock.0)) == i16x8::from_array(self.0)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(i16x8::from_array(self.0).saturating_add(i16x8::from_array(other.0)).to_array())
    }
}

impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(i16x8::from_array(self.0).saturating_sub(i16x8::from_array(other.0)).to_array())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(lines: i16, bends: i16) -> Cost {
        Cost::of(Shape::Line).times(lines) + Cost::of(Shape::Bend).times(bends)
    }

    #[test]
    fn mixed_weighings_rule_out_what_the_plain_counts_allow() {
        let least = cost(5, 1).min(cost(1, 3));
        assert_eq!(least.0[..3], [4, 1, 1]);
        assert!(!least.fits(cost(2, 2)));
        assert!(least.fits(cost(2, 2) + Cost::SHAPE_BLIND));
        assert!(least.fits(cost(5, 1)) && least.fits(cost(1, 3)));
    }

    #[test]
    fn the_impossible_stays_so_and_fits_no_stock() {
        assert_eq!(Cost::IMPOSSIBLE + cost(1, 1), Cost::IMPOSSIBLE);
        let most = MOST_PARTS as i16;
        assert!(!Cost::IMPOSSIBLE.fits(cost(most, most) + Cost::SHAPE_BLIND));
    }
}
