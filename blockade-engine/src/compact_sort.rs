//! Sorting with little code. Each use of a sort from `std` compiles to several kilobytes, and a web
//! game downloads them all.

use std::collections::BinaryHeap;

/// Stable sorts.
pub trait CompactSort<T> {
    /// Sorts a list of any length by `key`, which is worked out once for each item.
    fn long_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// Sorts by insertion, which for the few dozen items of a level's lists is as fast as any.
    fn short_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// The same in the items' own order.
    fn short_sort(&mut self)
    where
        T: Ord;
}

impl<T> CompactSort<T> for [T] {
    fn long_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let heap: BinaryHeap<_> = self.iter().map(key).zip(0..self.len()).collect();
        let mut order = heap.into_sorted_vec();
        for place in 0..order.len() {
            // An item whose place is already filled was swapped away, to where `order` now says.
            let mut from = order[place].1;
            while from < place {
                from = order[from].1;
            }
            order[place].1 = from;
            self.swap(place, from);
        }
    }

    fn short_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        insert_each(self, |one, other| key(one) < key(other));
    }

    fn short_sort(&mut self)
    where
        T: Ord,
    {
        insert_each(self, T::lt);
    }
}

fn insert_each<T>(items: &mut [T], is_before: impl Fn(&T, &T) -> bool) {
    for mut at in 1..items.len() {
        while at > 0 && is_before(&items[at], &items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sort_agrees_with_the_standard_one() {
        for length in 0..40 {
            let items: Vec<u32> = (0..length).map(|it| (it * 37 + length) % 101).collect();
            let [mut expected, mut long, mut short] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|it| it % 7);
            long.long_sort_by_key(|it| it % 7);
            short.short_sort_by_key(|it| it % 7);
            assert_eq!([&long, &short], [&expected; 2]);
            short.short_sort();
            assert!(short.is_sorted());
        }
    }
}
