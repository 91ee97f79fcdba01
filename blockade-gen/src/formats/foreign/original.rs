//! Level files of the original Blockade, <https://github.com/cooperuser/blockade>.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{self, BlockKind, Color, Draft, Piece, Plate};
use serde::Deserialize;

use crate::builtin::Level;
use crate::families::Ice;
use crate::formats::ReadError;
use crate::formats::native::from_json;
use crate::model::Entry;

/// The game has the first four. The rest of ours follow, for levels from its forks.
const COLORS: [Color; 8] = {
    use Color::*;
    [Blue, Red, Orange, Green, Yellow, Purple, Cyan, Pink]
};

#[derive(Deserialize)]
struct File {
    board: Things,
    #[serde(default)]
    info: About,
}

/// The authors and their best score are passed over: neither changes the puzzle.
#[derive(Default, Deserialize)]
struct About {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", deny_unknown_fields)]
struct Things {
    tiles: Vec<Thing<PlainClass>>,
    plates: Vec<Thing<PlainClass>>,
    blocks: Vec<Thing<BlockClass>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Thing<C> {
    class: C,
    position: [i32; 2],
    #[serde(default)]
    attributes: Attributes,
}

#[derive(Deserialize)]
enum PlainClass {
    Standard,
}

#[derive(Deserialize)]
enum BlockClass {
    Standard,
    Hollow,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Attributes {
    color: Tint,
}

/// A colour, or `None` for the wildcard.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
struct Tint(Option<Color>);

impl Default for Tint {
    fn default() -> Self {
        Self(Some(COLORS[0]))
    }
}

impl TryFrom<i64> for Tint {
    type Error = String;

    fn try_from(index: i64) -> Result<Self, String> {
        match usize::try_from(index).ok().and_then(|index| COLORS.get(index)) {
            None if index != -1 => Err(format!("colour {index} is not 0 to 7, or -1 for wildcard")),
            color => Ok(Self(color.copied())),
        }
    }
}

/// Whether `text`, which is no valid pack, was meant as one of these files.
pub fn is_meant(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"Tiles\"") && !text.contains("\"levels\"")
}

pub fn read(text: &str) -> Result<Level, ReadError> {
    let File { board: Things { tiles, plates, blocks }, info } = from_json(text)?;
    let ends = |axis: usize| {
        let all = tiles.iter().map(|tile| tile.position[axis]);
        all.clone().min().zip(all.max()).ok_or_else(|| ReadError::new("the level has no tiles"))
    };
    let ((left, right), (top, bottom)) = (ends(0)?, ends(1)?);
    let extent = |low: i32, high: i32| high.abs_diff(low).saturating_add(1) as usize;
    let mut board =
        Board::open(extent(left, right), extent(top, bottom)).map_err(ReadError::new)?;
    let cell = |[x, y]: [i32; 2]| {
        let offset = |at: i32, origin| u8::try_from(at.checked_sub(origin)?).ok();
        Some(Cell::new(offset(x, left)?, offset(y, top)?))
    };
    board.cells().for_each(|cell| board.set_wall(cell, true));
    tiles.iter().filter_map(|tile| cell(tile.position)).for_each(|at| board.set_wall(at, false));

    let on_tile = |what: &str, position| {
        let at = cell(position).filter(|&at| board.is_floor(at));
        at.ok_or_else(|| ReadError::new(format!("the {what} at {position:?} is on no tile")))
    };
    let mut draft = Draft::new(board);
    for Thing { position, attributes, .. } in plates {
        draft.plates.push(Plate { at: on_tile("plate", position)?, color: attributes.color.0 });
    }
    for Thing { class, position, attributes } in blocks {
        let kind = match class {
            BlockClass::Hollow => BlockKind::Hollow,
            BlockClass::Standard => {
                attributes.color.0.map_or(BlockKind::Wildcard, BlockKind::Standard)
            }
        };
        draft.pieces.push(Piece::single(on_tile("block", position)?, kind));
    }
    let mut entry = Entry::<Ice>::new(ice::Level::new(draft).map_err(ReadError::new)?);
    entry.info.name = info.name;
    Ok(entry.into())
}
