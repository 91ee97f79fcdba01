//! The state in a key: all of a position but where the pieces stand, as one number.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault};

use hashbrown::HashTable;

use crate::search::WordHasher;

/// The bits for the number of a circuit's state. A budget that could meet more states than this
/// would need over 100 GB.
const CIRCUIT_BITS: u32 = 28;
/// The bits for a place in the list of records. There are no more of them than positions.
const RECORD_BITS: u32 = 32;
/// What a record costs beyond its words: its entry in the table, which may be half empty.
const ENTRY_BYTES: usize = 16;

/// How marks and the number of a circuit's state become a key's state, and come back from it.
pub enum States {
    /// There is no circuit, and there are no marks.
    Nothing,
    /// It is the number of the circuit's state.
    Circuit,
    /// It is the one word of marks.
    Marks,
    /// It is a place in a list of the marks and circuit states that the search has met.
    Listed(RefCell<Records>),
}

impl States {
    /// The fewest bits that a key must have to spare.
    pub fn least_bits(marks: usize, has_circuit: bool) -> u32 {
        match (marks, has_circuit) {
            (0, true) => CIRCUIT_BITS,
            (_, true) => RECORD_BITS,
            (_, false) => RECORD_BITS.min(marks as u32),
        }
    }

    /// The quickest way that fits `spare_bits`.
    pub fn new(marks: usize, has_circuit: bool, spare_bits: u32) -> Self {
        match (marks, has_circuit) {
            (0, false) => Self::Nothing,
            (0, true) => Self::Circuit,
            (_, false) if marks <= spare_bits as usize => Self::Marks,
            _ => Self::Listed(RefCell::new(Records {
                width: marks.div_ceil(64) + 1,
                words: Vec::new(),
                places: HashTable::new(),
            })),
        }
    }

    /// The state with these marks and this circuit. `None` if keys hold none.
    #[inline]
    pub fn pack(&self, marks: &[u64], circuit: u32) -> Option<u64> {
        match self {
            Self::Nothing => None,
            Self::Circuit => Some(circuit.into()),
            Self::Marks => Some(marks[0]),
            Self::Listed(records) => Some(records.borrow_mut().place(marks, circuit).into()),
        }
    }

    /// What becomes of `state` when some marks are `added` and the circuit is this one.
    #[inline(always)]
    pub fn after(&self, state: u64, added: &[u64], circuit: u32) -> Option<u64> {
        match self {
            Self::Marks => Some(state | added[0]),
            Self::Listed(records) => Some(records.borrow_mut().after(state, added, circuit)),
            Self::Nothing | Self::Circuit => self.pack(&[], circuit),
        }
    }

    /// What `read` makes of the marks and the circuit in `state`.
    #[inline]
    pub fn unpack<T>(&self, state: u64, read: impl FnOnce(&[u64], u32) -> T) -> T {
        match self {
            Self::Nothing => read(&[], 0),
            Self::Circuit => read(&[], state as u32),
            Self::Marks => read(&[state], 0),
            Self::Listed(records) => {
                let Records { width, words, .. } = &*records.borrow();
                let record = &words[state as usize * width..][..*width];
                read(&record[..width - 1], record[width - 1] as u32)
            }
        }
    }

    /// The most bytes that the state of one more position can take outside its key.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Listed(records) => records.borrow().width * size_of::<u64>() + ENTRY_BYTES,
            Self::Nothing | Self::Circuit | Self::Marks => 0,
        }
    }
}

/// Different records laid end to end. Each is `width` words: marks, then a circuit's state.
pub struct Records {
    width: usize,
    words: Vec<u64>,
    places: HashTable<u32>,
}

impl Records {
    /// The place of a record, which is added if it is new.
    fn place(&mut self, marks: &[u64], circuit: u32) -> u32 {
        self.words.extend_from_slice(marks);
        self.words.push(circuit.into());
        self.place_last()
    }

    /// The same for the record at `place`, with some marks `added` and this circuit.
    #[inline]
    fn after(&mut self, place: u64, added: &[u64], circuit: u32) -> u64 {
        let first = place as usize * self.width;
        let (marks, old_circuit) = (&self.words[first..], self.words[first + added.len()]);
        // Most moves change nothing, and looking a record up is dear.
        if old_circuit == u64::from(circuit)
            && added.iter().zip(marks).all(|(new, old)| new & !old == 0)
        {
            return place;
        }
        (first..).zip(added).for_each(|(old, new)| self.words.push(self.words[old] | new));
        self.words.push(circuit.into());
        self.place_last().into()
    }

    /// The place of the record that has just been written past the end. It stays if it is new.
    fn place_last(&mut self) -> u32 {
        let Self { width, words, places } = self;
        let new = places.len() as u32;
        let record = |&place: &u32| &words[place as usize * *width..][..*width];
        // The table looks at both ends of a hash, and this hasher's low bits are poor.
        let hasher = BuildHasherDefault::<WordHasher>::new();
        let hash = |place: &u32| hasher.hash_one(record(place)).rotate_left(26);
        let entry = places.entry(hash(&new), |place| record(place).iter().eq(record(&new)), hash);
        let place = *entry.or_insert(new).get();
        words.truncate(places.len() * *width);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_too_many_for_a_key_are_listed_once_each() {
        let states = States::new(100, true, 64);
        let records = [([1, 2], 3), ([1, 2], 4), ([2, 1], 3), ([1, 2], 3)];
        let packed = records.map(|(marks, circuit)| states.pack(&marks, circuit));
        assert_eq!(packed, [0, 1, 2, 0].map(Some));
        assert_eq!(states.unpack(1, |marks, circuit| (marks.to_vec(), circuit)), (vec![1, 2], 4));
    }
}
