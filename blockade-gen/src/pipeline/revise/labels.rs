//! Whether what a level says of itself is what the generator wrote.

use crate::model::{Fingerprint, PackLevel};

/// The chapter titles and lesson texts of version 0.1.0, as the first four bytes of their
/// fingerprints. When a released one is reworded, the old wording has to be listed here.
const RELEASED_WORDING: &[u32] = &[
    0x3ae340ee, 0x33cedfba, 0x6b44538e, 0xc9cfe6de, 0x88f20221, 0x8c62aab1, 0x7989480e, 0x94b457c4,
    0xa01247f4, 0x6f262f0a, 0x92d5e4c5, 0xd1e80169, 0x55591a28, 0x2eca7564, 0x520ba215, 0x325ce52f,
    0x2e9b5a0c, 0xaf043709, 0x4b4a3cb9, 0x52a205ee, 0xc0608337, 0x7863e95f, 0xc31a1e5a, 0xf2fefcd2,
    0xea472f0f, 0xccd3e2cc, 0xfe1899f4, 0xdfb466a0, 0xa1513b4d, 0x8cae1387, 0x0c150c8f, 0xc97c6c78,
    0x6abce6d0, 0x7df89ce3, 0xaac77df3, 0x43cae575, 0xbcfa2e31, 0x7146e995, 0xbfd06b57, 0x5333dcaa,
    0xfeff8bf7, 0x7a9ab96a, 0x3aa3f596, 0xba53cbab, 0xe61e94a6, 0x6a2ce3d9, 0x6a7b452a, 0xef5d1273,
    0xbeeacc6b, 0xf9b0b175, 0xd055e099, 0xb3148fe6, 0x212abafd, 0x22634bec, 0xcfef7c73, 0xb78ec5f0,
];

/// Whether `words` are the title or the text of one of the lessons of `level`'s family.
pub fn is_of_a_lesson(level: &impl PackLevel, words: &str) -> bool {
    level.lessons().iter().any(|lesson| words == lesson.chapter || words == lesson.text)
        || RELEASED_WORDING.contains(&((Fingerprint::of(words).to_u64() >> 32) as u32))
}

/// The section that the generator means by `level`'s chapter, which in a campaign is the
/// section's name and a lesson's title.
pub fn section_name(level: &impl PackLevel) -> &str {
    let chapter = &level.info().chapter;
    let (section, title) = chapter.rsplit_once(": ").unwrap_or(("", chapter));
    if !title.is_empty() && is_of_a_lesson(level, title) { section } else { chapter }
}

/// Whether the level shows a person's hand, in any field but its name and chapter.
pub fn is_touched(level: &impl PackLevel) -> bool {
    let info = level.info();
    // A file such as `levels.dat` keeps neither ids nor slots.
    let has_proof = info.id.is_some() || info.slot.is_some();
    info.pinned
        || info.edited
        || info.meta.is_some()
        || !(info.text.is_empty() && info.teaches.is_none() || is_of_a_lesson(level, &info.text))
        || info.rating.is_some_and(|rating| rating.own_stars().is_some())
        || has_proof && !(level.is_current() && info.mechanics == level.mechanics())
        || info.slot.is_some() && info.rating.is_none_or(|rating| rating.stars.is_none())
}
