//! A map's XML, as Tiled saves it, into a board and the things on it.

use std::collections::HashSet;
use std::str::FromStr;

use blockade_engine::grid::{Board, Cell};
use roxmltree::{Document, Node, NodeId};

use super::compose::{Frame, Link};
use super::data::gids;
use super::map::{Map, Thing};
use super::properties::Properties;
use super::settings::{self, Settings};
use super::tile::{Tile, Tileset};
use super::xml::children;
use crate::formats::foreign::Folder;
use crate::formats::{ReadError, Warning};

/// The bits of a tile's global id that flip or turn it: `0x8000_002d` is tile 45, mirrored.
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
    /// Whether a layer or an object was passed over for being hidden.
    pub has_hidden: bool,
}

#[derive(Default)]
struct Parser<'a> {
    folder: Option<&'a dyn Folder>,
    line_starts: Vec<usize>,
    /// Each tileset's first global id, and if it is ours, which and how it is set.
    tilesets: Vec<(u32, Option<(Tileset, Settings)>)>,
    warnings: Vec<Warning>,
    ours: Vec<NodeId>,
    theirs: Vec<NodeId>,
    has_hidden: bool,
    /// The cells that a tile layer has covered so far.
    painted: HashSet<Cell>,
}

pub fn parse(document: &Document, folder: Option<&dyn Folder>) -> Result<Parsed, ReadError> {
    let line_starts = document.input_text().match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut parser = Parser { folder, line_starts, ..Parser::default() };
    let (map, frame) = parser.map(document.root_element())?;
    let Parser { warnings, ours, theirs, has_hidden, .. } = parser;
    Ok(Parsed { map, frame, warnings, ours, theirs, has_hidden })
}

impl Parser<'_> {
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
        let mut tilesets = [None; 2];
        for node in children(root, "tileset") {
            let (first_gid, mut ours) = (self.number(node, "firstgid")?, None);
            if let Some(tileset) = settings::which(node) {
                let settings =
                    Settings::of(node, self.folder).map_err(|it| self.fault(node, it))?;
                tilesets[tileset as usize] = Some(Link { first_gid, anchor: settings.anchor });
                ours = Some((tileset, settings));
            }
            self.theirs.extend(ours.is_none().then(|| node.id()));
            self.tilesets.push((first_gid, ours));
        }
        if tilesets[Tileset::Main as usize].is_none() {
            let (name, advice) = (Tileset::Main.name(), "start from a map that Blockade wrote");
            return Err(self.fault(root, format!("the map does not use {name}.tsx; {advice}")));
        }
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
        Ok((map, Frame { tilesets, last_layer: last(false), last_object: last(true), grid }))
    }

    fn layers(&mut self, root: Node, grid: [f64; 2], map: &mut Map) -> Result<(), ReadError> {
        let tags = ["layer", "objectgroup", "imagelayer", "group"];
        // In the order of the file, without going into hidden groups.
        let mut left: Vec<_> = root.children().rev().collect();
        while let Some(layer) = left.pop() {
            if !tags.contains(&layer.tag_name().name()) {
                continue;
            } else if self.is_hidden(layer) {
                self.theirs.push(layer.id());
                continue;
            }
            left.extend(layer.children().rev());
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

    fn is_hidden(&mut self, node: Node) -> bool {
        let is_hidden = node.attribute("visible") == Some("0");
        self.has_hidden |= is_hidden;
        if is_hidden {
            self.warn(node, "ignored, as it is hidden");
        }
        is_hidden
    }

    fn warn(&mut self, node: Node, cause: &str) {
        let warning = self.fault(node, cause);
        self.warnings.extend((self.warnings.last() != Some(&warning)).then_some(warning));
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

    /// A thing of our tile with this global id, which has the tile's properties, and the anchor of
    /// its tileset. Anything else, such as a game's own art, gets a warning.
    fn thing(&mut self, gid: u32, node: Node) -> Result<Option<(Thing, [f64; 2])>, ReadError> {
        let id = gid & !FLIPS;
        let own = self.tilesets.iter().filter(|it| it.0 <= id).max_by_key(|it| it.0);
        let Some((first, Some((tileset, settings)))) = own else {
            self.warn(node, "ignored what is not a tile of Blockade's");
            return Ok(None);
        };
        let number = id - first;
        let Some(&tile) = tileset.tiles().get(number as usize) else {
            return Err(self.fault(node, format!("{}.tsx has no tile {number}", tileset.name())));
        };
        if tile.is_directed() && gid != id {
            return Err(self.turned(tile, node));
        }
        let properties = settings.properties.get(&number).cloned().unwrap_or_default();
        let thing =
            Thing { properties, line: self.line(node), ..Thing::new(tile, Cell::default()) };
        Ok(Some((thing, settings.anchor)))
    }

    fn turned(&self, tile: Tile, node: Node) -> ReadError {
        let advice = "undo that, and take the tile that points the right way";
        self.fault(node, format!("the {} is turned or flipped; {advice}", tile.class()))
    }

    /// Lays a tile layer over the board. What is painted on it is on floor, but for a fence on a wall.
    fn paint(&mut self, data: Node, map: &mut Map) -> Result<(), ReadError> {
        let area = map.board.area();
        let gids = gids(data, area).filter(|gids| gids.len() == area).ok_or_else(|| {
            let advice = "in Map Properties, set Tile Layer Format to CSV";
            self.fault(data, format!("the layer does not hold the map's {area} tiles; {advice}"))
        })?;
        let (mut has_ours, mut has_theirs) = (false, false);
        for (cell, gid) in map.board.cells().zip(gids).filter(|&(_, gid)| gid != 0) {
            let Some((thing, _)) = self.thing(gid, data)? else {
                has_theirs = true;
                continue;
            };
            has_ours = true;
            match thing.tile {
                Tile::Floor | Tile::Wall => {
                    map.board.set_wall(cell, thing.tile == Tile::Wall);
                    map.terrain.remove(&cell);
                }
                Tile::Terrain(tile) => {
                    map.board.set_wall(cell, !tile.is_floor());
                    map.terrain.insert(cell, tile);
                }
                tile => {
                    if !matches!(tile, Tile::Fence(_)) || !self.painted.contains(&cell) {
                        map.board.set_wall(cell, false);
                    }
                    map.things.push(Thing { corner: [cell.x.into(), cell.y.into()], ..thing });
                }
            }
            self.painted.insert(cell);
        }
        self.ours.extend(has_ours.then(|| data.id()));
        self.theirs.extend(has_theirs.then(|| data.id()));
        Ok(())
    }

    /// An object, on the cells nearest to where it was left.
    fn object(&mut self, node: Node, grid: [f64; 2]) -> Result<Option<Thing>, ReadError> {
        if self.is_hidden(node) {
            return Ok(None);
        }
        if let Some(file) = node.attribute("template") {
            let template = self.folder.and_then(|folder| folder.read(file));
            if template.is_none_or(|text| text.contains(Tileset::Main.name())) {
                return Err(self.fault(node, "the object is from a template; detach it"));
            }
        }
        let Some((thing, anchor)) = self.thing(self.number(node, "gid")?, node)? else {
            return Ok(None);
        };
        if self.number::<f64>(node, "rotation")? != 0.0 {
            return Err(self.turned(thing.tile, node));
        }
        let cells = |name, side: f64| Ok::<_, ReadError>(self.number::<f64>(node, name)? / side);
        let size = [cells("width", grid[0])?, cells("height", grid[1])?];
        let size = size.map(|side| if side == 0.0 { 1.0 } else { side });
        let corner = [
            cells("x", grid[0])? - anchor[0] * size[0],
            cells("y", grid[1])? - anchor[1] * size[1],
        ];
        if !corner.iter().chain(&size).all(|number| number.is_finite()) {
            return Err(self.fault(node, "the object has no place on the map's grid"));
        }
        let mut properties = self.properties(node);
        properties.inherit(&thing.properties);
        Ok(Some(Thing {
            id: self.number(node, "id")?,
            name: node.attribute("name").unwrap_or_default().into(),
            corner: corner.map(|at| at.round() as i32),
            size: size.map(|side| side.round() as i32),
            properties,
            ..thing
        }))
    }
}
