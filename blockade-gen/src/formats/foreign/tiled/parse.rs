//! A map's XML, as Tiled saves it, into a board and the things on it.

use std::io::Read;
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use blockade_engine::grid::{Board, Cell};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::{Document, Node, NodeId};

use super::compose::Frame;
use super::map::{Map, Thing};
use super::properties::Properties;
use super::tile::{NAME, TILES, Tile};
use super::xml::children;
use crate::formats::{ReadError, Warning};

/// The bits of a tile's global id that flip or turn it.
const FLIPS: u32 = 0xf000_0000;

/// What a file holds.
pub struct Parsed {
    pub map: Map,
    pub frame: Frame,
    pub warnings: Vec<Warning>,
    /// The objects and tile data that hold the level, and the layers that hold nothing else.
    pub ours: Vec<NodeId>,
    /// The tilesets, layers and objects that are the game's own, in whole or in part.
    pub theirs: Vec<NodeId>,
}

#[derive(Default)]
struct Parser {
    line_starts: Vec<usize>,
    /// Each tileset's first global id, and whether it is ours.
    tilesets: Vec<(u32, bool)>,
    warnings: Vec<Warning>,
    ours: Vec<NodeId>,
    theirs: Vec<NodeId>,
}

pub fn parse(document: &Document) -> Result<Parsed, ReadError> {
    let line_starts = document.input_text().match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut parser = Parser { line_starts, ..Parser::default() };
    let (map, frame) = parser.map(document.root_element())?;
    let Parser { warnings, ours, theirs, .. } = parser;
    Ok(Parsed { map, frame, warnings, ours, theirs })
}

impl Parser {
    fn line(&self, node: Node) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= node.range().start)
    }

    fn fault(&self, node: Node, cause: impl ToString) -> ReadError {
        ReadError::on_line(self.line(node), cause)
    }

    /// A numeric attribute. Tiled leaves out those that are 0.
    fn number<T: FromStr + Default>(&self, node: Node, name: &str) -> Result<T, ReadError> {
        node.attribute(name).map_or(Ok(T::default()), |text| {
            text.parse().map_err(|_| self.fault(node, format!("`{name}` cannot be {text:?}")))
        })
    }

    fn map(&mut self, root: Node) -> Result<(Map, Frame), ReadError> {
        if !root.has_tag_name("map") {
            return Err(self.fault(root, "it is XML, but not a Tiled map"));
        }
        if root.attribute("orientation") != Some("orthogonal")
            || root.attribute("infinite") == Some("1")
        {
            return Err(self.fault(root, "in Map Properties, make it orthogonal and not infinite"));
        }
        for tileset in children(root, "tileset") {
            let file = tileset.attribute("source").and_then(|it| it.rsplit(['/', '\\']).next());
            let name = file.and_then(|file| file.split('.').next()).or(tileset.attribute("name"));
            self.tilesets.push((self.number(tileset, "firstgid")?, name == Some(NAME)));
            self.theirs.extend((name != Some(NAME)).then(|| tileset.id()));
        }
        let Some(&(first_gid, _)) = self.tilesets.iter().find(|&&(_, is_ours)| is_ours) else {
            let advice = "start from a map that `blockade convert` wrote";
            return Err(self.fault(root, format!("the map does not use {NAME}.tsx; {advice}")));
        };
        let board = Board::open(self.number(root, "width")?, self.number(root, "height")?);
        let mut map = Map::new(board.map_err(|error| self.fault(root, error))?);
        map.board.cells().for_each(|cell| map.board.set_wall(cell, true));
        map.properties = self.properties(root);
        let grid = [self.number(root, "tilewidth")?, self.number(root, "tileheight")?];
        self.layers(root, grid, &mut map)?;
        // Files that Tiled did not save may reuse ids, or lack `nextobjectid`.
        let last = |is_object: bool| {
            let own = root.descendants().filter(|it| it.has_tag_name("object") == is_object);
            own.filter_map(|node| node.attribute("id")?.parse().ok()).max().unwrap_or(0)
        };
        Ok((map, Frame { first_gid, last_layer: last(false), last_object: last(true), grid }))
    }

    fn layers(&mut self, root: Node, grid: [f64; 2], map: &mut Map) -> Result<(), ReadError> {
        let tags = ["layer", "objectgroup", "imagelayer", "group"];
        let in_tileset = |node: Node| node.ancestors().any(|it| it.has_tag_name("tileset"));
        let is_layer = |node: &Node| tags.contains(&node.tag_name().name()) && !in_tileset(*node);
        for layer in root.descendants().filter(is_layer) {
            let (ours, theirs) = (self.ours.len(), self.theirs.len());
            for data in children(layer, "data") {
                self.paint(data, map)?;
            }
            for object in children(layer, "object") {
                let thing = self.object(object, grid)?;
                if thing.is_some() { &mut self.ours } else { &mut self.theirs }.push(object.id());
                map.things.extend(thing);
            }
            let (has_ours, has_theirs) = (self.ours.len() > ours, self.theirs.len() > theirs);
            if has_ours {
                self.check_offset(layer)?;
            }
            match children(layer, "properties").next() {
                Some(own) if has_ours => self.theirs.push(own.id()),
                _ if has_ours && !has_theirs => self.ours.push(layer.id()),
                _ if !has_ours && !layer.has_tag_name("group") => {
                    self.theirs.insert(theirs, layer.id());
                }
                own => self.theirs.extend(own.map(|own| own.id())),
            }
        }
        Ok(())
    }

    fn check_offset(&self, layer: Node) -> Result<(), ReadError> {
        for owner in layer.ancestors() {
            if [self.number::<f64>(owner, "offsetx")?, self.number(owner, "offsety")?] != [0.0; 2] {
                return Err(self.fault(owner, "the layer has an offset; set it to 0"));
            }
        }
        Ok(())
    }

    fn properties(&self, owner: Node) -> Properties {
        Properties::of(owner, |node| self.line(node))
    }

    /// Our tile with this global id. Anything else, such as a game's own art, gets a warning.
    fn tile(&mut self, gid: u32, node: Node) -> Result<Option<Tile>, ReadError> {
        let id = gid & !FLIPS;
        let Some(&(first, true)) = self.tilesets.iter().filter(|it| it.0 <= id).max() else {
            let warning = self.fault(node, format!("ignored what is not a tile of {NAME}.tsx"));
            self.warnings.extend((self.warnings.last() != Some(&warning)).then_some(warning));
            return Ok(None);
        };
        match TILES.get((id - first) as usize) {
            None => Err(self.fault(node, format!("{NAME}.tsx has no tile {}", id - first))),
            Some(tile) if tile.is_directed() && gid != id => Err(self.turned(*tile, node)),
            tile => Ok(tile.copied()),
        }
    }

    fn turned(&self, tile: Tile, node: Node) -> ReadError {
        let advice = "undo that, and take the tile that points the right way";
        self.fault(node, format!("the {} is turned or flipped; {advice}", tile.class()))
    }

    /// Lays a tile layer over the board. Any tile but a wall is on floor.
    fn paint(&mut self, data: Node, map: &mut Map) -> Result<(), ReadError> {
        let area = map.board.area();
        let gids = gids(data, area).filter(|gids| gids.len() == area).ok_or_else(|| {
            let advice = "in Map Properties, set Tile Layer Format to CSV";
            self.fault(data, format!("the layer does not hold the map's {area} tiles; {advice}"))
        })?;
        let (mut has_ours, mut has_theirs) = (false, false);
        for (cell, gid) in map.board.cells().zip(gids).filter(|&(_, gid)| gid != 0) {
            let Some(tile) = self.tile(gid, data)? else {
                has_theirs = true;
                continue;
            };
            has_ours = true;
            map.board.set_wall(cell, tile == Tile::Wall);
            let thing = Thing { line: self.line(data), ..Thing::new(tile, cell) };
            map.things.extend(tile.family().map(|_| thing));
        }
        self.ours.extend(has_ours.then(|| data.id()));
        self.theirs.extend(has_theirs.then(|| data.id()));
        Ok(())
    }

    /// An object, on the cells nearest to where it was left.
    fn object(&mut self, node: Node, grid: [f64; 2]) -> Result<Option<Thing>, ReadError> {
        if node.has_attribute("template") {
            return Err(self.fault(node, "the object is from a template; detach it"));
        }
        let Some(tile) = self.tile(self.number(node, "gid")?, node)? else { return Ok(None) };
        if self.number::<f64>(node, "rotation")? != 0.0 {
            return Err(self.turned(tile, node));
        }
        let cells = |name, side: f64| Ok::<_, ReadError>(self.number::<f64>(node, name)? / side);
        let size = [cells("width", grid[0])?, cells("height", grid[1])?];
        let size = size.map(|side| if side == 0.0 { 1.0 } else { side });
        let corner = [cells("x", grid[0])?, cells("y", grid[1])? - size[1]];
        if !corner.iter().chain(&size).all(|number| number.is_finite()) {
            return Err(self.fault(node, "the object has no place on the map's grid"));
        }
        Ok(Some(Thing {
            id: self.number(node, "id")?,
            name: node.attribute("name").unwrap_or_default().into(),
            corner: corner.map(|at| at.round() as i32),
            size: size.map(|side| side.round() as i32),
            properties: self.properties(node),
            line: self.line(node),
            ..Thing::new(tile, Cell::default())
        }))
    }
}

/// The global ids of a tile layer, of which there should be `area`.
fn gids(data: Node, area: usize) -> Option<Vec<u32>> {
    let text = data.text().unwrap_or_default().trim();
    let packed = match data.attribute("encoding") {
        Some("csv") => return text.split(',').map(|gid| gid.trim().parse().ok()).collect(),
        Some("base64") => BASE64_STANDARD.decode(text).ok()?,
        Some(_) => return None,
        None => {
            let gid = |tile: Node| tile.attribute("gid").unwrap_or("0").parse().ok();
            return children(data, "tile").map(gid).collect();
        }
    };
    let unpacker: Box<dyn Read> = match data.attribute("compression") {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some(_) => return None,
    };
    let mut bytes = Vec::new();
    unpacker.take(4 * (area as u64 + 1)).read_to_end(&mut bytes).ok()?;
    Some(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}
