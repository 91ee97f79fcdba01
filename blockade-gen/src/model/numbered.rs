//! Lists whose reading errors say which item is at fault, counted from 1 as the commands count.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

pub fn levels<'de, D: Deserializer<'de>, L: Deserialize<'de>>(from: D) -> Result<Vec<L>, D::Error> {
    from.deserialize_seq(Numbered("level", PhantomData))
}

pub fn sections<'de, D: Deserializer<'de>, S: Deserialize<'de>>(
    from: D,
) -> Result<Vec<S>, D::Error> {
    from.deserialize_seq(Numbered("section", PhantomData))
}

/// Has the word for an item.
struct Numbered<T>(&'static str, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Numbered<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {}s", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let items = (1..).map_while(|number| {
            let numbered = |error| A::Error::custom(format!("{} {number}: {error}", self.0));
            list.next_element().map_err(numbered).transpose()
        });
        items.collect()
    }
}
