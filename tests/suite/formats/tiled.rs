//! Maps as another reader sees them, and as a designer edits them.

use std::io::{self, Cursor};
use std::path::Path;

use blockade_gen::engine::ice::Tile;
use blockade_gen::formats::{self, Folder, Format, Source, WriteOptions, tiled as maps};
use blockade_gen::{Level, Pack, PackLevel};
use tiled::{Loader, PropertyValue};

use super::{arbitrary, assert_says, edited, fixtures, levels, optimum, refusal, written};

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
    let beside = [maps::tileset(), maps::terrain_tileset()].concat();
    let files = |path: &Path| {
        let tileset = beside.iter().find(|(name, _)| path == name);
        io::Result::Ok(Cursor::new(tileset.map_or(map.clone().into(), |it| it.1.clone())))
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
            assert_eq!(tile.get_tile().unwrap().user_type, class);
        }
        let layers = map.layers().filter_map(|layer| layer.as_object_layer());
        let objects: Vec<_> = layers.flat_map(|layer| layer.objects()).collect();
        let count = |class: &str| {
            let class_of = |it: &tiled::Object| Some(it.get_tile()?.get_tile()?.user_type.clone());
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

#[test]
fn the_tiled_crate_sees_the_terrain_and_nothing_off_the_map() {
    for mut level in arbitrary::levels(40) {
        level.info_mut().slot = None;
        let Level::Ice(entry) = &level else { continue };
        let (map, puzzle) = (opened(maps::write(&level)), &entry.puzzle);
        let tiles = map.get_layer(0).unwrap().as_tile_layer().unwrap();
        for cell in puzzle.board.cells() {
            let tile = tiles.get_tile(cell.x.into(), cell.y.into()).unwrap().get_tile().unwrap();
            let own = puzzle.tile(cell);
            assert_eq!(tile.user_type, if own == Tile::Ice { "floor" } else { own.name() });
            if let Tile::Arrow(dir) = own {
                assert_eq!(tile.properties["facing"], PropertyValue::StringValue(dir.to_string()));
            }
        }
        let layers = map.layers().filter_map(|layer| layer.as_object_layer());
        for object in layers.flat_map(|layer| layer.objects()) {
            let [x, y] = [object.x, object.y - 32.0].map(|pixels| pixels / 32.0);
            assert!((0.0..map.width as f32).contains(&x) && (0.0..map.height as f32).contains(&y));
        }
    }
}

#[test]
fn terrain_may_be_painted_on_further_layers() {
    let gate = edited(GATE, r#"["....", "...#"]"#, r#"["....", ":..#"]"#);
    let more = r#"<layer><data encoding="csv">0,0,0,0,108,107,107,110</data></layer></map>"#;
    let map = edited(&map_of(&gate), "</map>", more);
    let additions =
        "gems: [(0, 1)], portals: [[(1, 1), (2, 1)]], fences: [(at: (3, 1), side: up)], plates";
    assert_eq!(levels(&map)[0].id(), levels(&edited(&gate, "plates", additions))[0].id());
    assert_says(&refusal(&edited(&map, "107,107", "107,0")), &["portal at [1, 1]", "`pair`"]);
    assert_says(&refusal(&edited(&map, "110<", "2147483758<")), &["fence is turned"]);
}

#[test]
fn what_is_hidden_does_not_count() {
    let map = map_of(GATE);
    let wall = r#"<layer><data encoding="csv">0,2,0,0,0,0,0,0</data></layer>"#;
    assert_eq!(optimum(&levels(&edited(&map, "</map>", &format!("{wall}</map>")))[0]), Some(4));
    for hidden in [
        wall.replace("<layer", r#"<layer visible="0" offsetx="3""#),
        format!(r#"<group visible="0"><group>{wall}</group></group>"#),
        r#"<objectgroup><object id="9" gid="12" x="32" y="32" visible="0"/></objectgroup>"#.into(),
    ] {
        let loaded = formats::read(&edited(&map, "</map>", &format!("{hidden}</map>"))).unwrap();
        assert_eq!(loaded.pack.levels, levels(&map));
        assert_says(&loaded.warnings[0].to_string(), &["hidden"]);
    }
    let no_pieces = edited(&map, r#"name="pieces""#, r#"name="pieces" visible="0""#);
    assert_says(&refusal(&no_pieces), &["no pieces", "hidden"]);
}

/// A folder whose main tileset has this text.
#[derive(Debug)]
struct WithTileset(String);

impl Folder for WithTileset {
    fn read(&self, path: &str) -> Option<String> {
        (path == "blockade.tsx").then(|| self.0.clone())
    }
}

impl WithTileset {
    fn edited(old: &str, new: &str) -> Self {
        Self(edited(str::from_utf8(&maps::tileset()[0].1).unwrap(), old, new))
    }

    fn level(&self, map: &str) -> Level {
        let mut source = Source::new(map);
        source.folder = Some(self);
        source.read().unwrap().pack.levels.remove(0)
    }
}

#[test]
fn objects_are_read_and_written_as_their_tileset_aligns_them() {
    let pack =
        Pack::new(vec![levels(&map_of(GATE)).remove(0), levels("oooBAAoBoooooooo").remove(0)]);
    let usual = map_of(GATE);
    for (alignment, x, y) in
        [("topleft", 0, 0), ("center", 16, 16), ("bottomright", 32, 32), ("top", 16, 0)]
    {
        let folder =
            WithTileset::edited("columns", &format!(r#"objectalignment="{alignment}" columns"#));
        for sources in [&[][..], &[Source::new(&usual)]] {
            let maps = WriteOptions::default().maps(&pack, sources, Some(&folder));
            assert_says(&maps[0], &[&format!(r#"gid="3" x="{x}" y="{y}""#)]);
            assert!(
                maps.iter().map(|map| folder.level(map).id()).eq(pack.levels.iter().map(Level::id))
            );
        }
    }
}

#[test]
fn an_object_inherits_its_tiles_properties_from_a_file_or_the_map() {
    let with_countdown =
        |moves| edited(GATE, "kind: not", &format!("kind: countdown, moves: {moves}"));
    let own = r#"<property name="moves" type="int" value="7"/>"#;
    let map = map_of(&with_countdown(7));
    let folder = WithTileset::edited(&own.replace('7', "2"), &own.replace('7', "5"));
    let bare = edited(&map, own, "");
    let tileset =
        folder.0.split_once('\n').unwrap().1.replace("<tileset", r#"<tileset firstgid="1""#);
    let embedded = edited(&bare, r#"<tileset firstgid="1" source="blockade.tsx"/>"#, &tileset);
    assert_eq!(formats::read(&embedded).unwrap().warnings, []);
    for (level, moves) in
        [(folder.level(&map), 7), (folder.level(&bare), 5), (levels(&embedded).remove(0), 5)]
    {
        assert_eq!(level.id(), levels(&with_countdown(moves))[0].id());
    }
}

#[test]
fn a_map_in_json_is_the_same_level() {
    let json = r#"{"orientation": "orthogonal", "infinite": false, "width": 4.0, "height": 2,
      "tilewidth": 32, "tileheight": 32, "tilesets": [{"firstgid": 1, "source": "art/blockade.tsj"}],
      "properties": [{"name": "name", "type": "string", "value": "<Gate>"}],
      "layers": [{"type": "group", "layers": [
        {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "data": "eJxjZGBgYMSBmYAYAAC0AAo="},
        {"type": "tilelayer", "visible": false, "data": [2, 2, 2, 2, 2, 2, 2, 2]}]},
        {"type": "objectgroup", "objects": [{"id": 1, "name": "n", "gid": 34, "x": 0, "y": 64},
          {"id": 2, "name": "d", "gid": 32, "x": 64, "y": 32, "properties": [{"name": "in", "type": "object", "value": 1}]},
          {"id": 3, "gid": 14, "x": 96, "y": 32}, {"id": 4, "gid": 3, "x": 0.5, "y": 32, "visible": true}]}]}"#;
    let level = &levels(json)[0];
    assert_eq!((level.id(), &*level.info().name), (levels(GATE)[0].id(), "<Gate>"));
    assert_eq!(
        refusal(&edited(json, r#""x": 0.5"#, r#""x": 320"#)),
        "the block at [10, 0] (object 4) is not on floor (hidden layers and objects do not count)"
    );
    assert_says(&refusal(&edited(json, "4.0,", "4.0")), &["line 1, column"]);
}
