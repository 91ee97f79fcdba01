//! Compiles and runs the Rust in the README and the manual. A published crate cannot, as it may not
//! include files from outside its own folder.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Embedding;

#[cfg(doctest)]
#[doc = include_str!("../docs/playtests.md")]
struct Playtests;
