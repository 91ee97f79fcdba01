//! The built-in families, one folder each. None imports another.

pub mod ice;
mod netlist;
pub mod traffic;
pub mod wire;

pub use ice::Ice;
pub use traffic::Traffic;
pub use wire::Wire;
