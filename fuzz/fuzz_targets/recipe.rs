//! Any text as a recipe, up to the generator's first candidate.
#![no_main]

use blockade_gen::formats::RecipeFile;
use blockade_gen::{Generator, Revision};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let generator = match RecipeFile::parse(text) {
        Ok(RecipeFile::Recipe(recipe)) => Generator::new(&recipe),
        Ok(RecipeFile::Pack(pack)) => {
            let replace = vec![1.into()];
            Generator::revising(&pack, Revision { replace, ..Revision::default() })
                .or(Generator::revising(&pack, Revision::default()))
        }
        Err(_) => return,
    };
    if let Ok(mut generator) = generator {
        generator.step().ok();
    }
});
