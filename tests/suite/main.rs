//! Conformance and end-to-end tests of the libraries, in one binary.

mod ice;
mod wire;
