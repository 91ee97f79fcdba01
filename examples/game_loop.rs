//! A game with no threads: it makes a level a few steps a frame, then plays it with hints.

use blockade_gen::engine::ice::Event;
use blockade_gen::engine::session::Session;
use blockade_gen::{Entry, Generator, Ice, Mechanic, Recipe};

const STEPS_A_FRAME: usize = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new("game loop").count(1).moves(8..=10).with(&[Mechanic::Door]);
    let mut generator = Generator::<Entry<Ice>>::for_family(&recipe)?;
    let mut frames = 0;
    while !generator.progress().is_done() {
        for _ in 0..STEPS_A_FRAME {
            generator.step()?;
        }
        frames += 1;
    }
    let Entry { info, puzzle, .. } = generator.finish()?.levels.remove(0);
    println!("{} was made in {frames} frames", info.name);

    let mut session = Session::new(puzzle);
    if let Some(&guess) = session.legal_moves().first() {
        session.play(guess)?;
        println!("after guessing {guess}: {:?} moves from a win", session.distance());
        session.undo();
    }
    while let Some(hint) = session.hint() {
        for event in session.play(hint)? {
            match event {
                Event::Slid { piece, dir, steps } => println!("piece {piece} slides {steps} {dir}"),
                Event::Door { open: true, .. } => println!("  a door opens"),
                Event::Door { open: false, .. } => println!("  a door shuts"),
                Event::Plate { on: true, .. } => println!("  a plate lights up"),
                _ => {}
            }
        }
    }

    let rating = info.rating.ok_or("generated levels are rated")?;
    assert!(session.is_won());
    println!(
        "won in {} moves: {} stars",
        session.moves(),
        rating.stars_for(session.moves() as u32)
    );
    Ok(())
}
