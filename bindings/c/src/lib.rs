//! Blockade as a C library. `include/blockade.h` is generated from this crate, and these comments
//! are its documentation.
#![allow(unsafe_code, reason = "C passes pointers")]
#![allow(clippy::missing_safety_doc, reason = "the header states the one contract of all calls")]

mod boundary;
mod errors;
mod files;
mod generator;
mod judge;
mod memory;
mod plain;
mod playtest;
mod session;
#[allow(dead_code, reason = "C reads the fields")]
#[rustfmt::skip]
mod types;
