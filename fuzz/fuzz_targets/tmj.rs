//! Any layers and further fields of a map in Tiled's JSON.
#![no_main]

const START: &str = r#"{"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32,
    "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "blockade.tsx"}],
    "layers": [{"data": [1, 1, 1, 1, 1, 1]}, {"type": "objectgroup", "objects": [
        {"id": 1, "gid": 3, "x": 0, "y": 32}, {"id": 2, "gid": 14, "x": 64, "y": 64"#;

libfuzzer_sys::fuzz_target!(|more: (&str, &str, &str)| {
    let (object, layers, fields) = more;
    blockade_fuzz::read(&format!("{START}{object}}}]}}{layers}]{fields}}}"));
});
