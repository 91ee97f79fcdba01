//! Makes a pack and prints it as RON.

use blockade_gen::{Band, Mechanic, Recipe};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new("my game").count(6).difficulty(Band::Easy..=Band::Medium).only(&[
        Mechanic::Colors,
        Mechanic::Door,
        Mechanic::Countdown,
    ]);
    print!("{}", recipe.generate()?.to_ron()?);
    Ok(())
}
