//! The studio: drawing, answers, working with the generator, and packs.

use blockade_gen::studio;

const SCHEMA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schema/studio.json");

#[test]
fn the_stored_schema_is_that_of_the_types() {
    if std::env::var_os("BLOCKADE_REPIN").is_some() {
        std::fs::write(SCHEMA, studio::json_schema()).unwrap();
    }
    let is_fresh = std::fs::read_to_string(SCHEMA).unwrap() == studio::json_schema();
    assert!(is_fresh, "run this test again with BLOCKADE_REPIN=1");
}
