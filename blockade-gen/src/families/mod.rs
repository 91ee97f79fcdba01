//! The built-in families, one folder each, and the one that wraps a user's own rules.
//! None imports another.

pub mod bits;
pub mod custom;
pub mod ice;
mod id_text;
mod netlist;
pub mod traffic;
pub mod wire;

pub use ice::Ice;
pub use traffic::Traffic;
pub use wire::Wire;
