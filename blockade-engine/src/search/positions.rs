//! The set of positions that a search has met, numbered in the order in which it met them.

use std::hash::{Hash, Hasher};
use std::hint::{black_box, select_unpredictable};

use super::puzzle::Puzzle;

/// A slot holds one more than a number, so that fresh memory is empty. Its spare high bits hold
/// more of the hash, the *tag*, which saves fetching most positions that only collide.
///
/// With 1,024 slots, position 5 with the tag `0xabc00` is stored as `0xabc06`. XOR with the right tag
/// gives 6 back; any other tag leaves high bits set, and so a number past the end of the list.
const EMPTY: u32 = 0;
/// Enough for most of the searches that a generator makes, and still quick to clear.
const FIRST_SLOTS: usize = 1024;
/// Up to this many slots a set is kept sparse, as collisions cost it more than memory does.
const SPARSE_SLOTS: usize = 1 << 17;
/// Past that, probes begin at a multiple of this, so that most end in the same cache line.
const BUCKET: usize = 4;

/// A set with few slots grows by this factor, as rehashing would otherwise rival the search itself.
const LEAP: usize = 8;
/// Each this many bytes of a position cost one more unit of work to store.
const BYTES_PER_WORK: u64 = 16;

/// How many successors a search gathers before it looks them up together: enough to keep the
/// processor's fetches from memory overlapping.
pub(super) const BATCH: usize = 128;

/// Open addressing over numbers into a list. Only the list's order is ever seen, so the hash
/// cannot affect a result.
#[derive(Clone, Debug)]
pub(super) struct PositionSet<P> {
    list: Vec<P>,
    slots: Vec<u32>,
    /// The most positions that the slots take before they grow.
    room: usize,
    /// The places in a batch that the first probe did not settle.
    unsettled: Vec<u32>,
}

impl<P> Default for PositionSet<P> {
    fn default() -> Self {
        Self {
            list: Vec::with_capacity(FIRST_SLOTS),
            slots: vec![EMPTY; FIRST_SLOTS],
            room: room(FIRST_SLOTS),
            unsettled: Vec::new(),
        }
    }
}

impl<P: Clone + Eq + Hash> PositionSet<P> {
    /// Empties the set, keeping room for about as many positions as it held.
    pub fn clear(&mut self) {
        let slots = (self.list.len() * LEAP).next_power_of_two().clamp(FIRST_SLOTS, SPARSE_SLOTS);
        self.list.clear();
        self.slots.clear();
        self.slots.resize(slots, EMPTY);
        self.room = room(slots);
    }

    pub fn list(&self) -> &[P] {
        &self.list
    }

    pub fn into_list(self) -> Vec<P> {
        self.list
    }

    #[inline]
    pub fn find(&self, position: &P) -> Option<u32> {
        let (mut slot, tag) = self.home(position);
        while self.slots[slot] != EMPTY {
            if let Some(number) = self.holds(self.slots[slot] ^ tag, position) {
                return Some(number);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        None
    }

    /// The number of `position`, and whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, position: &P) -> (u32, bool) {
        // Whether it is new cannot be predicted. So it is appended, an empty slot is read as
        // pointing to that copy, and the copy is dropped if another is found first.
        let (mut slot, tag) = self.home(position);
        self.list.push(position.clone());
        let fresh = self.list.len() as u32;
        loop {
            let is_new = self.slots[slot] == EMPTY;
            let entry = select_unpredictable(is_new, fresh ^ tag, self.slots[slot]);
            if let Some(number) = self.holds(entry ^ tag, position) {
                self.slots[slot] = entry;
                self.list.truncate(self.list.len() - usize::from(!is_new));
                if self.list.len() > self.room {
                    self.grow();
                }
                return (number, is_new);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// Inserts each of `batch` in turn, and appends its number to `numbers`. The set is not empty.
    ///
    /// Most are known and in their first slot. One pass settles those without a branch, so that
    /// the processor waits for all their memory at once.
    #[inline]
    pub fn insert_all(&mut self, batch: &[P], numbers: &mut Vec<u32>) {
        let first = numbers.len();
        if self.slots.len() <= SPARSE_SLOTS {
            numbers.extend(batch.iter().map(|position| self.guess::<1>(position)));
        } else {
            // A position that is missed here would wait for memory alone, so try its whole bucket.
            numbers.extend(batch.iter().map(|position| self.guess::<BUCKET>(position)));
        }
        let numbers = &mut numbers[first..];
        self.unsettled.resize(self.unsettled.len().max(batch.len()), 0);
        let mut count = 0;
        for (index, (position, &number)) in batch.iter().zip(&*numbers).enumerate() {
            self.unsettled[count] = index as u32;
            count += usize::from(self.list[number as usize] != *position);
        }
        for place in 0..count {
            let index = self.unsettled[place] as usize;
            numbers[index] = self.insert(&batch[index]).0;
        }
    }

    /// Inserts each of `batch` in turn, and gives the places in it of those that were new.
    pub fn insert_new(&mut self, batch: &[P]) -> Vec<u32> {
        let (known, mut numbers, mut count) = (self.list.len(), Vec::new(), 0);
        // Looking up a batch takes a set that is not empty.
        if let Some(first) = batch.first().filter(|_| known == 0) {
            self.insert(first);
        }
        self.insert_all(batch, &mut numbers);
        // New numbers turn up in order, and those that have been dealt with make room for the places.
        for place in 0..numbers.len() {
            let is_new = numbers[place] as usize == known + count;
            numbers[count] = place as u32;
            count += usize::from(is_new);
        }
        numbers.truncate(count);
        numbers
    }

    /// The place of the first of `batch` that is in the set.
    pub fn find_any(&self, batch: &[P]) -> Option<usize> {
        // Reading every slot first, in a short loop, has them all fetched together.
        black_box(batch.iter().fold(0, |all, position| all ^ self.slots[self.home(position).0]));
        batch.iter().position(|position| self.find(position).is_some())
    }

    /// A number with the position's tag from the first `SLOTS` slots that it may be in, or else 0.
    #[inline(always)]
    fn guess<const SLOTS: usize>(&self, position: &P) -> u32 {
        let (slot, tag) = self.home(position);
        let numbers = self.slots[slot..][..SLOTS].iter().map(|entry| (entry ^ tag).wrapping_sub(1));
        // A wrong tag gives a huge number, so the least is the match if there is one.
        let number = numbers.fold(u32::MAX, u32::min);
        select_unpredictable((number as usize) < self.list.len(), number, 0)
    }

    /// The number of a slot whose tag has been taken off, if it holds `position`.
    #[inline(always)]
    fn holds(&self, untagged: u32, position: &P) -> Option<u32> {
        let number = untagged.wrapping_sub(1);
        (self.list.get(number as usize)? == position).then_some(number)
    }

    /// The position's first slot, and its tag.
    #[inline(always)]
    fn home(&self, position: &P) -> (usize, u32) {
        let mut hasher = WordHasher(0);
        position.hash(&mut hasher);
        let (hash, mask) = (hasher.finish(), (self.slots.len() - 1) as u32);
        // The high half, as a fraction of 2³², picks the slot: `0x4000_0000` is a quarter along.
        let slot = ((hash >> 32) * self.slots.len() as u64) >> 32;
        let bucket = if self.slots.len() <= SPARSE_SLOTS { 1 } else { BUCKET };
        (slot as usize & !(bucket - 1), hash as u32 & !mask)
    }

    #[cold]
    fn grow(&mut self) {
        let slots = self.slots.len() * if self.slots.len() < SPARSE_SLOTS / 4 { LEAP } else { 2 };
        // The old slots go first, so that both are never held.
        self.slots = Vec::new();
        self.slots = vec![EMPTY; slots];
        self.room = room(slots);
        for (entry, position) in (1..).zip(&self.list) {
            let (mut slot, tag) = self.home(position);
            while self.slots[slot] != EMPTY {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = entry ^ tag;
        }
    }
}

/// How many positions this many slots take.
const fn room(slots: usize) -> usize {
    slots / if slots < SPARSE_SLOTS { 4 } else { 2 }
}

/// The work charged for storing one of `puzzle`'s positions.
pub(super) fn cost(puzzle: &impl Puzzle) -> u64 {
    1 + puzzle.position_bytes() as u64 / BYTES_PER_WORK
}

/// Fibonacci hashing: one multiplication a word, by 2⁶⁴ over the golden ratio. Its high bits are the
/// good ones, so they are rotated down before the next word.
#[derive(Default)]
pub(crate) struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_first_meetings_however_the_set_grows() {
        // Enough to pass from sparse slots to buckets, with each position met twice.
        let count = SPARSE_SLOTS as u64;
        let (mut set, mut numbers) = (PositionSet::default(), Vec::new());
        set.insert(&0);
        let stream: Vec<u64> = (0..count).flat_map(|n| [n * 3, n / 2 * 3]).collect();
        stream.chunks(BATCH).for_each(|batch| set.insert_all(batch, &mut numbers));
        assert!(stream.iter().zip(numbers).all(|(position, it)| *position == u64::from(it) * 3));
        assert_eq!(set.list().len() as u64, count);
        assert_eq!((set.find(&300), set.find(&301)), (Some(100), None));
        assert_eq!(set.find_any(&[1, 2, 6, 9]), Some(2));
        assert_eq!(set.insert_new(&[3, 1, 1, 6, 2]), [1, 4]);
    }
}
