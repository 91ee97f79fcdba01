//! Any text as a recipe, up to the generator's first candidate.
#![no_main]

use blockade_gen::Generator;
use blockade_gen::formats::RecipeFile;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let generator = match RecipeFile::parse(text) {
        Ok(RecipeFile::Recipe(recipe)) => Generator::new(&recipe),
        Ok(RecipeFile::Pack(pack)) => {
            Generator::replacing(&pack, &[1]).or(Generator::remaking(&pack))
        }
        Err(_) => return,
    };
    if let Ok(mut generator) = generator {
        generator.step().ok();
    }
});
