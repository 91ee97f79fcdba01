//! Conformance and end-to-end tests of the libraries, in one binary.

mod formats;
mod ice;
mod packs;
mod wire;
