//! Maps as another reader sees them, and as a designer edits them.

use std::io::{self, Cursor};
use std::path::Path;

use blockade_gen::formats::{self, Format, tiled as maps};
use blockade_gen::{Level, PackLevel};
use tiled::{Loader, PropertyValue};

use super::{assert_says, edited, fixtures, levels, optimum, refusal, written};

const GATE: &str = r#"(format: 1, levels: [ice(name: "Gate", puzzle: (
    board: ["....", "...#"],
    pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)])],
    plates: [(at: (3, 0), color: red)],
    circuit: (parts: [(id: "n", kind: not), (id: "d", kind: door, at: (2, 0))],
              wires: [(from: "n", to: "d")]),
), solution: [(piece: 0, dir: right)])])"#;
const BLOCK: &str = r#"gid="3" x="0" y="32""#;
const TILES: &str = "<data encoding=\"csv\">\n1,1,1,1,\n1,1,1,2\n</data>";

fn map_of(text: &str) -> String {
    written(&levels(text), Format::Tmx).unwrap()
}

fn opened(map: String) -> tiled::Map {
    let [(name, tileset), _] = maps::tileset();
    let files = |path: &Path| {
        let bytes = if path == Path::new(&name) { tileset.clone() } else { map.clone().into() };
        io::Result::Ok(Cursor::new(bytes))
    };
    Loader::with_reader(files).load_tmx_map("level.tmx").unwrap()
}

#[test]
fn the_tiled_crate_sees_each_board_and_everything_on_it() {
    for level in fixtures::pack().levels {
        let (map, board) = (opened(maps::write(&level)), level.board().unwrap());
        assert_eq!((map.width, map.height), (board.width().into(), board.height().into()));
        let tiles = map.get_layer(0).unwrap().as_tile_layer().unwrap();
        for cell in board.cells() {
            let tile = tiles.get_tile(cell.x.into(), cell.y.into()).unwrap();
            let class = if board.is_floor(cell) { "floor" } else { "wall" };
            assert_eq!(tile.get_tile().unwrap().user_type.as_deref(), Some(class));
        }
        let layers = map.layers().filter_map(|layer| layer.as_object_layer());
        let objects: Vec<_> = layers.flat_map(|layer| layer.objects()).collect();
        let count = |class: &str| {
            let class_of = |it: &tiled::Object| it.get_tile()?.get_tile()?.user_type.clone();
            objects.iter().filter(|it| class_of(it).unwrap() == class).count()
        };
        match &level {
            Level::Traffic(it) => {
                assert_eq!([count("player"), count("car") + 1], [1, it.puzzle.cars.len()])
            }
            Level::Wire(it) => assert_eq!(count("receiver"), it.puzzle.receivers.len()),
            Level::Ice(it) => {
                assert_eq!(count("plate"), it.puzzle.plates.len());
                let named = |id: &str| objects.iter().find(|it| it.name == id).unwrap();
                for wire in &it.puzzle.circuit.wires {
                    let source = PropertyValue::ObjectValue(named(&wire.from).id());
                    assert!(named(&wire.to).properties.values().any(|it| *it == source));
                }
            }
        }
    }
}

#[test]
fn the_image_is_the_size_that_the_tileset_says() {
    let map = opened(map_of(GATE));
    let (image, [_, (name, png)]) = (map.tilesets()[0].image.as_ref().unwrap(), maps::tileset());
    assert_eq!((&*image.source, &png[1..4]), (Path::new(&name), &b"PNG"[..]));
    assert_eq!(png[16..24], [image.width.to_be_bytes(), image.height.to_be_bytes()].concat());
}

#[test]
fn an_edit_is_read_and_drops_the_old_solution() {
    let map = map_of(GATE);
    assert!(levels(&map)[0].solution().is_some());
    // Dragged without snapping, to about one cell down.
    let moved = &levels(&edited(&map, BLOCK, r#"gid="3" x="-3.5" y="70.25""#))[0];
    assert_eq!((optimum(moved), moved.solution(), &*moved.info().name), (Some(2), None, "Gate"));
    let unwired = edited(&map, r#"type="object" value="1""#, r#"type="object" value="0""#);
    assert_eq!(optimum(&levels(&unwired)[0]), None);
}

#[test]
fn new_and_copied_objects_join_the_level() {
    let more = r#"<object id="8" name="n" gid="34" x="0" y="200">
          <properties><property name="in" type="object" value="9"/></properties></object>
        <object id="9" gid="41" x="0" y="300">
          <properties><property name="on" type="int" value="5"/></properties></object>
      </objectgroup>"#;
    let map = edited(&edited(&map_of(GATE), "</objectgroup>", more), "1,1,1,2", "1,15,0,2");
    let same = r#"(format: 1, levels: [ice(name: "Gate", edited: true, puzzle: (
        board: ["....", "..!!"],
        pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)])],
        plates: [(at: (1, 1), color: blue), (at: (3, 0), color: red)],
        circuit: (parts: [(id: "n", kind: not), (id: "oscillator", kind: oscillator, on: 5, off: 2),
                          (id: "n3", kind: not), (id: "d", kind: door, at: (2, 0))],
                  wires: [(from: "oscillator", to: "n"), (from: "n3", to: "d")]),
    ))])"#;
    assert_eq!(levels(&map), levels(&same.replace('!', "#")));
}

#[test]
fn every_usual_layer_format_is_read() {
    let map = map_of(GATE);
    let elements = format!("<data>{}<tile gid=\"2\"/></data>", "<tile gid=\"1\"/>".repeat(7));
    for data in [
        r#"<data encoding="base64">AQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAIAAAA=</data>"#,
        r#"<data encoding="base64" compression="zlib">eJxjZGBgYMSBmYAYAAC0AAo=</data>"#,
        r#"<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgxIGZgBgAkOZJXiAAAAA=</data>"#,
        &elements,
    ] {
        assert_eq!(levels(&edited(&map, TILES, data)), levels(&map));
    }
}

#[test]
fn what_would_be_misread_is_refused_and_what_is_foreign_is_warned_of() {
    let map = map_of(GATE);
    let fault = |old, new| refusal(&edited(&map, old, new));
    assert_says(
        &fault(BLOCK, r#"gid="3" x="96" y="64""#),
        &["line 31", "[3, 1] (object 4) is not on floor"],
    );
    assert_says(&fault(BLOCK, r#"gid="42" x="0" y="32""#), &["car", "ice family"]);
    assert_says(&fault(BLOCK, r#"gid="999" x="0" y="32""#), &["no tile 998"]);
    assert_says(&fault(BLOCK, r#"gid="3" x="0" y="32" rotation="90""#), &["turned"]);
    assert_says(
        &fault(r#"object" value="1""#, r#"object" value="3""#),
        &["object 3", "no circuit part"],
    );
    assert_says(&fault("1,1,1,2", "1,1,2"), &["8 tiles"]);
    assert_says(&fault("infinite=\"0\"", "infinite=\"1\""), &["not infinite"]);
    assert_says(&fault("blockade.tsx", "grass.tsx"), &["does not use blockade.tsx"]);
    assert_says(&fault("</layer>", ""), &["bad XML"]);
    let flipped = edited(&map_of("oooBAAoBoooooooo"), "gid=\"45\"", "gid=\"2147483693\"");
    assert_says(&refusal(&flipped), &["player is turned or flipped"]);

    let noted = edited(&map, "</objectgroup>", r#"<object id="9" x="1" y="1"/></objectgroup>"#);
    let loaded = formats::read(&edited(&noted, "name=\"chapter\"", "name=\"chaptre\"")).unwrap();
    assert_eq!(loaded.pack.levels, levels(&map));
    assert_says(&format!("{:?}", loaded.warnings), &["not a tile", "chaptre"]);
}
