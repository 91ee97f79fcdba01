//! Readable seeded names.
//!
//! A name can be worked back to its number, which is how a pack's own levels are told from pasted
//! ones. So the words and the arithmetic belong to format 1, and must never change.

use std::fmt;

use crate::model::Random;

const FIRST: &str = "Amber Ancient Autumn Bitter Bold Brass Brief Bright Brisk Broken Busy Calm \
    Clever Cobalt Copper Crooked Curious Daring Deep Distant Dizzy Double Drifting Dusty Eager Early \
    Faint Fickle Final Foggy Frosty Gentle Gilded Glassy Golden Grand Hasty Hidden Humble Idle Iron \
    Ivory Jagged Keen Lazy Little Lonely Long Lost Lucky Marble Mellow Merry Midnight Misty Narrow \
    Nimble Noble Northern Odd Pale Patient Polar Proud Quick Quiet Restless Rolling Rusty Secret \
    Shady Sharp Silent Silver Sleepy Slippery Slow Sly Steady Stormy Stubborn Sudden Sunny Swift \
    Tangled Tidy Tricky Twin Twisted Velvet Wandering Wary Wild Winding Winter Wise Woven";

const SECOND: &str = "Alcove Alley Anchor Arcade Arch Attic Bargain Beacon Bend Bridge Burrow Canyon \
    Carousel Cellar Chamber Channel Circle Cloister Compass Corner Courtyard Cove Crossing Dance \
    Delta Detour Echo Eddy Errand Exchange Ferry Forge Fork Gallery Gambit Garden Gate Glade Grotto \
    Harbour Haven Hinge Hook Island Journey Junction Keep Knot Ladder Lagoon Landing Lantern Lattice \
    Ledge Loop March Market Maze Meadow Mill Mirror Nook Orbit Orchard Parade Passage Pier Pivot \
    Plaza Pocket Quarry Quay Rally Relay Return Riddle Ridge Shelter Shortcut Shuffle Spiral Square \
    Stairway Station Summit Tango Terrace Thread Tower Trail Tunnel Valley Vault Voyage Waltz Wharf Yard";

/// Both lists have this many words. It is prime, so any stride visits them all.
const WORDS: u32 = 97;

/// A name that the generator could give, as the places of its words in their lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    first: u32,
    second: u32,
    /// Once every pair of words is used, names go on as "Amber Arch 2".
    series: u32,
}

impl Name {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut place_in = |list: &str| {
            let word = words.next()?;
            list.split(' ').position(|it| it == word).map(|place| place as u32)
        };
        let (first, second) = (place_in(FIRST)?, place_in(SECOND)?);
        let series = words.next().map_or(Some(0), |it| it.parse::<u32>().ok()?.checked_sub(1))?;
        Some(Self { first, second, series }).filter(|name| name.to_string() == text)
    }

    /// How far each word moves along its list at each of the `steps` from this name to `later`.
    /// Whatever its seed, all the names of a section have one stride.
    pub fn stride_to(self, later: Self, steps: u32) -> Option<[u32; 2]> {
        let stride = |from: u32, to: u32| divide(to + WORDS - from, steps);
        Some([stride(self.first, later.first)?, stride(self.second, later.second)?])
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |list: &'static str, place| list.split(' ').nth(place as usize).unwrap_or("");
        write!(f, "{} {}", word(FIRST, self.first), word(SECOND, self.second))?;
        if self.series > 0 { write!(f, " {}", self.series + 1) } else { Ok(()) }
    }
}

/// The names of one section. No two numbers share one, and neighbours share no word.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    strides: [u32; 2],
    starts: [u32; 2],
}

impl Names {
    /// How many names there are before they need a numeral.
    pub const PLAIN: u32 = WORDS * WORDS;

    pub fn new(seed: &str, section: &str) -> Self {
        let mut random = Random::new(&[seed, section, "names"], &[]);
        let [a, b, c, d] = [(); 4].map(|()| random.within(1..=WORDS - 2));
        Self { strides: [a, c], starts: [b, d] }
    }

    /// Each word strides along its list. After each lap of the lists, the second slips by one.
    pub fn name(&self, number: u32) -> Name {
        let (step, lap) = (number % WORDS, number / WORDS % WORDS);
        let [first, second] = [0, 1].map(|word| self.strides[word] * step + self.starts[word]);
        Name { first: first % WORDS, second: (second + lap) % WORDS, series: number / Self::PLAIN }
    }

    /// The number that has this name.
    pub fn number(&self, name: Name) -> Option<u32> {
        let step = divide(name.first + WORDS - self.starts[0], self.strides[0])?;
        let lap = (name.second + WORDS - self.name(step).second) % WORDS;
        name.series.checked_mul(Self::PLAIN)?.checked_add(lap * WORDS + step)
    }
}

/// Division on a clock of 97 hours: 1 over 2 is 49, since 2 × 49 is once round and 1 more.
fn divide(amount: u32, by: u32) -> Option<u32> {
    (0..WORDS).find(|quotient| quotient * (by % WORDS) % WORDS == amount % WORDS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Fingerprint;

    #[test]
    fn every_name_leads_back_to_its_number() {
        assert_eq!([FIRST, SECOND].map(|list| list.split(' ').count() as u32), [WORDS; 2]);
        let names = Names::new("seed", "");
        for number in 0..10_000 {
            let name = Name::parse(&names.name(number).to_string());
            assert_eq!(name.and_then(|name| names.number(name)), Some(number));
        }
        for text in ["Amber", "Amber Arch 1", "Amber Arch 2 3", "amber arch", "Arch Amber"] {
            assert_eq!(Name::parse(text), None, "{text}");
        }
    }

    #[test]
    fn names_are_frozen() {
        let names = Names::new("1", "");
        assert_eq!(names.name(1).to_string(), "Tricky Lattice");
        assert_eq!(Fingerprint::of([FIRST, SECOND].concat()).to_string(), "f64e180592e3daa1");
    }
}
