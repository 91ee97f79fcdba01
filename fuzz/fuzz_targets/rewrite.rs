//! Any pack or map, changed and written over its own text. Nothing that a person made is lost.
#![no_main]

use blockade_gen::PackLevel;
use blockade_gen::formats::{Format, Handiwork, Source, WriteOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new(text);
    let mut work = Handiwork::default();
    work.add("old", source);
    let (Some(format @ (Format::Ron | Format::Json | Format::Tmx)), Ok(loaded)) =
        (Format::of(text), source.read())
    else {
        return;
    };
    let mut pack = loaded.pack;
    pack.levels.reverse();
    for level in &mut pack.levels {
        level.info_mut().id = Some(level.id().to_string());
        level.info_mut().slot = Some(7);
    }
    let options = WriteOptions { replaces_sources: true, ..Default::default() };
    let new = format.rewrite(&pack, &options, &[source]).unwrap();
    work.found_in(Source::new(&new));
    assert!(work.losses().all(|loss| loss.is_art), "{new}");
});
