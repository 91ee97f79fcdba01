//! Conformance and end-to-end tests of the libraries, in one binary.

mod api;
mod draw;
mod formats;
mod ice;
mod layers;
mod packs;
mod pinned_output;
mod playtest;
mod search;
mod studio;
mod traffic;
mod wire;

/// A file of other people's data, which is not in this repository. `BLOCKADE_SHARED` names the
/// folder that holds it.
fn shared(name: &str) -> String {
    let beside = || concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared").into();
    let folder = std::env::var_os("BLOCKADE_SHARED").map_or_else(beside, std::path::PathBuf::from);
    std::fs::read_to_string(folder.join(name)).unwrap_or_else(|why| panic!("{name}: {why}"))
}

/// Spearman's correlation of some pairs, with tied values sharing a rank.
fn spearman(pairs: &[[f64; 2]]) -> f64 {
    let rank = |pair: &[f64; 2], side: usize| {
        pairs.iter().map(|other| f64::from(pair[side].total_cmp(&other[side]) as i8)).sum::<f64>()
    };
    let product = |a, b| pairs.iter().map(|pair| rank(pair, a) * rank(pair, b)).sum::<f64>();
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}
