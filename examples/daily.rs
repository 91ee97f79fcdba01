//! A daily puzzle that grows harder from Monday to Sunday, the same on every device.
//!
//! `cargo run --example daily -- 2027-W01 4` gives the Thursday of that week.

use blockade_gen::{Band, PackLevel, Recipe};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let week = arguments.next().unwrap_or("2027-W01".into());
    let weekday: usize = arguments.next().map_or(Ok(4), |day| day.parse())?;
    if !(1..=7).contains(&weekday) {
        return Err("the weekday runs from 1, Monday, to 7, Sunday".into());
    }

    let recipe = Recipe::new(&week).count(7).difficulty(Band::Easy..=Band::Medium).effort(1);
    let level = recipe.level(weekday - 1)?;

    let rating = level.info().rating.ok_or("generated levels are rated")?;
    println!("{week}, day {weekday}: {}", level.info().name);
    println!("{}, par {}", rating.band(), rating.moves);
    println!("share it as {}", level.code());
    Ok(())
}
