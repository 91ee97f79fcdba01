//! Readable seeded names.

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
const WORDS: u64 = 97;

/// The name of a section's `index`th level. No two indices share one, and neighbours share no word.
pub fn name(seed: &str, section: &str, index: u64) -> String {
    let mut random = Random::new(&[seed, section, "names"], &[]);
    let [a, b, c, d] = [(); 4].map(|()| u64::from(random.within(1..=WORDS as u32 - 2)));
    let (step, lap, series) = (index % WORDS, index / WORDS % WORDS, index / WORDS / WORDS);
    let word = |list: &'static str, number: u64| list.split(' ').nth((number % WORDS) as usize);
    let first = word(FIRST, a * step + b).unwrap_or_default();
    let second = word(SECOND, c * step + d + lap).unwrap_or_default();
    match series {
        0 => format!("{first} {second}"),
        _ => format!("{first} {second} {}", series + 1),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn names_never_repeat() {
        assert_eq!([FIRST, SECOND].map(|list| list.split(' ').count() as u64), [WORDS; 2]);
        let names: HashSet<_> = (0..10_000).map(|index| name("seed", "", index)).collect();
        assert_eq!(names.len(), 10_000);
    }
}
